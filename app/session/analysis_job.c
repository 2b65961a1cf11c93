#include "app/session/analysis_job.h"

#include "app/cli/analyze_command.h"

static scree_status survey(void *context) {
    analysis_job *analysis_job = context;
    analysis_def def = analysis_default_def();
    TRY(analyze_aim_at_course(&analysis_job->snapshot, &def));
    const scree_status status =
        analysis_run(analysis_job->snapshot.terrain, &def, &analysis_job->working);
    analysis_release_maps(&analysis_job->working);
    return status;
}

static scree_status collect(analysis_job *analysis_job, bool wait) {
    if (!worker_finish(&analysis_job->worker, wait)) {
        return status_ok();
    }
    if (!analysis_job->worker.status.code) {
        const analysis old = analysis_job->shown;
        analysis_job->shown = analysis_job->working;
        analysis_job->working = old;
    }
    analysis_release(&analysis_job->working);
    world_release(&analysis_job->snapshot);
    return analysis_job->worker.status;
}

scree_status analysis_job_update(analysis_job *analysis_job, const world *world, bool wait) {
    TRY(collect(analysis_job, wait));
    if (analysis_job->worker.busy ||
        (analysis_job->started && analysis_job->clock == world->terrain->clock)) {
        return status_ok();
    }
    analysis_job->started = true;
    analysis_job->clock = world->terrain->clock;
    world_release(&analysis_job->snapshot);
    TRY(world_snapshot(world, &analysis_job->snapshot));
    TRY(worker_start(&analysis_job->worker, survey, analysis_job));
    return wait ? collect(analysis_job, true) : status_ok();
}

void analysis_job_release(analysis_job *analysis_job) {
    collect(analysis_job, true);
    world_release(&analysis_job->snapshot);
    analysis_release(&analysis_job->shown);
}
