#include "terrain/pyramid.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define NOTHING ((summary){.least = UINT8_MAX})

/* An area with a side this short is quicker to read whole than to look for in the tier above. */
enum { SHORT_SIDE = 4 };

static rect tier_bounds(const pyramid *pyramid, int tier) {
    return (rect){0, 0, ((pyramid->columns - 1) >> tier) + 1, ((pyramid->rows - 1) >> tier) + 1};
}

static inline summary *entry_at(const pyramid *pyramid, int tier, int column, int row) {
    assert(tier > 0 && tier <= pyramid->top);
    return &pyramid->entries[pyramid->starts[tier] + row * tier_bounds(pyramid, tier).x1 + column];
}

static inline summary summary_at(const pyramid *pyramid, int tier, int column, int row) {
    if (tier > 0) {
        return *entry_at(pyramid, tier, column, row);
    }
    const grid_slot *slot = &pyramid->slots[row * pyramid->columns + column];
    return (summary){slot->sum, slot->stamp, slot->chunk ? 0 : slot->value,
                     slot->chunk ? UINT8_MAX : slot->value};
}

/* Returns `total` with the entries in `area` of one tier added to it. */
static inline summary gather(const pyramid *pyramid, int tier, rect area, summary total) {
    for (int row = area.y0; row < area.y1; row++) {
        for (int column = area.x0; column < area.x1; column++) {
            const summary part = summary_at(pyramid, tier, column, row);
            total.sum += part.sum;
            total.stamp = part.stamp > total.stamp ? part.stamp : total.stamp;
            total.least = part.least < total.least ? part.least : total.least;
            total.greatest = part.greatest > total.greatest ? part.greatest : total.greatest;
        }
    }
    return total;
}

bool pyramid_init(pyramid *made, const grid_slot *slots, int columns, int rows) {
    *made = (pyramid){.slots = slots, .columns = columns, .rows = rows};
    do {
        made->top++;
        made->starts[made->top] = made->entry_count;
        made->entry_count += (int)rect_area(tier_bounds(made, made->top));
    } while (rect_area(tier_bounds(made, made->top)) > 1);
    made->entries = calloc((size_t)made->entry_count, sizeof *made->entries);
    return made->entries != NULL;
}

void pyramid_release(pyramid *pyramid) {
    free(pyramid->entries);
}

void pyramid_copy(pyramid *target, const pyramid *source) {
    assert(target->columns == source->columns && target->rows == source->rows);
    memcpy(target->entries, source->entries, (size_t)source->entry_count * sizeof(summary));
}

void pyramid_update(pyramid *pyramid, rect area) {
    for (int tier = 1; tier <= pyramid->top; tier++) {
        const rect below = tier_bounds(pyramid, tier - 1);
        area = rect_blocks(area, 2);
        for (int row = area.y0; row < area.y1; row++) {
            for (int column = area.x0; column < area.x1; column++) {
                const rect covered = rect_intersect(rect_of_block(column, row, 2), below);
                *entry_at(pyramid, tier, column, row) = gather(pyramid, tier - 1, covered, NOTHING);
            }
        }
    }
}

uint64_t pyramid_sum(const pyramid *pyramid, int tier, int column, int row) {
    return summary_at(pyramid, min_int(tier, pyramid->top), column, row).sum;
}

summary pyramid_summarise(const pyramid *pyramid, rect area) {
    summary total = NOTHING;
    int tier = 0;
    /* Each round gathers the rim that the tier above cannot cover exactly, and leaves it the
     * rest. */
    for (; min_int(rect_width(area), rect_height(area)) > SHORT_SIDE; tier++) {
        const rect above = {(area.x0 + 1) / 2, (area.y0 + 1) / 2, area.x1 / 2, area.y1 / 2};
        const rect inner = rect_scale(above, 2);
        total = gather(pyramid, tier, (rect){area.x0, area.y0, area.x1, inner.y0}, total);
        total = gather(pyramid, tier, (rect){area.x0, inner.y1, area.x1, area.y1}, total);
        total = gather(pyramid, tier, (rect){area.x0, inner.y0, inner.x0, inner.y1}, total);
        total = gather(pyramid, tier, (rect){inner.x1, inner.y0, area.x1, inner.y1}, total);
        area = above;
    }
    return gather(pyramid, tier, area, total);
}
