#include "terrain/analysis/relief.h"

#include "terrain/edit/patch.h"

#include <stdlib.h>

enum { MOST_LATTICE_POINTS = 1 << 18 };

static double height_of(const relief *land, int x, int y) {
    return land->heights[(size_t)clamp_int(y, 0, land->height - 1) * (size_t)land->width +
                         (size_t)clamp_int(x, 0, land->width - 1)];
}

double relief_height_at(const relief *land, vec point) {
    return land ? height_of(land, floor_int(point.x / land->texel_size),
                            floor_int(point.y / land->texel_size))
                : point.y;
}

scree_status relief_mask(const relief *land, const double settings[SURVEY_SETTINGS],
                         scree_terrain **made) {
    TRY(terrain_create(land->width, land->height, land->texel_size, made));
    const double steepest = tan(radians(settings[SURVEY_MAX_SLOPE])) * land->texel_size;
    patch mask;
    TRY(patch_create(grid_bounds((*made)->density), &mask));
    for (int y = 0; y < land->height; y++) {
        for (int x = 0; x < land->width; x++) {
            const vec rise = {(height_of(land, x + 1, y) - height_of(land, x - 1, y)) /
                                  (x > 0 && x < land->width - 1 ? 2 : 1),
                              (height_of(land, x, y + 1) - height_of(land, x, y - 1)) /
                                  (y > 0 && y < land->height - 1 ? 2 : 1)};
            *patch_at(&mask, x, y) =
                vec_length(rise) > steepest || height_of(land, x, y) > settings[SURVEY_MAX_HEIGHT]
                    ? 255
                    : 0;
        }
    }
    return patch_commit(&mask, *made, (*made)->density);
}

/* Whether a straight walk meets no ground. The texels beside a diagonal step are checked too, so
 * that it cannot slip through a diagonal wall. */
static bool is_clear(const grid *mask, int x, int y, int dx, int dy, int steps) {
    for (int i = 0; i < steps; i++, x += dx, y += dy) {
        if (grid_get(mask, x + dx, y + dy) || grid_get(mask, x + dx, y) ||
            grid_get(mask, x, y + dy)) {
            return false;
        }
    }
    return true;
}

static bool join_lattice(const scree_terrain *mask, int step, rect lattice, int *nodes,
                         graph *out) {
    for (int i = 0; i < lattice.x1 * lattice.y1; i++) {
        const int x = i % lattice.x1 * step, y = i / lattice.x1 * step;
        nodes[i] = grid_get(mask->density, x, y) ? -1 : out->nodes.count;
        if (nodes[i] >= 0 &&
            !ARRAY_PUSH(out->nodes, (graph_node){terrain_texel_centre(mask, x, y), 0})) {
            return false;
        }
    }
    for (int i = 0; i < lattice.x1 * lattice.y1; i++) {
        const int column = i % lattice.x1, row = i / lattice.x1;
        for (int way = 0; nodes[i] >= 0 && way < 9; way++) {
            const int dx = way % 3 - 1, dy = way / 3 - 1;
            if (way != 4 && rect_contains(lattice, column + dx, row + dy) &&
                is_clear(mask->density, column * step, row * step, dx, dy, step) &&
                !ARRAY_PUSH(out->edges, (graph_edge){nodes[i], nodes[i + dy * lattice.x1 + dx],
                                                     .cost = (float)(hypot(dx, dy) * step *
                                                                     mask->texel_size)})) {
                return false;
            }
        }
    }
    return true;
}

scree_status relief_connect(const scree_terrain *mask, graph *out, double *spacing) {
    const rect bounds = grid_bounds(mask->density);
    const int step = (int)ceil(sqrt((double)rect_area(bounds) / MOST_LATTICE_POINTS));
    const rect lattice = rect_blocks(bounds, step);
    int *nodes = calloc(rect_area(lattice) + 1, sizeof *nodes);
    const bool ok = nodes && join_lattice(mask, step, lattice, nodes, out);
    free(nodes);
    *spacing = step * mask->texel_size;
    return ok ? status_ok() : status_no_memory();
}
