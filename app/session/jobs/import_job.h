/* import_job.h: the slow work behind the import panel, which is done on another thread.
 *
 * It reads an image, previews readings of a reduced copy, and at last makes the world. */
#ifndef SCREE_IMPORT_JOB_H
#define SCREE_IMPORT_JOB_H

#include "app/ui/image_palette.h"
#include "base/os/worker.h"
#include "terrain/io/world.h"

/* An image that has been read. It does not change until the job is released. */
typedef struct import_source {
    blob file;
    int width, height;
    image reduced;
    image art; /* The picture that --art names, if it names one. */
    image_palette palette;
    image_reading reading;
    bool guessed;  /* Scree found a rule for it, so the reading's is more than a place to start. */
    bool exported; /* It is a density that Scree wrote, which carries its own texel size. */
} import_source;

typedef struct import_result {
    picture thumbnail;
    picture large; /* It is empty unless it was asked for. */
    double aspect; /* The map's width over its height. The pictures are stretched to that. */
    palette_set air;
    double ground_share;
    vec stand;
} import_result;

/* Zeroed, it is idle. Read the results only once worker_finish has returned true. */
typedef struct import_job {
    worker worker;
    char path[FILE_PATH_MAX];
    import_options options; /* Those of the step that is under way, or was last. */
    bool wants_large;
    import_source source;
    import_result preview;
    world made;
} import_job;

/* Whether a path names an ordinary file that is neither empty nor a world file. It may be NULL. */
bool import_job_may_be_image(const char *path);

/* Whether a file is a sound image that Scree can guess no rule for, but that a rule could read. */
bool import_job_can_rescue(const char *path, const import_options *given);

/* Each step needs the job to be idle, and the last two need the first to have succeeded. Reading
 * fails if the image has only one colour and no rule, because no click could then help. */
scree_status import_job_read(import_job *job, const char *path, const import_options *options);
scree_status import_job_preview(import_job *job, const import_options *options, bool large);
scree_status import_job_make(import_job *job, const import_options *options);

/* Waits for the job, and frees all that it holds. It can then be started again. */
void import_job_release(import_job *job);

#endif
