#include "render/colour_pages.h"

#include <stdlib.h>

#define LEAST_SHRINK 0.92 /* Pages that were magnified more than this would look soft. */
/* A view that is zooming in gets a lattice this much finer than it needs, so that it lasts a
 * while. */
#define ZOOM_IN_LEAD 1.2
#define FARTHEST_PIXEL 1e6 /* The lattice is placed again before its numbers grow too large. */
/* The edge is baked too where a texel is smaller than this many pixels, unless the view is one that
 * a player might drive in. */
#define LEAST_LIVE_TEXEL_PIXELS 5.0
#define HIGHEST_DRIVING_VIEW (2 * NORMAL_VIEW_HEIGHT)
#define ONE_TO_ONE_TOLERANCE 1e-6
enum { SETTLED_VIEWS = 8 }; /* A size that has lasted this long is no longer being dragged. */

/* The count is never a power of two, for which a software renderer would compile its shaders
 * again. */
static int pages_along(int pixels) {
    const int count = (int)ceil((pixels * COLOUR_MOST_SHRINK + 2) / COLOUR_PAGE_PIXELS) + 1;
    return count + ((count & (count - 1)) == 0);
}

bool colour_pages_are_possible(const viewport *view) {
    return pages_along(max_int(view->width, view->height)) * COLOUR_PAGE_PIXELS <=
           gl_largest_texture();
}

scree_status colour_pages_create_target(int columns, int rows, render_target *made) {
    TRY(target_create(columns * COLOUR_PAGE_PIXELS, rows * COLOUR_PAGE_PIXELS, made));
    glBindTexture(GL_TEXTURE_2D, made->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    glBindTexture(GL_TEXTURE_2D, 0);
    return status_ok();
}

void colour_pages_release(colour_pages *pages) {
    target_release(&pages->ground);
    target_release(&pages->behind);
    free(pages->cache.slots);
    free(pages->slots);
    free(pages->blocks);
    *pages = (colour_pages){0};
}

size_t colour_pages_texture_bytes(const colour_pages *pages) {
    return 2 * gl_texture_bytes(pages->ground.width, pages->ground.height, false);
}

static scree_status allocate(colour_pages *pages, int columns, int rows) {
    enum { BLOCKS_ALONG = COLOUR_PAGE_PIXELS / COLOUR_BLOCK_PIXELS };
    const size_t count = (size_t)columns * (size_t)rows;
    pages->cache = (page_cache){columns, rows, calloc(count, sizeof(page_slot))};
    pages->slots = calloc(count, sizeof(colour_slot));
    pages->blocks = calloc(count, (size_t)BLOCKS_ALONG * BLOCKS_ALONG);
    if (!pages->cache.slots || !pages->slots || !pages->blocks) {
        return status_no_memory();
    }
    for (size_t i = 0; i < count; i++) {
        pages->slots[i].has_behind = true; /* A new texture may hold anything. */
    }
    TRY(colour_pages_create_target(columns, rows, &pages->ground));
    return colour_pages_create_target(columns, rows, &pages->behind);
}

static scree_status resize(colour_pages *pages, const viewport *view) {
    colour_pages_release(pages);
    const scree_status status =
        allocate(pages, pages_along(view->width), pages_along(view->height));
    if (status.code) {
        colour_pages_release(pages);
    }
    return status;
}

void colour_pages_forget(colour_pages *pages) {
    pages->lattice.number++;
    pages->lattice.is_on_artwork = false;
}

static vec to_lattice(const colour_lattice *lattice, vec point) {
    return vec_scale(vec_sub(point, lattice->origin), 1 / lattice->pixel);
}

vec colour_pages_from_screen(const colour_pages *pages, vec pixel) {
    return to_lattice(&pages->lattice, viewport_to_world(&pages->view, pixel));
}

viewport colour_pages_viewport(const colour_pages *pages, rect area) {
    const rect pixels = rect_scale(area, COLOUR_PAGE_PIXELS);
    const vec middle = {(pixels.x0 + pixels.x1) / 2.0, (pixels.y0 + pixels.y1) / 2.0};
    return (viewport){vec_along(pages->lattice.origin, middle, pages->lattice.pixel),
                      rect_height(pixels) * pages->lattice.pixel, rect_width(pixels),
                      rect_height(pixels)};
}

/* A filtered lookup reads up to half a pixel beyond the centre of the screen's outermost one. */
static rect pages_for(const colour_lattice *lattice, const viewport *view) {
    const vec first = to_lattice(lattice, viewport_to_world(view, (vec){0.5, 0.5}));
    const vec last =
        to_lattice(lattice, viewport_to_world(view, (vec){view->width - 0.5, view->height - 0.5}));
    return box_cells(box_around(first, last, 0.499), COLOUR_PAGE_PIXELS);
}

static bool suits_zoom(const colour_lattice *lattice, const viewport *view) {
    const double pixel = viewport_units_per_pixel(view);
    return pixel >= LEAST_SHRINK * lattice->pixel && pixel <= COLOUR_MOST_SHRINK * lattice->pixel;
}

/* Returns how much of a view the pages of the last one would cover, from 0 to 1. */
static double share_covered(const colour_pages *pages, const viewport *view) {
    return pages->blocks ? viewport_share_seen(view, &pages->view) : 0;
}

static bool fits(const colour_pages *pages, const colour_lattice *lattice, const viewport *view) {
    const rect needed = pages_for(lattice, view);
    return rect_width(needed) <= pages->cache.columns && rect_height(needed) <= pages->cache.rows;
}

static bool can_keep_lattice(const colour_pages *pages, const viewport *view, double texel_size) {
    const colour_lattice *lattice = &pages->lattice;
    return share_covered(pages, view) > 0 && suits_zoom(lattice, view) &&
           !(lattice->bakes_edges && pages->keeps_ground_apart) &&
           vec_length(to_lattice(lattice, view->centre)) < FARTHEST_PIXEL &&
           fits(pages, lattice, view) &&
           terrain_pages_choose_level(texel_size, lattice->pixel) <=
               terrain_pages_choose_level(texel_size, viewport_units_per_pixel(view));
}

/* The lattice starts at the view's corner, so if it has the view's scale too, the first picture is
 * the live one pixel for pixel. */
static colour_lattice lattice_of_scale(const viewport *view, double pixel, double texel_size) {
    return (colour_lattice){viewport_to_world(view, (vec){0, 0}), pixel,
                            .bakes_edges = texel_size < LEAST_LIVE_TEXEL_PIXELS * pixel &&
                                           view->height_units > HIGHEST_DRIVING_VIEW};
}

/* The finest lattice that has a reason is tried first, and the view's own scale last. */
static colour_lattice choose_lattice(const colour_pages *pages, const viewport *view,
                                     double texel_size) {
    const double pixel = viewport_units_per_pixel(view);
    const double resting = NORMAL_VIEW_HEIGHT / view->height;
    const bool is_driving = pixel >= resting && pixel <= COLOUR_MOST_SHRINK * resting;
    const bool is_zooming_in = share_covered(pages, view) > 0 &&
                               pixel < viewport_units_per_pixel(&pages->view) &&
                               pixel * COLOUR_MOST_SHRINK > viewport_units_per_pixel(&pages->view);
    const colour_lattice finer = lattice_of_scale(view,
                                                  is_driving      ? resting
                                                  : is_zooming_in ? pixel / ZOOM_IN_LEAD
                                                                  : pixel,
                                                  texel_size);
    return fits(pages, &finer, view) ? finer : lattice_of_scale(view, pixel, texel_size);
}

static bool needs_other_size(const colour_pages *pages, const viewport *view, int steady_views) {
    const colour_lattice own = lattice_of_scale(view, viewport_units_per_pixel(view), 1);
    const bool is_ideal = pages->cache.columns == pages_along(view->width) &&
                          pages->cache.rows == pages_along(view->height);
    return !fits(pages, &own, view) || (!is_ideal && steady_views >= SETTLED_VIEWS);
}

/* At one pixel of artwork to a pixel of the screen, a lattice that lies on the artwork's pixels
 * copies them exactly. Any other would blur them a second time. */
static bool is_one_to_one(const viewport *view, const scree_terrain *terrain) {
    const double ratio =
        viewport_units_per_pixel(view) * terrain->artwork.detail / terrain->texel_size;
    return fabs(ratio - 1) < ONE_TO_ONE_TOLERANCE;
}

static colour_lattice lattice_on_artwork(const viewport *view, const scree_terrain *terrain) {
    const double pixel = terrain->texel_size / terrain->artwork.detail;
    colour_lattice lattice = lattice_of_scale(view, pixel, terrain->texel_size);
    lattice.origin =
        vec_scale((vec){round(lattice.origin.x / pixel), round(lattice.origin.y / pixel)}, pixel);
    lattice.is_on_artwork = true;
    return lattice;
}

static void place_lattice(colour_pages *pages, const viewport *view, const scree_terrain *terrain) {
    const bool can_keep = can_keep_lattice(pages, view, terrain->texel_size);
    const uint64_t number = pages->lattice.number + 1;
    if (is_one_to_one(view, terrain) && !(can_keep && pages->lattice.is_on_artwork)) {
        const colour_lattice exact = lattice_on_artwork(view, terrain);
        if (fits(pages, &exact, view)) {
            pages->lattice = exact;
            pages->lattice.number = number;
            return;
        }
    }
    if (!can_keep) {
        pages->lattice = choose_lattice(pages, view, terrain->texel_size);
        pages->lattice.number = number;
    }
}

scree_status colour_pages_follow(colour_pages *pages, const viewport *view,
                                 const scree_terrain *terrain) {
    const bool keeps_ground_apart = pages->keeps_ground_apart;
    const bool same_size = view->width == pages->view.width && view->height == pages->view.height;
    const int steady_views = same_size ? min_int(pages->steady_views + 1, SETTLED_VIEWS) : 0;
    if (needs_other_size(pages, view, steady_views)) {
        TRY(resize(pages, view));
        pages->keeps_ground_apart = keeps_ground_apart;
    }
    place_lattice(pages, view, terrain);
    pages->lattice.bakes_edges &= !pages->keeps_ground_apart;
    pages->view = *view;
    pages->steady_views = steady_views;
    pages->in_view = pages_for(&pages->lattice, view);
    return status_ok();
}
