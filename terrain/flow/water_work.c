#include "terrain/flow/water_work.h"

#include <stdlib.h>

/* Water whose floor has sunk by less than this many units, or a texel, follows it at once. */
#define LEAST_HANG 24.0
#define LEAST_HANGING_TEXELS 0.5
#define GENTLE_STEP 0.5    /* In texels. */
#define SPREAD_PER_TEXEL 4 /* Displaced water spreads over this many columns for its depth. */
enum { BLOCK_SPANS = 256, MOST_REACH = 128, MOST_BURIED_RUN = 256 };

scree_status water_work_begin(water_work *work, scree_terrain *terrain) {
    TRY(terrain_make_water(terrain));
    *work = (water_work){
        .terrain = terrain,
        .strips = (water_strip **)calloc((size_t)water_strip_count(terrain), sizeof(water_strip *)),
        .next_strip = water_read_header(terrain, water_strip_count(terrain)).next_strip};
    if (!work->strips) {
        return status_no_memory();
    }
    for (int i = 0, count = water_count_drops(terrain); i < count; i++) {
        work->failed |= !ARRAY_PUSH(work->drops, water_read_drop(terrain, i));
    }
    return status_ok();
}

span *water_work_new_span(water_work *work) {
    if (work->spare_spans == 0) {
        span *block = malloc(BLOCK_SPANS * sizeof *block);
        /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
        if (!block || !ARRAY_PUSH(work->blocks, block)) {
            free(block);
            work->failed = true;
            return NULL;
        }
        work->spare_spans = BLOCK_SPANS;
    }
    span *made = &work->blocks.items[work->blocks.count - 1][--work->spare_spans];
    *made = (span){0};
    return made;
}

static span *insert(water_work *work, water_strip *strip, span_record record) {
    span **link =
        &(record.kind == SPAN_FALLING ? strip->falling : strip->standing)[record.x % WATER_STRIP];
    while (*link && (*link)->is.floor <= record.floor) {
        link = &(*link)->next;
    }
    span *made = water_work_new_span(work);
    if (made) {
        made->is = record;
        made->next = *link;
        *link = made;
    }
    return made;
}

static span *span_in(water_work *work, water_strip *strip, int x, double bottom, double top) {
    span *above = strip->standing[x % WATER_STRIP], *below = NULL;
    for (; above && (above->is.ceiling <= bottom || above->is.ceiling == above->is.floor);
         above = above->next) {
        below = above->is.ceiling > above->is.floor ? above : below;
    }
    const double limit = above && above->is.floor < top ? above->is.floor : top;
    air_gap air;
    if (bottom < limit && water_find_air(work->terrain, x, bottom, limit, &air)) {
        /* A hanging span takes the upper part of its stretch of air. */
        const double ceiling = above ? fmin(air.ceiling, above->is.floor) : air.ceiling;
        if (below && below->is.ceiling > air.floor) {
            below->is.ceiling = ceiling; /* The span that hung over it has run dry. */
            return below;
        }
        return insert(work, strip, (span_record){x, SPAN_RESTING, air.floor, ceiling, .volume = 0});
    }
    return above && above->is.floor < top ? above : NULL;
}

span *water_work_span(water_work *work, int x, double bottom, double top) {
    water_strip *strip = water_work_strip(work, x);
    return strip ? span_in(work, strip, x, bottom, top) : NULL;
}

span *water_work_wet_span(water_work *work, int x, double bottom, double top) {
    const water_strip *strip = water_work_strip(work, x);
    span *each = strip ? strip->standing[x % WATER_STRIP] : NULL;
    while (each && (span_top(&each->is) <= bottom || span_top(&each->is) == each->is.floor)) {
        each = each->next;
    }
    return each && each->is.floor < top ? each : NULL;
}

void water_work_displace(water_work *work, int x, double bottom, double top, double volume) {
    if (volume > 0) {
        work->failed |= !ARRAY_PUSH(work->displaced,
                                    (span_record){x, SPAN_RESTING, bottom, top, .volume = volume});
    }
}

/* Puts a stored span's water into whatever is still air of the place that it took. */
static void fit_to_ground(water_work *work, water_strip *strip, span_record old) {
    const double top = fmax(span_top(&old), old.floor + WATER_HEIGHT_STEP);
    const double hang = fmax(1, LEAST_HANG / work->terrain->texel_size);
    double left = old.volume, from = old.floor, last_floor = -INFINITY;
    for (span *into; from < top && (into = span_in(work, strip, old.x, from, top));) {
        const double bottom = fmax(from, into->is.floor);
        from = into->is.ceiling;
        /* Water that still has its ceiling keeps its pressure. */
        const double share = from >= old.ceiling && bottom == old.floor
                                 ? left
                                 : fmin(left, fmin(from, top) - bottom);
        if (bottom - span_top(&into->is) > hang && share > LEAST_HANGING_TEXELS) {
            into->is.ceiling = bottom;
            into =
                insert(work, strip, (span_record){old.x, SPAN_HANGING, bottom, from, .volume = 0});
        }
        if (into) {
            into->is.volume += share;
            into->is.speeds[0] = old.speeds[0];
            into->is.speeds[1] = old.speeds[1];
            into->is.foam = old.foam;
            left -= share;
            last_floor = bottom;
        }
    }
    strip->was_buried[old.x % WATER_STRIP] |= last_floor == -INFINITY;
    water_work_displace(work, old.x, fmax(last_floor, old.floor), top, left);
}

water_strip *water_work_strip(water_work *work, int x) {
    if (x < 0 || x >= work->terrain->density->width) {
        return NULL;
    }
    const int number = x / WATER_STRIP;
    if (work->strips[number]) {
        return work->strips[number];
    }
    water_strip *strip = work->strips[number] = malloc(sizeof *strip);
    if (!strip) {
        work->failed = true;
        return NULL;
    }
    const shelf_header header = water_read_header(work->terrain, number);
    const bool is_stale = header.count > 0 &&
                          header.ground_print != water_ground_print(work->terrain, number, header);
    work->calm_steps *= !is_stale;
    *strip = (water_strip){number, header.is_awake || is_stale, .is_changed = is_stale};
    for (int i = 0; i < header.count; i++) {
        const span_record record = water_read_span(work->terrain, number, i);
        if (is_stale && record.kind != SPAN_FALLING) {
            fit_to_ground(work, strip, record);
        } else {
            insert(work, strip, record);
        }
    }
    return strip;
}

void water_work_wake(water_work *work, int x) {
    water_strip *strip = water_work_strip(work, x);
    if (strip) {
        strip->is_awake = strip->is_changed = true;
    }
}

/* Water that lands also spreads over level ground, or it would pile up into the stream. */
static span *next_to_pour_into(water_work *work, const span_record *last, int side,
                               bool has_fallen) {
    span *next = water_work_wet_span(work, last->x + side, last->floor, span_top(last));
    if (next || !has_fallen) {
        return next;
    }
    next = water_work_span(work, last->x + side, last->floor,
                           fmin(last->ceiling, last->floor + GENTLE_STEP));
    return next && next->is.floor > last->floor - 2 * GENTLE_STEP ? next : NULL;
}

void water_work_pour(water_work *work, span *into, double volume, int reach, int foam) {
    reach = min_int(reach, MOST_REACH);
    span *row[2 * MOST_REACH + 1] = {into};
    int count = 1;
    double weights = reach + 1;
    for (int side = -1; side <= 1; side += 2) {
        span *last = into;
        for (int i = 1; i <= reach; i++) {
            last = next_to_pour_into(work, &last->is, side, foam > 0);
            /* Water that was put uphill would run down again, and might do so for ever. */
            if (!last || last->is.floor > span_top(&into->is) + GENTLE_STEP) {
                break;
            }
            row[count++] = last;
            weights += reach + 1 - i;
        }
    }
    work->calm_steps = 0;
    const double unit = volume / weights;
    while (count-- > 0) {
        span_record *each = &row[count]->is;
        const int weight = reach + 1 - abs(each->x - into->is.x);
        const double share = count ? water_round_volume(unit * weight) : volume;
        each->volume += share;
        each->foam = max_int(each->foam, foam * weight / (reach + 1));
        volume -= share;
        water_work_wake(work, each->x);
    }
}

/* Finds the water that a buried span was part of, past any neighbours that were buried with it. */
static span *find_shore(water_work *work, const span_record *lost) {
    bool is_open[2] = {true, true};
    for (int i = 2; i < 2 * MOST_BURIED_RUN && (is_open[0] || is_open[1]); i++) {
        const int x = lost->x + (i % 2 ? i / 2 : -i / 2);
        const water_strip *strip = is_open[i % 2] ? water_work_strip(work, x) : NULL;
        span *found = strip ? water_work_wet_span(work, x, lost->floor, lost->ceiling) : NULL;
        if (found) {
            return found;
        }
        is_open[i % 2] = strip && strip->was_buried[x % WATER_STRIP];
    }
    return NULL;
}

/* Water goes aside if it can, and otherwise up. With no air above, it waits in the ground. */
static void find_room(water_work *work, span_record lost) {
    span *into = water_work_span(work, lost.x, lost.floor, lost.ceiling);
    into = into ? into : find_shore(work, &lost);
    into = into ? into : water_work_span(work, lost.x, lost.floor, work->terrain->density->height);
    water_strip *strip = water_work_strip(work, lost.x);
    if (into) {
        const double spread = SPREAD_PER_TEXEL * (lost.volume + abs(into->is.x - lost.x));
        water_work_pour(work, into, lost.volume, (int)fmin(spread, MOST_REACH), 0);
    } else if (strip) {
        lost.ceiling = lost.floor = water_round_height(lost.floor);
        insert(work, strip, lost);
        strip->is_changed = true;
    }
}

static scree_status store_strip(water_work *work, const water_strip *strip, water_row *rows) {
    shelf_header header = {.is_awake = strip->is_awake, .low = INT32_MAX};
    span_record last = {0};
    for (int i = 0; i < 2 * WATER_STRIP; i++) {
        for (const span *each = (i % 2 ? strip->falling : strip->standing)[i / 2]; each;
             each = each->next) {
            if (each->is.volume == 0 || each->is.floor <= WATER_ABYSS) {
                continue;
            }
            /* A shelf that is full keeps the volume of the rest in its last span. */
            if (header.count == WATER_SHELF_RECORDS) {
                last.volume += each->is.volume;
            } else {
                last = each->is;
                header.count++;
            }
            water_pack_span(&last, rows[header.count]);
            header.low = min_int(header.low, floor_int(last.floor));
            header.high = max_int(header.high, floor_int(span_top(&last)));
            header.roof = max_int(header.roof, floor_int(last.ceiling));
        }
    }
    if (header.count > 0) {
        header.ground_print = water_ground_print(work->terrain, strip->number, header);
    }
    return water_write_shelf(work->terrain, strip->number,
                             header.count > 0 ? header : (shelf_header){0}, rows);
}

static scree_status store(water_work *work, water_row *rows) {
    scree_terrain *terrain = work->terrain;
    const int strips = water_strip_count(terrain);
    bool is_awake = work->drops.count > 0;
    for (int i = 0; i < strips; i++) {
        if (work->strips[i] && work->strips[i]->is_changed) {
            TRY(store_strip(work, work->strips[i], rows));
        }
        is_awake = is_awake || water_read_header(terrain, i).is_awake;
    }
    for (int i = 0; i < TERRAIN_WATER_DROP_SHELVES; i++) {
        const int first = i * WATER_SHELF_RECORDS;
        shelf_header header = {clamp_int(work->drops.count - first, 0, WATER_SHELF_RECORDS),
                               .is_awake = is_awake && i == 0};
        if (header.is_awake) {
            header.ticks = water_read_header(terrain, strips).ticks;
            header.next_strip = work->next_strip;
            header.calm_steps = work->calm_steps;
        }
        for (int j = 0; j < header.count; j++) {
            water_pack_drop(&work->drops.items[first + j], rows[j + 1]);
        }
        TRY(water_write_shelf(terrain, strips + i, header, rows));
    }
    return status_ok();
}

scree_status water_work_end(water_work *work, bool keep) {
    scree_status status = status_ok();
    if (keep) {
        for (int i = 0; i < work->displaced.count; i++) {
            find_room(work, work->displaced.items[i]);
        }
        water_row *rows = work->failed ? NULL : malloc(TERRAIN_WATER_ROWS * sizeof *rows);
        status = rows ? store(work, rows) : status_no_memory();
        free(rows);
    }
    for (int i = 0; i < water_strip_count(work->terrain); i++) {
        free(work->strips[i]);
    }
    for (int i = 0; i < work->blocks.count; i++) {
        free(work->blocks.items[i]);
    }
    free((void *)work->strips);
    free((void *)work->blocks.items);
    free(work->drops.items);
    free(work->displaced.items);
    return work->failed ? status_no_memory() : status;
}
