#include "app/session/new_world_job.h"

#include "app/game/presets.h"
#include "app/view/chart.h"

#include <stdlib.h>

#define CLOSE_UP_TEXELS 400.0
enum { STRIP = NEW_WORLD_PREVIEW_WIDTH / 4 };

static scree_status make_world(void *context) {
    new_world_job *new_world_job = context;
    TRY(presets_generate(&new_world_job->recipe, &new_world_job->made));
    picture *canvas = &new_world_job->painting;
    *canvas = (picture){NEW_WORLD_PREVIEW_WIDTH, NEW_WORLD_PREVIEW_HEIGHT,
                        calloc((size_t)NEW_WORLD_PREVIEW_WIDTH * NEW_WORLD_PREVIEW_HEIGHT, 4)};
    if (!canvas->rgba) {
        return status_no_memory();
    }
    const scree_terrain *terrain = new_world_job->made.terrain;
    const double across = CLOSE_UP_TEXELS * terrain->texel_size;
    const double bottom = fmax(0, terrain->layout.spawn.position.y - across / 10);
    const chart strips[] = {
        chart_fit(canvas, (rect){0, 0, canvas->width, STRIP}, terrain_bounds(terrain)),
        chart_fit(canvas, (rect){0, canvas->height - STRIP, canvas->width, canvas->height},
                  (box){0, bottom, across, bottom + across / 4})};
    for (int i = 0; i < COUNT_OF(strips); i++) {
        chart_ground(&strips[i], terrain);
        chart_flags(&strips[i], &terrain->layout);
    }
    return status_ok();
}

static bool same_recipe(const recipe *a, const recipe *b) {
    bool same = a->kind == b->kind;
    for (int i = 0; i < GEN_SETTINGS; i++) {
        same &= a->values[i] == b->values[i];
    }
    return same;
}

void new_world_job_update(new_world_job *new_world_job, save_manager *save_manager) {
    session *session = save_manager->session;
    new_world_panel *new_world_panel = &session->hud.new_world_panel;
    if (worker_finish(&new_world_job->worker, false)) {
        new_world_panel->open &= !session_complain(session, new_world_job->worker.status);
        free(new_world_panel->preview.rgba);
        new_world_panel->preview = new_world_job->painting;
        new_world_job->painting = (picture){0};
        new_world_panel->revision++;
    }
    if (new_world_panel->open && new_world_panel->accepted && new_world_panel->blank) {
        const double *values = new_world_panel->recipe.values;
        new_world_panel->open = false;
        save_manager_start_new(
            save_manager, NULL,
            &(command){VERB_NEW, .values = {values[GEN_WIDTH], values[GEN_HEIGHT]}});
    }
    new_world_panel->accepted &= new_world_panel->open;
    if (new_world_job->worker.busy) {
        return;
    }
    const bool wanted = new_world_panel->open && !new_world_panel->blank;
    new_world_panel->stale = !new_world_job->made.terrain ||
                             !same_recipe(&new_world_job->recipe, &new_world_panel->recipe);

    if (!wanted || new_world_panel->stale) {
        world_release(&new_world_job->made);
    }
    if (wanted && new_world_panel->stale) {
        new_world_job->recipe = new_world_panel->recipe;
        new_world_panel->open = !session_complain(
            session, worker_start(&new_world_job->worker, make_world, new_world_job));
    } else if (new_world_panel->accepted) {
        new_world_panel->open = false;
        save_manager_start_new(save_manager, &new_world_job->made, NULL);
    }
}

void new_world_job_release(new_world_job *new_world_job, new_world_panel *new_world_panel) {
    worker_finish(&new_world_job->worker, true);
    world_release(&new_world_job->made);
    free(new_world_job->painting.rgba);
    free(new_world_panel->preview.rgba);
    new_world_panel->preview = (picture){0};
}
