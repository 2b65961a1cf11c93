#include "app/view/draw_decorations.h"

#include "base/os/clock.h"
#include "base/random.h"

/* When sprites would be closer than this, every other line of them is dropped. */
#define LEAST_SPACING_PIXELS 5.0
/* A sprite starts to fade at the greater of these heights, and is gone at the lesser. */
#define FADED_PIXELS 2.0
#define FADING_PIXELS 5.0
/* A sprite is at most this many times the layer's size, and at least as far under 1. */
#define MOST_SIZE 1.3
/* A hurried frame spends this long on finding sprites, shared equally among the decorations. */
#define SEARCH_SECONDS 0.0015
/* The cache must hold a view this many times as large, for the sprites that reach into it. */
#define ROOM_TO_SPARE 1.2
#define SUNK_SHARE 0.08
#define SWAY_SHARE 0.16
#define SWAY_RADIANS_PER_SECOND 1.9
#define GUST_UNITS 140.0

typedef struct planting {
    batch *batch;
    const layer *decoration;
    region sprite;
    double aspect, seconds, opacity;
} planting;

static void draw_sprout(void *context, const sprout *each) {
    const planting *job = context;
    random_stream random = {each->hash};
    const double height = job->decoration->size * random_between(&random, 2 - MOST_SIZE, MOST_SIZE);
    const double side = random_below(&random, 2) ? 1 : -1;
    const float shade = (float)random_between(&random, 0.82, 1);
    const double gust = sin(job->seconds * SWAY_RADIANS_PER_SECOND - each->foot.x / GUST_UNITS +
                            random_between(&random, 0, 1.5));
    /* Its base lies along the ground, but it grows half way towards upright. */
    const vec along = vec_scale(vec_perp(each->normal), -1);
    const vec growth = vec_unit(vec_add(each->normal, (vec){0, 1}), each->normal);
    const vec up =
        vec_scale(vec_along(growth, along, gust * SWAY_SHARE * job->decoration->sway), height / 2);
    const vec base = vec_along(each->foot, each->normal, -SUNK_SHARE * height);
    batch_quad(job->batch, job->sprite, vec_add(base, up),
               vec_scale(along, side * job->aspect * height / 2), up,
               (colour){shade, shade, shade, (float)job->opacity});
}

void draw_decorations(decoration_sprites *decorations, const scree_terrain *terrain, batch *batch,
                      const viewport *view, double seconds, bool hurried) {
    const layer_stack *stack = &terrain->layout.stacks[LAYER_DECORATION];
    const double pixel = viewport_units_per_pixel(view);
    for (int i = 0; i < stack->count; i++) {
        const layer *decoration = &stack->items[i];
        const vec texels = decorations->sizes[i];
        planting job = {batch,
                        decoration,
                        decorations->sprites[i],
                        texels.x / texels.y,
                        seconds,
                        smoothstep(FADED_PIXELS, FADING_PIXELS, decoration->size / pixel)};
        if (job.opacity > 0) {
            const double reach = decoration->size * MOST_SIZE * fmax(1.2, job.aspect);
            const box area = box_grow(viewport_bounds(view), reach);
            /* A very wide sprite reaches far, but that is no reason to thin its layer out. */
            const vec size = vec_scale((vec){view->width, view->height}, pixel * ROOM_TO_SPARE);
            int thinning = 1;
            while (scatter_spacing(decoration) * thinning < LEAST_SPACING_PIXELS * pixel ||
                   !decoration_cache_holds(decoration, size, thinning)) {
                thinning *= 2;
            }
            decoration_cache *cache = &decorations->caches[i];
            cache->deadline = hurried ? clock_seconds() + SEARCH_SECONDS / stack->count : 0;
            batch_choose_mipmap(batch, job.sprite.texture, texels.y * pixel / decoration->size);
            batch_set_luminous(batch, layer_glows(decoration));
            decoration_cache_visit(cache, terrain, decoration, area, thinning, draw_sprout, &job);
            batch_set_luminous(batch, false);
        }
    }
}
