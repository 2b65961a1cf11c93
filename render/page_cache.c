#include "render/page_cache.h"

#include <assert.h>

/* A mask, unlike a remainder, also wraps the negative places that lie outside the map. */
static int wrap(int place, int count) {
    assert(count > 0 && (count & (count - 1)) == 0);
    return place & (count - 1);
}

static bool is_same_page(page_key a, page_key b) {
    return !a.transient && !b.transient && a.column == b.column && a.row == b.row &&
           a.recipe == b.recipe;
}

int page_cache_index(const page_cache *cache, int column, int row) {
    return wrap(row, cache->rows) * cache->columns + wrap(column, cache->columns);
}

page_lookup page_cache_find(const page_cache *cache, page_key key) {
    const int index = page_cache_index(cache, key.column, key.row);
    const page_slot *slot = &cache->slots[index];
    return (page_lookup){.index = index,
                         .column = wrap(key.column, cache->columns),
                         .row = wrap(key.row, cache->rows),
                         .filled = slot->filled,
                         .held = slot->filled && is_same_page(slot->key, key),
                         .checked_at = slot->checked_at};
}

void page_cache_store(page_cache *cache, page_key key, uint64_t clock) {
    cache->slots[page_cache_index(cache, key.column, key.row)] = (page_slot){true, key, clock};
}

void page_cache_forget(page_cache *cache) {
    for (int i = 0; i < cache->columns * cache->rows; i++) {
        cache->slots[i].key.transient = true;
    }
}
