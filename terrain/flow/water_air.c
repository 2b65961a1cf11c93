#include "terrain/flow/water_air.h"

#include "base/random.h"
#include "terrain/field.h"

#define THRESHOLD (FIELD_THRESHOLD * 36 * 255)
enum { BISECTIONS = 12 };

/* Six times the spline across a row, at the centre of a column. */
static int across(const grid *density, int x, int y) {
    return grid_get(density, x - 1, y) + 4 * grid_get(density, x, y) + grid_get(density, x + 1, y);
}

static bool is_ground(const grid *density, int x, int y) {
    return across(density, x, y - 1) + 4 * across(density, x, y) + across(density, x, y + 1) >=
           THRESHOLD;
}

/* Goes from row `y` by `way`, and returns the first row that is not as `ground` says, or `end`. */
static int run_end(const grid *density, int x, int y, int way, int end, bool ground) {
    int behind = across(density, x, y - way), here = across(density, x, y);
    for (int leap = GRID_CHUNK; y != end; y += way) {
        /* Whole chunks of one value are passed in leaps that grow. */
        while (y % (GRID_CHUNK / 4) == 1 && behind == here && (6 * here >= THRESHOLD) == ground) {
            const int far = way > 0 ? min_int(y + leap, end) : max_int(y - leap, end);
            const rect passed = {x - 1, min_int(y, far), x + 2, max_int(y, far) + 1};
            if (6 * grid_uniform_value(density, passed) != here) {
                leap = GRID_CHUNK;
                break;
            }
            if (far == end) {
                return end;
            }
            y = far;
            leap *= 2;
        }
        const int ahead = across(density, x, y + way);
        if ((behind + 4 * here + ahead >= THRESHOLD) != ground) {
            break;
        }
        behind = here;
        here = ahead;
    }
    return y;
}

/* The height of the surface that lies between the centres of rows `y - 1` and `y`. */
static double crossing(const grid *density, int x, int y, bool ground_is_below) {
    const double rows[4] = {across(density, x, y - 2), across(density, x, y - 1),
                            across(density, x, y), across(density, x, y + 1)};
    double low = 0, step = 1;
    for (int i = 0; i < BISECTIONS; i++) {
        step /= 2;
        low += (field_spline(rows, low + step) >= THRESHOLD) == ground_is_below ? step : 0;
    }
    return y - 0.5 + low;
}

bool water_find_air(const scree_terrain *terrain, int x, double bottom, double top,
                    air_gap *found) {
    const grid *density = terrain->density;
    const int rows = density->height, end = min_int(floor_int(top + 0.5) + 1, rows);
    for (int y = clamp_int(floor_int(bottom - 0.5), 0, rows - 1); y < end;) {
        y = run_end(density, x, y, 1, end, true);
        if (y == end) {
            break;
        }
        const int roof = run_end(density, x, y, 1, rows, false);
        const bool is_sky = roof == rows && !is_ground(density, x, rows);
        found->ceiling = is_sky ? rows + WATER_SKY : crossing(density, x, roof, false);
        if (found->ceiling > bottom) {
            const int bed = run_end(density, x, y, -1, -1, false);
            const double lowest = water_floor_is_open(terrain) ? WATER_ABYSS : 0;
            found->floor = bed < 0 ? lowest : crossing(density, x, bed + 1, true);
            if (found->floor < found->ceiling) {
                return found->floor < top;
            }
        }
        y = roof;
    }
    return false;
}

rect water_strip_ground(int strip, shelf_header header) {
    return rect_grow(
        (rect){strip * WATER_STRIP, header.low, (strip + 1) * WATER_STRIP, header.roof + 1},
        FIELD_REACH + 1);
}

uint64_t water_ground_print(const scree_terrain *terrain, int strip, shelf_header header) {
    const grid *density = terrain->density;
    const rect chunks = rect_blocks(
        rect_clamp(water_strip_ground(strip, header), grid_bounds(density)), GRID_CHUNK);
    uint64_t print = water_floor_is_open(terrain);
    for (int y = chunks.y0; y < chunks.y1; y++) {
        for (int x = chunks.x0; x < chunks.x1; x++) {
            const grid_slot *slot = &density->slots[y * density->columns + x];
            print = slot->sum ? hash_mix(print + (uint64_t)(y * density->columns + x), slot->sum)
                              : print;
            /* Sliding ground can keep its sum. The means of a chunk that the map's edge cuts short
             * depend on bytes that are not saved. */
            if (slot->chunk && (x + 1) * GRID_CHUNK <= density->width &&
                (y + 1) * GRID_CHUNK <= density->height) {
                print = hash_bytes(print, (const uint8_t *)slot->chunk->level_2,
                                   sizeof slot->chunk->level_2);
            }
        }
    }
    return print;
}
