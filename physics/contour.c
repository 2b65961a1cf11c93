#include "physics/contour.h"

#include "physics/chain.h"
#include "physics/convert.h"
#include "terrain/field.h"

#include <chipmunk/cpMarch.h>

#include <assert.h>

enum {
    PER_TEXEL = 4,
    SAMPLES = CONTOUR_TILE * PER_TEXEL + 1,
    TEXELS = CONTOUR_TILE + 2 * FIELD_REACH,
    WEIGHT_SUM = 384,
};

_Static_assert((int)SAMPLES == (int)CHAIN_SAMPLES, "a chain holds one tile");

/* Together with the error of marching squares (0.01 texel), these keep the collision surface well
 * within 1/16 texel of the drawn edge. The radius is not zero, because polygons catch on the joints
 * of segments that have none. */
#define SIMPLIFY_TEXELS (1.0 / 96)
#define RADIUS_TEXELS (1.0 / 80)

/* The B-spline's weights at quarters of a texel. Whole numbers make every sample exact. */
static const int weights[PER_TEXEL][4] = {
    {64, 256, 64, 0}, {27, 235, 121, 1}, {8, 184, 184, 8}, {1, 121, 235, 27}};

/* The threshold is half a step under a density of 127.5, so that no sample equals it and a tie
 * counts as ground. */
#define THRESHOLD (127.5 * WEIGHT_SUM * WEIGHT_SUM - 0.5)

typedef struct tile {
    const scree_terrain *terrain;
    rect texels;
    int samples[SAMPLES][SAMPLES];
} tile;

rect contour_tiles(const scree_terrain *terrain, box area) {
    return rect_intersect(box_cells(area, CONTOUR_TILE * terrain->texel_size),
                          rect_blocks(grid_bounds(terrain->density), CONTOUR_TILE));
}

rect contour_tile_texels(int column, int row) {
    return rect_grow(rect_of_block(column, row, CONTOUR_TILE), FIELD_REACH);
}

double contour_radius(const scree_terrain *terrain) {
    return RADIUS_TEXELS * terrain->texel_size;
}

static bool crosses_threshold(const uint8_t *texels, int count) {
    int solid = 0;
    for (int i = 0; i < count; i++) {
        solid += texels[i] >= TERRAIN_SOLID;
    }
    return solid > 0 && solid < count;
}

/* Filters along the rows, then along the columns. Sample 0 lies on the tile's border, which is
 * half way between two texel centres. */
static void sample_field(tile *traced, const uint8_t *texels) {
    int rows[TEXELS][SAMPLES];
    for (int y = 0; y < TEXELS; y++) {
        for (int i = 0; i < SAMPLES; i++) {
            const int *w = weights[(i + PER_TEXEL / 2) % PER_TEXEL];
            const uint8_t *p = &texels[y * TEXELS + (i + PER_TEXEL / 2) / PER_TEXEL];
            rows[y][i] = w[0] * p[0] + w[1] * p[1] + w[2] * p[2] + w[3] * p[3];
        }
    }
    for (int j = 0; j < SAMPLES; j++) {
        const int *w = weights[(j + PER_TEXEL / 2) % PER_TEXEL];
        const int y = (j + PER_TEXEL / 2) / PER_TEXEL;
        for (int i = 0; i < SAMPLES; i++) {
            traced->samples[j][i] = w[0] * rows[y][i] + w[1] * rows[y + 1][i] +
                                    w[2] * rows[y + 2][i] + w[3] * rows[y + 3][i];
        }
    }
}

/* Even a tile at the map's edge is marched as a full square, so that the positions that Chipmunk
 * samples are always whole numbers. */
static cpFloat read_sample(cpVect point, void *context) {
    const tile *traced = context;
    return traced->samples[(int)point.y][(int)point.x];
}

typedef struct collector {
    cpBB inside_map;
    chain *lines;
} collector;

static void collect_segment(cpVect a, cpVect b, void *context) {
    const collector *into = context;
    if (cpBBContainsVect(into->inside_map, a) && cpBBContainsVect(into->inside_map, b)) {
        chain_add(into->lines, from_cpv(a), from_cpv(b));
    }
}

static vec to_world(const tile *traced, const chain *line, int index) {
    const vec sample = chain_point(line, index);
    const vec texel = {traced->texels.x0 + sample.x / PER_TEXEL,
                       traced->texels.y0 + sample.y / PER_TEXEL};
    return vec_scale(texel, traced->terrain->texel_size);
}

/* Returns a point just past the open end of a line. The tiles on both sides of a seam use the
 * field's tangent there, so they agree without looking at each other. */
static vec continuation(const tile *traced, vec inner, vec end) {
    const vec onward = vec_unit(vec_sub(end, inner), (vec){1, 0});
    const vec tangent =
        vec_perp(field_normal(traced->terrain, end, vec_scale(vec_perp(onward), -1)));
    return vec_along(end, tangent, vec_dot(tangent, onward) < 0 ? -1 : 1);
}

static bool append_line(const tile *traced, const chain *line, contour_list *out) {
    assert(line->count >= 2);
    const int last = line->count - 1;
    const bool closed = line->line[0] == line->line[last];
    /* A loop that simplifies to less than a triangle is too small to be drawn. */
    if (closed && last < 3) {
        return true;
    }
    for (int i = 0; i < last; i++) {
        contour_segment segment = {.a = to_world(traced, line, i),
                                   .b = to_world(traced, line, i + 1)};
        segment.before = i > 0 || closed ? to_world(traced, line, (i + last - 1) % last)
                                         : continuation(traced, segment.b, segment.a);
        segment.after = i + 1 < last || closed ? to_world(traced, line, i + 1 < last ? i + 2 : 1)
                                               : continuation(traced, segment.a, segment.b);
        if (vec_distance(segment.a, segment.b) > 0 && !ARRAY_PUSH(*out, segment)) {
            return false;
        }
    }
    return true;
}

scree_status contour_trace(const scree_terrain *terrain, int column, int row, contour_list *out) {
    const rect source = contour_tile_texels(column, row);
    if (grid_uniform_value(terrain->density, source) >= 0) {
        return status_ok();
    }
    uint8_t texels[TEXELS * TEXELS];
    grid_read(terrain->density, source, texels, TEXELS);
    if (!crosses_threshold(texels, TEXELS * TEXELS)) {
        return status_ok();
    }

    tile traced;
    traced.terrain = terrain;
    traced.texels =
        rect_intersect(rect_of_block(column, row, CONTOUR_TILE), grid_bounds(terrain->density));
    assert(!rect_empty(traced.texels));
    sample_field(&traced, texels);
    chain lines;
    chain_clear(&lines);
    collector into = {cpBBNew(0, 0, rect_width(traced.texels) * PER_TEXEL,
                              rect_height(traced.texels) * PER_TEXEL),
                      &lines};
    cpMarchSoft(cpBBNew(0, 0, SAMPLES - 1, SAMPLES - 1), SAMPLES, SAMPLES, THRESHOLD,
                collect_segment, &into, read_sample, &traced);

    bool stored = true;
    while (stored && chain_take_line(&lines, SIMPLIFY_TEXELS * PER_TEXEL)) {
        stored = append_line(&traced, &lines, out);
    }
    return stored ? status_ok() : status_no_memory();
}
