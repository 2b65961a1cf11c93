#include "render/backdrops.h"

#include "render/backdrop_city.h"

#include <string.h>

#define NEAR_SIZES 1.25 /* One step of resizing seldom changes a size by more than this factor. */

enum {
    HURRIED_PIXELS = 200000, /* A hurried draw paints this many, which takes 1 to 3 ms. */
    RESIZING_RUN = 3,        /* So many new sizes in a row show that a host is being resized. */
};

/* Returns the greater of the factors by which the width and the height differ from the view's. */
static double size_ratio(int width, int height, const viewport *view) {
    const double across = (double)width / view->width, up = (double)height / view->height;
    return fmax(fmax(across, 1 / across), fmax(up, 1 / up));
}

static int draws_at_size(const backdrops *held, const viewport *view) {
    int count = 0;
    for (int i = 0; i < REMEMBERED_DRAWS; i++) {
        count += held->recent[i].width == view->width && held->recent[i].height == view->height;
    }
    return count;
}

/* Returns the length of the run that a new size continues. A host may draw steady views between
 * the steps of the one that it resizes, so a near size is looked for a few draws further back. */
static int run_before(const backdrops *held, const viewport *view) {
    int run = held->recent[0].run;
    for (int i = 1; run == 0 && i < MAX_BACKDROPS; i++) {
        const remembered_draw *draw = &held->recent[i];
        if (draw->run > 0 && size_ratio(draw->width, draw->height, view) <= NEAR_SIZES) {
            run = draw->run;
        }
    }
    return run;
}

static void remember(backdrops *held, const viewport *view, bool hurried) {
    const bool in_run = !hurried && draws_at_size(held, view) == 0;
    const int run = in_run ? min_int(run_before(held, view) + 1, RESIZING_RUN) : 0;
    memmove(held->recent + 1, held->recent, sizeof held->recent - sizeof *held->recent);
    held->recent[0] = (remembered_draw){view->width, view->height, run};
    held->draws++;
}

static void discard(backdrops *held, held_backdrop *item) {
    backdrop_release(&item->backdrop);
    item->last_draw = 0;
    if (held->on_screen == item) {
        held->on_screen = NULL;
    }
}

static void discard_unused(backdrops *held) {
    for (int i = 0; i < MAX_BACKDROPS; i++) {
        held_backdrop *item = &held->items[i];
        if (item->last_draw && held->draws - item->last_draw >= REMEMBERED_DRAWS &&
            item != held->on_screen) {
            discard(held, item);
        }
    }
}

/* Returns the backdrop of the view's own size, which may be unfinished, or NULL. */
static held_backdrop *find_own(backdrops *held, const viewport *view) {
    for (int i = 0; i < MAX_BACKDROPS; i++) {
        const backdrop *candidate = &held->items[i].backdrop;
        if (candidate->is_city == held->in_city && candidate->view_width == view->width &&
            candidate->view_height == view->height) {
            return &held->items[i];
        }
    }
    return NULL;
}

/* Returns the backdrop that covers the view with the least stretching, or NULL. */
static held_backdrop *find_nearest(backdrops *held, const viewport *view) {
    held_backdrop *nearest = NULL;
    double least = INFINITY;
    for (int i = 0; i < MAX_BACKDROPS; i++) {
        const backdrop *candidate = &held->items[i].backdrop;
        if (candidate->is_city == held->in_city && backdrop_can_cover(candidate, view)) {
            const double ratio = size_ratio(candidate->view_width, candidate->view_height, view);
            nearest = ratio < least ? &held->items[i] : nearest;
            least = fmin(least, ratio);
        }
    }
    return nearest;
}

/* Starts a backdrop in a free place, or else in that of the one least recently used. */
static scree_status start(backdrops *held, const theme *theme, const viewport *view,
                          held_backdrop **started) {
    held_backdrop *oldest = &held->items[held->on_screen == held->items ? 1 : 0];
    for (int i = 0; i < MAX_BACKDROPS; i++) {
        held_backdrop *item = &held->items[i];
        if (item != held->on_screen && item->last_draw < oldest->last_draw) {
            oldest = item;
        }
    }
    discard(held, oldest);
    const scree_status status = backdrop_init(&oldest->backdrop, theme, view, held->in_city);
    if (status.code) {
        discard(held, oldest);
        return status;
    }
    oldest->last_draw = held->draws;
    held->paints++;
    *started = oldest;
    return status;
}

static scree_status paint_at_once(backdrops *held, const theme *theme, const viewport *view,
                                  held_backdrop **painted) {
    *painted = find_own(held, view);
    if (!*painted) {
        TRY(start(held, theme, view, painted));
    }
    return backdrop_paint(&(*painted)->backdrop, theme, INT64_MAX);
}

/* A software driver clears a new texture's memory in the call that makes it. That cannot be spread
 * over draws, so the painting waits for the next one. */
static scree_status paint_a_little(backdrops *held, const theme *theme, const viewport *view) {
    held_backdrop *own = find_own(held, view);
    if (!own) {
        return start(held, theme, view, &own);
    }
    own->last_draw = held->draws;
    return backdrop_paint(&own->backdrop, theme, HURRIED_PIXELS);
}

scree_status backdrops_choose(backdrops *held, const theme *theme, const scree_terrain *terrain,
                              const viewport *view, bool hurried, const backdrop **chosen) {
    held->in_city = backdrop_city_suits(&terrain->layout);
    remember(held, view, hurried);
    held_backdrop *shown = find_nearest(held, view);
    const bool exact = shown && shown == find_own(held, view);
    const bool may_stretch = shown && (hurried || held->recent[0].run == RESIZING_RUN);
    if (!exact && !may_stretch) {
        TRY(paint_at_once(held, theme, view, &shown));
    }
    shown->last_draw = held->draws;
    if (hurried) {
        held->on_screen = shown;
    }
    if (!exact && may_stretch && draws_at_size(held, view) >= SETTLED_DRAWS) {
        TRY(paint_a_little(held, theme, view));
    }
    discard_unused(held);
    backdrop_place(&shown->backdrop, theme, terrain, view);
    *chosen = &shown->backdrop;
    return status_ok();
}

size_t backdrops_texture_bytes(const backdrops *held) {
    size_t bytes = 0;
    for (int i = 0; i < MAX_BACKDROPS; i++) {
        const backdrop *counted = &held->items[i].backdrop;
        bytes += gl_texture_bytes(counted->width, counted->height, false);
    }
    return bytes;
}

void backdrops_release(backdrops *held) {
    for (int i = 0; i < MAX_BACKDROPS; i++) {
        backdrop_release(&held->items[i].backdrop);
    }
    *held = (backdrops){0};
}
