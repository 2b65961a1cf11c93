/* backdrops.h: the backdrops that one renderer holds, and which of them suits a view.
 *
 * Painting a backdrop takes as long as many frames. So one is kept for each size of view that is
 * in use, and while a view is being resized an old one is stretched over it. */
#ifndef SCREE_BACKDROPS_H
#define SCREE_BACKDROPS_H

#include "render/backdrop.h"

enum {
    MAX_BACKDROPS = 4,
    /* The sizes of so many draws are remembered. A backdrop that none of them used is freed. */
    REMEMBERED_DRAWS = 32,
    /* A size has settled when so many of the remembered draws had it. */
    SETTLED_DRAWS = REMEMBERED_DRAWS / MAX_BACKDROPS,
};

typedef struct held_backdrop {
    backdrop backdrop;
    int64_t last_draw; /* The number of the last draw that used it, or 0 if the place is free. */
} held_backdrop;

typedef struct remembered_draw {
    int width, height;
    int run; /* The number of new sizes in the unhurried run that this draw ends. */
} remembered_draw;

/* Zero-initialise. It must not be moved once it is in use. */
typedef struct backdrops {
    held_backdrop items[MAX_BACKDROPS];
    /* The one that the last hurried draw showed. It is kept however many screenshots follow. */
    const held_backdrop *on_screen;
    remembered_draw recent[REMEMBERED_DRAWS]; /* The latest is first. */
    bool in_city; /* The latest draw is of a city, so only a backdrop with towers suits it. */
    int64_t draws;
    int paints; /* The number of backdrops that have been started. */
} backdrops;

/* Gives a backdrop that is placed for this view. It stays valid until the next call. It may bind a
 * texture to the active unit.
 *
 * While `hurried`, a new size gets a stretched backdrop until it has settled and its own has been
 * painted, a little in each draw. Otherwise its own is painted at once, unless the draw is the
 * third or a later one of a run in which every size is new. */
scree_status backdrops_choose(backdrops *held, const theme *theme, const scree_terrain *terrain,
                              const viewport *view, bool hurried, const backdrop **chosen);

size_t backdrops_texture_bytes(const backdrops *held);
void backdrops_release(backdrops *held);

#endif
