#include "render/colour_views.h"

/* Two pictures that overlap by this much are taken for one view's. */
#define SAME_VIEW_SHARE 0.75
/* Neither's pixels may then be larger than the other's by more than this. */
#define SAME_VIEW_ZOOM 1.15
enum { UNUSED_DRAWS = 240 };

static double likeness(const viewport *view, const viewport *earlier) {
    if (view->width != earlier->width || view->height != earlier->height ||
        fmax(view->height_units / earlier->height_units,
             earlier->height_units / view->height_units) > SAME_VIEW_ZOOM) {
        return 0;
    }
    return viewport_share_seen(view, earlier);
}

/* A view that has been drawn lately, and yet has no set, must have lost it to another view. */
static bool has_come_back(const colour_views *views, const viewport *view) {
    for (int i = 0; i < COLOUR_MOST_VIEWS; i++) {
        if (likeness(view, &views->recent[i]) >= SAME_VIEW_SHARE) {
            return true;
        }
    }
    return false;
}

static int choose(const colour_views *views, const viewport *view) {
    int likeliest = 0, oldest = 0, unused = -1;
    double best = 0;
    for (int i = 0; i < COLOUR_MOST_VIEWS; i++) {
        const double like = likeness(view, &views->pages[i].view);
        if (like > best) {
            best = like;
            likeliest = i;
        }
        if (!views->used_at[i]) {
            unused = unused < 0 ? i : unused;
        } else if (!views->used_at[oldest] || views->used_at[i] < views->used_at[oldest]) {
            oldest = i;
        }
    }
    if (best < SAME_VIEW_SHARE && unused >= 0 && has_come_back(views, view)) {
        return unused;
    }
    /* Views take turns, so one that has jumped or zoomed finds its own set the longest unused. */
    return best > 0 ? likeliest : oldest;
}

colour_pages *colour_views_choose(colour_views *views, const viewport *view) {
    const int chosen = choose(views, view);
    views->recent[views->draws++ % COLOUR_MOST_VIEWS] = *view;
    views->used_at[chosen] = views->draws;
    for (int i = 0; i < COLOUR_MOST_VIEWS; i++) {
        if (views->used_at[i] && views->draws - views->used_at[i] > UNUSED_DRAWS) {
            colour_pages_release(&views->pages[i]);
            views->used_at[i] = 0;
        }
    }
    return &views->pages[chosen];
}

void colour_views_forget(colour_views *views) {
    for (int i = 0; i < COLOUR_MOST_VIEWS; i++) {
        colour_pages_forget(&views->pages[i]);
    }
}

void colour_views_release(colour_views *views) {
    for (int i = 0; i < COLOUR_MOST_VIEWS; i++) {
        colour_pages_release(&views->pages[i]);
    }
}

size_t colour_views_texture_bytes(const colour_views *views) {
    size_t bytes = 0;
    for (int i = 0; i < COLOUR_MOST_VIEWS; i++) {
        bytes += colour_pages_texture_bytes(&views->pages[i]);
    }
    return bytes;
}
