#include "app/session/jobs/theme_job.h"

#include <stdlib.h>

static scree_status decode(void *context) {
    theme_job *job = context;
    return theme_load_with(job->name, job->late, &job->loaded);
}

/* Takes the pictures that have arrived, and starts to decode them once all have. */
static scree_status collect(theme_job *job) {
    for (int i = 0; i < job->late_count; i++) {
        embedded_file *file = &job->late[i];
        blob arrived = {0};
        if (!file->begin) {
            TRY(download_poll(job->downloads[i], &arrived));
        }
        if (arrived.data) {
            *file = (embedded_file){file->name, arrived.data, arrived.data + arrived.size};
            job->arrived_count++;
        }
    }
    return job->arrived_count == job->late_count ? worker_start(&job->worker, decode, job)
                                                 : status_ok();
}

static scree_status start(theme_job *job) {
    job->late_count = theme_list_late_files(job->name, job->late);
    for (int i = 0; i < job->late_count; i++) {
        TRY(download_start(job->late[i].name, &job->downloads[i]));
    }
    return collect(job);
}

void theme_job_start(theme_job *job, const char *name) {
    theme_job_release(job);
    job->is_under_way = true;
    job->name = name;
    job->status = start(job);
}

bool theme_job_finish(theme_job *job, bool wait, theme *out, scree_status *status) {
    if (!job->is_under_way) {
        return false;
    }
    if (!job->status.code && !job->worker.busy) {
        job->status = collect(job);
    }
    if (!job->status.code && !worker_finish(&job->worker, wait)) {
        return false;
    }
    *status = job->status.code ? job->status : job->worker.status;
    *out = job->loaded;
    job->loaded = (theme){0};
    theme_job_release(job);
    return true;
}

double theme_job_share_arrived(const theme_job *job) {
    return job->late_count ? (double)job->arrived_count / job->late_count : 1;
}

void theme_job_release(theme_job *job) {
    worker_finish(&job->worker, true);
    for (int i = 0; i < job->late_count; i++) {
        download_destroy(job->downloads[i]);
        free((void *)job->late[i].begin);
    }
    theme_release(&job->loaded);
    *job = (theme_job){0};
}
