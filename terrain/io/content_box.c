#include "terrain/io/content_box.h"

#define FILLED_SHARE 0.98    /* This leaves room for a screenshot's rounded corners. */
#define LEAST_CONTENT 0.4    /* A smaller rectangle may be a floating slab. */
#define THICKEST_BORDER 0.08 /* As a share of the shorter side. */
#define UNIFORM_SHARE 0.97   /* This much of a border's line has its colour. */
#define MOST_BORDER_INSIDE 0.05
enum {
    OPAQUE_ALPHA = 240,
    ALWAYS_THIN = 3, /* A border of this many pixels is thin in any picture. */
    WIDEST_BLUR = 2,
    CLEAR_EDGE = 3 * IMAGE_NOISE,
    MOST_PROBES = 512, /* A share is estimated from this many pixels along each side. */
};

typedef enum side { SIDE_TOP, SIDE_BOTTOM, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } side;

/* The share of an area that has the colour `rgb`, or that is opaque if `rgb` is NULL. */
static double share_in(const image *source, rect area, const uint8_t *rgb) {
    const int tolerance = source->noisy ? 2 * IMAGE_NOISE : 0;
    int matches = 0;
    int probes = 0;
    for (int y = area.y0; y < area.y1; y += 1 + rect_height(area) / MOST_PROBES) {
        for (int x = area.x0; x < area.x1; x += 1 + rect_width(area) / MOST_PROBES) {
            const size_t pixel = image_index(source, x, y);
            matches += rgb ? image_distance(source, pixel, rgb) <= tolerance
                           : image_alpha(source, pixel) >= OPAQUE_ALPHA;
            probes++;
        }
    }
    return (double)matches / max_int(probes, 1);
}

/* Takes one line of pixels off a side of `area`, and returns that line. */
static rect peel(rect *area, side which) {
    rect line = *area;
    if (which == SIDE_TOP) {
        line.y1 = ++area->y0;
    } else if (which == SIDE_BOTTOM) {
        line.y0 = --area->y1;
    } else if (which == SIDE_LEFT) {
        line.x1 = ++area->x0;
    } else {
        line.x0 = --area->x1;
    }
    return line;
}

static void remove_margin(const image *source, content_box *box) {
    rect area = box->area;
    for (side each = 0; each < SIDE_COUNT; each++) {
        for (rect rest = area;
             !rect_empty(rest) && share_in(source, peel(&rest, each), NULL) == 0;) {
            area = rest;
        }
    }
    const bool on_opposite_sides =
        (area.x0 > 0 && area.x1 < source->width) || (area.y0 > 0 && area.y1 < source->height);
    /* With air only above it, a rectangle is level ground. */
    const bool beside_or_below = rect_width(area) < source->width || area.y1 < source->height;
    if (beside_or_below && !rect_empty(area) && share_in(source, area, NULL) >= FILLED_SHARE) {
        const double content = (double)rect_area(area) / (double)rect_area(box->area);
        box->is_irregular = !on_opposite_sides || content < LEAST_CONTENT;
        box->area = area;
        box->has_margin = true;
    }
}

/* Whether an area's top row is the soft inner edge of a border, and unlike the row below it. */
static bool starts_blurred(const image *source, rect area) {
    const size_t probe = image_index(source, (area.x0 + area.x1) / 2, area.y0);
    return rect_width(area) > 2 && rect_height(area) > 2 &&
           abs(image_brightness(source, probe) -
               image_brightness(source, probe + (size_t)source->width)) > IMAGE_NOISE / 2;
}

static void remove_border(const image *source, content_box *box) {
    rect area = box->area;
    uint8_t rgb[3];
    image_rgb(source, image_index(source, (area.x0 + area.x1) / 2, area.y0), rgb);
    bool partial = false;
    const int thickest =
        max_int(ALWAYS_THIN, (int)(THICKEST_BORDER * min_int(rect_width(area), rect_height(area))));
    for (side each = 0; each < SIDE_COUNT; each++) {
        int thickness = 0;
        for (rect rest = area; thickness <= thickest && !rect_empty(rest) &&
                               share_in(source, peel(&rest, each), rgb) >= UNIFORM_SHARE;) {
            area = rest;
            thickness++;
        }
        if ((thickness == 0 && each == SIDE_TOP) || thickness > thickest) {
            return;
        }
        partial |= thickness == 0;
    }
    if (rect_empty(area)) {
        return;
    }
    /* The top row of a gradient is no border, because no edge follows it. */
    const size_t below = image_index(source, (area.x0 + area.x1) / 2, area.y0);
    if (partial && image_distance(source, below, rgb) <= CLEAR_EDGE) {
        return;
    }
    for (int i = 0; i < WIDEST_BLUR && (source->noisy || starts_blurred(source, area)); i++) {
        area = rect_grow(area, -1);
    }
    const double inside = share_in(source, area, rgb);
    if (!rect_empty(area) && inside <= MOST_BORDER_INSIDE) {
        *box = (content_box){area, box->has_margin, true, box->is_irregular || partial, inside};
    }
}

content_box content_box_find(const image *source) {
    content_box box = {.area = {0, 0, source->width, source->height}};
    if (source->channels % 2 == 0) {
        remove_margin(source, &box);
    }
    remove_border(source, &box);
    return box;
}
