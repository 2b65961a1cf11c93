#include "terrain/io/usual_rule.h"

#define REAL_SHARE 0.01    /* Anything that covers less of the image than this is a stray mark. */
#define TINTED_SHARE 0.002 /* An image with no more coloured pixels than this is grey. */
enum {
    GREY_SPREAD = 6, /* The channels of a grey pixel differ by no more than this. */
    NOISY_GREY_SPREAD = 20,
    CLEARLY_LIGHTER = 40, /* A row is lighter than another if its mean is this much higher. */
};

bool usual_rule_is_opaque(const image *source) {
    size_t clear = 0;
    for (size_t i = 0; source->channels % 2 == 0 && i < image_pixel_count(source); i++) {
        clear += image_alpha(source, i) < IMAGE_CLEAR_ALPHA;
    }
    return (double)clear >= REAL_SHARE * (double)image_pixel_count(source);
}

static bool is_grey(const image *source) {
    size_t tinted = 0;
    for (size_t i = 0; source->channels >= 3 && i < image_pixel_count(source); i++) {
        const uint8_t green = image_channel(source, i, 1);
        tinted += image_distance(source, i, (uint8_t[]){green, green, green}) >
                  (source->noisy ? NOISY_GREY_SPREAD : GREY_SPREAD);
    }
    return (double)tinted <= TINTED_SHARE * (double)image_pixel_count(source);
}

static double row_brightness(const image *source, int row) {
    double sum = 0;
    for (int x = 0; x < source->width; x++) {
        sum += image_brightness(source, (size_t)row * (size_t)source->width + (size_t)x);
    }
    return sum / source->width;
}

/* If one colour fills most of the top row, the medians of the channels give that colour. */
static uint8_t top_row_median(const image *source, int channel) {
    int counts[256] = {0};
    for (int x = 0; x < source->width; x++) {
        counts[image_channel(source, (size_t)x, channel)]++;
    }
    int value = 0;
    for (int below = counts[0]; 2 * below <= source->width;) {
        below += counts[++value];
    }
    return (uint8_t)value;
}

/* Returns the share of the first `count` pixels that have the colour `rgb`. */
static double share_of(const image *source, size_t count, const uint8_t rgb[3], bool noisy) {
    size_t matches = 0;
    for (size_t i = 0; i < count; i++) {
        matches += image_distance(source, i, rgb) <= (noisy ? IMAGE_NOISE : 0);
    }
    return (double)matches / (double)count;
}

ground_rule usual_rule_by_colour(const image *source) {
    if (is_grey(source)) {
        const double lead = row_brightness(source, 0) - row_brightness(source, source->height - 1);
        return (ground_rule){.kind = lead > CLEARLY_LIGHTER ? RULE_DARK : RULE_LIGHT};
    }
    ground_rule top = {
        RULE_NOT,
        1,
        {{top_row_median(source, 0), top_row_median(source, 1), top_row_median(source, 2)}}};
    if (share_of(source, (size_t)source->width, top.air[0], source->noisy) > 0.5) {
        return top;
    }
    const ground_rule black = {.kind = RULE_NOT, .air_count = 1};
    if (share_of(source, image_pixel_count(source), black.air[0], source->noisy) >= REAL_SHARE) {
        return black;
    }
    /* A JPEG that was saved again in another format keeps its noise, so try allowing for that. */
    top.kind = RULE_UNLIKE;
    return share_of(source, (size_t)source->width, top.air[0], true) > 0.9 ? top : (ground_rule){0};
}
