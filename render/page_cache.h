/* page_cache.h: keeps track of which square pages of the world are held around a moving view.
 *
 * The cache is a grid of slots that wraps round in both directions, so each page has one slot, and
 * panning replaces only the pages that come into view. A slot records which page it holds and when
 * that page was last known to be right. The owner keeps the pages themselves, in an array or a
 * texture that is laid out as the slots are. */
#ifndef SCREE_PAGE_CACHE_H
#define SCREE_PAGE_CACHE_H

#include "base/geometry.h"

#include <stdbool.h>
#include <stdint.h>

/* The identity of a page. */
typedef struct page_key {
    int column, row;
    /* Whatever else decides the page's contents, such as its level of detail, or a hash. */
    uint64_t recipe;
    /* A transient page takes over its slot, but is never found there again. */
    bool transient;
} page_key;

/* A zeroed slot is empty. */
typedef struct page_slot {
    bool filled;
    page_key key;
    uint64_t checked_at;
    /* The page last changed at `changed_at`, in the cells `changed`. The change before that, which
     * may have been anywhere in it, was at `changed_before`. */
    uint64_t changed_at, changed_before;
    rect changed;
} page_slot;

typedef struct page_cache {
    int columns, rows;
    page_slot *slots; /* The owner provides `columns * rows` of them. */
} page_cache;

/* What the cache knows about the slot in which a page belongs. */
typedef struct page_lookup {
    int index;           /* The slot's place in an array, counted row by row. */
    int column, row;     /* The slot's place in a texture, counted in pages. */
    bool filled;         /* The slot holds a page, though perhaps a different one. */
    bool held;           /* The slot holds the page that was asked for. */
    uint64_t checked_at; /* If it does, only edits after this time can have changed that page. */
} page_lookup;

/* Returns the index of the slot in which the page at a column and row belongs. */
int page_cache_index(const page_cache *cache, int column, int row);

page_lookup page_cache_find(const page_cache *cache, page_key key);

/* Records that the page is in its slot, and is right as of the terrain's `clock`. */
void page_cache_store(page_cache *cache, page_key key, uint64_t clock);

/* An owner whose pages others are made from calls one of these two when it builds a page: the first
 * for one that was not held, and the second for one that has changed. `revision` is the time of the
 * latest edit that can have affected the page, and `cells` are counted from the world's origin. */
void page_cache_note_new(page_cache *cache, page_key key, uint64_t revision);
void page_cache_note_change(page_cache *cache, page_key key, rect cells, uint64_t clock);

/* Whether any of `cells` may have changed after the time `since`, by what the slots of `pages`
 * know. */
bool page_cache_has_changed(const page_cache *cache, rect pages, rect cells, uint64_t since);

/* Makes every page count as another terrain's. The slots stay filled. */
void page_cache_forget(page_cache *cache);

#endif
