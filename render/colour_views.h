/* colour_views.h: keeps a set of colour pages for each view that a renderer draws in turn, such as
 * the halves of a split screen, or a screen and its map. */
#ifndef SCREE_COLOUR_VIEWS_H
#define SCREE_COLOUR_VIEWS_H

#include "render/colour_pages.h"

/* Further views share these, and so bake their pages in every frame. */
enum { COLOUR_MOST_VIEWS = 4 };

/* Zero-initialise. */
typedef struct colour_views {
    colour_pages pages[COLOUR_MOST_VIEWS];
    /* The number of the draw, or 0 for a set that is not in use. */
    uint64_t used_at[COLOUR_MOST_VIEWS];
    viewport recent[COLOUR_MOST_VIEWS]; /* The views of the last few draws. */
    uint64_t draws;
} colour_views;

/* Returns the set that a view should use. It frees any that has long been unused. */
colour_pages *colour_views_choose(colour_views *views, const viewport *view);

void colour_views_forget(colour_views *views);
void colour_views_release(colour_views *views);
size_t colour_views_texture_bytes(const colour_views *views);

#endif
