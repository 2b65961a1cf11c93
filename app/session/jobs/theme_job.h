/* theme_job.h: gets a theme ready without stalling a frame. It downloads any of its pictures that
 * the program was built without, and decodes them all on a worker. */
#ifndef SCREE_THEME_JOB_H
#define SCREE_THEME_JOB_H

#include "app/platform/download.h"
#include "base/os/worker.h"
#include "render/io/theme_file.h"

/* Zeroed, it is idle. It must not move while it is under way. */
typedef struct theme_job {
    bool is_under_way;
    const char *name;
    download *downloads[THEME_MOST_PICTURES];
    embedded_file late[THEME_MOST_PICTURES + 1]; /* The job owns the bytes that have arrived. */
    int late_count, arrived_count;
    worker worker;
    scree_status status;
    theme loaded;
} theme_job;

/* Abandons any earlier theme. It borrows `name`, which is a built-in theme or a folder. */
void theme_job_start(theme_job *job, const char *name);

/* Returns true once for each start, when the job has ended. `status` then says how, and after a
 * success the caller owns `out`. With `wait` it waits for decoding, but never for a download. */
bool theme_job_finish(theme_job *job, bool wait, theme *out, scree_status *status);

/* The share of the late pictures that have arrived. */
double theme_job_share_arrived(const theme_job *job);

void theme_job_release(theme_job *job);

#endif
