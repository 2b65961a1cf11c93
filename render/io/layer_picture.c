#include "render/io/layer_picture.h"

#include "terrain/io/image.h"
#include "terrain/io/layer_file.h"

#include <cglm/cglm.h>
#include <stb/stb_image_resize.h>

#define AMBIENT 0.4F
#define SHINE 0.55F
#define TOWARDS_SUN                                                                                \
    { -0.372F, 0.603F, 0.706F } /* x right, y up the picture, z out of it. */

static scree_status resize(picture *image, int width, int height, layer_kind kind) {
    if (image->width == width && image->height == height) {
        return status_ok();
    }
    picture sized = {width, height, malloc((size_t)width * (size_t)height * 4)};
    const bool tiles = kind == LAYER_MATERIAL;
    const bool done = sized.rgba && stbir_resize_uint8_generic(
                                        image->rgba, image->width, image->height, 0, sized.rgba,
                                        width, height, 0, 4, tiles ? STBIR_ALPHA_CHANNEL_NONE : 3,
                                        0, tiles ? STBIR_EDGE_WRAP : STBIR_EDGE_CLAMP,
                                        STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR, NULL);
    free(image->rgba);
    *image = sized;
    return done ? status_ok() : status_no_memory();
}

static scree_status decode_maps(const layer *source, layer_kind kind, int side,
                                picture maps[ART_MAPS]) {
    int width = side;
    int height = side;
    for (int map = 0; map < ART_MAPS; map++) {
        const art_file *file = source->art[map];
        if (!file) {
            continue;
        }
        TRY(image_decode_picture(file->bytes, file->size, LAYER_ART_MAX_SIDE, &maps[map]));
        if (map == ART_DIFFUSE && kind == LAYER_DECORATION) {
            const int longest = max_int(side, max_int(maps[map].width, maps[map].height));
            width = max_int(1, maps[map].width * side / longest);
            height = max_int(1, maps[map].height * side / longest);
        }
        TRY(resize(&maps[map], width, height, kind));
    }
    return status_ok();
}

/* Blinn-Phong, scaled so that a flat surface keeps its colour. */
static void light(const picture maps[ART_MAPS], colour tint) {
    vec3 sun = TOWARDS_SUN;
    vec3 halfway = {sun[0], sun[1], sun[2] + 1};
    glm_vec3_normalize(halfway);
    const float tints[] = {tint.r, tint.g, tint.b};
    const picture *diffuse = &maps[ART_DIFFUSE];
    for (size_t at = 0; at < (size_t)diffuse->width * (size_t)diffuse->height * 4; at += 4) {
        vec3 normal = {0, 0, 1};
        if (maps[ART_NORMAL].rgba) {
            const uint8_t *stored = maps[ART_NORMAL].rgba + at;
            glm_vec3_normalize_to((vec3){(float)stored[0] - 127.5F, (float)stored[1] - 127.5F,
                                         (float)stored[2] - 127.5F},
                                  normal);
        }
        const float lit = AMBIENT + (1 - AMBIENT) * glm_max(glm_vec3_dot(normal, sun), 0) / sun[2];
        const float facing =
            glm_pow2(glm_pow2(glm_pow2(glm_pow2(glm_max(glm_vec3_dot(normal, halfway), 0)))));
        const float shine =
            maps[ART_SPECULAR].rgba ? SHINE * (float)maps[ART_SPECULAR].rgba[at] * facing : 0;
        for (size_t i = 0; i < 3; i++) {
            diffuse->rgba[at + i] =
                (uint8_t)glm_min((float)diffuse->rgba[at + i] * tints[i] * lit + shine + 0.5F, 255);
        }
    }
}

scree_status layer_picture_load(const layer *source, layer_kind kind, int side, picture *out) {
    picture maps[ART_MAPS] = {{0}};
    const scree_status status = decode_maps(source, kind, side, maps);
    *out = (picture){0};
    if (!status.code) {
        light(maps, colour_hex(source->tint, 1));
        *out = maps[ART_DIFFUSE];
        maps[ART_DIFFUSE].rgba = NULL;
    }
    for (int map = 0; map < ART_MAPS; map++) {
        free(maps[map].rgba);
    }
    return status_about(source->name, status);
}
