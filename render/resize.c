#include "render/resize.h"

#include <stb/stb_image_resize.h>
#include <stdlib.h>
#include <string.h>

scree_status resize_picture(const picture *image, int width, int height, bool tiles, picture *out) {
    const size_t size = (size_t)width * (size_t)height * 4;
    *out = (picture){width, height, malloc(size)};
    if (!out->rgba) {
        return status_no_memory();
    }
    if (image->width == width && image->height == height) {
        memcpy(out->rgba, image->rgba, size);
    } else if (!stbir_resize_uint8_generic(image->rgba, image->width, image->height, 0, out->rgba,
                                           width, height, 0, 4,
                                           tiles ? STBIR_ALPHA_CHANNEL_NONE : 3, 0,
                                           tiles ? STBIR_EDGE_WRAP : STBIR_EDGE_CLAMP,
                                           STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR, NULL)) {
        free(out->rgba);
        out->rgba = NULL;
        return status_no_memory();
    }
    return status_ok();
}
