/* colour_pages.h: finished pictures of the ground around one view, so that a pixel costs one lookup
 * however many materials lie there.
 *
 * The pages lie on a lattice that is fixed in the world, with pixels about as large as the
 * screen's. They are held in two textures that wrap round. One has the ground's colour, carried on
 * past its edge. The other has what lies behind the ground, premultiplied. The terrain pass chooses
 * between the two by the live edge. From far away, where almost every tile has an edge, the second
 * holds the whole picture instead.
 *
 * Every pixel of ground comes from the pages in every frame, so there is no seam between a cached
 * part and a live one. */
#ifndef SCREE_COLOUR_PAGES_H
#define SCREE_COLOUR_PAGES_H

#include "render/page_cache.h"
#include "render/target.h"
#include "render/tile_features.h"

enum {
    COLOUR_PAGE_PIXELS = 32,
    COLOUR_BLOCK_PIXELS = 4, /* What the pages show is noted for each square of this size. */
};

/* The view may zoom out until its pixels are this many times as large as the lattice's. That is
 * more than the camera widens at speed, so driving never changes the lattice. */
#define COLOUR_MOST_SHRINK 1.3

typedef struct colour_lattice {
    vec origin;   /* The corner of page (0, 0), in the world. */
    double pixel; /* The side of a pixel, in world units. */
    bool bakes_edges;
    bool is_on_artwork; /* Its pixels are those of the terrain's artwork. */
    uint64_t number;    /* Each new lattice has the next, so that no older page is found on it. */
} colour_lattice;

typedef struct colour_slot {
    bool is_rough;   /* It was baked in a hurry, from a coarser level of the terrain. */
    bool has_behind; /* Its part of the second texture is not clear. */
    /* The page is baked only because it lies in the rectangle round an edit. Baking rectangles is
     * quicker than baking ragged pieces, and the ground under its crust, which is still right, is
     * left out. */
    bool keeps_ground;
    uint64_t light_hash, light_version; /* Those of the lighting, when the page was last checked. */
} colour_slot;

/* Zero-initialise. */
typedef struct colour_pages {
    render_target ground, behind;
    page_cache cache;
    colour_slot *slots;
    /* The flags of tile_features.h for each block, laid out as the textures are. */
    uint8_t *blocks;
    colour_lattice lattice;
    /* The owner sets this if edges must not be baked, however far the view. */
    bool keeps_ground_apart;
    viewport view;    /* The last one that they followed. */
    int steady_views; /* How many in a row have had that one's size. */
    rect in_view;     /* The pages that it needs. */
    /* These pages were left right, and need no checking while the hash of their causes is this. */
    rect settled;
    uint64_t settled_causes;
} colour_pages;

/* Whether the driver's textures are large enough for a view's pages. */
bool colour_pages_are_possible(const viewport *view);

/* Sizes the textures and places the lattice for a view. It binds textures to the active unit, and
 * may bind another framebuffer. */
scree_status colour_pages_follow(colour_pages *pages, const viewport *view,
                                 const scree_terrain *terrain);

/* Makes every page stale. */
void colour_pages_forget(colour_pages *pages);

void colour_pages_release(colour_pages *pages);
size_t colour_pages_texture_bytes(const colour_pages *pages);

/* Creates a texture such as the pages lie in, and leaves it bound as the framebuffer. */
scree_status colour_pages_create_target(int columns, int rows, render_target *made);

/* Returns the view that shows just these pages, pixel for pixel. */
viewport colour_pages_viewport(const colour_pages *pages, rect area);

/* Converts a position in the pixels of the last view to one in the lattice's. */
vec colour_pages_from_screen(const colour_pages *pages, vec pixel);

#endif
