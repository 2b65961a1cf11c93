#include "app/session/jobs/analysis_job.h"

#include "app/game/course_analysis.h"
#include "terrain/analysis/traverse.h"
#include "terrain/flow/slide.h"
#include "terrain/flow/water.h"

static void release_result(analysis_result *result) {
    analysis_release(&result->analysis);
    analysis_overlay_release(&result->overlay);
}

static scree_status analyze_snapshot(void *context) {
    analysis_job *job = context;
    analysis_result *result = &job->working;
    release_result(result);
    analysis_def def = analysis_default_def();
    TRY(course_analysis_aim(&(world){.terrain = &job->snapshot}, &def));
    const scree_status status = analysis_run(&job->snapshot, &def, &result->analysis);
    analysis_release_maps(&result->analysis);
    TRY(status);
    TRY(course_analysis_accept_proof(job->best, &job->course, &result->analysis));
    return analysis_overlay_build(&result->analysis, &result->overlay);
}

static void release_copy(scree_terrain *copy) {
    grid_destroy(copy->density);
    grid_destroy(copy->water);
    layout_release(&copy->layout);
    copy->density = copy->water = NULL;
}

static void release_snapshot(analysis_job *job) {
    release_copy(&job->snapshot);
    release_copy(&job->course);
}

static scree_status collect(analysis_job *job, bool wait) {
    if (!worker_finish(&job->worker, wait)) {
        return status_ok();
    }
    if (!job->worker.status.code) {
        const analysis_result old = job->shown;
        job->shown = job->working;
        job->working = old;
    }
    release_snapshot(job);
    return job->worker.status;
}

static scree_status take_copy(const scree_terrain *source, bool with_layers, scree_terrain *out) {
    *out = (scree_terrain){
        .channels = source->channels, .texel_size = source->texel_size, .clock = source->clock};
    if (with_layers) {
        TRY(layout_snapshot(&source->layout, &out->layout));
    } else {
        layout_copy_course(&out->layout, &source->layout);
    }
    out->density = grid_snapshot(source->density);
    out->water = source->water ? grid_snapshot(source->water) : NULL;
    return !out->density || (source->water && !out->water) ? status_no_memory() : status_ok();
}

static scree_status take_best_run(analysis_job *job, const game *game) {
    ghost_release(job->best);
    job->best = race_ghost(game) ? ghost_retain(game->world->best) : NULL;
    return job->best ? take_copy(game->draft.terrain, true, &job->course) : status_ok();
}

/* Flow is analysed once, when it has ended, unless the caller needs the world as it is now. */
static bool is_outdated(const analysis_job *job, const game *game, bool wait) {
    const scree_terrain *terrain = game->terrain;
    return !job->started || job->best != race_ghost(game) ||
           job->edit_clock != terrain_edit_clock(terrain) ||
           (job->clock != terrain->clock &&
            (wait || !(water_is_moving(terrain) || slide_would_move(terrain))));
}

scree_status analysis_job_update(analysis_job *job, const game *game, bool wait) {
    /* Ending one job and starting the next are left to different frames. */
    const bool ends_first = job->worker.busy && !wait;
    TRY(collect(job, wait));
    if (ends_first || !is_outdated(job, game, wait)) {
        return status_ok();
    }
    job->started = true;
    job->clock = game->terrain->clock;
    job->edit_clock = terrain_edit_clock(game->terrain);
    release_snapshot(job);
    const bool may_slip =
        traverse_may_slip(&game->terrain->layout, analysis_default_def().settings);
    TRY(take_copy(game->terrain, may_slip, &job->snapshot));
    TRY(take_best_run(job, game));
    TRY(worker_start(&job->worker, analyze_snapshot, job));
    return wait ? collect(job, true) : status_ok();
}

bool analysis_job_has_stopped(analysis_job *job) {
    collect(job, false);
    return !job->worker.busy;
}

void analysis_job_release(analysis_job *job) {
    collect(job, true);
    release_snapshot(job);
    ghost_release(job->best);
    job->best = NULL;
    release_result(&job->shown);
    release_result(&job->working);
}
