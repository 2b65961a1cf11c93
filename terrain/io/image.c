#include "terrain/io/image.h"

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
    return status_fail(SCREE_BAD_DATA, "the image is damaged: %s",
                       reason && *reason ? reason : "its pixels cannot be decoded");
}

scree_status image_decode(const uint8_t *data, size_t size, bool keep_depth, image *out) {
    *out = (image){0};
    image_facts facts;
    TRY(image_check(data, size, &facts));
    memcpy(out->mark, facts.mark, sizeof out->mark);
    out->noisy = facts.lossy;
    errno = 0;
    out->deep = keep_depth && stbi_is_16_bit_from_memory(data, (int)size);
    /* Left to itself, stb_image adds an alpha channel for a tRNS chunk without counting it. */
    out->channels = facts.colour_keyed ? 4 : 0;
    int *counted = out->channels ? NULL : &out->channels;
    if (out->deep) {
        out->samples = stbi_load_16_from_memory(data, (int)size, &out->width, &out->height, counted,
                                                out->channels);
    } else {
        out->samples = stbi_load_from_memory(data, (int)size, &out->width, &out->height, counted,
                                             out->channels);
    }
    return out->samples ? status_ok() : decoding_failed();
}

scree_status image_decode_picture(const uint8_t *data, size_t size, int max_side, picture *out) {
    *out = (picture){0};
    image_facts facts;
    TRY(image_check(data, size, &facts));
    if (facts.width > max_side || facts.height > max_side) {
        return status_fail(SCREE_TOO_LARGE, "%dx%d pixels is too large: the limit is %d a side",
                           (int)facts.width, (int)facts.height, max_side);
    }
    errno = 0;
    out->rgba = stbi_load_from_memory(data, (int)size, &out->width, &out->height, NULL, 4);
    return out->rgba ? status_ok() : decoding_failed();
}
