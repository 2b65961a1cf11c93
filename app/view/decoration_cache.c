#include "app/view/decoration_cache.h"

#include "base/random.h"
#include "terrain/field.h"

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
           (terrain_revision(terrain, texels) > since ||
            grid_revision(decoration->mask, rect_scale(texels, decoration->detail)) > since);
}

void decoration_cache_visit(decoration_cache *decoration_cache, const scree_terrain *terrain,
                            const layer *decoration, box area, int thinning, sprout_visitor *visit,
                            void *context) {
    const double side = LINES_PER_PLOT * scatter_spacing(decoration) * thinning;
    const rect plots = box_cells(area, side);
    if (rect_width(plots) > DECORATION_CACHE_COLUMNS ||
        rect_height(plots) > DECORATION_CACHE_ROWS) {
        scatter_visit(terrain, decoration, area, thinning, visit, context);
        return;
    }
    page_cache cache = {DECORATION_CACHE_COLUMNS, DECORATION_CACHE_ROWS, decoration_cache->slots};
    for (int x = plots.x0; x < plots.x1; x++) {
        for (int y = plots.y0; y < plots.y1; y++) {
            const page_key key = {x, y, .recipe = hash_double(terrain->layout_stamp, side)};
            const page_lookup slot = page_cache_find(&cache, key);
            plot *each = &decoration_cache->plots[slot.index];
            const box bounds = {x * side, y * side, nextafter((x + 1) * side, -INFINITY),
                                nextafter((y + 1) * side, -INFINITY)};
            if (!slot.held || is_edited(terrain, decoration, bounds, slot.checked_at)) {
                each->count = 0;
                scatter_visit(terrain, decoration, bounds, thinning, remember, each);
            }
            page_cache_store(&cache, key, terrain->clock);
            if (each->count > PLOT_SPROUTS) {
                scatter_visit(terrain, decoration, bounds, thinning, visit, context);
            }
            for (int i = 0; each->count <= PLOT_SPROUTS && i < each->count; i++) {
                visit(context, &each->sprouts[i]);
            }
        }
    }
}
