#include "app/session/analysis_job.h"

#include "app/game/course_analysis.h"

static scree_status analyze_snapshot(void *context) {
    analysis_job *job = context;
    analysis_def def = analysis_default_def();
    TRY(course_analysis_aim(&job->snapshot, &def));
    const scree_status status = analysis_run(job->snapshot.terrain, &def, &job->working);
    analysis_release_maps(&job->working);
    return status;
}

static scree_status collect(analysis_job *job, bool wait) {
    if (!worker_finish(&job->worker, wait)) {
        return status_ok();
    }
    if (!job->worker.status.code) {
        const analysis old = job->shown;
        job->shown = job->working;
        job->working = old;
    }
    analysis_release(&job->working);
    world_release(&job->snapshot);
    return job->worker.status;
}

scree_status analysis_job_update(analysis_job *job, const world *world, bool wait) {
    TRY(collect(job, wait));
    if (job->worker.busy || (job->started && job->clock == world->terrain->clock)) {
        return status_ok();
    }
    job->started = true;
    job->clock = world->terrain->clock;
    world_release(&job->snapshot);
    TRY(world_snapshot(world, &job->snapshot));
    TRY(worker_start(&job->worker, analyze_snapshot, job));
    return wait ? collect(job, true) : status_ok();
}

void analysis_job_release(analysis_job *job) {
    collect(job, true);
    world_release(&job->snapshot);
    analysis_release(&job->shown);
}
