/* save_job.h: writes a snapshot of a game on another thread, so that saving never stalls a
 * frame. */
#ifndef SCREE_SAVE_JOB_H
#define SCREE_SAVE_JOB_H

#include "app/game/game.h"
#include "app/save/home_file.h"
#include "base/os/worker.h"

/* What to write of a course that play has changed. For any other world the three are the same. */
typedef enum save_part {
    SAVE_WORLD_AS_IT_IS,
    SAVE_COURSE_AS_MADE,
    SAVE_BOTH, /* The course goes into a second file, as an autosave's does. */
} save_part;

typedef struct save_request {
    char path[FILE_PATH_MAX];
    save_part part;
    /* Nothing is written if there is a file at `path` whose fingerprint is not this. */
    bool checks_fingerprint;
    uint64_t fingerprint;
} save_request;

/* Zeroed, it is idle. It must not move while it is busy. */
typedef struct save_job {
    worker worker;
    save_request request;
    world as_it_is, course; /* The course has no terrain if play has not changed it. */
    uint64_t clock;         /* The terrain's clock at the snapshot. */

    /* Read these once it has finished. */
    game_hashes hashes;
    uint64_t written_hash; /* The one of those two that the file holds. */
    bool met_other_file;   /* The fingerprint was not the one expected. */
    uint64_t fingerprint;  /* Of the file that was written, if the request checked for one. */
} save_job;

/* The job must be idle. */
scree_status save_job_start(save_job *job, const game *source, const save_request *request);

/* Returns true once for each save, when it has ended; the worker's status then says how. With
 * `wait` it blocks until then. */
bool save_job_finish(save_job *job, bool wait);

/* Gives the hashes that a job would, at once and without writing anything. */
scree_status save_job_hash(const game *source, game_hashes *hashes);

#endif
