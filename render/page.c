#include "render/page.h"

#include "base/random.h"
#include "render/bounds.h"
#include "render/page_depth.h"
#include "terrain/terrain.h"

#include <assert.h>
#include <string.h>

enum { NODES = PAGE_CELLS + 1, FILTER_MARGIN = DEPTH_FILTER_MARGIN };
_Static_assert((int)NODES == DEPTH_NODES, "The depth is measured at each of a page's nodes.");
_Static_assert((int)PAGE_MAX_REACH == DEPTH_MAX_REACH, "The depth's source holds any reach.");
_Static_assert((int)PAGE_CELLS == BOUNDS_ROW_CELLS, "A page is bounded a row at a time.");

static rect page_source(int column, int row, int reach) {
    rect area = rect_grow(rect_of_block(column, row, PAGE_CELLS), reach + FILTER_MARGIN);
    area.x1++;
    area.y1++;
    return area;
}

rect page_source_texels(const grid *density, int level, int column, int row, int reach) {
    return grid_coarse_source(density, level, page_source(column, row, reach));
}

static void make_featureless(page *out, bool ground) {
    memset(out->depth, ground ? 255 : 0, sizeof out->depth);
    memset(out->sunlight, 0, sizeof out->sunlight);
    memset(out->clearance, ground ? INT8_MAX : -INT8_MAX, sizeof out->clearance);
    out->featureless = true;
}

float page_clearance_within(const page_texels *field, int x, int y, box part) {
    const uint8_t *texels = (const uint8_t *)field->at;
    const ptrdiff_t stride = sizeof field->at[0];
    return bounds_clearance(texels + y * stride + x, stride, part);
}

static void bound_cells(const page_texels *field, int8_t clearance[PAGE_CELLS][PAGE_CELLS]) {
    const uint8_t *texels = (const uint8_t *)field->at;
    const ptrdiff_t stride = sizeof field->at[0];
    for (int y = 0; y < PAGE_CELLS; y++) {
        const uint8_t *corner = texels + y * stride;
        /* Away from the surface, a row of cells often has the same texels as the one below. */
        if (y > 0 && memcmp(corner, corner - stride, 4 * sizeof field->at[0]) == 0) {
            memcpy(clearance[y], clearance[y - 1], sizeof clearance[y]);
        } else {
            bounds_row_clearances(corner, stride, CLEARANCE_STEPS, clearance[y]);
        }
    }
}

/* Whether every cell is far out in the air, or every cell is deep in the ground. */
static bool is_featureless(const page *built) {
    const int8_t first = built->clearance[0][0];
    bool alike = first == INT8_MAX || first == -INT8_MAX;
    for (int y = 0; alike && y < PAGE_CELLS; y++) {
        for (int x = 0; alike && x < PAGE_CELLS; x++) {
            alike = built->clearance[y][x] == first &&
                    (first < 0 || page_least_depth(built, x, y) == 255);
        }
    }
    return alike;
}

static void build_ground(page *out, const grid *density, int level, int column, int row,
                         int reach) {
    const rect area = page_source(column, row, reach);
    const int uniform =
        grid_uniform_value(density, page_source_texels(density, level, column, row, reach));
    if (uniform >= 0) {
        memset(&out->density, uniform, sizeof out->density);
        make_featureless(out, uniform >= TERRAIN_SOLID);
        return;
    }

    depth_source from = {.reach = reach};
    grid_read_coarse(density, level, area, (uint8_t *)from.texels, sizeof from.texels[0]);
    const int corner = reach + FILTER_MARGIN - 1;
    for (int y = 0; y < PAGE_CELLS + 3; y++) {
        memcpy(out->density.at[y], &from.texels[corner + y][corner], sizeof out->density.at[y]);
    }
    page_depth_measure(&from, out->depth, out->sunlight);
    bound_cells(&out->density, out->clearance);
    out->featureless = is_featureless(out);
}

/* Reads `area` into `texels`. Returns their value if they are known to be all the same, or else
 * -1. */
static int read_square(const grid *from, int level, rect area, uint8_t *texels) {
    const int uniform = grid_uniform_value(from, grid_coarse_source(from, level, area));
    if (uniform >= 0) {
        memset(texels, uniform, rect_area(area));
    } else {
        grid_read_coarse(from, level, area, texels, rect_width(area));
    }
    return uniform;
}

void page_build(page *out, const scree_terrain *terrain, int level, int column, int row,
                int reach) {
    assert(reach > 0 && reach <= PAGE_MAX_REACH);
    build_ground(out, terrain->density, level, column, row, reach);
    const rect nodes = {column * PAGE_CELLS, row * PAGE_CELLS, column * PAGE_CELLS + NODES,
                        row * PAGE_CELLS + NODES};
    const int scorch = read_square(terrain->scorch, level, nodes, (uint8_t *)out->scorch);
    const int wall =
        read_square(terrain->wall, level, rect_grow(nodes, 1), (uint8_t *)out->wall.at);
    out->featureless &= scorch >= 0 && wall >= 0;
    if (wall >= 0) {
        memset(out->wall_clearance, wall >= TERRAIN_SOLID ? INT8_MAX : -INT8_MAX,
               sizeof out->wall_clearance);
    } else {
        bound_cells(&out->wall, out->wall_clearance);
    }
}

uint64_t page_hash_source(const scree_terrain *terrain, int column, int row, int reach) {
    uint64_t hash = 0;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (!terrain->channels[i].drawn) {
            continue;
        }
        /* Only the density affects a page from as far away as the reach. */
        const rect area =
            page_source(column, row, i == CHANNEL_DENSITY ? reach : 1 - FILTER_MARGIN);
        uint8_t texels[DEPTH_SOURCE_SIDE * DEPTH_SOURCE_SIDE];
        read_square(terrain->grids[i], 0, area, texels);
        hash = hash_bytes(hash, texels, rect_area(area));
    }
    return hash;
}

double page_least_depth_within(const page *built, int x, int y, box part) {
    double least = 255;
    for (int i = 0; i < 4; i++) {
        const vec at = box_corner(part, i);
        const double depth =
            lerp(lerp(built->depth[y][x], built->depth[y][x + 1], at.x),
                 lerp(built->depth[y + 1][x], built->depth[y + 1][x + 1], at.x), at.y);
        least = depth < least ? depth : least;
    }
    return least;
}
