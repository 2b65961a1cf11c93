#include "terrain/flow/falling.h"

static parcel parcel_at(const scree_terrain *terrain, int x, int y, double steps) {
    const double size = terrain->texel_size;
    const int flight = grid_get(terrain->grids[CHANNEL_FLIGHT], x, y);
    const int start = y + (int)falling_texels(terrain, flight_age(flight));
    const double age = flight_age(flight) + steps;
    return (parcel){
        .column = x,
        .first_row = start,
        .material = flight_material(flight),
        .age = age,
        .area = grid_get(terrain->grids[CHANNEL_FALLING], x, y) / 255.0 * size * size,
        .middle = {(x + 0.5) * size, (start + 0.5 - falling_texels(terrain, age)) * size}};
}

void falling_visit(const scree_terrain *terrain, rect area, double steps, parcel_visitor *visit,
                   void *context) {
    const grid *falling = terrain->grids[CHANNEL_FALLING];
    area = rect_intersect(area, grid_bounds(falling));
    if (rect_empty(area) || grid_uniform_value(falling, area) == 0) {
        return;
    }
    const rect chunks = rect_blocks(area, GRID_CHUNK);
    for (int row = chunks.y0; row < chunks.y1; row++) {
        for (int column = chunks.x0; column < chunks.x1; column++) {
            const rect part = rect_intersect(area, rect_of_block(column, row, GRID_CHUNK));
            const bool is_empty = grid_uniform_value(falling, part) == 0;
            for (int y = part.y0; !is_empty && y < part.y1; y++) {
                for (int x = part.x0; x < part.x1; x++) {
                    if (grid_get(falling, x, y)) {
                        const parcel found = parcel_at(terrain, x, y, steps);
                        visit(context, &found);
                    }
                }
            }
        }
    }
}
