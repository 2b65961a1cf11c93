/* scree/renderer.h: draws a terrain in one pass, on OpenGL 3.3 core or OpenGL ES 3.0.
 *
 * You own the context and the framebuffer. For every call, including the one that destroys a
 * renderer, the context in which it was created must be current on the calling thread. It notices
 * edits to the terrain by itself.
 *
 * Memory: with the built-in images a renderer holds 65 MiB of textures at 1280x720, 94 at 1920x1080
 * and 252 at 3840x2160. With transparent air it holds 54, 69 and 150. That does not grow with the
 * terrain or the zoom. All but 41 MiB of it is kept for each of up to four views that are drawn in
 * turn, and is freed some time after a view was last drawn.
 *
 * GL state: a call changes the following, and restores them all before it returns.
 * - The framebuffer bindings, the viewport, the scissor box and the colour mask.
 * - Blending, with its function and equation.
 * - Culling, and the depth, stencil and scissor tests.
 * - The program and the vertex array.
 * - The array buffer, the pixel unpack buffer and the unpack parameters.
 * - The active texture unit, and the 2D textures and samplers of units 0 to 8. */
#ifndef SCREE_PUBLIC_RENDERER_H
#define SCREE_PUBLIC_RENDERER_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct scree_renderer scree_renderer;

/* A loader finds a GL function by name, as glfwGetProcAddress and eglGetProcAddress do. */
typedef void (*scree_gl_function)(void);
typedef scree_gl_function (*scree_gl_loader)(const char *name);

/* An image is 8-bit RGBA, not premultiplied, with its top row first. Each side may be up to
 * 8,192 pixels. The renderer copies the pixels. If `rgba` is NULL, it uses a built-in image. */
typedef struct scree_image {
    int width, height;
    const uint8_t *rgba;
} scree_image;

typedef struct scree_renderer_def {
    size_t size;
    const scree_terrain *terrain; /* The renderer borrows this. */
    scree_gl_loader loader;
    scree_image ground; /* This repeats in both directions. */
    /* This repeats too. Unless it is wholly opaque, its alpha is how far roots reach into the
     * ground. */
    scree_image crust;
    scree_image sky; /* This is stretched over the view. */
    /* This is a skyline that repeats sideways. Its bottom row must be opaque. */
    scree_image parallax;
    double ground_size, crust_size; /* The width of one repeat in world units, from 16 to 16,384. */
    double crust_thickness;         /* In world units, from 2 to 60. */
    /* If this is true, no sky is drawn, and the ground is blended over what the framebuffer
     * holds. */
    bool transparent_air;
} scree_renderer_def;

static inline scree_renderer_def scree_renderer_def_default(void) {
    const scree_image none = {0, 0, NULL};
    const scree_renderer_def def = {
        sizeof(scree_renderer_def), NULL, NULL, none, none, none, none, 512, 300, 15, false};
    return def;
}

/* Creates a renderer. `*made` is NULL after a failure. */
SCREE_API scree_status scree_renderer_create(const scree_renderer_def *def, scree_renderer **made);

/* Passing NULL does nothing. */
SCREE_API void scree_renderer_destroy(scree_renderer *renderer);

typedef struct scree_view {
    size_t size;
    scree_vec centre;
    double height_units; /* The height of the world that is shown, from 1 to 20,000,000. */
    /* The view's size in pixels, up to 8,192 each way. It starts at the framebuffer's
     * bottom-left corner. */
    int width, height;
    double seconds; /* The time, which only makes the stars twinkle. */
} scree_view;

static inline scree_view scree_view_default(void) {
    const scree_view view = {sizeof(scree_view), {640, 360}, 720, 1280, 720, 0};
    return view;
}

/* Draws into the bound framebuffer. Unless the air is transparent, it writes every pixel of the
 * view. While the size changes from call to call, the sky may be stretched from an earlier size. */
SCREE_API scree_status scree_renderer_draw(scree_renderer *renderer, const scree_view *view);

#ifdef __cplusplus
}
#endif

#endif
