#include "terrain/flow/slide_column.h"

enum {
    RAMP_STEP = 85, /* The density falls by this much from one texel of the ramp to the next. */
    MOST_AT_ONCE = 8 * 255,
    MOST_ROWS = MOST_AT_ONCE / 255 + 2 * SLIDE_TAIL + 2,
    MOST_CLIMB = 1024, /* A taller column gives from here, and what is above then follows. */
};

/* The texels round a surface whose density is laid again. */
typedef struct window {
    struct {
        slide_cell *cell;
        int row; /* Counted from the bottom of the window. */
    } slots[3 * MOST_ROWS + 3];
    int count;
    int loose, room; /* How much the slots hold, and how much more they could. */
} window;

static void add_slot(window *open, slide_cells *cells, int x, int y, int row) {
    if (slide_cell_at(cells, x, y)->firm < 255) {
        slide_cell *cell = slide_cell_to_change(cells, x, y);
        open->slots[open->count].cell = cell;
        open->slots[open->count++].row = row;
        open->loose += cell->density - cell->firm;
        open->room += 255 - cell->density;
    }
}

/* Whether a texel and the two above it are firm, so that no surface in its own column claims it. */
static bool is_under_cover(slide_cells *cells, int x, int y) {
    return slide_is_firm(cells, x, y) && slide_is_firm(cells, x, y + 1) &&
           slide_is_firm(cells, x, y + 2);
}

/* Firm ground has a ramp too. Its inner half is filled along with the texels beside it, because
 * otherwise the area would grow wherever firm ground was buried. */
static void open_window(window *open, slide_cells *cells, int x, int low, int high) {
    open->count = open->loose = open->room = 0;
    for (int y = low - 1; y >= low - 2 && slide_is_firm(cells, x, y); y--) {
        add_slot(open, cells, x, y, y - low);
    }
    for (int y = low; y <= high; y++) {
        add_slot(open, cells, x, y, y - low);
        for (int side = -1; side <= 1; side += 2) {
            if (is_under_cover(cells, x + side, y) && slide_is_firm(cells, x + 2 * side, y)) {
                add_slot(open, cells, x + side, y, y - low);
            }
        }
    }
    if (is_under_cover(cells, x, high + 1)) {
        add_slot(open, cells, x, high + 1, high + 1 - low);
    }
}

/* `level` is the density that row 0 would have if there were no upper limit. */
static int density_at(const window *open, int slot, int level) {
    return clamp_int(level - RAMP_STEP * open->slots[slot].row, open->slots[slot].cell->firm, 255);
}

static int loose_at(const window *open, int level) {
    int sum = 0;
    for (int i = 0; i < open->count; i++) {
        sum += density_at(open, i, level) - open->slots[i].cell->firm;
    }
    return sum;
}

/* `material` is given to the texels that held nothing loose. */
static void lay(const window *open, int loose, int material) {
    int level = -2 * RAMP_STEP, too_high = 256 + RAMP_STEP * MOST_ROWS;
    while (too_high - level > 1) {
        const int middle = level + (too_high - level) / 2;
        *(loose_at(open, middle) <= loose ? &level : &too_high) = middle;
    }
    int left = loose - loose_at(open, level);
    for (int i = 0; i < open->count; i++) {
        slide_cell *cell = open->slots[i].cell;
        const int density = density_at(open, i, level);
        const int extra = min_int(left, density_at(open, i, level + 1) - density);
        left -= extra;
        if (cell->density == cell->firm && density + extra > cell->firm) {
            cell->material = (uint8_t)material;
        }
        cell->density = (uint8_t)(density + extra);
    }
}

static int climb(slide_cells *cells, int x, int y) {
    const int limit = y + MOST_CLIMB;
    while (y < limit && slide_is_loose(cells, x, y + 1)) {
        y++;
    }
    return y;
}

/* Opens the window over the surface texel at `top`, with room for it to move by `change`. */
static void open_round(window *open, slide_cells *cells, int x, int top, int change) {
    const int depth = SLIDE_TAIL + max_int(-change, 0) / 255;
    const int height = SLIDE_TAIL + max_int(change, 0) / 255;
    int low = top + 1, high = top;
    while (low > top - depth && slide_is_loose(cells, x, low - 1)) {
        low--;
    }
    while (high < top + height && !slide_is_ground(cells, x, high + 1)) {
        high++;
    }
    open_window(open, cells, x, low, high);
}

int slide_column_take(slide_cells *cells, int x, int y, int amount) {
    /* The surface may have sunk since this was planned. */
    for (const int lowest = y - SLIDE_TAIL; !slide_is_ground(cells, x, y); y--) {
        if (y == lowest) {
            return 0;
        }
    }
    const int top = climb(cells, x, y);
    amount = min_int(amount, MOST_AT_ONCE);
    window open;
    open_round(&open, cells, x, top, -amount);
    amount = min_int(amount, open.loose);
    if (amount > 0) {
        int source = open.count - 1;
        while (open.slots[source].cell->density == open.slots[source].cell->firm) {
            source--;
        }
        lay(&open, open.loose - amount, open.slots[source].cell->material);
    }
    return amount;
}

int slide_column_give(slide_cells *cells, int x, int y, int amount, int material) {
    while (!slide_is_ground(cells, x, y)) {
        if (--y < -1) {
            return 0; /* It has fallen out of the map. */
        }
    }
    for (int laid = 1; amount > 0 && laid > 0; amount -= laid) {
        y = climb(cells, x, y);
        window open;
        open_round(&open, cells, x, y, min_int(amount, MOST_AT_ONCE));
        laid = min_int(min_int(amount, MOST_AT_ONCE), open.room);
        if (laid > 0) {
            lay(&open, open.loose + laid, material);
        }
    }
    return amount;
}
