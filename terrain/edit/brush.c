#include "terrain/edit/brush.h"

#include "terrain/edit/patch.h"

/* The variance of the B-spline, in texels squared. Smoothing takes this much off the square of a
 * disc's radius. */
#define SPLINE_VARIANCE (1.0 / 3)
/* Smoothing would erase a line under two texels thick, so such a line is widened by up to this
 * share. */
#define THIN_LINE_BOOST 0.6

uint8_t brush_density(double depth_texels) {
    return (uint8_t)clamp(128 + depth_texels * (127.5 / BRUSH_RAMP_TEXELS), 0, 255);
}

/* Returns the capsule to write, in texels, so that after smoothing it has the size that was asked
 * for. */
static capsule compensated(capsule shape, double texel_size) {
    const vec from = vec_scale(shape.from, 1 / texel_size);
    const vec to = vec_scale(shape.to, 1 / texel_size);
    const double radius = shape.radius / texel_size;
    const double roundness = clamp(1 - vec_distance(from, to) / radius, 0, 1);
    const double as_line = radius * (1 + THIN_LINE_BOOST * fmax(0, 1 - radius));
    const double as_disc = sqrt(radius * radius + SPLINE_VARIANCE);
    return (capsule){from, to, lerp(as_line, as_disc, roundness)};
}

static void brush_texel(const scree_terrain *terrain, brush_mode mode, vec centre,
                        double depth_texels, uint8_t *texel) {
    const int inside = brush_density(depth_texels);
    const int wanted = mode == BRUSH_FILL ? max_int(*texel, inside) : min_int(*texel, 255 - inside);
    if (wanted != *texel &&
        !(mode == BRUSH_DIG_SOFT && terrain_surface_at(terrain, centre).bedrock)) {
        *texel = (uint8_t)wanted;
    }
}

/* Brushes `part`, which lies within one chunk. */
static scree_status brush_chunk(scree_terrain *terrain, brush_mode mode, capsule shape, rect part) {
    const vec middle = {(part.x0 + part.x1) / 2.0, (part.y0 + part.y1) / 2.0};
    const bool out_of_reach = segment_distance(middle, shape.from, shape.to) >
                              shape.radius + BRUSH_RAMP_TEXELS + GRID_CHUNK;
    const int saturated = mode == BRUSH_FILL ? 255 : 0;
    if (out_of_reach || grid_uniform_value(terrain->density, part) == saturated) {
        return status_ok();
    }
    uint8_t texels[GRID_CHUNK][GRID_CHUNK];
    grid_read(terrain->density, part, texels[0], GRID_CHUNK);
    for (int y = part.y0; y < part.y1; y++) {
        for (int x = part.x0; x < part.x1; x++) {
            const double distance = segment_distance((vec){x + 0.5, y + 0.5}, shape.from, shape.to);
            brush_texel(terrain, mode, terrain_texel_centre(terrain, x, y), shape.radius - distance,
                        &texels[y - part.y0][x - part.x0]);
        }
    }
    return terrain_write(terrain, terrain->density, part, texels[0], GRID_CHUNK);
}

scree_status brush_capsule(scree_terrain *terrain, brush_mode mode, capsule shape) {
    if (!(shape.radius > 0)) {
        return status_ok();
    }
    shape = compensated(shape, terrain->texel_size);
    const box reach = box_around(shape.from, shape.to, shape.radius + BRUSH_RAMP_TEXELS);
    const rect area = rect_intersect(box_cells(reach, 1), grid_bounds(terrain->density));
    if (rect_empty(area)) {
        return status_ok();
    }
    const rect chunks = rect_blocks(area, GRID_CHUNK);
    for (int row = chunks.y0; row < chunks.y1; row++) {
        for (int column = chunks.x0; column < chunks.x1; column++) {
            const rect part = rect_intersect(area, rect_of_block(column, row, GRID_CHUNK));
            TRY(brush_chunk(terrain, mode, shape, part));
        }
    }
    return status_ok();
}

typedef struct figure_job {
    const scree_terrain *terrain;
    brush_mode mode;
    const figure *shape;
} figure_job;

static double figure_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    const figure_job *job = context;
    uint8_t texel = (uint8_t)value;
    if (texel != (job->mode == BRUSH_FILL ? 255 : 0)) {
        const double depth = job->shape->depth(job->shape->context, point);
        brush_texel(job->terrain, job->mode, point, depth / job->terrain->texel_size, &texel);
    }
    return texel;
}

scree_status brush_figure(scree_terrain *terrain, brush_mode mode, const figure *shape) {
    return dab_apply(terrain, terrain->density,
                     box_grow(shape->bounds, BRUSH_RAMP_TEXELS * terrain->texel_size), figure_rule,
                     &(figure_job){terrain, mode, shape});
}
