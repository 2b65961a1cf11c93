#include "render/cell_set.h"

static uint64_t columns_of(rect cells) {
    return ((UINT64_C(1) << rect_width(cells)) - 1) << (cells.x0 + CELL_SET_MARGIN);
}

void cell_set_add(cell_set *set, rect cells) {
    set->bounds = rect_union(set->bounds, cells);
    for (int y = cells.y0; y < cells.y1; y++) {
        set->rows[y + CELL_SET_MARGIN] |= columns_of(cells);
    }
}

bool cell_set_meets(const cell_set *set, rect cells) {
    const rect part = rect_intersect(cells, set->bounds);
    for (int y = part.y0; !rect_empty(part) && y < part.y1; y++) {
        if (set->rows[y + CELL_SET_MARGIN] & columns_of(part)) {
            return true;
        }
    }
    return false;
}
