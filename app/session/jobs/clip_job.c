#include "app/session/jobs/clip_job.h"

#include "render/target.h"

enum {
    FRAME_TICKS = TICKS_PER_SECOND / CLIP_USUAL_FPS,
    MOST_TICKS = CLIP_MOST_SECONDS * TICKS_PER_SECOND
};

/* A view that shakes would only make the file larger. */
static const view_settings settings = {.no_shake = true};

static scree_status start(clip_job *job, const recorded_run *run, const theme *theme,
                          const char *path) {
    TRY(clip_file_create(path, CLIP_JOB_WIDTH, CLIP_JOB_HEIGHT, &job->file));
    TRY(replay_open(&job->replay, run, (double)CLIP_JOB_WIDTH / CLIP_JOB_HEIGHT));
    const uint64_t end = job->replay.end;
    if (end <= run->shown_from) {
        return status_fail(SCREE_BAD_DATA, "the run is too short for a clip");
    }
    job->first_tick = end - run->shown_from > MOST_TICKS ? end - MOST_TICKS : run->shown_from;
    job->next_tick = job->first_tick;
    return theme_copy(theme, &job->theme);
}

scree_status clip_job_start(clip_job *job, const recorded_run *run, const theme *theme,
                            const char *path) {
    const scree_status status = start(job, run, theme, path);
    if (status.code) {
        clip_job_stop(job);
    }
    return status;
}

void clip_job_stop(clip_job *job) {
    clip_file_destroy(job->file);
    replay_close(&job->replay);
    painter_destroy(job->painter);
    theme_release(&job->theme);
    *job = (clip_job){0};
}

void clip_job_forget_painter(clip_job *job) {
    painter_destroy(job->painter);
    job->painter = NULL;
}

static double seconds_filmed(const clip_job *job) {
    return (double)(replay_now(&job->replay) - job->first_tick) / TICKS_PER_SECOND;
}

/* Takes the next step that needs a framebuffer. The shaders and the layers are got ready first, a
 * little at a time, because one frame that did it all would stall the game. */
static scree_status film(clip_job *job, region solid) {
    static const aim no_aim = {.hand = HAND_NONE};
    const scene *scene = &job->replay.world->scene;
    const frame now = {.scene = scene,
                       .settings = &settings,
                       .aim = &no_aim,
                       .view = camera_viewport(&scene->camera, 1, CLIP_JOB_WIDTH, CLIP_JOB_HEIGHT),
                       .blend = 1};
    painter *painter = job->painter;
    if (painter->share_warm < 1) {
        TRY(layer_textures_update(&painter->layer_textures, scene->game->terrain, painter->renderer,
                                  true));
        return painter_warm_up(painter, &now.view, &settings);
    }
    TRY(painter_draw_terrain(painter, &now));
    glActiveTexture(GL_TEXTURE0);
    painter_draw_sprites(painter, &now, solid);
    picture taken;
    TRY(target_read(CLIP_JOB_WIDTH, CLIP_JOB_HEIGHT, &taken));
    job->next_tick += FRAME_TICKS;
    return clip_file_add(job->file, taken, seconds_filmed(job));
}

static scree_status film_off_screen(clip_job *job, region solid) {
    const framebuffer_binding before = target_binding();
    render_target target;
    scree_status status = target_create(CLIP_JOB_WIDTH, CLIP_JOB_HEIGHT, &target);
    status = status.code ? status : film(job, solid);
    target_release(&target);
    target_restore_binding(before);
    return status;
}

scree_status clip_job_advance(clip_job *job, const painter *lender, region solid,
                              bool *is_written) {
    replay *replay = &job->replay;
    const uint64_t until = job->next_tick < replay->end ? job->next_tick : replay->end;
    *is_written = false;
    if (!job->painter) {
        return painter_create(replay->world->world.terrain, &job->theme, lender, &job->painter);
    }
    TRY(replay_wind(replay, until));
    if (replay_now(replay) < until || clip_file_is_busy(job->file)) {
        return status_ok();
    }
    if (!replay_has_ended(replay)) {
        return film_off_screen(job, solid);
    }
    *is_written = job->is_writing;
    job->is_writing = true;
    return *is_written ? clip_file_wait(job->file)
                       : clip_file_finish(job->file, seconds_filmed(job));
}
