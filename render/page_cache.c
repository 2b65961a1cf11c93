#include "render/page_cache.h"

#include <assert.h>

static bool is_same_page(page_key a, page_key b) {
    return !a.transient && !b.transient && a.column == b.column && a.row == b.row &&
           a.recipe == b.recipe;
}

int page_cache_index(const page_cache *cache, int column, int row) {
    assert(cache->columns > 0 && cache->rows > 0);
    return floor_mod(row, cache->rows) * cache->columns + floor_mod(column, cache->columns);
}

page_lookup page_cache_find(const page_cache *cache, page_key key) {
    assert(cache->columns > 0 && cache->rows > 0);
    const int column = floor_mod(key.column, cache->columns), row = floor_mod(key.row, cache->rows);
    const int index = row * cache->columns + column;
    const page_slot *slot = &cache->slots[index];
    return (page_lookup){.index = index,
                         .column = column,
                         .row = row,
                         .filled = slot->filled,
                         .held = slot->filled && is_same_page(slot->key, key),
                         .checked_at = slot->checked_at};
}

static page_slot *slot_of(const page_cache *cache, int column, int row) {
    return &cache->slots[page_cache_index(cache, column, row)];
}

void page_cache_store(page_cache *cache, page_key key, uint64_t clock) {
    page_slot *slot = slot_of(cache, key.column, key.row);
    slot->filled = true;
    slot->key = key;
    slot->checked_at = clock;
}

void page_cache_note_new(page_cache *cache, page_key key, uint64_t revision) {
    page_slot *slot = slot_of(cache, key.column, key.row);
    slot->changed_at = slot->changed_before = revision;
}

void page_cache_note_change(page_cache *cache, page_key key, rect cells, uint64_t clock) {
    page_slot *slot = slot_of(cache, key.column, key.row);
    if (!rect_empty(cells)) {
        slot->changed_before = slot->changed_at;
        slot->changed_at = clock;
        slot->changed = cells;
    }
}

bool page_cache_has_changed(const page_cache *cache, rect pages, rect cells, uint64_t since) {
    for (int row = pages.y0; row < pages.y1; row++) {
        for (int column = pages.x0; column < pages.x1; column++) {
            const page_slot *slot = slot_of(cache, column, row);
            if (slot->changed_before > since ||
                (slot->changed_at > since && !rect_empty(rect_intersect(slot->changed, cells)))) {
                return true;
            }
        }
    }
    return false;
}

void page_cache_forget(page_cache *cache) {
    for (int i = 0; i < cache->columns * cache->rows; i++) {
        cache->slots[i].key.transient = true;
    }
}
