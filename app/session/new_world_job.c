#include "app/session/new_world_job.h"

#include "app/game/presets.h"
#include "app/view/chart.h"

#include <stdlib.h>

#define CLOSE_UP_TEXELS 400.0
enum { STRIP = WORKSHOP_PREVIEW_WIDTH / 4 };

static scree_status make_world(void *context) {
    previewer *previewer = context;
    TRY(presets_generate(&previewer->recipe, &previewer->made));
    picture *canvas = &previewer->painting;
    *canvas = (picture){WORKSHOP_PREVIEW_WIDTH, WORKSHOP_PREVIEW_HEIGHT,
                        calloc((size_t)WORKSHOP_PREVIEW_WIDTH * WORKSHOP_PREVIEW_HEIGHT, 4)};
    if (!canvas->rgba) {
        return status_no_memory();
    }
    const scree_terrain *terrain = previewer->made.terrain;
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

void previewer_update(previewer *previewer, keeper *keeper) {
    session *session = keeper->session;
    workshop *workshop = &session->hud.workshop;
    if (worker_finish(&previewer->worker, false)) {
        workshop->open &= !session_complain(session, previewer->worker.status);
        free(workshop->preview.rgba);
        workshop->preview = previewer->painting;
        previewer->painting = (picture){0};
        workshop->revision++;
    }
    if (workshop->open && workshop->accepted && workshop->blank) {
        const double *values = workshop->recipe.values;
        workshop->open = false;
        keeper_start_new(keeper, NULL,
                         &(command){VERB_NEW, .values = {values[GEN_WIDTH], values[GEN_HEIGHT]}});
    }
    workshop->accepted &= workshop->open;
    if (previewer->worker.busy) {
        return;
    }
    const bool wanted = workshop->open && !workshop->blank;
    workshop->stale =
        !previewer->made.terrain || !same_recipe(&previewer->recipe, &workshop->recipe);

    if (!wanted || workshop->stale) {
        world_release(&previewer->made);
    }
    if (wanted && workshop->stale) {
        previewer->recipe = workshop->recipe;
        workshop->open =
            !session_complain(session, worker_start(&previewer->worker, make_world, previewer));
    } else if (workshop->accepted) {
        workshop->open = false;
        keeper_start_new(keeper, &previewer->made, NULL);
    }
}

void previewer_release(previewer *previewer, workshop *workshop) {
    worker_finish(&previewer->worker, true);
    world_release(&previewer->made);
    free(previewer->painting.rgba);
    free(workshop->preview.rgba);
    workshop->preview = (picture){0};
}
