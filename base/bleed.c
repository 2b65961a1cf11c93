/* This is pull-push interpolation (Gortler and others, "The Lumigraph", 1996), with a ring of
 * pixels grown round the known ones at each level so that a colour always comes from nearby. */
#include "base/bleed.h"

#include "base/geometry.h"

#include <stdlib.h>
#include <string.h>

enum { UNKNOWN = 0, GROWN = 128, KNOWN = 255, MOST_LEVELS = 32 };

/* Writes the mean colour of the pixels in `area` that have at least `least_alpha`, if any do. */
static bool take_mean(const picture *from, rect area, int least_alpha, uint8_t *out) {
    area = rect_intersect(area, (rect){0, 0, from->width, from->height});
    int sums[3] = {0}, count = 0;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const uint8_t *pixel = picture_at(from, x, y);
            if (pixel[3] >= least_alpha) {
                sums[0] += pixel[0], sums[1] += pixel[1], sums[2] += pixel[2];
                count++;
            }
        }
    }
    for (int i = 0; count > 0 && i < 3; i++) {
        out[i] = (uint8_t)((sums[i] + count / 2) / count);
    }
    return count > 0;
}

static void grow_ring(picture *image) {
    for (int y = 0; y < image->height; y++) {
        const uint8_t *above = picture_at(image, 0, max_int(y - 1, 0));
        const uint8_t *below = picture_at(image, 0, min_int(y + 1, image->height - 1));
        uint8_t *row = picture_at(image, 0, y);
        /* The lowest bit of alpha is set only for a known pixel. `near` holds it for 3 columns. */
        unsigned near = (above[3] | row[3] | below[3]) & 1U;
        for (int x = 0; x < image->width; x++) {
            const size_t next = (size_t)min_int(x + 1, image->width - 1) * 4 + 3;
            near = (near << 1 | ((above[next] | row[next] | below[next]) & 1U)) & 7U;
            uint8_t *pixel = row + (size_t)x * 4;
            if (near && pixel[3] == UNKNOWN) {
                take_mean(image, rect_grow(rect_of_block(x, y, 1), 1), KNOWN, pixel);
                pixel[3] = GROWN;
            }
        }
    }
}

static bool pull(const picture *fine, picture *coarse) {
    *coarse = (picture){(fine->width + 1) / 2, (fine->height + 1) / 2, NULL};
    coarse->rgba = calloc((size_t)coarse->width * (size_t)coarse->height, 4);
    for (int y = 0; coarse->rgba && y < coarse->height; y++) {
        for (int x = 0; x < coarse->width; x++) {
            uint8_t *pixel = picture_at(coarse, x, y);
            pixel[3] = take_mean(fine, rect_of_block(x, y, 2), GROWN, pixel) ? KNOWN : UNKNOWN;
        }
    }
    return coarse->rgba != NULL;
}

static void push(const picture *coarse, picture *fine) {
    for (int y = 0; y < fine->height; y++) {
        for (int x = 0; x < fine->width; x++) {
            uint8_t *pixel = picture_at(fine, x, y);
            if (pixel[3] == UNKNOWN) {
                memcpy(pixel, picture_at(coarse, x / 2, y / 2), 3);
            }
        }
    }
}

scree_status bleed_colours(picture *image) {
    picture levels[MOST_LEVELS] = {*image};
    int top = 0;
    bool complete = true;
    for (; complete && (levels[top].width > 1 || levels[top].height > 1); top++) {
        grow_ring(&levels[top]);
        complete = pull(&levels[top], &levels[top + 1]);
    }
    for (; top > 0; top--) {
        if (complete) {
            push(&levels[top], &levels[top - 1]);
        }
        free(levels[top].rgba);
    }
    return complete ? status_ok() : status_no_memory();
}
