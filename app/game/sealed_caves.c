#include "app/game/sealed_caves.h"

#include "physics/bodies/open_space.h"
#include "terrain/field.h"

#include <stdlib.h>
#include <string.h>

static bool has_pocket(const open_space *space, rect area) {
    area = rect_intersect(area, (rect){0, 0, space->columns, space->rows});
    for (int y = area.y0; y < area.y1; y++) {
        if (memchr(space->cells + (ptrdiff_t)y * space->columns + area.x0, CELL_POCKET,
                   (size_t)rect_width(area))) {
            return true;
        }
    }
    return false;
}

/* The wall runs on under the ground round a cave, so that its own outline does not show. */
static scree_status back_chunk(scree_terrain *terrain, const open_space *space, rect area) {
    uint8_t wall[GRID_CHUNK][GRID_CHUNK];
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const open_cell cell = open_space_at(space, x, y);
            const bool is_backed =
                cell == CELL_POCKET ||
                (cell == CELL_CLOSED &&
                 has_pocket(space, rect_grow(rect_of_block(x, y, 1), FIELD_REACH)));
            wall[y - area.y0][x - area.x0] = is_backed ? 255 : 0;
        }
    }
    return terrain_write(terrain, terrain->wall, area, wall[0], GRID_CHUNK);
}

scree_status sealed_caves_back(scree_terrain *terrain) {
    const grid *wall = terrain->wall;
    if (!grid_is_blank(wall) || artwork_is_present(&terrain->artwork)) {
        return status_ok();
    }
    open_space space;
    scree_status status =
        open_space_find(terrain, terrain->texel_size, &space) && open_space_join_frame(&space)
            ? status_ok()
            : status_no_memory();
    for (int i = 0; i < wall->columns * wall->rows && !status.code; i++) {
        const rect area = rect_intersect(
            rect_of_block(i % wall->columns, i / wall->columns, GRID_CHUNK), grid_bounds(wall));
        if (has_pocket(&space, rect_grow(area, FIELD_REACH))) {
            status = back_chunk(terrain, &space, area);
        }
    }
    free(space.cells);
    if (!grid_is_blank(wall)) {
        terrain_imply_wall(terrain);
    }
    return status;
}
