#include "terrain/flow/pour.h"

#include "terrain/flow/slide_write.h"

#include <assert.h>

/* The field makes a disc look smaller than its texels add up to, and a heap does not. So the disc's
 * core is left a little less dense, and the two then have the same area. */
#define HIDDEN_AREA (2 * PI / 3) /* In square texels. */
#define CORE_DEPTH 1.5
#define MOST_SLACK 0.3

/* These are in texels. */
typedef struct disc {
    vec centre;
    double radius;
    int core_density;
} disc;

static disc disc_of(vec centre, double radius) {
    const double core = PI * pow(fmax(radius - CORE_DEPTH, 0), 2);
    const double slack = fmin(HIDDEN_AREA, MOST_SLACK * core);
    return (disc){centre, sqrt(fmax(0, radius * radius + (slack - HIDDEN_AREA / 2) / PI)),
                  255 - (core > 0 ? (int)lround(255 * slack / core) : 0)};
}

/* Loose ground fills the inner half of firm ground's ramp, but goes no deeper. */
static bool is_exposed(slide_cells *cells, int x, int y) {
    return !slide_is_firm(cells, x, y) || !slide_is_firm(cells, x, y + 1) ||
           !slide_is_firm(cells, x, y + 2) || !slide_is_firm(cells, x, y - 1) ||
           !slide_is_firm(cells, x - 1, y) || !slide_is_firm(cells, x + 1, y);
}

static scree_status pour_chunk(slide_cells *cells, scree_terrain *terrain, int material,
                               const disc *shape, rect area) {
    TRY(slide_cells_begin(cells, terrain));
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const double depth =
                shape->radius - vec_distance((vec){x + 0.5, y + 0.5}, shape->centre);
            const int wanted = depth > CORE_DEPTH ? shape->core_density
                                                  : (int)lround(255 * clamp((depth + 1) / 2, 0, 1));
            if (wanted > slide_cell_at(cells, x, y)->density && is_exposed(cells, x, y)) {
                slide_cell *cell = slide_cell_to_change(cells, x, y);
                cell->density = (uint8_t)wanted;
                cell->material = (uint8_t)material;
            }
        }
    }
    return slide_write(cells, terrain, &(rect){0});
}

scree_status pour_disc(scree_terrain *terrain, int material, vec centre, double radius) {
    assert(layer_is_loose(&terrain->layout.stacks[LAYER_MATERIAL].items[material]));
    const disc shape =
        disc_of(vec_scale(centre, 1 / terrain->texel_size), radius / terrain->texel_size);
    const rect area =
        rect_intersect(box_cells(box_around(shape.centre, shape.centre, shape.radius + 1), 1),
                       grid_bounds(terrain->density));
    if (!(shape.radius > 0) || rect_empty(area)) {
        return status_ok();
    }
    const rect chunks = rect_blocks(area, GRID_CHUNK);
    slide_cells cells = {0};
    scree_status status = status_ok();
    for (int row = chunks.y0; row < chunks.y1 && !status.code; row++) {
        for (int column = chunks.x0; column < chunks.x1 && !status.code; column++) {
            const rect part = rect_intersect(area, rect_of_block(column, row, GRID_CHUNK));
            if (grid_uniform_value(terrain->density, part) != 255) {
                status = pour_chunk(&cells, terrain, material, &shape, part);
            }
        }
    }
    slide_cells_release(&cells);
    return status;
}
