/* scree/renderer.h: draws a terrain in one pass, on OpenGL 3.3 core or OpenGL ES 3.0.
 *
 * You own the context and the framebuffer. Every call, destroying too, needs the context that the
 * renderer was made in to be current on the calling thread. It holds about 45 MiB of textures,
 * whatever the size of the terrain, and finds edits by itself.
 *
 * GL state: a call changes the following, and puts them all back before it returns. The viewport
 * and the colour mask; blending, its function and equation; the depth, stencil and scissor tests
 * and culling; the program and vertex array; the array and pixel unpack buffers; the unpack
 * parameters; the active texture unit; and the 2D textures and samplers of units 0 to 8. */
#ifndef SCREE_PUBLIC_RENDERER_H
#define SCREE_PUBLIC_RENDERER_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct scree_renderer scree_renderer;

/* Such as glfwGetProcAddress or eglGetProcAddress. */
typedef void (*scree_gl_function)(void);
typedef scree_gl_function (*scree_gl_loader)(const char *name);

/* 8-bit RGBA, top row first, not premultiplied, up to 8,192 a side. With no pixels, the built-in
 * one is used. The pixels are copied. */
typedef struct scree_image {
    int width, height;
    const uint8_t *rgba;
} scree_image;

typedef struct scree_renderer_def {
    size_t size;
    const scree_terrain *terrain; /* Borrowed. */
    scree_gl_loader loader;
    scree_image ground;   /* Tiles. */
    scree_image crust;    /* Tiles. Unless it is opaque, alpha is how far roots reach in. */
    scree_image sky;      /* Stretched over the view. */
    scree_image parallax; /* A skyline that tiles sideways, with an opaque bottom row. */
    double ground_size, crust_size; /* World units across one repeat, from 16 to 16,384. */
    double crust_thickness;         /* World units, from 2 to 60. */
    bool transparent_air;           /* Draws no sky, and blends the ground over what is there. */
} scree_renderer_def;

static inline scree_renderer_def scree_renderer_def_default(void) {
    const scree_image none = {0, 0, NULL};
    const scree_renderer_def def = {
        sizeof(scree_renderer_def), NULL, NULL, none, none, none, none, 512, 300, 15, false};
    return def;
}

/* `*made` is NULL after a failure. */
SCREE_API scree_status scree_renderer_create(const scree_renderer_def *def, scree_renderer **made);

/* NULL is harmless. */
SCREE_API void scree_renderer_destroy(scree_renderer *renderer);

typedef struct scree_view {
    size_t size;
    scree_vec centre;
    double height_units; /* Of the world that is shown, from 1 to 20,000,000. */
    int width, height;   /* Pixels from the framebuffer's bottom-left corner, up to 8,192. */
    double seconds;      /* Animates the stars. */
} scree_view;

static inline scree_view scree_view_default(void) {
    const scree_view view = {sizeof(scree_view), {640, 360}, 720, 1280, 720, 0};
    return view;
}

/* Into the bound framebuffer. Unless the air is transparent, it writes every pixel of the view. */
SCREE_API scree_status scree_renderer_draw(scree_renderer *renderer, const scree_view *view);

#ifdef __cplusplus
}
#endif

#endif
