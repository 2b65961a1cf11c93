#include "app/view/layer_textures.h"

#include "base/random.h"
#include "render/io/layer_picture.h"
#include "render/sprites/atlas.h"
#include "terrain/scatter.h"

#include <stdlib.h>

#define LEAST_SPACING_PIXELS 5.0 /* Closer than this, every other line of sprites is dropped. */
#define FADED_PIXELS 2.0 /* A sprite's height when it has faded away, and when it starts to. */
#define FADING_PIXELS 5.0
#define MOST_SIZE 1.3 /* Times the layer's; the least is as far under 1. */
#define SUNK_SHARE 0.08
#define SWAY_SHARE 0.16
#define SWAY_RADIANS_PER_SECOND 1.9
#define GUST_UNITS 140.0
enum { SPRITE_SIDE = 256 };

static colour mean_of(const picture *image) {
    double sums[3] = {0};
    const int count = image->width * image->height;
    for (int i = 0; i < count; i++) {
        for (int c = 0; c < 3; c++) {
            sums[c] += image->rgba[i * 4 + c] / (255.0 * count);
        }
    }
    return (colour){(float)sums[0], (float)sums[1], (float)sums[2], 1};
}

static scree_status update_materials(layer_textures *layer_textures, const layer_stack *stack,
                                     terrain_pass *renderer) {
    for (int i = 0; i < stack->count; i++) {
        const uint64_t hash = layer_look_hash(&stack->items[i]);
        if (hash != layer_textures->material_hashes[i]) {
            picture baked;
            TRY(layer_picture_load(&stack->items[i], LAYER_MATERIAL, MATERIAL_SIDE, &baked));
            const scree_status status = renderer_set_material(renderer, i, baked.rgba);
            layer_textures->material_colours[i] = mean_of(&baked);
            free(baked.rgba);
            TRY(status);
            layer_textures->material_hashes[i] = hash;
        }
    }
    return status_ok();
}

static scree_status update_decorations(layer_textures *layer_textures, const layer_stack *stack) {
    uint64_t hash = 0;
    for (int i = 0; i < stack->count; i++) {
        hash = hash_mix(hash, layer_look_hash(&stack->items[i]));
    }
    if (stack->count == 0 || hash == layer_textures->decorations_hash) {
        return status_ok();
    }
    layer_textures_release(layer_textures);
    picture baked[LAYERS_MAX] = {{0}};
    scree_status status = status_ok();
    for (int i = 0; i < stack->count && !status.code; i++) {
        status = layer_picture_load(&stack->items[i], LAYER_DECORATION, SPRITE_SIDE, &baked[i]);
        layer_textures->aspects[i] = (double)baked[i].width / max_int(baked[i].height, 1);
    }
    status = status.code ? status : atlas_create(baked, stack->count, layer_textures->sprites);
    for (int i = 0; i < stack->count; i++) {
        free(baked[i].rgba);
    }
    layer_textures->decorations_hash = status.code ? 0 : hash;
    return status;
}

scree_status layer_textures_update(layer_textures *layer_textures, const scree_terrain *terrain,
                                   terrain_pass *renderer) {
    TRY(update_materials(layer_textures, &terrain->layout.stacks[LAYER_MATERIAL], renderer));
    return update_decorations(layer_textures, &terrain->layout.stacks[LAYER_DECORATION]);
}

void layer_textures_release(layer_textures *layer_textures) {
    glDeleteTextures(1, &layer_textures->sprites[0].texture);
    layer_textures->sprites[0].texture = 0;
}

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

void layer_textures_draw_decorations(layer_textures *layer_textures, const scree_terrain *terrain,
                                     batch *batch, const viewport *view, double seconds) {
    const layer_stack *stack = &terrain->layout.stacks[LAYER_DECORATION];
    const double pixel = viewport_units_per_pixel(view);
    for (int i = 0; i < stack->count; i++) {
        const layer *decoration = &stack->items[i];
        planting job = {batch,
                        decoration,
                        layer_textures->sprites[i],
                        layer_textures->aspects[i],
                        seconds,
                        smoothstep(FADED_PIXELS, FADING_PIXELS, decoration->size / pixel)};
        if (job.opacity > 0) {
            int thinning = 1;
            while (scatter_spacing(decoration) * thinning < LEAST_SPACING_PIXELS * pixel) {
                thinning *= 2;
            }
            const double reach = decoration->size * MOST_SIZE * fmax(1.2, job.aspect);
            decoration_cache_visit(&layer_textures->decoration_caches[i], terrain, decoration,
                                   box_grow(viewport_bounds(view), reach), thinning, draw_sprout,
                                   &job);
        }
    }
}
