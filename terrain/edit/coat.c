#include "terrain/edit/coat.h"

#include "terrain/edit/brush.h"

/* How far the coat reaches into the air. The back wall would show it, so there it reaches less. */
#define OVERHANG_TEXELS 2.0
#define WALL_OVERHANG_TEXELS 0.3

typedef struct coat {
    scree_terrain *terrain;
    const figure *shape;
    const patch *before;
    bool cuts_bedrock;
    double ramp; /* The width over which the grid being written goes from bare to covered. */
    int component;
} coat;

/* How much there was of older ground at a point, from 0 in the air to 1 at its surface. */
static double older_ground(const coat *job, vec point) {
    const rect area = job->before->area;
    const vec at = vec_sub(vec_scale(point, 1 / job->terrain->texel_size), (vec){0.5, 0.5});
    double corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            *patch_at(job->before, clamp_int(floor_int(at.x) + i % 2, area.x0, area.x1 - 1),
                      clamp_int(floor_int(at.y) + i / 2, area.y0, area.y1 - 1));
    }
    return fmin(1, lerp(lerp(corners[0], corners[1], fraction(at.x)),
                        lerp(corners[2], corners[3], fraction(at.x)), fraction(at.y)) /
                       TERRAIN_SOLID);
}

/* How much the coat covers a point, from 0 to 255. It never grows as the ground does, which is why
 * a second coat changes nothing. */
static double cover_at(const coat *job, vec point) {
    const double size = job->terrain->texel_size;
    const double depth = job->shape->depth(job->shape->context, point);
    if (depth + OVERHANG_TEXELS * size + job->ramp < 0) {
        return 0;
    }
    const double older = older_ground(job, point);
    if (older == 1 && !job->cuts_bedrock && terrain_surface_at(job->terrain, point).bedrock) {
        return 0;
    }
    const int wall =
        grid_get(job->terrain->wall, floor_int(point.x / size), floor_int(point.y / size));
    const double overhang = size * lerp(OVERHANG_TEXELS, WALL_OVERHANG_TEXELS, wall / 255.0) *
                            smoothstep(1, 0.5, older);
    return round(255 * clamp(0.5 + (depth + overhang) / job->ramp, 0, 1));
}

static double raise_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    return value < 255 ? fmax(value, cover_at(context, point)) : value;
}

static double lower_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    return value > 0 ? fmin(value, 255 - cover_at(context, point)) : value;
}

/* A blend would go further each time, so a pixel at the edge is only kept near the new colour. */
static double colour_rule(void *context, int x, int y, vec point, double value) {
    const coat *job = context;
    const double cover = cover_at(job, point);
    if (cover == 0) {
        return value;
    }
    const double wanted = round(job->shape->colour(job->shape->context, point, job->component));
    const bool shows = grid_get(job->terrain->artwork.planes[ARTWORK_SHOWS], x, y) > 0;
    const double leeway = shows ? 255 - cover : 0;
    return clamp(value, wanted - leeway, wanted + leeway);
}

/* `ramp_texels` is in the texels of `target`. */
static scree_status apply(coat *job, grid *target, double ramp_texels, dab_rule *rule) {
    const scree_terrain *terrain = job->terrain;
    job->ramp = ramp_texels * terrain->texel_size * terrain->density->width / target->width;
    const box area =
        box_grow(job->shape->bounds, OVERHANG_TEXELS * terrain->texel_size + job->ramp);
    return dab_apply(job->terrain, target, area, rule, job);
}

static scree_status paint_colours(coat *job) {
    scree_terrain *terrain = job->terrain;
    if (!artwork_is_present(&terrain->artwork)) {
        artwork blank;
        TRY(artwork_create(terrain->density->width, terrain->density->height,
                           terrain_detail_for_paint(terrain, job->shape->pixel_size), &blank));
        terrain_set_artwork(terrain, &blank);
    }
    for (job->component = 0; job->component < ARTWORK_SHOWS; job->component++) {
        TRY(apply(job, terrain->artwork.planes[job->component], 1, colour_rule));
    }
    TRY(apply(job, terrain->artwork.planes[ARTWORK_SHOWS], 1, raise_rule));
    return apply(job, terrain->scorch, 1, lower_rule);
}

scree_status coat_figure(scree_terrain *terrain, const figure *shape, const patch *before,
                         int material, bool cuts_bedrock) {
    if (rect_empty(before->area) || (material < 0 && !shape->colour)) {
        return status_ok();
    }
    coat job = {terrain, shape, before, .cuts_bedrock = cuts_bedrock};
    if (shape->colour) {
        TRY(paint_colours(&job));
    }
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < materials->count; i++) {
        const layer *other = &materials->items[i];
        const bool hides_coat = shape->colour || i > material;
        if (i != material && (other->bedrock ? cuts_bedrock : hides_coat)) {
            TRY(apply(&job, other->mask, 2 * BRUSH_RAMP_TEXELS, lower_rule));
        }
    }
    return material < 0
               ? status_ok()
               : apply(&job, materials->items[material].mask, 2 * BRUSH_RAMP_TEXELS, raise_rule);
}
