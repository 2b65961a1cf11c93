#include "terrain/edit/stamp.h"

#include "base/bleed.h"
#include "terrain/edit/crater.h"
#include "terrain/field.h"

#include <stdlib.h>

#define HALF_ALPHA 127.5
/* This much depth makes a lone pixel a disc of about its own size. */
#define LONE_DEPTH_PIXELS 0.16
#define FAR_PIXELS 1e6F
/* A picture is shrunk until its pixels are nearly this wide, since the map can hold no more. */
#define FINEST_TEXELS 0.5
/* No edit looks further outside the outline, but for a blast's scorch. */
#define MARGIN_TEXELS 4.0

struct stamp {
    vec corner; /* Where the top-left corner of the picture lies. */
    vec across; /* The direction of its rows. */
    figure outline;
    /* The depth of each pixel of the shrunk picture and of a margin round it, in such pixels. */
    float *depths;
    int width, height, margin;
    double depth_pixel_size;
    picture colours;
};

typedef struct spot {
    float x, y;
} spot;

/* Averages blocks of `factor` pixels a side. Beyond the picture everything is transparent. */
static scree_status shrink(const picture *image, int factor, picture *out) {
    const rect all = {0, 0, image->width, image->height}, blocks = rect_blocks(all, factor);
    *out = (picture){blocks.x1, blocks.y1, calloc(rect_area(blocks) + 1, 4)};
    if (!out->rgba) {
        return status_no_memory();
    }
    for (int i = 0; i < out->width * out->height; i++) {
        const rect block =
            rect_intersect(all, rect_of_block(i % out->width, i / out->width, factor));
        double sums[4] = {0};
        for (int y = block.y0; y < block.y1; y++) {
            for (int x = block.x0; x < block.x1; x++) {
                const uint8_t *pixel = picture_at(image, x, y);
                for (int c = 0; c < 4; c++) {
                    sums[c] += pixel[3] * (c < 3 ? pixel[c] : 1);
                }
            }
        }
        uint8_t *mean = picture_at(out, i % out->width, i / out->width);
        for (int c = 0; c < 4 && sums[3] > 0; c++) {
            mean[c] = (uint8_t)lround(sums[c] / (c < 3 ? sums[3] : (double)factor * factor));
        }
    }
    return status_ok();
}

static double excess_at(const stamp *made, const picture *mask, int x, int y) {
    x -= made->margin, y -= made->margin;
    const bool inside = rect_contains((rect){0, 0, mask->width, mask->height}, x, y);
    return (inside ? picture_at(mask, x, y)[3] : 0) - HALF_ALPHA;
}

static float square_of(spot offset) {
    return offset.x * offset.x + offset.y * offset.y;
}

/* Returns the way from a pixel to where the outline passes between it and its neighbours. */
static spot way_to_outline(const stamp *made, const picture *mask, int x, int y) {
    const double here = excess_at(made, mask, x, y);
    /* These are one over the distance to the crossing on each axis, with its sign. */
    double nearness[2] = {0, 0};
    for (int i = 0; i < 4; i++) {
        const int axis = i / 2, step = i % 2 ? 1 : -1;
        const double there = excess_at(made, mask, axis ? x : x + step, axis ? y + step : y);
        const double inverse = (here - there) / here;
        if (inverse > 1 && inverse > fabs(nearness[axis])) {
            nearness[axis] = step * inverse;
        }
    }
    const double square = nearness[0] * nearness[0] + nearness[1] * nearness[1];
    return square > 0 ? (spot){(float)(nearness[0] / square), (float)(nearness[1] / square)}
                      : (spot){FAR_PIXELS, FAR_PIXELS};
}

/* One pass of Danielsson's distance transform, forwards or backwards as `step` is 1 or -1. */
static void sweep(spot *ways, int width, int height, int step) {
    static const int neighbours[4][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (int y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
        for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
            for (int i = 0; i < 4; i++) {
                const int dx = neighbours[i][0] * step, dy = neighbours[i][1] * step;
                if (rect_contains((rect){0, 0, width, height}, x + dx, y + dy)) {
                    const spot theirs = ways[(y + dy) * width + x + dx];
                    const spot way = {theirs.x + (float)dx, theirs.y + (float)dy};
                    spot *ours = &ways[y * width + x];
                    *ours = square_of(way) < square_of(*ours) ? way : *ours;
                }
            }
        }
    }
}

/* Returns the spline of the depths, `within` of the way from a pixel's centre to the next one's. */
static double smoothed(const stamp *made, int x, int y, vec within) {
    double rows[4];
    for (int j = 0; j < 4; j++) {
        const float *row = &made->depths[(y - 1 + j) * made->width + x - 1];
        rows[j] = field_spline((double[]){row[0], row[1], row[2], row[3]}, within.x);
    }
    return field_spline(rows, within.y) / 36;
}

/* Smoothing would erase a pixel that stands alone, or close a hole of one pixel. */
static void keep_lone_pixels(stamp *made) {
    const double own_weight = 16.0 / 36;
    for (int y = 1; y < made->height - 2; y++) {
        for (int x = 1; x < made->width - 2; x++) {
            float *depth = &made->depths[y * made->width + x];
            const double side = *depth > 0 ? 1 : -1;
            if (side * *depth >= 2 * LONE_DEPTH_PIXELS && side * *depth < 1) {
                const double lack = LONE_DEPTH_PIXELS - side * smoothed(made, x, y, (vec){0, 0});
                *depth += (float)(side * fmax(0, lack) / own_weight);
            }
        }
    }
}

static scree_status measure_depths(stamp *made, const picture *mask, double texel_size) {
    const double pixel_size = made->depth_pixel_size;
    const double radius = min_int(mask->width, mask->height) * pixel_size / 2;
    const double reach =
        crater_scorch_reach(radius, texel_size) - radius + MARGIN_TEXELS * texel_size;
    made->margin = floor_int(reach / pixel_size) + 1 + FIELD_REACH;
    made->width = mask->width + 2 * made->margin;
    made->height = mask->height + 2 * made->margin;
    const int width = made->width, count = width * made->height;
    spot *ways = calloc((size_t)count, sizeof *ways);
    made->depths = calloc((size_t)count, sizeof *made->depths);
    if (!ways || !made->depths) {
        free(ways);
        return status_no_memory();
    }
    for (int i = 0; i < count; i++) {
        ways[i] = way_to_outline(made, mask, i % width, i / width);
    }
    sweep(ways, width, made->height, 1);
    sweep(ways, width, made->height, -1);
    for (int i = 0; i < count; i++) {
        const float distance = sqrtf(square_of(ways[i]));
        made->depths[i] = excess_at(made, mask, i % width, i / width) > 0 ? distance : -distance;
        made->outline.deepest = fmax(made->outline.deepest, made->depths[i] * pixel_size);
    }
    free(ways);
    keep_lone_pixels(made);
    return status_ok();
}

/* Gives a point's place in a copy of the picture, where whole numbers are the pixels' centres. */
static vec place_of(const stamp *made, vec point, double pixel_size) {
    const vec offset = vec_scale(vec_sub(point, made->corner), 1 / pixel_size);
    return (vec){vec_dot(offset, made->across) - 0.5,
                 -vec_dot(offset, vec_perp(made->across)) - 0.5};
}

static double depth_at(const void *context, vec point) {
    const stamp *made = context;
    const vec at = place_of(made, point, made->depth_pixel_size);
    const int x = floor_int(at.x) + made->margin, y = floor_int(at.y) + made->margin;
    const bool measured = rect_contains((rect){1, 1, made->width - 2, made->height - 2}, x, y);
    return made->depth_pixel_size *
           (measured ? smoothed(made, x, y, (vec){fraction(at.x), fraction(at.y)}) : -FAR_PIXELS);
}

static double colour_at(const void *context, vec point, int component) {
    const stamp *made = context;
    const picture *colours = &made->colours;
    const vec at = place_of(made, point, made->outline.pixel_size);
    double corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            picture_at(colours, clamp_int(floor_int(at.x) + i % 2, 0, colours->width - 1),
                       clamp_int(floor_int(at.y) + i / 2, 0, colours->height - 1))[component];
    }
    return lerp(lerp(corners[0], corners[1], fraction(at.x)),
                lerp(corners[2], corners[3], fraction(at.x)), fraction(at.y));
}

static scree_status take_colours(stamp *made, const scree_terrain *terrain, const picture *image,
                                 double pixel_size) {
    const double finest = terrain->texel_size / terrain_detail_for_paint(terrain, pixel_size);
    const int factor = max_int(1, floor_int(finest / pixel_size + 0.5));
    TRY(shrink(image, factor, &made->colours));
    for (int i = 0; i < made->colours.width * made->colours.height; i++) {
        uint8_t *alpha = &made->colours.rgba[(size_t)i * 4 + 3];
        *alpha = *alpha > HALF_ALPHA ? 255 : 0;
    }
    made->outline.colour = colour_at;
    made->outline.pixel_size = pixel_size * factor;
    return bleed_colours(&made->colours);
}

scree_status stamp_create(const scree_terrain *terrain, const picture *image, pose centre,
                          double pixel_size, bool paints, stamp **out) {
    stamp *made = *out = calloc(1, sizeof *made);
    if (!made) {
        return status_no_memory();
    }
    const double finest = FINEST_TEXELS * terrain->texel_size;
    if (max_int(image->width, image->height) * pixel_size < finest) {
        return status_ok();
    }
    const vec half = vec_scale((vec){image->width, image->height}, pixel_size / 2);
    const vec turn = made->across = vec_from_angle(centre.angle);
    const vec extent = {fabs(turn.x) * half.x + fabs(turn.y) * half.y,
                        fabs(turn.y) * half.x + fabs(turn.x) * half.y};
    made->corner = pose_to_world(centre, (vec){-half.x, half.y});
    made->outline = (figure){
        box_around(vec_sub(centre.position, extent), vec_add(centre.position, extent), finest),
        .depth = depth_at, .context = made};

    const int factor = max_int(1, floor_int(finest / pixel_size));
    made->depth_pixel_size = pixel_size * factor;
    picture mask;
    TRY(shrink(image, factor, &mask));
    const scree_status status = measure_depths(made, &mask, terrain->texel_size);
    free(mask.rgba);
    return status.code || !paints ? status : take_colours(made, terrain, image, pixel_size);
}

void stamp_destroy(stamp *destroyed) {
    if (destroyed) {
        free(destroyed->depths);
        free(destroyed->colours.rgba);
        free(destroyed);
    }
}

figure stamp_figure(const stamp *source) {
    return source->outline;
}
