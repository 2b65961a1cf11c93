/* stage.h: a public renderer with a terrain, a headless context and a target of its own. */
#ifndef SCREE_STAGE_H
#define SCREE_STAGE_H

#include "render/target.h"
#include "tests/support/canvas.h"

#include <scree/renderer.h>

enum { STAGE_WIDTH = 320, STAGE_HEIGHT = 180 };

/* Makes flat ground 300 units high with a crater in it, at `scale` times the usual size. */
static inline scree_terrain *stage_terrain(double scale, bool y_down) {
    scree_terrain_def def = scree_terrain_def_default();
    def.width = 400;
    def.height = 200;
    def.texel_size = 4 * scale;
    def.y_down = y_down;
    scree_terrain *terrain = NULL;
    assert_ok(scree_terrain_create(&def, &terrain));
    scree_brush_def brush = scree_brush_def_default();
    brush.mode = SCREE_FILL;
    brush.from.y = brush.to.y = y_down ? 800 * scale : 0;
    brush.to.x = 1600 * scale;
    brush.radius = 300 * scale;
    assert_ok(scree_terrain_brush(terrain, &brush));
    brush.mode = SCREE_BLAST;
    brush.from = (scree_vec){900 * scale, (y_down ? 600 : 200) * scale};
    brush.radius = 64 * scale;
    assert_ok(scree_terrain_brush(terrain, &brush));
    return terrain;
}

typedef struct stage {
    offscreen *context;
    render_target target;
    scree_terrain *terrain;
    scree_renderer *renderer;
    scree_view view;
} stage;

static inline stage stage_open(offscreen_api api, scree_renderer_def def, scree_terrain *terrain) {
    stage made = {.terrain = terrain, .view = scree_view_default()};
    made.view.width = STAGE_WIDTH;
    made.view.height = STAGE_HEIGHT;
    def.terrain = terrain;
    def.loader = offscreen_gl_loader();
    assert_ok(offscreen_open(api, &made.context));
    assert_ok(target_create(STAGE_WIDTH, STAGE_HEIGHT, &made.target));
    assert_ok(scree_renderer_create(&def, &made.renderer));
    return made;
}

static inline stage stage_open_usual(offscreen_api api) {
    return stage_open(api, scree_renderer_def_default(), stage_terrain(1, false));
}

static inline void stage_close(stage *closed) {
    scree_renderer_destroy(closed->renderer);
    scree_terrain_destroy(closed->terrain);
    target_release(&closed->target);
    offscreen_close(closed->context);
}

static inline void stage_clear_to_magenta(void) {
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static inline picture stage_read_back(void) {
    picture shot;
    check(glGetError(), ==, GL_NO_ERROR);
    assert_ok(target_read(STAGE_WIDTH, STAGE_HEIGHT, &shot));
    return shot;
}

static inline picture stage_draw(const stage *on) {
    stage_clear_to_magenta();
    assert_ok(scree_renderer_draw(on->renderer, &on->view));
    return stage_read_back();
}

static inline picture stage_draw_and_close(stage on) {
    const picture shot = stage_draw(&on);
    stage_close(&on);
    return shot;
}

static inline bool is_magenta(const picture *shot, int x, int y) {
    return memcmp(picture_at(shot, x, STAGE_HEIGHT - 1 - y), (uint8_t[]){255, 0, 255}, 3) == 0;
}

/* Frees both pictures. */
static inline int difference(picture a, picture b) {
    const int greatest = picture_difference(&a, &b);
    free(a.rgba);
    free(b.rgba);
    return greatest;
}

#endif
