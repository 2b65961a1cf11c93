#include "app/session/jobs/new_world_job.h"

#include "app/game/preset_worlds.h"
#include "app/view/chart.h"
#include "base/array.h"

#include <stdlib.h>

#define CLOSE_UP_TEXELS 400.0

/* The upper strip shows the whole world, and the lower one its start. */
static void paint_preview(picture *canvas, const scree_terrain *terrain) {
    const int strip = canvas->width / 4;
    const double across = CLOSE_UP_TEXELS * terrain->texel_size;
    const double bottom = fmax(0, terrain->layout.spawn.position.y - across / 10);
    const chart strips[] = {
        chart_fit(canvas, (rect){0, 0, canvas->width, strip}, terrain_bounds(terrain)),
        chart_fit(canvas, (rect){0, canvas->height - strip, canvas->width, canvas->height},
                  (box){0, bottom, across, bottom + across / 4})};
    for (int i = 0; i < COUNT_OF(strips); i++) {
        chart_ground(&strips[i], terrain);
        chart_flags(&strips[i], &terrain->layout);
    }
}

static scree_status make_world(void *context) {
    new_world_job *job = context;
    TRY(preset_world_generate(&job->recipe, &job->made));
    paint_preview(&job->preview, job->made.terrain);
    return status_ok();
}

scree_status new_world_job_start(new_world_job *job, const recipe *recipe, int preview_width,
                                 int preview_height) {
    new_world_job_release(job);
    job->recipe = *recipe;
    job->preview = (picture){preview_width, preview_height,
                             calloc((size_t)preview_width * (size_t)preview_height, 4)};
    return job->preview.rgba ? worker_start(&job->worker, make_world, job) : status_no_memory();
}

bool new_world_job_has_made(const new_world_job *job, const recipe *recipe) {
    bool same = job->made.terrain && job->recipe.kind == recipe->kind;
    for (int i = 0; i < GEN_SETTINGS; i++) {
        same &= job->recipe.values[i] == recipe->values[i];
    }
    return same;
}

void new_world_job_release(new_world_job *job) {
    worker_finish(&job->worker, true);
    world_release(&job->made);
    free(job->preview.rgba);
    job->preview = (picture){0};
}
