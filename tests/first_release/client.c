/* A program that is compiled against the first release's headers, which lie beside it, and calls
 * all 16 of its functions in today's library. Each struct is on the heap at its old size, so that
 * the sanitizers see any use past its end. */
#include "scree/collider.h"
#include "scree/renderer.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition)
#define CALL(call) expect((call).code == SCREE_OK, #call)
#define ON_HEAP(type)                                                                              \
    copy((type[]){type##_default()}, sizeof(type)) /* NOLINT(bugprone-macro-parentheses) */

enum { SIDE = 64, TEXEL = 32, FLOOR = SIDE / 2 * TEXEL };

static void expect(bool holds, const char *text) {
    if (!holds) {
        fprintf(stderr, "This failed: %s\n", text);
        exit(1);
    }
}

static void *copy(const void *value, size_t size) {
    void *made = malloc(size);
    EXPECT(made != NULL);
    return memcpy(made, value, size);
}

/* The lower half of the map is ground. */
static scree_terrain *make_floor(void) {
    scree_terrain *terrain = NULL;
    scree_terrain_def *def = ON_HEAP(scree_terrain_def);
    def->width = def->height = SIDE;
    CALL(scree_terrain_create(def, &terrain));
    *def = scree_terrain_def_default();
    CALL(scree_terrain_info(terrain, def));
    EXPECT(def->width == SIDE && def->height == SIDE && def->texel_size == TEXEL);
    free(def);

    uint8_t texels[SIDE * SIDE];
    memset(texels, 255, sizeof texels);
    CALL(scree_terrain_write(terrain, (scree_rect){0, 0, SIDE, SIDE / 2}, texels, SIDE));
    CALL(scree_terrain_read(terrain, (scree_rect){0, SIDE / 2 - 1, 1, 2}, texels, 1));
    EXPECT(texels[0] == 255 && texels[1] == 0);
    return terrain;
}

static void query_and_dig(scree_terrain *terrain) {
    scree_hit hit;
    CALL(scree_terrain_raycast(terrain, (scree_vec){500, 2000}, (scree_vec){500, 0}, &hit));
    EXPECT(hit.hit && fabs(hit.point.y - FLOOR) < 0.1 && hit.normal.y > 0.999);

    uint64_t before = 0, after = 0;
    double density = 1;
    scree_brush_def *brush = ON_HEAP(scree_brush_def);
    brush->from = brush->to = (scree_vec){1800, 500};
    brush->radius = 150;
    CALL(scree_terrain_revision(terrain, NULL, &before));
    CALL(scree_terrain_brush(terrain, brush));
    CALL(scree_terrain_revision(terrain, NULL, &after));
    CALL(scree_terrain_sample(terrain, brush->from, &density));
    EXPECT(after > before && density < 0.01);
    free(brush);
}

static void drop_ball(const scree_terrain *terrain) {
    scree_collider *collider = NULL;
    scree_collider_def *def = ON_HEAP(scree_collider_def);
    cpSpace *space = def->space = cpSpaceNew();
    def->terrain = terrain;
    CALL(scree_collider_create(def, &collider));
    free(def);
    CALL(scree_collider_require(collider, cpBBNew(0, FLOOR - 50, 100, FLOOR + 50)));
    EXPECT(cpSpacePointQueryNearest(space, cpv(50, FLOOR), 2, CP_SHAPE_FILTER_ALL, NULL) != NULL);

    cpBody *ball = cpSpaceAddBody(space, cpBodyNew(1, 100));
    cpBodySetPosition(ball, cpv(1000, FLOOR + 100));
    cpShape *shape = cpSpaceAddShape(space, cpCircleShapeNew(ball, 20, cpvzero));
    cpSpaceSetGravity(space, cpv(0, -900));
    for (int i = 0; i < 240; i++) {
        CALL(scree_collider_update(collider, 1.0 / 120));
        cpSpaceStep(space, 1.0 / 120);
    }
    EXPECT(fabs(cpBodyGetPosition(ball).y - (FLOOR + 20)) < 1);
    scree_collider_destroy(collider);
    cpSpaceFree(space);
    cpShapeFree(shape);
    cpBodyFree(ball);
}

static EGLDisplay open_context(void) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config = NULL;
    EGLint count = 0;
    EXPECT(eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API));
    eglChooseConfig(display,
                    (EGLint[]){EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                               EGL_OPENGL_BIT, EGL_RED_SIZE, 8, EGL_NONE},
                    &config, 1, &count);
    EGLSurface surface = eglCreatePbufferSurface(
        display, config, (EGLint[]){EGL_WIDTH, SIDE, EGL_HEIGHT, SIDE, EGL_NONE});
    EGLContext context = eglCreateContext(
        display, config, NULL,
        (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE});
    EXPECT(eglMakeCurrent(display, surface, surface, context));
    return display;
}

static void draw(const scree_terrain *terrain) {
    EGLDisplay display = open_context();
    scree_renderer *renderer = NULL;
    scree_renderer_def *def = ON_HEAP(scree_renderer_def);
    def->terrain = terrain;
    def->loader = eglGetProcAddress;
    def->ground = (scree_image){1, 1, (const uint8_t[]){0, 0, 200, 255}};
    def->transparent_air = true;
    CALL(scree_renderer_create(def, &renderer));
    free(def);

    scree_view *view = ON_HEAP(scree_view);
    view->centre = (scree_vec){1000, FLOOR};
    view->width = view->height = SIDE;
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    CALL(scree_renderer_draw(renderer, view));
    free(view);
    uint8_t column[SIDE][4];
    glReadPixels(SIDE / 2, 0, 1, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, column);
    EXPECT(column[SIDE / 4][0] == 0 && column[SIDE / 4][2] > 80);
    EXPECT(column[3 * SIDE / 4][0] == 255 && column[3 * SIDE / 4][2] == 0);
    scree_renderer_destroy(renderer);
    eglMakeCurrent(display, NULL, NULL, NULL);
    eglTerminate(display);
}

int main(void) {
    scree_terrain *terrain = make_floor();
    query_and_dig(terrain);
    drop_ball(terrain);
    draw(terrain);
    scree_terrain_destroy(terrain);
}
