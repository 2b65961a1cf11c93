/* water_edits.c: the functions of water.h that add water and take it away. */
#include "terrain/flow/water.h"

#include "terrain/flow/water_work.h"

#include <stdlib.h>

enum { CHORD_SAMPLES = 8 };

typedef void column_edit(water_work *work, int x, double bottom, double top);

/* Adds falling water, and joins it with any that it touches. */
static void add_falling(water_work *work, int x, double bottom, double top) {
    span **first = &water_work_strip(work, x)->falling[x % WATER_STRIP];
    double speed = 0;
    for (span *each = *first; each; each = each->next) {
        span_record *old = &each->is;
        if (old->volume > 0 && old->floor <= top && old->floor + old->volume >= bottom) {
            top = fmax(top, old->floor + old->volume);
            bottom = fmin(bottom, old->floor);
            speed = old->speeds[0];
            old->volume = 0;
        }
    }
    span *made = water_work_new_span(work);
    if (made) {
        made->is = (span_record){
            x, SPAN_FALLING, bottom, top + WATER_HEIGHT_STEP, top - bottom, .speeds = {speed}};
        made->next = *first;
        *first = made;
    }
}

static void fill_column(water_work *work, int x, double bottom, double top) {
    for (span *into; bottom < top && (into = water_work_span(work, x, bottom, top));
         bottom = into->is.ceiling) {
        const double surface = span_top(&into->is), end = fmin(top, into->is.ceiling);
        if (end > surface) {
            water_work_wake(work, x);
            if (bottom > surface) {
                add_falling(work, x, bottom, end);
            } else {
                into->is.volume += end - surface;
            }
        }
    }
}

static void dry_column(water_work *work, int x, double bottom, double top) {
    const water_strip *strip = water_work_strip(work, x);
    for (int i = 0; strip && i < 2; i++) {
        for (span *each = (i ? strip->falling : strip->standing)[x % WATER_STRIP]; each;
             each = each->next) {
            const double surface = span_top(&each->is);
            const bool is_all = bottom <= each->is.floor && top >= surface;
            const double taken =
                is_all ? each->is.volume : fmin(top, surface) - fmax(bottom, each->is.floor);
            if (taken > 0) {
                each->is.volume -= taken;
                /* The water beside it must run in, even if none is left here. */
                water_work_wake(work, x - 1);
                water_work_wake(work, x);
                water_work_wake(work, x + 1);
            }
        }
    }
}

/* Each column gets the mean of the disc's chords across it, so that a small disc has its area. */
static void edit_disc(water_work *work, vec centre, double radius, column_edit *edit) {
    const grid *density = work->terrain->density;
    const int last = floor_int(clamp(centre.x + radius, -1, density->width - 1));
    for (int x = floor_int(clamp(centre.x - radius, 0, density->width)); x <= last; x++) {
        double half = 0;
        for (int i = 0; i < CHORD_SAMPLES; i++) {
            const double away = x + (i + 0.5) / CHORD_SAMPLES - centre.x;
            half += sqrt(fmax(0, radius * radius - away * away)) / CHORD_SAMPLES;
        }
        const double bottom = water_round_height(clamp(centre.y - half, 0, density->height));
        const double top = water_round_height(clamp(centre.y + half, 0, density->height));
        if (bottom < top) {
            edit(work, x, bottom, top);
        }
    }
}

scree_status water_add(scree_terrain *terrain, vec centre, double radius) {
    water_work work;
    TRY(water_work_begin(&work, terrain));
    edit_disc(&work, vec_scale(centre, 1 / terrain->texel_size), radius / terrain->texel_size,
              fill_column);
    return water_work_end(&work, true);
}

scree_status water_remove(scree_terrain *terrain, vec centre, double radius) {
    if (!terrain->water) {
        return status_ok();
    }
    water_work work;
    TRY(water_work_begin(&work, terrain));
    centre = vec_scale(centre, 1 / terrain->texel_size);
    radius /= terrain->texel_size;
    edit_disc(&work, centre, radius, dry_column);
    int kept = 0;
    for (int i = 0; i < work.drops.count; i++) {
        if (vec_distance(work.drops.items[i].at, centre) > radius) {
            work.drops.items[kept++] = work.drops.items[i];
        }
    }
    work.drops.count = kept;
    return water_work_end(&work, true);
}

scree_status water_copy(scree_terrain *terrain, const scree_terrain *source, int right, int up) {
    /* Water is filled in from a little under its floor, so that rounding cannot leave it
     * hanging. */
    const double sunk = 1.0 / 64;
    if (!terrain_has_water(source)) {
        return status_ok();
    }
    const box map = {0, 0, terrain->density->width, terrain->density->height};
    water_work work;
    TRY(water_work_begin(&work, terrain));
    for (int strip = 0; strip < water_strip_count(source); strip++) {
        for (int i = 0; i < water_read_header(source, strip).count; i++) {
            const span_record old = water_read_span(source, strip, i);
            const double bottom = old.floor + up - (old.kind == SPAN_RESTING ? sunk : 0);
            if (old.volume > 0 && old.x + right >= 0 && old.x + right < map.x1) {
                fill_column(&work, old.x + right, fmax(0, bottom),
                            fmin(map.y1, span_top(&old) + up));
            }
        }
    }
    for (int i = 0; i < water_count_drops(source); i++) {
        drop_record drop = water_read_drop(source, i);
        drop.at = vec_add(drop.at, (vec){right, up});
        work.failed |= box_contains(map, drop.at) && !ARRAY_PUSH(work.drops, drop);
    }
    return water_work_end(&work, true);
}

/* Returns the volume that was added, or 0 if the basin leaks or holds more than `most`. */
static double flood(water_work *work, span *first, double level, double most) {
    const grid *density = work->terrain->density;
    ARRAY(span *) reached = {0};
    /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
    work->failed |= !ARRAY_PUSH(reached, first);
    first->is_piped = true;
    double added = 0;
    bool holds = true;
    for (int i = 0; holds && i < reached.count; i++) {
        span_record *own = &reached.items[i]->is;
        const double top = fmin(level, own->ceiling);
        const double volume =
            top - own->floor + water_round_volume((level - top) / WATER_STIFFNESS);
        added += fmax(0, volume - own->volume);
        own->volume = fmax(volume, own->volume);
        water_work_strip(work, own->x)->is_changed = true;
        holds = added <= most && own->floor > WATER_ABYSS &&
                !(own->x == 0 && density->edges.left == GRID_EMPTY) &&
                !(own->x == density->width - 1 && density->edges.right == GRID_EMPTY);
        for (int x = own->x - 1; x <= own->x + 1; x += 2) {
            span *other;
            for (double from = own->floor;
                 from < top && (other = water_work_span(work, x, from, top));
                 from = other->is.ceiling) {
                /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
                work->failed |= !other->is_piped && !ARRAY_PUSH(reached, other);
                other->is_piped = true;
            }
        }
    }
    free((void *)reached.items);
    return holds ? added : 0;
}

scree_status water_fill_basin(scree_terrain *terrain, vec point, double level, double most_volume,
                              double *added) {
    const double size = terrain->texel_size;
    water_work work;
    TRY(water_work_begin(&work, terrain));
    span *first = point.y < level && box_contains(terrain_bounds(terrain), point)
                      ? water_work_span(&work, floor_int(point.x / size), point.y / size,
                                        point.y / size + WATER_HEIGHT_STEP)
                      : NULL;
    const double height = water_round_height(fmin(level / size, terrain->density->height));
    const double volume = first ? flood(&work, first, height, most_volume / (size * size)) : 0;
    if (added) {
        *added = volume * size * size;
    }
    return water_work_end(&work, volume > 0);
}
