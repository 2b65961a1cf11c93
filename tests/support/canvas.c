#include "tests/support/canvas.h"

#include "render/target.h"

int canvas_open(void **state) {
    canvas *opened = *state = calloc(1, sizeof *opened);
    require(opened);
    assert_ok(offscreen_open(OFFSCREEN_GL, &opened->context));
    assert_ok(theme_load(THEME_DEFAULT, &opened->theme));
    return 0;
}

int canvas_close(void **state) {
    canvas *opened = *state;
    theme_release(&opened->theme);
    offscreen_close(opened->context);
    free(opened);
    return 0;
}

terrain_pass *canvas_renderer(void **state, const scree_terrain *terrain) {
    terrain_pass *made = NULL;
    assert_ok(renderer_create(terrain, &((canvas *)*state)->theme, &made));
    return made;
}

picture canvas_draw(terrain_pass *renderer, viewport view, double seconds, render_mode mode) {
    render_target target;
    picture shot;
    assert_ok(target_create(view.width, view.height, &target));
    glClearColor(1, 0, 1, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_ok(renderer_draw(renderer, &view, seconds, mode));
    assert_ok(target_read(view.width, view.height, &shot));
    target_release(&target);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return shot;
}

int picture_difference(const picture *a, const picture *b) {
    check(a->width, ==, b->width);
    check(a->height, ==, b->height);
    int greatest = 0;
    for (int i = 0; i < a->width * a->height * 4; i++) {
        greatest = max_int(greatest, abs(a->rgba[i] - b->rgba[i]));
    }
    return greatest;
}

double mask_surface(const picture *mask, int x) {
    double height = 0;
    for (int y = 0; y < mask->height; y++) {
        height += *picture_at(mask, x, y) / 255.0;
    }
    return height;
}
