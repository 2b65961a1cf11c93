#include "physics/contour.h"

#include "physics/chain.h"
#include "physics/chipmunk_memory.h"
#include "physics/convert.h"
#include "physics/lattice.h"

#include <assert.h>
#include <string.h>

/* Marching squares works in fine cells, whether it marches coarse ones or fine ones. */
enum { PER_TEXEL = LATTICE_PER_TEXEL * LATTICE_FINE };

static_assert((int)CONTOUR_TILE == (int)LATTICE_TILE, "a lattice covers one tile");
static_assert(CONTOUR_TILE * PER_TEXEL == CHAIN_SIDE, "a chain holds one tile");

/* Together with the error of marching squares (0.03 texel), these keep the collision surface within
 * 1/16 texel of the drawn edge. The radius is not zero, because polygons catch on the joints of
 * segments that have none. */
#define SIMPLIFY_TEXELS (1.0 / 96)
#define RADIUS_TEXELS (1.0 / 80)

enum {
    FARTHEST_TEXEL = 1 << 26, /* Walls end here, long before their coordinates would overflow. */
    LARGE_AREA_TILES = 64,
    MATERIAL_STEPS_PER_TEXEL = LAYER_FINEST_DETAIL,
};

typedef struct tile {
    const scree_terrain *terrain;
    rect texels;
    lattice lattice;
    chain lines;
} tile;

/* Returns the texels that have an outline, which end only at a side whose edge repeats. */
static rect traced_texels(const grid *density) {
    const grid_edges *edges = &density->edges;
    return (rect){edges->left == GRID_REPEAT ? 0 : -FARTHEST_TEXEL,
                  edges->bottom == GRID_REPEAT ? 0 : -FARTHEST_TEXEL,
                  edges->right == GRID_REPEAT ? density->width : FARTHEST_TEXEL,
                  edges->top == GRID_REPEAT ? density->height : FARTHEST_TEXEL};
}

rect contour_tiles(const scree_terrain *terrain, box area) {
    const rect tiles = rect_intersect(box_cells(area, CONTOUR_TILE * terrain->texel_size),
                                      rect_blocks(traced_texels(terrain->density), CONTOUR_TILE));
    const rect map = rect_blocks(grid_bounds(terrain->density), CONTOUR_TILE);
    return rect_width(tiles) > LARGE_AREA_TILES || rect_height(tiles) > LARGE_AREA_TILES
               ? rect_intersect(tiles, rect_grow(map, LARGE_AREA_TILES))
               : tiles;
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

/* Even a tile at the map's edge is marched as a full square, so that the positions that Chipmunk
 * samples are always whole numbers. */
static cpFloat read_coarse(cpVect point, void *context) {
    const tile *traced = context;
    return lattice_sample(&traced->lattice, (int)(point.x / LATTICE_FINE),
                          (int)(point.y / LATTICE_FINE));
}

static void collect_coarse(cpVect a, cpVect b, void *context) {
    tile *traced = context;
    const cpVect cell = cpvmult(cpvlerp(a, b, 0.5), 1.0 / LATTICE_FINE);
    if (cell.x < rect_width(traced->texels) * LATTICE_PER_TEXEL &&
        cell.y < rect_height(traced->texels) * LATTICE_PER_TEXEL &&
        !lattice_is_fine(&traced->lattice, (int)cell.x, (int)cell.y)) {
        chain_add(&traced->lines, from_cpv(a), from_cpv(b));
    }
}

typedef struct fine_march {
    fine_cell cell;
    vec corner;
    chain *lines;
} fine_march;

static cpFloat read_fine(cpVect point, void *context) {
    const fine_march *job = context;
    return job->cell.samples[(int)point.y][(int)point.x];
}

static void collect_fine(cpVect a, cpVect b, void *context) {
    const fine_march *job = context;
    chain_add(job->lines, vec_add(job->corner, from_cpv(a)), vec_add(job->corner, from_cpv(b)));
}

static bool march_fine_cell(tile *traced, int x, int y) {
    fine_march job = {.corner = vec_scale((vec){x, y}, LATTICE_FINE), .lines = &traced->lines};
    lattice_refine(&traced->lattice, x, y, &job.cell);
    return chipmunk_march(&(march_def){cpBBNew(0, 0, LATTICE_FINE, LATTICE_FINE), LATTICE_FINE + 1,
                                       LATTICE_FINE + 1, LATTICE_THRESHOLD, read_fine, collect_fine,
                                       &job});
}

/* Returns false if memory ran out. */
static bool march_tile(tile *traced) {
    bool marched = chipmunk_march(
        &(march_def){cpBBNew(0, 0, CHAIN_SIDE, CHAIN_SIDE), LATTICE_CELLS + 1, LATTICE_CELLS + 1,
                     LATTICE_THRESHOLD, read_coarse, collect_coarse, traced});
    const rect cells = rect_scale(traced->texels, LATTICE_PER_TEXEL);
    for (int y = 0; traced->lattice.any_sharp && y < rect_height(cells); y++) {
        for (int x = 0; marched && x < rect_width(cells); x++) {
            marched = !lattice_is_fine(&traced->lattice, x, y) || march_fine_cell(traced, x, y);
        }
    }
    return marched;
}

static vec to_world(const tile *traced, int index) {
    const vec sample = traced->lines.line.items[index];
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

static bool append_line(const tile *traced, contour_list *out) {
    assert(traced->lines.line.count >= 2);
    const int last = traced->lines.line.count - 1;
    const bool closed = traced->lines.is_loop;
    /* A loop that simplifies to less than a triangle is too small to be drawn. */
    if (closed && last < 3) {
        return true;
    }
    for (int i = 0; i < last; i++) {
        contour_segment segment = {
            .a = to_world(traced, i), .b = to_world(traced, i + 1), .material = -1, .friction = 1};
        segment.before = i > 0 || closed ? to_world(traced, (i + last - 1) % last)
                                         : continuation(traced, segment.b, segment.a);
        segment.after = i + 1 < last || closed ? to_world(traced, i + 1 < last ? i + 2 : 1)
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
    tile traced;
    uint8_t *texels = (uint8_t *)traced.lattice.texels;
    grid_read(terrain->density, source, texels, LATTICE_TEXELS);
    if (!crosses_threshold(texels, LATTICE_TEXELS * LATTICE_TEXELS)) {
        return status_ok();
    }
    traced.terrain = terrain;
    traced.texels =
        rect_intersect(rect_of_block(column, row, CONTOUR_TILE), traced_texels(terrain->density));
    assert(!rect_empty(traced.texels));
    traced.lines = (chain){0};
    lattice_fill(&traced.lattice);

    bool stored = march_tile(&traced);
    while (stored && chain_take_line(&traced.lines, SIMPLIFY_TEXELS * PER_TEXEL)) {
        stored = append_line(&traced, out);
    }
    chain_release(&traced.lines);
    return stored && !traced.lines.out_of_memory ? status_ok() : status_no_memory();
}

/* Appends the parts of a segment, which are cut between steps whose top materials differ. */
static bool append_by_material(const scree_terrain *terrain, contour_segment whole,
                               contour_list *out) {
    const double texels = vec_distance(whole.a, whole.b) / terrain->texel_size;
    const int steps = 1 + (int)(texels * MATERIAL_STEPS_PER_TEXEL);
    contour_segment part = whole;
    for (int i = 0; i < steps; i++) {
        const int top =
            terrain_surface_at(terrain, vec_lerp(whole.a, whole.b, (i + 0.5) / steps)).top;
        if (i > 0 && top != part.material) {
            part.b = vec_lerp(whole.a, whole.b, (double)i / steps);
            part.after = whole.b;
            if (!ARRAY_PUSH(*out, part)) {
                return false;
            }
            part = (contour_segment){
                .a = part.b, .b = whole.b, .before = part.a, .after = whole.after};
        }
        part.material = top;
    }
    return ARRAY_PUSH(*out, part);
}

scree_status contour_find_materials(const scree_terrain *terrain, contour_list *segments) {
    const int count = segments->count;
    if (count == 0 || terrain->layout.stacks[LAYER_MATERIAL].count == 0) {
        return status_ok();
    }
    /* The parts are gathered behind the whole segments, and then take their place. */
    for (int i = 0; i < count; i++) {
        if (!append_by_material(terrain, segments->items[i], segments)) {
            return status_no_memory();
        }
    }
    segments->count -= count;
    memmove(segments->items, segments->items + count,
            (size_t)segments->count * sizeof *segments->items);
    for (int i = 0; i < segments->count; i++) {
        contour_segment *part = &segments->items[i];
        part->friction = terrain_surface_at(terrain, vec_lerp(part->a, part->b, 0.5)).friction;
    }
    return status_ok();
}

uint64_t contour_materials_revision(const scree_terrain *terrain, rect texels) {
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    uint64_t latest = terrain->layout_stamp;
    for (int i = 0; i < materials->count; i++) {
        const layer *each = &materials->items[i];
        const uint64_t painted = grid_revision(each->mask, rect_scale(texels, each->detail));
        latest = painted > latest ? painted : latest;
    }
    return latest;
}

contour_segment contour_in_units(const host_units *units, contour_segment segment) {
    const bool turned = units->y_down;
    return (contour_segment){
        .a = units_point_out(units, turned ? segment.b : segment.a),
        .b = units_point_out(units, turned ? segment.a : segment.b),
        .before = units_point_out(units, turned ? segment.after : segment.before),
        .after = units_point_out(units, turned ? segment.before : segment.after),
        .material = segment.material,
        .friction = segment.friction};
}
