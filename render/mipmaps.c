#include "render/mipmaps.h"

#include "base/geometry.h"

#include <stdlib.h>

/* `out` may be `rgba`. */
static void halve(const uint8_t *rgba, int width, int height, uint8_t *out) {
    const size_t right = width > 1 ? 4 : 0, below = height > 1 ? (size_t)width * 4 : 0;
    for (int y = 0; y < max_int(1, height / 2); y++) {
        const uint8_t *in = rgba + (size_t)y * 2 * below;
        for (int x = 0; x < max_int(1, width / 2); x++, in += 8, out += 4) {
            for (size_t i = 0; i < 4; i++) {
                out[i] =
                    (uint8_t)((in[i] + in[right + i] + in[below + i] + in[below + right + i] + 2) /
                              4);
            }
        }
    }
}

void mipmaps_upload(int slice, int width, int height, const uint8_t *rgba) {
    uint8_t *smaller = malloc(gl_texture_bytes(width / 2 + 1, height / 2 + 1, false));
    for (int level = 0;; level++) {
        if (slice == MIPMAPS_NO_SLICE) {
            glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, rgba);
        } else {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, slice, width, height, 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, rgba);
        }
        if (!smaller || (width == 1 && height == 1)) {
            break;
        }
        halve(rgba, width, height, smaller);
        rgba = smaller;
        width = max_int(1, width / 2);
        height = max_int(1, height / 2);
    }
    free(smaller);
}
