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
 * GL state: a call sets whatever would change the picture, and restores it all before it returns.
 * That is the bindings of framebuffers, buffers, the program, the vertex array and texture units 0
 * to 13; the viewport and the clip origin; each attachment's blending and mask; the unpack
 * parameters; the polygon mode; and tests and switches such as GL_FRAMEBUFFER_SRGB and
 * GL_RASTERIZER_DISCARD. Only the first colour attachment is drawn to, and colours are written as
 * they are in your images. There are three exceptions:
 * - If the current program has been deleted, none is current afterwards, as GL then frees it.
 * - OpenGL ES always converts what is written to an sRGB attachment, so use a linear one there.
 * - Transform feedback and conditional rendering must not be active. */
#ifndef SCREE_PUBLIC_RENDERER_H
#define SCREE_PUBLIC_RENDERER_H

#include <scree/terrain.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct scree_renderer scree_renderer;

/* A loader finds a GL function by name, as glfwGetProcAddress and eglGetProcAddress do. */
typedef void (*scree_gl_function)(void);
typedef scree_gl_function (*scree_gl_loader)(const char *name);

/* Each side of an image may be up to 8,192 pixels. If its `rgba` is NULL, a built-in image is used.
 * Artwork and the pictures of materials belong to the terrain, and need nothing here. */
typedef struct scree_renderer_def {
    size_t size;
    const scree_terrain *terrain; /* The renderer borrows this. */
    scree_gl_loader loader;
    scree_image ground; /* This repeats in both directions. */
    /* This repeats too. Unless it is wholly opaque, its alpha is how far roots reach into the
     * ground. */
    scree_image crust;
    scree_image sky; /* This is stretched over the view. */
    /* This is a skyline that repeats sideways, in front of the sky. Its bottom row must be opaque.
     * For a backdrop with no skyline, draw your own and set `transparent_air`. */
    scree_image parallax;
    double ground_size, crust_size; /* The width of one repeat in `size_unit`s. */
    double crust_thickness;         /* In `size_unit`s. */
    /* If this is true, no sky is drawn, and the ground is blended over what the framebuffer
     * holds. */
    bool transparent_air;
    /* The length, in your units, that the sizes here count in. If it is 0, it is one world unit
     * (see scree_terrain_def), which suits the default sizes. A repeat may be from 16 to 16,384
     * world units, and the crust from 2 to 60. */
    double size_unit;
    /* The width of one repeat of a material's picture, or 0 for 512 world units. */
    double material_size;
    /* If this is true, the ground's image is tiled as it is. Otherwise it is bent, banded and
     * tinted like rock, and from afar it is enlarged eightfold to hide that it repeats. */
    bool plain_ground;
    bool no_crust;
    /* How bright the places are that daylight reaches, and those that it does not, from 0.05 to 1.
     * Daylight comes from air that has no wall behind it. While both are 1 there is no darkness,
     * and lights do nothing. Otherwise the lamps of an opened world shine, and artwork is shaded
     * too. */
    double daylight, dark;
} scree_renderer_def;

static inline scree_renderer_def scree_renderer_def_default(void) {
    scree_renderer_def def;
    memset(&def, 0, sizeof def);
    def.size = sizeof def;
    def.ground_size = 512;
    def.crust_size = 300;
    def.crust_thickness = 15;
    def.daylight = def.dark = 1;
    return def;
}

/* Creates a renderer. `*made` is NULL after a failure. */
SCREE_API scree_status scree_renderer_create(const scree_renderer_def *def, scree_renderer **made);

/* Passing NULL does nothing. */
SCREE_API void scree_renderer_destroy(scree_renderer *renderer);

/* To put sprites between these, draw them in this order, in separate calls with the same view. */
typedef enum scree_part {
    SCREE_PART_SKY = 1,
    SCREE_PART_WALL = 2,   /* It is left out where solid ground is going to hide it. */
    SCREE_PART_GROUND = 4, /* Water is drawn with this. */
    SCREE_PART_ALL = 7
} scree_part;

typedef struct scree_view {
    size_t size;
    scree_vec centre;
    double height_units; /* The height of the world that is shown. */
    int width, height;   /* The view's size in pixels, up to 8,192 each way. */
    double seconds;      /* The time, which only makes stars twinkle and waterfalls ripple. */
    int x, y;            /* Where the view starts in the framebuffer, as for glViewport. */
    double angle; /* The direction in the world of the view's x axis. The sky stays upright. */
    int parts;    /* A set of scree_part. */
} scree_view;

static inline scree_view scree_view_default(void) {
    const scree_view view = {sizeof(scree_view), {640, 360}, 720, 1280, 720, 0, 0, 0, 0,
                             SCREE_PART_ALL};
    return view;
}

/* Draws into the bound framebuffer. With the sky it writes every pixel of the view, and without it
 * blends over what is there. All parts at an angle of 0 take a single pass. While the size changes
 * from call to call, the sky may be stretched from an earlier size. */
SCREE_API scree_status scree_renderer_draw(scree_renderer *renderer, const scree_view *view);

typedef struct scree_light {
    scree_vec position;
    /* It fades to nothing at this distance. That is in your units, and may be up to 4,000 world
     * units. */
    double reach;
    double red, green, blue; /* From 0 to 16. At 1 the light turns the dark to about daylight. */
    /* A beam shines within `spread` radians of the angle `direction`. With a spread of 0 it shines
     * all round. */
    double direction, spread;
} scree_light;

/* Sets up to 256 lights for the pictures that follow. The ground casts soft shadows from them. They
 * are cast again in every picture, at a cost that goes by how much of the view they reach. */
SCREE_API scree_status scree_renderer_set_lights(scree_renderer *renderer,
                                                 const scree_light *lights, int count);

/* Gives the light at a point of the last picture, as red, green and blue from 0 to 1. Multiply a
 * sprite's colour by it. This makes no GL call. */
SCREE_API scree_status scree_renderer_light_at(const scree_renderer *renderer, scree_vec point,
                                               double rgb[3]);

/* Blends a piece of the renderer's terrain over the view, with its centre of mass at `where`. */
SCREE_API scree_status scree_renderer_draw_piece(scree_renderer *renderer, const scree_view *view,
                                                 const scree_piece *piece, scree_pose where);

/* Has the driver compile one more of the shaders that drawing can need, so that no frame stalls
 * later. Call it until `*share_done` is 1, after pinning any artwork, and with the framebuffer
 * bound that you will draw into. It draws over the bottom-left 16 by 16 pixels of that. */
SCREE_API scree_status scree_renderer_warm_up(scree_renderer *renderer, const scree_view *view,
                                              double *share_done);

#ifdef __cplusplus
}
#endif

#endif
