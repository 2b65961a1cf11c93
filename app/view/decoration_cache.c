#include "app/view/decoration_cache.h"

#include "base/array.h"
#include "base/os/clock.h"
#include "base/random.h"
#include "terrain/field.h"

#include <string.h>

enum { LINES_PER_PLOT = 12 };

static void remember(void *context, const sprout *each) {
    plot *found = context;
    if (found->count < PLOT_SPROUTS) {
        found->sprouts[found->count] = *each;
    }
    found->count++;
}

static bool is_edited(const scree_terrain *terrain, const layer *decoration, box area,
                      uint64_t since) {
    const rect texels = rect_grow(box_cells(area, terrain->texel_size), 2 * FIELD_REACH);
    return since != terrain->clock &&
           (terrain->layout_stamp > since || terrain_revision(terrain, texels) > since ||
            grid_revision(decoration->mask, rect_scale(texels, decoration->detail)) > since);
}

static double plot_side(const layer *decoration, int thinning) {
    return LINES_PER_PLOT * scatter_spacing(decoration) * thinning;
}

void decoration_cache_forget(decoration_cache *decoration_cache) {
    for (int i = 0; i < COUNT_OF(decoration_cache->tables); i++) {
        memset(decoration_cache->tables[i].slots, 0, sizeof decoration_cache->tables[i].slots);
    }
}

bool decoration_cache_holds(const layer *decoration, vec size, int thinning) {
    const double side = plot_side(decoration, thinning);
    return size.x < side * (DECORATION_CACHE_COLUMNS - 1) &&
           size.y < side * (DECORATION_CACHE_ROWS - 1);
}

typedef struct search {
    decoration_cache *cache;
    const scree_terrain *terrain;
    const layer *decoration;
    sprout_visitor *visit;
    void *context;
} search;

/* Where a plot belongs in the cache, and what is there. */
typedef struct plot_place {
    page_cache table;
    page_key key;
    page_lookup slot;
    plot *plot;
} plot_place;

static plot_place find_plot(const search *job, int thinning, int x, int y) {
    /* The powers of four are those that leave 1 when divided by 3. */
    plot_table *table = &job->cache->tables[thinning % 3 == 1];
    plot_place place = {
        .table = {DECORATION_CACHE_COLUMNS, DECORATION_CACHE_ROWS, table->slots},
        .key = {x, y, .recipe = hash_double(0, plot_side(job->decoration, thinning))}};
    place.slot = page_cache_find(&place.table, place.key);
    place.plot = &table->plots[place.slot.index];
    return place;
}

static void visit_within(const search *job, const plot *each, box bounds) {
    for (int i = 0; i < min_int(each->count, PLOT_SPROUTS); i++) {
        if (box_contains(bounds, each->sprouts[i].foot)) {
            job->visit(job->context, &each->sprouts[i]);
        }
    }
}

/* Shows a plot as it was before the zoom changed: a quarter of a larger one, or four smaller. */
static void visit_stand_ins(const search *job, int thinning, int x, int y, box bounds) {
    const plot_place larger = find_plot(job, 2 * thinning, floor_div(x, 2), floor_div(y, 2));
    if (larger.slot.held) {
        visit_within(job, larger.plot, bounds);
        return;
    }
    for (int i = 0; thinning > 1 && i < 4; i++) {
        const plot_place smaller = find_plot(job, thinning / 2, 2 * x + i % 2, 2 * y + i / 2);
        if (smaller.slot.held) {
            visit_within(job, smaller.plot, bounds);
        }
    }
}

static void visit_plot(const search *job, int thinning, int x, int y) {
    const double side = plot_side(job->decoration, thinning);
    const box bounds = {x * side, y * side, nextafter((x + 1) * side, -INFINITY),
                        nextafter((y + 1) * side, -INFINITY)};
    plot_place place = find_plot(job, thinning, x, y);
    const bool is_stale =
        !place.slot.held || is_edited(job->terrain, job->decoration, bounds, place.slot.checked_at);
    if (is_stale && job->cache->deadline > 0 && clock_seconds() > job->cache->deadline) {
        if (place.slot.held) {
            visit_within(job, place.plot, bounds);
        } else {
            visit_stand_ins(job, thinning, x, y, bounds);
        }
        return;
    }
    if (is_stale) {
        place.plot->count = 0;
        scatter_visit(job->terrain, job->decoration, bounds, thinning, remember, place.plot);
    }
    page_cache_store(&place.table, place.key, job->terrain->clock);
    if (place.plot->count > PLOT_SPROUTS) {
        scatter_visit(job->terrain, job->decoration, bounds, thinning, job->visit, job->context);
    } else {
        visit_within(job, place.plot, bounds);
    }
}

void decoration_cache_visit(decoration_cache *decoration_cache, const scree_terrain *terrain,
                            const layer *decoration, box area, int thinning, sprout_visitor *visit,
                            void *context) {
    if (!decoration_cache_holds(decoration, (vec){area.x1 - area.x0, area.y1 - area.y0},
                                thinning)) {
        scatter_visit(terrain, decoration, area, thinning, visit, context);
        return;
    }
    const search job = {decoration_cache, terrain, decoration, visit, context};
    const double side = plot_side(decoration, thinning);
    const rect plots =
        rect_intersect(box_cells(area, side), box_cells(terrain_bounds(terrain), side));
    for (int x = plots.x0; x < plots.x1; x++) {
        for (int y = plots.y0; y < plots.y1; y++) {
            visit_plot(&job, thinning, x, y);
        }
    }
}
