#include "render/light/still_lights.h"

#include "render/light/light_cast.h"
#include "terrain/scatter.h"

#define LAMP_TINT colour_hex(0xffcc84, 1.9F)
#define GLOW_TINT colour_hex(0x88b0ff, 1.1F)
#define GLOW_REACH 4.5 /* This is counted in the decoration's sizes. */
#define MOST_GLOW_REACH 400.0
#define LEAST_GLOW_PIXELS 24.0
enum { GLOW_THINNING = 2 };

typedef struct gathering {
    light_list *out;
    double size, reach;
    bool complete;
} gathering;

static void add_glow(void *context, const sprout *each) {
    gathering *job = context;
    const light glow = {vec_along(each->foot, each->normal, job->size / 2), job->reach,
                        .tint = GLOW_TINT};
    job->complete &= ARRAY_PUSH(*job->out, glow);
}

static box grown_for_glows(box area) {
    return box_grow(area,
                    light_cast_bounds(&(light){.reach = MOST_GLOW_REACH}).x1 + LAYER_MOST_SIZE / 2);
}

static light light_of(const lamp *hung) {
    return (light){hung->position, hung->reach, .tint = LAMP_TINT};
}

bool still_lights_find(const scree_terrain *terrain, box area, double pixel, light_list *out) {
    const layout *layout = &terrain->layout;
    gathering job = {out, .complete = true};
    out->count = 0;
    for (int i = 0; i < layout->lamp_count; i++) {
        const light shining = light_of(&layout->lamps[i]);
        if (box_overlaps(light_cast_bounds(&shining), area)) {
            job.complete &= ARRAY_PUSH(*out, shining);
        }
    }
    const layer_stack *stack = &layout->stacks[LAYER_DECORATION];
    for (const layer *each = stack->items; each < stack->items + stack->count; each++) {
        job.size = each->size;
        job.reach = fmin(GLOW_REACH * each->size, MOST_GLOW_REACH);
        if (layer_glows(each) && job.reach > LEAST_GLOW_PIXELS * pixel) {
            const double margin =
                light_cast_bounds(&(light){.reach = job.reach}).x1 + each->size / 2;
            scatter_visit(terrain, each, box_grow(area, margin), GLOW_THINNING, add_glow, &job);
        }
    }
    return job.complete;
}

static uint64_t later(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

uint64_t still_lights_revision(const scree_terrain *terrain, box area) {
    const layout *layout = &terrain->layout;
    const rect texels =
        rect_grow(box_cells(grown_for_glows(area), terrain->texel_size), GRID_CHUNK);
    uint64_t latest = later(terrain->layout_stamp, terrain_revision(terrain, texels));
    for (int i = 0; i < layout->lamp_count; i++) {
        const light shining = light_of(&layout->lamps[i]);
        const box bounds = light_cast_bounds(&shining);
        if (box_overlaps(bounds, area)) {
            latest =
                later(latest,
                      grid_revision(terrain->density,
                                    rect_grow(box_cells(bounds, terrain->texel_size), GRID_CHUNK)));
        }
    }
    const layer_stack *stack = &layout->stacks[LAYER_DECORATION];
    for (const layer *each = stack->items; each < stack->items + stack->count; each++) {
        if (layer_glows(each)) {
            latest = later(latest, grid_revision(each->mask, rect_scale(texels, each->detail)));
        }
    }
    return latest;
}
