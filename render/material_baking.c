#include "render/material_baking.h"

#include <assert.h>
#include <math.h>
#include <stddef.h>

#define AMBIENT 0.4F
#define SHINE 0.55F
enum { SHINE_SQUARINGS = 4 }; /* Four squarings make a specular exponent of 16. */

/* x runs to the right, y up the picture and z out of it. */
typedef struct direction {
    float x, y, z;
} direction;

static const direction towards_sun = {-0.372F, 0.603F, 0.706F};

static float dot(direction a, direction b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static direction unit(direction along) {
    const float scale = 1 / sqrtf(dot(along, along));
    return (direction){along.x * scale, along.y * scale, along.z * scale};
}

/* Returns the cosine between two unit directions, or 0 if they point apart. */
static float facing(direction a, direction b) {
    const float cosine = dot(a, b);
    return cosine > 0 ? cosine : 0;
}

/* No byte equals the middle of its range, so the vector always has a length. */
static direction decode_normal(const uint8_t *rgb) {
    return unit(
        (direction){(float)rgb[0] - 127.5F, (float)rgb[1] - 127.5F, (float)rgb[2] - 127.5F});
}

static float highlight(direction normal, direction halfway) {
    float strength = facing(normal, halfway);
    for (int i = 0; i < SHINE_SQUARINGS; i++) {
        strength *= strength;
    }
    return strength;
}

/* This is Blinn-Phong shading, scaled so that a flat surface keeps its colour. */
void material_bake(picture *diffuse, const picture *normals, const picture *specular, colour tint) {
    assert(!normals->rgba ||
           (normals->width == diffuse->width && normals->height == diffuse->height));
    assert(!specular->rgba ||
           (specular->width == diffuse->width && specular->height == diffuse->height));
    const direction halfway = unit((direction){towards_sun.x, towards_sun.y, towards_sun.z + 1});
    const float tints[] = {tint.r, tint.g, tint.b};
    for (size_t at = 0; at < (size_t)diffuse->width * (size_t)diffuse->height * 4; at += 4) {
        const direction normal =
            normals->rgba ? decode_normal(normals->rgba + at) : (direction){0, 0, 1};
        const float lit = AMBIENT + (1 - AMBIENT) * facing(normal, towards_sun) / towards_sun.z;
        const float shine =
            specular->rgba ? SHINE * (float)specular->rgba[at] * highlight(normal, halfway) : 0;
        for (size_t i = 0; i < 3; i++) {
            const float value = (float)diffuse->rgba[at + i] * tints[i] * lit + shine + 0.5F;
            diffuse->rgba[at + i] = (uint8_t)(value < 255 ? value : 255);
        }
    }
}
