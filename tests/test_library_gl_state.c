/* The public renderer as a guest in its host's context, which it must leave as it was. */
#include "tests/support/stage.h"

TEST(the_hosts_state_neither_shows_nor_changes) {
    static const GLenum switches[] = {GL_SCISSOR_TEST,  GL_RASTERIZER_DISCARD, GL_CULL_FACE,
                                      GL_BLEND,         GL_FRAMEBUFFER_SRGB,   GL_COLOR_LOGIC_OP,
                                      GL_CLIP_DISTANCE0};
    for (int is_gles = 0; is_gles < 2; is_gles++) {
        const offscreen_api api = is_gles ? OFFSCREEN_GLES : OFFSCREEN_GL;
        const int count = is_gles ? 4 : COUNT_OF(switches);
        const picture expected = stage_draw_and_close(stage_open_usual(api));
        stage on = stage_open_usual(api);
        if (!is_gles) {
            glBindTexture(GL_TEXTURE_2D, on.target.texture);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, STAGE_WIDTH, STAGE_HEIGHT, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, NULL);
            glBindTexture(GL_TEXTURE_2D, 0);
            glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
            glLogicOp(GL_INVERT);
        }
        for (int i = 0; i < count; i++) {
            glEnable(switches[i]);
        }
        glScissor(0, 0, 1, 1);
        glCullFace(GL_FRONT_AND_BACK);
        glColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);
        glPixelStorei(GL_UNPACK_SKIP_ROWS, 3);
        glActiveTexture(GL_TEXTURE3);
        assert_ok(scree_renderer_draw(on.renderer, &on.view));
        GLint skipped = 0, unit = 0, mode[2] = {GL_LINE};
        glGetIntegerv(GL_UNPACK_SKIP_ROWS, &skipped);
        glGetIntegerv(GL_ACTIVE_TEXTURE, &unit);
        if (!is_gles) {
            glGetIntegerv(GL_POLYGON_MODE, mode);
        }
        check(skipped, ==, 3);
        check(unit, ==, GL_TEXTURE3);
        check(mode[0], ==, GL_LINE);
        for (int i = 0; i < count; i++) {
            require(glIsEnabled(switches[i]));
            glDisable(switches[i]);
        }
        check(difference(stage_read_back(), expected), <=, 1);
        stage_close(&on);
    }
}

TEST(a_second_attachment_keeps_its_pixels_its_blending_and_its_mask) {
    stage on = stage_open_usual(OFFSCREEN_GL);
    const GLuint second = gl_create_screen_texture(STAGE_WIDTH, STAGE_HEIGHT, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, second, 0);
    glDrawBuffers(2, (const GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    stage_clear_to_magenta();
    glEnablei(GL_BLEND, 1);
    glColorMaski(1, GL_TRUE, GL_TRUE, GL_FALSE, GL_TRUE);
    assert_ok(scree_renderer_draw(on.renderer, &on.view));
    GLboolean mask[4];
    GLint buffer = 0;
    glGetBooleani_v(GL_COLOR_WRITEMASK, 1, mask);
    glGetIntegerv(GL_DRAW_BUFFER1, &buffer);
    check(buffer, ==, GL_COLOR_ATTACHMENT1);
    check(mask[2], ==, GL_FALSE);
    require(glIsEnabledi(GL_BLEND, 1));
    require(!glIsEnabledi(GL_BLEND, 0));
    glReadBuffer(GL_COLOR_ATTACHMENT1);
    const picture shot = stage_read_back();
    require(is_magenta(&shot, 100, 20));
    free(shot.rgba);
    stage_close(&on);
}

TEST(a_deleted_program_that_is_still_current_raises_no_error) {
    stage on = stage_open_usual(OFFSCREEN_GL);
    GLuint program = 0;
    assert_ok(gl_build_program("copy", "", (const char *const[]){NULL}, &program));
    glDeleteProgram(program);
    free(stage_draw(&on).rgba);
    stage_close(&on);
}

TEST(a_view_fills_its_own_rectangle_and_nothing_else) {
    stage on = stage_open_usual(OFFSCREEN_GL);
    on.view.x = 40;
    on.view.y = 30;
    on.view.width = 200;
    on.view.height = 100;
    for (int turned = 0; turned < 2; turned++) {
        on.view.angle = turned;
        const picture shot = stage_draw(&on);
        for (int i = 0; i < STAGE_WIDTH * STAGE_HEIGHT; i++) {
            check(is_magenta(&shot, i % STAGE_WIDTH, i / STAGE_WIDTH), !=,
                  rect_contains((rect){40, 30, 240, 130}, i % STAGE_WIDTH, i / STAGE_WIDTH));
        }
        free(shot.rgba);
    }
    stage_close(&on);
}

TEST(warming_up_ends_and_draws_only_in_the_corner) {
    scree_renderer_def def = scree_renderer_def_default();
    def.transparent_air = true;
    stage on = stage_open(OFFSCREEN_GL, def, stage_terrain(1, false));
    stage_clear_to_magenta();
    double share = 0;
    while (share < 1) {
        const double last = share;
        assert_ok(scree_renderer_warm_up(on.renderer, &on.view, &share));
        check(share, >, last);
    }
    const picture shot = stage_read_back();
    for (int i = 0; i < STAGE_WIDTH * STAGE_HEIGHT; i++) {
        require(is_magenta(&shot, i % STAGE_WIDTH, i / STAGE_WIDTH) ||
                max_int(i % STAGE_WIDTH, i / STAGE_WIDTH) < 16);
    }
    free(shot.rgba);
    stage_close(&on);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hosts_state_neither_shows_nor_changes),
        cmocka_unit_test(a_second_attachment_keeps_its_pixels_its_blending_and_its_mask),
        cmocka_unit_test(a_deleted_program_that_is_still_current_raises_no_error),
        cmocka_unit_test(a_view_fills_its_own_rectangle_and_nothing_else),
        cmocka_unit_test(warming_up_ends_and_draws_only_in_the_corner),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
