#include "app/session/analysis_job.h"

#include "app/cli/analyze_command.h"

static scree_status survey(void *context) {
    surveyor *surveyor = context;
    analysis_def def = analysis_default_def();
    TRY(analyze_aim_at_course(&surveyor->snapshot, &def));
    const scree_status status = analysis_run(surveyor->snapshot.terrain, &def, &surveyor->working);
    analysis_release_maps(&surveyor->working);
    return status;
}

static scree_status collect(surveyor *surveyor, bool wait) {
    if (!worker_finish(&surveyor->worker, wait)) {
        return status_ok();
    }
    if (!surveyor->worker.status.code) {
        const analysis old = surveyor->shown;
        surveyor->shown = surveyor->working;
        surveyor->working = old;
    }
    analysis_release(&surveyor->working);
    world_release(&surveyor->snapshot);
    return surveyor->worker.status;
}

scree_status surveyor_update(surveyor *surveyor, const world *world, bool wait) {
    TRY(collect(surveyor, wait));
    if (surveyor->worker.busy || (surveyor->started && surveyor->clock == world->terrain->clock)) {
        return status_ok();
    }
    surveyor->started = true;
    surveyor->clock = world->terrain->clock;
    world_release(&surveyor->snapshot);
    TRY(world_snapshot(world, &surveyor->snapshot));
    TRY(worker_start(&surveyor->worker, survey, surveyor));
    return wait ? collect(surveyor, true) : status_ok();
}

void surveyor_release(surveyor *surveyor) {
    collect(surveyor, true);
    world_release(&surveyor->snapshot);
    analysis_release(&surveyor->shown);
}
