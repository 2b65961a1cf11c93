/* The public renderer, through the shared library. */
#include "base/random.h"
#include "render/target.h"
#include "tests/support/canvas.h"

#include <scree/paint.h>
#include <scree/piece.h>
#include <scree/renderer.h>
#include <scree/stamp.h>
#include <scree/state.h>

enum { WIDTH = 320, HEIGHT = 180 };

/* Makes flat ground 300 units high with a crater in it, at `scale` times the usual size. */
static scree_terrain *make_terrain(double scale, bool y_down) {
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

static stage stage_open(offscreen_api api, scree_renderer_def def, scree_terrain *terrain) {
    stage made = {.terrain = terrain, .view = scree_view_default()};
    made.view.width = WIDTH;
    made.view.height = HEIGHT;
    def.terrain = terrain;
    def.loader = offscreen_gl_loader();
    assert_ok(offscreen_open(api, &made.context));
    assert_ok(target_create(WIDTH, HEIGHT, &made.target));
    assert_ok(scree_renderer_create(&def, &made.renderer));
    return made;
}

static stage usual_stage(offscreen_api api) {
    return stage_open(api, scree_renderer_def_default(), make_terrain(1, false));
}

static void stage_close(stage *closed) {
    scree_renderer_destroy(closed->renderer);
    scree_terrain_destroy(closed->terrain);
    target_release(&closed->target);
    offscreen_close(closed->context);
}

static void clear_to_magenta(void) {
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static picture read_back(void) {
    picture shot;
    check(glGetError(), ==, GL_NO_ERROR);
    assert_ok(target_read(WIDTH, HEIGHT, &shot));
    return shot;
}

static picture draw(const stage *on) {
    clear_to_magenta();
    assert_ok(scree_renderer_draw(on->renderer, &on->view));
    return read_back();
}

static picture draw_and_close(stage on) {
    const picture shot = draw(&on);
    stage_close(&on);
    return shot;
}

static bool is_magenta(const picture *shot, int x, int y) {
    return memcmp(picture_at(shot, x, HEIGHT - 1 - y), (uint8_t[]){255, 0, 255}, 3) == 0;
}

/* Frees both pictures. */
static int difference(picture a, picture b) {
    const int greatest = picture_difference(&a, &b);
    free(a.rgba);
    free(b.rgba);
    return greatest;
}

TEST(gl_and_gles_draw_the_same_with_a_sky_or_clear_air) {
    for (int clear = 0; clear < 2; clear++) {
        scree_renderer_def def = scree_renderer_def_default();
        def.transparent_air = clear;
        def.ground = (scree_image){1, 1, clear ? (const uint8_t[]){0, 0, 200, 255} : NULL};
        const picture gl = draw_and_close(stage_open(OFFSCREEN_GL, def, make_terrain(1, false)));
        const uint8_t *ground = picture_at(&gl, 100, 160);
        check(is_magenta(&gl, 100, 120), ==, clear);
        if (clear) {
            check(ground[0], ==, 0);
            check(ground[2], >, 80);
        } else {
            check(ground[0], >, ground[2]);
            check(ground[0], <, 200);
        }
        check(
            difference(gl, draw_and_close(stage_open(OFFSCREEN_GLES, def, make_terrain(1, false)))),
            <=, 2);
    }
}

TEST(the_hosts_state_neither_shows_nor_changes) {
    static const GLenum switches[] = {GL_SCISSOR_TEST,  GL_RASTERIZER_DISCARD, GL_CULL_FACE,
                                      GL_BLEND,         GL_FRAMEBUFFER_SRGB,   GL_COLOR_LOGIC_OP,
                                      GL_CLIP_DISTANCE0};
    for (int is_gles = 0; is_gles < 2; is_gles++) {
        const offscreen_api api = is_gles ? OFFSCREEN_GLES : OFFSCREEN_GL;
        const int count = is_gles ? 4 : COUNT_OF(switches);
        const picture expected = draw_and_close(usual_stage(api));
        stage on = usual_stage(api);
        if (!is_gles) {
            glBindTexture(GL_TEXTURE_2D, on.target.texture);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, WIDTH, HEIGHT, 0, GL_RGBA,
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
        check(difference(read_back(), expected), <=, 1);
        stage_close(&on);
    }
}

TEST(a_second_attachment_keeps_its_pixels_its_blending_and_its_mask) {
    stage on = usual_stage(OFFSCREEN_GL);
    const GLuint second = gl_create_screen_texture(WIDTH, HEIGHT, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, second, 0);
    glDrawBuffers(2, (const GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    clear_to_magenta();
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
    const picture shot = read_back();
    require(is_magenta(&shot, 100, 20));
    free(shot.rgba);
    stage_close(&on);
}

TEST(a_deleted_program_that_is_still_current_raises_no_error) {
    stage on = usual_stage(OFFSCREEN_GL);
    GLuint program = 0;
    assert_ok(gl_build_program("copy", "", (const char *const[]){NULL}, &program));
    glDeleteProgram(program);
    free(draw(&on).rgba);
    stage_close(&on);
}

TEST(the_picture_is_the_same_in_metres_with_y_down) {
    stage metres =
        stage_open(OFFSCREEN_GL, scree_renderer_def_default(), make_terrain(0.0125, true));
    metres.view.centre = (scree_vec){640 * 0.0125, (800 - 360) * 0.0125};
    metres.view.height_units = 720 * 0.0125;
    metres.view.angle = -0.4;
    const picture shot = draw_and_close(metres);
    stage usual = usual_stage(OFFSCREEN_GL);
    usual.view.angle = 0.4;
    check(difference(shot, draw_and_close(usual)), <=, 2);
}

TEST(a_view_fills_its_own_rectangle_and_nothing_else) {
    stage on = usual_stage(OFFSCREEN_GL);
    on.view.x = 40;
    on.view.y = 30;
    on.view.width = 200;
    on.view.height = 100;
    for (int turned = 0; turned < 2; turned++) {
        on.view.angle = turned;
        const picture shot = draw(&on);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            check(is_magenta(&shot, i % WIDTH, i / WIDTH), !=,
                  rect_contains((rect){40, 30, 240, 130}, i % WIDTH, i / WIDTH));
        }
        free(shot.rgba);
    }
    stage_close(&on);
}

TEST(a_turned_camera_shows_ground_just_where_the_field_has_it) {
    stage on = usual_stage(OFFSCREEN_GL);
    on.view.parts = SCREE_PART_GROUND;
    for (int turn = 0; turn < 5; turn++) {
        on.view.angle = 0.3 + 1.3 * turn;
        const picture shot = draw(&on);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const int x = i % WIDTH, y = i / WIDTH;
            const vec at = pose_to_world((pose){{640, 360}, on.view.angle},
                                         (vec){4 * (x + 0.5) - 640, 4 * (y + 0.5) - 360});
            double density = 0;
            assert_ok(scree_terrain_sample(on.terrain, (scree_vec){at.x, at.y}, &density));
            if (fabs(density - 0.5) > 0.3) {
                check(is_magenta(&shot, x, y), ==, density < 0.5);
            }
        }
        free(shot.rgba);
    }
    stage_close(&on);
}

TEST(the_parts_drawn_in_turn_make_the_whole_picture_from_near_and_far) {
    for (int far = 0; far < 2; far++) {
        stage on = usual_stage(OFFSCREEN_GL);
        on.view.centre = (scree_vec){900, 200};
        on.view.height_units = far ? 1500 : 400;
        on.view.parts = SCREE_PART_WALL;
        const picture wall = draw(&on);
        on.view.parts = SCREE_PART_GROUND;
        const picture ground = draw(&on);
        require(!is_magenta(&wall, WIDTH / 2, HEIGHT / 2));
        require(is_magenta(&ground, WIDTH / 2, HEIGHT / 2));
        require(is_magenta(&wall, WIDTH / 2, HEIGHT - 1));
        for (on.view.parts = SCREE_PART_SKY; on.view.parts < SCREE_PART_ALL; on.view.parts *= 2) {
            assert_ok(scree_renderer_draw(on.renderer, &on.view));
        }
        const picture in_turn = read_back();
        on.view.parts = SCREE_PART_ALL;
        check(difference(in_turn, draw_and_close(on)), <=, 2);
        free(wall.rgba);
        free(ground.rgba);
    }
}

TEST(plain_ground_with_no_crust_is_the_image_itself_right_up_to_the_surface) {
    uint8_t stripes[16][4];
    for (int i = 0; i < 16; i++) {
        memcpy(stripes[i], (uint8_t[]){(uint8_t)(16 * i), 90, 30, 255}, 4);
    }
    scree_renderer_def def = scree_renderer_def_default();
    def.ground = (scree_image){1, 16, stripes[0]};
    def.size_unit = 4;
    def.ground_size = 4; /* One pixel is 16 units, and a repeat is 256 units high. */
    def.plain_ground = def.no_crust = true;
    stage on = stage_open(OFFSCREEN_GL, def, make_terrain(1, false));
    on.view.centre = (scree_vec){400, 0};
    on.view.height_units = 16 * HEIGHT;
    const picture shot = draw_and_close(on);
    for (int i = 0; i < 17 * 20; i++) {
        const int row = i / 20;
        const uint8_t *pixel = picture_at(&shot, 150 + i % 20, HEIGHT / 2 - 1 - row);
        assert_near(pixel[0], 16 * (15 - row % 16), 1);
    }
    free(shot.rgba);
}

static int brightness_of(picture shot, int x, int y) {
    const int green = picture_at(&shot, x, HEIGHT - 1 - y)[1];
    free(shot.rgba);
    return green;
}

TEST(lights_do_nothing_until_the_host_asks_for_darkness) {
    int levels[2][2];
    for (int is_dark = 0; is_dark < 2; is_dark++) {
        scree_renderer_def def = scree_renderer_def_default();
        def.dark = is_dark ? 0.3 : def.dark;
        stage on = stage_open(OFFSCREEN_GL, def, make_terrain(0.0125, true));
        on.view.centre = (scree_vec){900 * 0.0125, 600 * 0.0125};
        on.view.height_units = 360 * 0.0125;
        double rgb[3];
        levels[is_dark][0] = brightness_of(draw(&on), WIDTH / 2, HEIGHT / 2);
        assert_ok(scree_renderer_light_at(on.renderer, on.view.centre, rgb));
        assert_near(rgb[1], is_dark ? 0.4 : 1, 0.05);
        assert_ok(scree_renderer_set_lights(on.renderer,
                                            &(scree_light){on.view.centre, 2, 1, 1, 1, 0, 0}, 1));
        levels[is_dark][1] = brightness_of(draw(&on), WIDTH / 2, HEIGHT / 2);
        check(scree_renderer_set_lights(on.renderer, &(scree_light){.reach = NAN}, 1).code, ==,
              SCREE_BAD_ARGUMENT);
        stage_close(&on);
    }
    check(levels[0][1], ==, levels[0][0]);
    /* In the dark the wall turns to slate, which has a quarter more green in it. */
    assert_near(levels[1][0], 0.3 * 1.25 * levels[0][0], 2);
    assert_near(0.3 * levels[1][1], levels[1][0], 0.2 * levels[1][0]);
}

TEST(warming_up_ends_and_draws_only_in_the_corner) {
    scree_renderer_def def = scree_renderer_def_default();
    def.transparent_air = true;
    stage on = stage_open(OFFSCREEN_GL, def, make_terrain(1, false));
    clear_to_magenta();
    double share = 0;
    while (share < 1) {
        const double last = share;
        assert_ok(scree_renderer_warm_up(on.renderer, &on.view, &share));
        check(share, >, last);
    }
    const picture shot = read_back();
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        require(is_magenta(&shot, i % WIDTH, i / WIDTH) || max_int(i % WIDTH, i / WIDTH) < 16);
    }
    free(shot.rgba);
    stage_close(&on);
}

/* Fills a disc with a new material of one colour, or with an invisible one if `rgba` is NULL. */
static void lay_material(scree_terrain *terrain, const uint8_t *rgba, scree_vec centre) {
    scree_material_def material = scree_material_def_default();
    scree_brush_def brush = scree_brush_def_default();
    material.picture = (scree_image){1, 1, rgba};
    assert_ok(scree_terrain_add_material(terrain, &material, &brush.material));
    brush.mode = SCREE_FILL;
    brush.from = brush.to = centre;
    assert_ok(scree_terrain_brush(terrain, &brush));
}

TEST(the_picture_follows_materials_stamps_restores_and_applied_changes) {
    stage on = usual_stage(OFFSCREEN_GL);
    on.view.centre = (scree_vec){640, 360};
    on.view.height_units = 720;
    scree_terrain *saved;
    assert_ok(scree_terrain_snapshot(on.terrain, &saved));
    const picture plain = draw(&on);
    lay_material(on.terrain, NULL, (scree_vec){600, 120});
    check(difference(draw(&on), plain), ==, 0);

    const picture bare = draw(&on);
    lay_material(on.terrain, (uint8_t[]){0, 0, 220, 255}, (scree_vec){200, 120});
    scree_stamp_def girder = scree_stamp_def_default();
    girder.image = (scree_image){1, 1, (const uint8_t[]){220, 0, 0, 255}};
    girder.mode = SCREE_FILL;
    girder.paints = true;
    girder.pose.position = (scree_vec){400, 520};
    girder.scale = 100;
    assert_ok(scree_terrain_stamp(on.terrain, &girder));
    const picture edited = draw(&on);
    check(picture_at(&edited, 50, 150)[0], <, 10);
    check(picture_at(&edited, 50, 150)[2], >, 100);
    assert_near(picture_at(&edited, 100, 50)[0], 220, 2);
    check(picture_at(&edited, 100, 50)[2], <, 10);

    scree_bytes bytes;
    assert_ok(scree_terrain_changes(on.terrain, 0, &bytes));
    assert_ok(scree_terrain_restore(on.terrain, saved));
    check(difference(draw(&on), bare), ==, 0);
    assert_ok(scree_terrain_apply(on.terrain, bytes.data, bytes.size));
    check(difference(draw(&on), edited), ==, 0);
    scree_bytes_free(&bytes);
    scree_terrain_destroy(saved);
    stage_close(&on);
}

/* This is a place in the ground, or just above it, on a map in metres with y down. */
static scree_vec random_place(random_stream *random) {
    const double x = random_between(random, 3, 14);
    return (scree_vec){x, random_between(random, 5, 9.5)};
}

static void edit_at_random(scree_terrain *terrain, random_stream *random) {
    uint8_t pixels[7 * 3 * 4];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = i % 4 == 3 ? 255 : (uint8_t)random_below(random, 256);
    }
    scree_stamp_def stamp = scree_stamp_def_default();
    stamp.image = (scree_image){7, 3, pixels};
    stamp.mode = random_below(random, 3);
    stamp.paints = random_below(random, 2);
    stamp.leaves_wall = true;
    stamp.pose.position = random_place(random);
    stamp.pose.angle = random_between(random, 0, PI);
    stamp.scale = random_between(random, 0.1, 0.5);
    const int kind = random_below(random, 10);
    assert_ok(kind == 0   ? scree_terrain_set_artwork(terrain, stamp.image)
              : kind == 1 ? scree_terrain_set_artwork(terrain, (scree_image){0})
                          : scree_terrain_stamp(terrain, &stamp));
}

/* Digs a ring, and lays what that cuts loose somewhere else. Returns the number of pieces. */
static int move_a_piece(scree_terrain *terrain, random_stream *random) {
    scree_terrain *before;
    assert_ok(scree_terrain_snapshot(terrain, &before));
    const scree_vec centre = {random_between(random, 3, 14), 8};
    scree_brush_def brush = scree_brush_def_default();
    brush.radius = 0.3;
    brush.leaves_wall = true;
    for (int i = 0; i < 8; i++) {
        brush.from = (scree_vec){centre.x + cos(i * PI / 4), centre.y + sin(i * PI / 4)};
        brush.to = (scree_vec){centre.x + cos((i + 1) * PI / 4), centre.y + sin((i + 1) * PI / 4)};
        assert_ok(scree_terrain_brush(terrain, &brush));
    }
    scree_piece_def def = scree_piece_def_default();
    def.before = before;
    scree_piece *piece = NULL;
    int count = 0;
    assert_ok(scree_terrain_take_pieces(terrain, &def, &piece, 1, &count));
    if (count > 0) {
        assert_ok(scree_terrain_lay_piece(terrain, piece, (scree_pose){random_place(random), 1}));
    }
    scree_piece_destroy(piece);
    scree_terrain_destroy(before);
    return count;
}

static void send_changes(const scree_terrain *from, scree_terrain *to, uint64_t *since) {
    scree_bytes bytes;
    assert_ok(scree_terrain_changes(from, *since, &bytes));
    assert_ok(scree_terrain_revision(from, NULL, since));
    assert_ok(scree_terrain_apply(to, bytes.data, bytes.size));
    scree_bytes_free(&bytes);
}

/* The copy's renderer keeps its pages and its light all along, so a stale one would show. */
TEST(a_copy_that_follows_the_change_bytes_is_lit_and_drawn_as_the_original_is_afresh) {
    scree_renderer_def def = scree_renderer_def_default();
    def.dark = 0.3;
    stage copy = stage_open(OFFSCREEN_GL, def, make_terrain(0.0125, true));
    copy.view.centre = (scree_vec){8, 6};
    copy.view.height_units = 9;
    stage original = copy;
    def.terrain = original.terrain = make_terrain(0.0125, true);
    def.loader = offscreen_gl_loader();
    scree_terrain *start;
    assert_ok(scree_terrain_snapshot(original.terrain, &start));
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    uint64_t since = 0;
    int moved = 0;
    for (int turn = 0; turn < setting("SCREE_TURNS", 6); turn++) {
        if (turn % 5 == 4) {
            assert_ok(scree_terrain_restore(original.terrain, start));
        }
        edit_at_random(original.terrain, &random);
        moved += move_a_piece(original.terrain, &random);
        edit_at_random(original.terrain, &random);
        send_changes(original.terrain, copy.terrain, &since);
        const scree_light torch = {random_place(&random), 4, 2, 1, 1, 0, 0};
        assert_ok(scree_renderer_create(&def, &original.renderer));
        assert_ok(scree_renderer_set_lights(original.renderer, &torch, 1));
        assert_ok(scree_renderer_set_lights(copy.renderer, &torch, 1));
        check(difference(draw(&copy), draw(&original)), <=, 1);
        scree_renderer_destroy(original.renderer);
    }
    check(moved, >, 0);
    scree_terrain_destroy(start);
    scree_terrain_destroy(original.terrain);
    stage_close(&copy);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_follows_materials_stamps_restores_and_applied_changes),
        cmocka_unit_test(
            a_copy_that_follows_the_change_bytes_is_lit_and_drawn_as_the_original_is_afresh),
        cmocka_unit_test(gl_and_gles_draw_the_same_with_a_sky_or_clear_air),
        cmocka_unit_test(the_hosts_state_neither_shows_nor_changes),
        cmocka_unit_test(a_second_attachment_keeps_its_pixels_its_blending_and_its_mask),
        cmocka_unit_test(a_deleted_program_that_is_still_current_raises_no_error),
        cmocka_unit_test(the_picture_is_the_same_in_metres_with_y_down),
        cmocka_unit_test(a_view_fills_its_own_rectangle_and_nothing_else),
        cmocka_unit_test(a_turned_camera_shows_ground_just_where_the_field_has_it),
        cmocka_unit_test(the_parts_drawn_in_turn_make_the_whole_picture_from_near_and_far),
        cmocka_unit_test(plain_ground_with_no_crust_is_the_image_itself_right_up_to_the_surface),
        cmocka_unit_test(lights_do_nothing_until_the_host_asks_for_darkness),
        cmocka_unit_test(warming_up_ends_and_draws_only_in_the_corner),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
