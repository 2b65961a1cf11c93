/* What the public renderer draws, for each of its options and views. */
#include "tests/support/stage.h"

TEST(gl_and_gles_draw_the_same_with_a_sky_or_clear_air) {
    for (int clear = 0; clear < 2; clear++) {
        scree_renderer_def def = scree_renderer_def_default();
        def.transparent_air = clear;
        def.ground = (scree_image){1, 1, clear ? (const uint8_t[]){0, 0, 200, 255} : NULL};
        const picture gl =
            stage_draw_and_close(stage_open(OFFSCREEN_GL, def, stage_terrain(1, false)));
        const uint8_t *ground = picture_at(&gl, 100, 160);
        check(is_magenta(&gl, 100, 120), ==, clear);
        if (clear) {
            check(ground[0], ==, 0);
            check(ground[2], >, 80);
        } else {
            check(ground[0], >, ground[2]);
            check(ground[0], <, 200);
        }
        check(difference(gl, stage_draw_and_close(
                                 stage_open(OFFSCREEN_GLES, def, stage_terrain(1, false)))),
              <=, 2);
    }
}

TEST(the_picture_is_the_same_in_metres_with_y_down) {
    stage metres =
        stage_open(OFFSCREEN_GL, scree_renderer_def_default(), stage_terrain(0.0125, true));
    metres.view.centre = (scree_vec){640 * 0.0125, (800 - 360) * 0.0125};
    metres.view.height_units = 720 * 0.0125;
    metres.view.angle = -0.4;
    const picture shot = stage_draw_and_close(metres);
    stage usual = stage_open_usual(OFFSCREEN_GL);
    usual.view.angle = 0.4;
    check(difference(shot, stage_draw_and_close(usual)), <=, 2);
}

TEST(a_turned_camera_shows_ground_just_where_the_field_has_it) {
    stage on = stage_open_usual(OFFSCREEN_GL);
    on.view.parts = SCREE_PART_GROUND;
    for (int turn = 0; turn < 5; turn++) {
        on.view.angle = 0.3 + 1.3 * turn;
        const picture shot = stage_draw(&on);
        for (int i = 0; i < STAGE_WIDTH * STAGE_HEIGHT; i++) {
            const int x = i % STAGE_WIDTH, y = i / STAGE_WIDTH;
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
        stage on = stage_open_usual(OFFSCREEN_GL);
        on.view.centre = (scree_vec){900, 200};
        on.view.height_units = far ? 1500 : 400;
        on.view.parts = SCREE_PART_WALL;
        const picture wall = stage_draw(&on);
        on.view.parts = SCREE_PART_GROUND;
        const picture ground = stage_draw(&on);
        require(!is_magenta(&wall, STAGE_WIDTH / 2, STAGE_HEIGHT / 2));
        require(is_magenta(&ground, STAGE_WIDTH / 2, STAGE_HEIGHT / 2));
        require(is_magenta(&wall, STAGE_WIDTH / 2, STAGE_HEIGHT - 1));
        for (on.view.parts = SCREE_PART_SKY; on.view.parts < SCREE_PART_ALL; on.view.parts *= 2) {
            assert_ok(scree_renderer_draw(on.renderer, &on.view));
        }
        const picture in_turn = stage_read_back();
        on.view.parts = SCREE_PART_ALL;
        check(difference(in_turn, stage_draw_and_close(on)), <=, 2);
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
    stage on = stage_open(OFFSCREEN_GL, def, stage_terrain(1, false));
    on.view.centre = (scree_vec){400, 0};
    on.view.height_units = 16 * STAGE_HEIGHT;
    const picture shot = stage_draw_and_close(on);
    for (int i = 0; i < 17 * 20; i++) {
        const int row = i / 20;
        const uint8_t *pixel = picture_at(&shot, 150 + i % 20, STAGE_HEIGHT / 2 - 1 - row);
        assert_near(pixel[0], 16 * (15 - row % 16), 1);
    }
    free(shot.rgba);
}

static int brightness_of(picture shot, int x, int y) {
    const int green = picture_at(&shot, x, STAGE_HEIGHT - 1 - y)[1];
    free(shot.rgba);
    return green;
}

TEST(lights_do_nothing_until_the_host_asks_for_darkness) {
    int levels[2][2];
    for (int is_dark = 0; is_dark < 2; is_dark++) {
        scree_renderer_def def = scree_renderer_def_default();
        def.dark = is_dark ? 0.3 : def.dark;
        stage on = stage_open(OFFSCREEN_GL, def, stage_terrain(0.0125, true));
        on.view.centre = (scree_vec){900 * 0.0125, 600 * 0.0125};
        on.view.height_units = 360 * 0.0125;
        double rgb[3];
        levels[is_dark][0] = brightness_of(stage_draw(&on), STAGE_WIDTH / 2, STAGE_HEIGHT / 2);
        assert_ok(scree_renderer_light_at(on.renderer, on.view.centre, rgb));
        assert_near(rgb[1], is_dark ? 0.4 : 1, 0.05);
        assert_ok(scree_renderer_set_lights(on.renderer,
                                            &(scree_light){on.view.centre, 2, 1, 1, 1, 0, 0}, 1));
        levels[is_dark][1] = brightness_of(stage_draw(&on), STAGE_WIDTH / 2, STAGE_HEIGHT / 2);
        check(scree_renderer_set_lights(on.renderer, &(scree_light){.reach = NAN}, 1).code, ==,
              SCREE_BAD_ARGUMENT);
        stage_close(&on);
    }
    check(levels[0][1], ==, levels[0][0]);
    /* In the dark the wall turns to slate, which has a quarter more green in it. */
    assert_near(levels[1][0], 0.3 * 1.25 * levels[0][0], 2);
    assert_near(0.3 * levels[1][1], levels[1][0], 0.2 * levels[1][0]);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gl_and_gles_draw_the_same_with_a_sky_or_clear_air),
        cmocka_unit_test(the_picture_is_the_same_in_metres_with_y_down),
        cmocka_unit_test(a_turned_camera_shows_ground_just_where_the_field_has_it),
        cmocka_unit_test(the_parts_drawn_in_turn_make_the_whole_picture_from_near_and_far),
        cmocka_unit_test(plain_ground_with_no_crust_is_the_image_itself_right_up_to_the_surface),
        cmocka_unit_test(lights_do_nothing_until_the_host_asks_for_darkness),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
