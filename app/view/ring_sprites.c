#include "app/view/ring_sprites.h"

#include "render/sprites/atlas.h"

#include <stdlib.h>
#include <string.h>

enum {
    COUNT = RING_SPRITE_LARGEST + 1,
    LARGEST_SIDE = 2 * (RING_SPRITE_LARGEST + RING_SPRITE_WIDTH)
};

static int half_side(int radius) {
    return radius + RING_SPRITE_WIDTH;
}

static void paint_ring(const picture *image, int radius) {
    const vec middle = {half_side(radius), half_side(radius)};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const double off = fabs(vec_distance((vec){x + 0.5, y + 0.5}, middle) - radius);
            picture_at(image, x, y)[3] =
                (uint8_t)(255 * clamp(RING_SPRITE_WIDTH / 2.0 + 0.5 - off, 0, 1));
        }
    }
}

scree_status ring_sprites_create(ring_sprites *out) {
    const size_t each = gl_texture_bytes(LARGEST_SIDE, LARGEST_SIDE, false);
    uint8_t *rgba = malloc((COUNT + 1) * each);
    if (!rgba) {
        return status_no_memory();
    }
    memset(rgba, 255, (COUNT + 1) * each);
    /* The last picture is left white. */
    picture pictures[COUNT + 1];
    for (int i = 0; i <= COUNT; i++) {
        const int side = min_int(2 * half_side(i), LARGEST_SIDE);
        pictures[i] = (picture){side, side, rgba + (size_t)i * each};
        if (i < COUNT) {
            paint_ring(&pictures[i], i);
        }
    }
    region regions[COUNT + 1];
    const scree_status status = atlas_create(pictures, COUNT + 1, regions);
    free(rgba);
    TRY(status);
    memcpy(out->of_radius, regions, sizeof out->of_radius);
    const region white = regions[COUNT];
    const float u = (white.u0 + white.u1) / 2, v = (white.v0 + white.v1) / 2;
    out->solid = (region){white.texture, u, v, u, v};
    return status;
}

void ring_sprites_release(ring_sprites *rings) {
    glDeleteTextures(1, &rings->solid.texture);
}

void ring_sprites_draw(const ring_sprites *rings, batch *batch, vec centre, double radius,
                       double pixel, colour tint) {
    const int nearest = (int)clamp(round(radius / pixel), 0, RING_SPRITE_LARGEST);
    const double half = radius + RING_SPRITE_WIDTH * pixel;
    batch_box(batch, rings->of_radius[nearest], box_around(centre, centre, half), tint);
}
