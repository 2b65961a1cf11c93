#include "terrain/io/image.h"

#include "terrain/io/bmp_image.h"
#include "terrain/io/gif_image.h"
#include "terrain/io/orientation.h"
#include "terrain/io/webp_image.h"

#include <errno.h>
#include <stb/stb_image.h>
#include <string.h>

/* stb_image's reason is often that of the last format that it tried, so only errno shows a lack of
 * memory. Clear errno before decoding. */
static scree_status decoding_failed(void) {
    if (errno == ENOMEM) {
        return status_no_memory();
    }
    const char *reason = stbi_failure_reason();
    return image_damaged("image", reason && *reason ? reason : "its pixels cannot be decoded");
}

static scree_status decode_with_stb(const uint8_t *data, size_t size, image *out) {
    int *counted = out->channels ? NULL : &out->channels;
    errno = 0;
    if (out->deep) {
        out->samples = stbi_load_16_from_memory(data, (int)size, &out->width, &out->height, counted,
                                                out->channels);
    } else {
        out->samples = stbi_load_from_memory(data, (int)size, &out->width, &out->height, counted,
                                             out->channels);
    }
    return out->samples ? status_ok() : decoding_failed();
}

static scree_status decode_unusual_bmp(const uint8_t *data, size_t size, image *out) {
    blob plain;
    scree_status status = bmp_image_make_plain(data, size, &plain);
    if (!status.code) {
        status = decode_with_stb(plain.data, plain.size, out);
    }
    free(plain.data);
    return status;
}

static scree_status decode_first_frame(const uint8_t *data, size_t size, const image_facts *facts,
                                       image *out) {
    const bool swapped = orientation_swaps_sides(facts->orientation);
    out->width = (int)(swapped ? facts->height : facts->width);
    out->height = (int)(swapped ? facts->width : facts->height);
    out->channels = 4;
    out->samples = calloc(image_pixel_count(out), 4);
    const picture canvas = {out->width, out->height, out->samples};
    return !out->samples                ? status_no_memory()
           : facts->format == IMAGE_GIF ? gif_image_draw(data, size, &canvas)
                                        : webp_image_draw(data, size, &canvas);
}

static scree_status turn_upright(const image_facts *facts, image *out) {
    if (facts->orientation == ORIENTATION_UPRIGHT) {
        return status_ok();
    }
    void *stored = out->samples;
    out->samples = orientation_apply(facts->orientation, stored, out->width, out->height,
                                     out->channels * (out->deep ? 2 : 1));
    free(stored);
    out->width = (int)facts->width;
    out->height = (int)facts->height;
    return out->samples ? status_ok() : status_no_memory();
}

/* `out` says which depth is wanted and how many channels, or 0 for as many as the file has. */
static scree_status decode(const uint8_t *data, size_t size, const image_facts *facts, image *out) {
    const bool has_frames = facts->format == IMAGE_GIF || facts->format == IMAGE_WEBP;
    const scree_status status = has_frames ? decode_first_frame(data, size, facts, out)
                                : facts->format == IMAGE_UNUSUAL_BMP
                                    ? decode_unusual_bmp(data, size, out)
                                    : decode_with_stb(data, size, out);
    if (status.code) {
        free(out->samples);
        out->samples = NULL;
    }
    return status;
}

scree_status image_decode(const uint8_t *data, size_t size, bool keep_depth, image *out) {
    *out = (image){0};
    image_facts facts;
    TRY(image_check(data, size, &facts));
    memcpy(out->mark, facts.mark, sizeof out->mark);
    out->noisy = facts.lossy;
    out->deep = keep_depth && stbi_is_16_bit_from_memory(data, (int)size);
    /* Left to itself, stb_image adds an alpha channel for a tRNS chunk without counting it. */
    out->channels = facts.colour_keyed ? 4 : 0;
    TRY(decode(data, size, &facts, out));
    return turn_upright(&facts, out);
}

static scree_status decode_picture(const uint8_t *data, size_t size, int max_side, bool upright,
                                   picture *out) {
    *out = (picture){0};
    image_facts facts;
    TRY(image_check(data, size, &facts));
    if (facts.width > max_side || facts.height > max_side) {
        return status_fail(SCREE_TOO_LARGE, "%dx%d pixels is too large: the limit is %d a side",
                           (int)facts.width, (int)facts.height, max_side);
    }
    image decoded = {.channels = 4};
    TRY(decode(data, size, &facts, &decoded));
    TRY(upright ? turn_upright(&facts, &decoded) : status_ok());
    *out = (picture){decoded.width, decoded.height, decoded.samples};
    return status_ok();
}

scree_status image_decode_picture(const uint8_t *data, size_t size, int max_side, picture *out) {
    return decode_picture(data, size, max_side, true, out);
}

scree_status image_decode_unturned(const uint8_t *data, size_t size, int max_side, picture *out) {
    return decode_picture(data, size, max_side, false, out);
}
