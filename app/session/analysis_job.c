#include "app/session/analysis_job.h"

#include "app/game/course_analysis.h"

static void release_result(analysis_result *result) {
    analysis_release(&result->analysis);
    analysis_overlay_release(&result->overlay);
}

static scree_status analyze_snapshot(void *context) {
    analysis_job *job = context;
    analysis_result *result = &job->working;
    release_result(result);
    analysis_def def = analysis_default_def();
    TRY(course_analysis_aim(&job->snapshot, &def));
    const scree_status status = analysis_run(job->snapshot.terrain, &def, &result->analysis);
    analysis_release_maps(&result->analysis);
    TRY(status);
    return analysis_overlay_build(&result->analysis, &result->overlay);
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
    world_release(&job->snapshot);
    return job->worker.status;
}

/* Takes only the ground and the course. They are all that the analysis reads, and each further grid
 * of a large world would cost the frame a millisecond or two. */
static scree_status take_snapshot(const scree_terrain *source, world *out) {
    const grid *density = source->density;
    TRY(terrain_create(density->width, density->height, source->texel_size, &out->terrain));
    grid *ground = grid_snapshot(density);
    if (!ground) {
        return status_no_memory();
    }
    grid_destroy(out->terrain->density);
    out->terrain->density = ground;
    out->terrain->clock = source->clock;
    layout_copy_course(&out->terrain->layout, &source->layout);
    return status_ok();
}

scree_status analysis_job_update(analysis_job *job, const world *world, bool wait) {
    /* Ending one job and starting the next are left to different frames. */
    const bool ends_first = job->worker.busy && !wait;
    TRY(collect(job, wait));
    if (ends_first || (job->started && job->clock == world->terrain->clock)) {
        return status_ok();
    }
    job->started = true;
    job->clock = world->terrain->clock;
    world_release(&job->snapshot);
    TRY(take_snapshot(world->terrain, &job->snapshot));
    TRY(worker_start(&job->worker, analyze_snapshot, job));
    return wait ? collect(job, true) : status_ok();
}

bool analysis_job_has_stopped(analysis_job *job) {
    collect(job, false);
    return !job->worker.busy;
}

void analysis_job_release(analysis_job *job) {
    collect(job, true);
    world_release(&job->snapshot);
    release_result(&job->shown);
    release_result(&job->working);
}
