/* artwork_pages.h: the pages of a terrain's artwork that the GPU holds, for the area being shaded.
 *
 * They lie in one texture that wraps round, and their cells are about as large as pixels. Far views
 * take a coarser level of the artwork, and close ones a smooth enlargement, so one bilinear lookup
 * is enough at any zoom and the artwork may be larger than any texture. Nothing is allocated for a
 * terrain without artwork. */
#ifndef SCREE_ARTWORK_PAGES_H
#define SCREE_ARTWORK_PAGES_H

#include "render/terrain_pages.h"

/* Zero-initialise. */
typedef struct artwork_pages {
    GLuint texture;
    page_cache cache;
    upload_count uploads; /* It only grows, until the owner zeroes it. */
    /* These two describe the last update. */
    bool in_use;
    double cell_size;
} artwork_pages;

/* Uploads the pages that have come into view or been edited. It binds a texture to the active
 * unit. */
scree_status artwork_pages_update(artwork_pages *pages, const page_request *request);

/* Whether the artwork in the request's area may have changed after the time `since`. */
bool artwork_pages_may_have_changed(const page_request *request, uint64_t since);

/* Call when the artwork to be drawn is that of another terrain. */
void artwork_pages_forget(artwork_pages *pages);

/* The size of the texture, in world units. */
vec artwork_pages_span(const artwork_pages *pages);

size_t artwork_pages_texture_bytes(const artwork_pages *pages);
void artwork_pages_release(artwork_pages *pages);

#endif
