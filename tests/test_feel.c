/* What makes play feel smooth: the camera, particles and pacing. */
#include "app/session/pacer.h"
#include "app/view/scene.h"
#include "terrain/field.h"
#include "tests/support/maps.h"

#define ASPECT (16.0 / 9)

static scene *watch(game *game) {
    scene *made = malloc(sizeof *made);
    require(made);
    scene_init(made, game, ASPECT);
    return made;
}

/* Returns the camera's greatest change of speed in one tick. */
static double run(scene *scene, game *game, int ticks) {
    double jerk = 0;
    while (ticks-- > 0) {
        const vec before = vec_sub(scene->camera.centre, scene->camera.previous_centre);
        assert_ok(game_tick(game));
        scene_tick(scene);
        jerk = fmax(jerk, vec_distance(before, vec_sub(scene->camera.centre,
                                                       scene->camera.previous_centre)) *
                              TICKS_PER_SECOND);
    }
    return jerk;
}

static box seen(const scene *scene) {
    const viewport view = camera_viewport(&scene->camera, 1, 1280, 720);
    return viewport_bounds(&view);
}

TEST(the_camera_looks_ahead_and_widens_with_speed) {
    game *game = play_on(map_create(1024, 64, 32, map_flat));
    scene *scene = watch(game);
    run(scene, game, 240);
    assert_near(scene->camera.height, 720, 0.01);
    play(game, "throttle 1");
    run(scene, game, 1200);
    assert_between(scene->camera.centre.x - play_position(game).x, 150, 450);
    assert_between(scene->camera.height, 800, 950);
    free(scene);
    play_end(game);
}

TEST(an_upright_view_shows_half_a_second_of_the_road_ahead) {
    game *game = play_on(map_create(1024, 64, 32, map_flat));
    scene *scene = watch(game);
    scene->camera.aspect = 1080.0 / 1920;
    play(game, "throttle 1");
    run(scene, game, 1200);
    const viewport view = camera_viewport(&scene->camera, 1, 1080, 1920);
    const camera_subject buggy = scene_subject(scene);
    check(viewport_bounds(&view).x1 - buggy.position.x, >, buggy.velocity.x / 2);
    check(buggy.position.x - viewport_bounds(&view).x0, >, BUGGY_CHASSIS_WIDTH);
    free(scene);
    play_end(game);
}

TEST(the_camera_keeps_a_thrown_buggy_in_sight_and_itself_inside_the_map) {
    game *game = play_on(map_create(400, 100, 32, map_flat));
    scene *scene = watch(game);
    random_stream random = {1};
    for (int i = 0; i < 6000; i++) {
        if (i % 300 == 0) {
            play(game, "velocity %f %f", random_between(&random, -4000, 4000),
                 random_between(&random, 0, 3000));
        }
        run(scene, game, 1);
        const box frame = box_grow(terrain_bounds(game->terrain), 1e-6);
        require(box_contains(frame, box_corner(seen(scene), 0)));
        require(box_contains(frame, box_corner(seen(scene), 2)));
        require(box_contains(seen(scene), play_position(game)));
    }
    free(scene);
    play_end(game);
}

TEST(the_camera_holds_still_for_a_carried_buggy_and_does_not_pop_when_it_is_let_go) {
    game *game = play_on(map_create(400, 100, 32, map_flat));
    play(game, "place 5000 675");
    scene *scene = watch(game);
    run(scene, game, 480);
    const vec rest = scene->camera.centre;
    play(game, "press 5000 672; move 5450 900");
    run(scene, game, 480);
    assert_near(vec_distance(scene->camera.centre, rest), 0, 1);
    play(game, "release");
    assert_between(run(scene, game, 480), 1, 200);
    assert_near(scene->camera.centre.x, play_position(game).x, 60);
    free(scene);
    play_end(game);
}

TEST(zoom_runs_from_eight_times_to_the_whole_map_and_a_free_camera_zooms_on_the_pointer) {
    const box frame = {0, 0, 65536 * 32, 1024 * 32};
    const camera_subject subject = {.position = {5000, 5000}};
    camera tested = camera_create(frame, ASPECT, subject);
    camera_pan(&tested, (vec){1000, 0});
    const vec anchor = {6300, 5100};
    const double share = (anchor.x - tested.centre.x) / tested.height;
    const double steps[] = {100, -100};
    for (int i = 0; i < 2; i++) {
        camera_zoom(&tested, steps[i], anchor);
        for (int tick = 0; tick < 600; tick++) {
            camera_tick(&tested, subject, TICK_SECONDS);
        }
        if (i == 0) {
            assert_near(tested.height, 90, 1e-6);
            assert_near((anchor.x - tested.centre.x) / tested.height, share, 1e-6);
        }
    }
    assert_between(tested.height * ASPECT, frame.x1, frame.x1 * 1.1);
}

TEST(wheelspin_landings_and_digging_throw_particles_that_stay_out_of_the_ground) {
    const char *const causes[] = {"throttle 1", "place 3000 1000", "press 3400 700; move 3400 500"};
    for (int i = 0; i < COUNT_OF(causes); i++) {
        game *game = play_on(map_create(400, 64, 32, map_flat));
        play(game, "place 3000 672; wait 240");
        scene *scene = watch(game);
        const particles *shown = &scene->effects.particles;
        run(scene, game, 480);
        assert_int_equal(shown->counts[PARTICLE_DUST] + shown->counts[PARTICLE_CRUMB], 0);
        play(game, "%s", causes[i]);
        run(scene, game, i == 1 ? 220 : 90);
        assert_between(shown->counts[PARTICLE_DUST] + shown->counts[PARTICLE_CRUMB], 15,
                       PARTICLE_BUDGET);
        for (int kind = 0; kind < PARTICLE_KINDS; kind++) {
            for (int j = 0; j < shown->counts[kind]; j++) {
                require(!field_is_ground(game->terrain, shown->items[kind][j].position));
            }
        }
        free(scene);
        play_end(game);
    }
}

TEST(crumbs_bounce_and_never_exceed_the_budget) {
    scree_terrain *terrain = map_create(64, 64, 32, map_flat);
    particles *crumbs = calloc(1, sizeof *crumbs);
    require(crumbs);
    for (int i = 0; i < 3 * PARTICLE_BUDGET; i++) {
        particles_emit(crumbs, PARTICLE_CRUMB, (vec){500, FLAT_HEIGHT + 4}, (vec){0, -600}, 0);
    }
    assert_int_equal(crumbs->counts[PARTICLE_CRUMB], PARTICLE_BUDGET);
    particles_step(crumbs, terrain, 0, 1.0 / 60);
    assert_between(crumbs->items[PARTICLE_CRUMB][0].velocity.y, 100, 500);
    free(crumbs);
    terrain_destroy(terrain);
}

TEST(the_pacer_gives_240_ticks_a_second_at_any_frame_rate_and_drops_a_stall) {
    const int rates[] = {30, 144, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        pacer tested = pacer_create(0, rates[i]);
        int ticks = 0;
        for (int frame = 1; frame <= 2 * rates[i]; frame++) {
            pacer_begin_frame(&tested, (double)frame / rates[i]);
            assert_near(tested.next_frame, (frame + 1.0) / rates[i], 1e-9);
            while (pacer_take_tick(&tested)) {
                ticks++;
            }
        }
        assert_near(ticks, 480, 1);
        assert_near(tested.fps, rates[i], 1);
        pacer_begin_frame(&tested, 7);
        assert_between(tested.owed_ticks, 1, 61);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_looks_ahead_and_widens_with_speed),
        cmocka_unit_test(an_upright_view_shows_half_a_second_of_the_road_ahead),
        cmocka_unit_test(the_camera_keeps_a_thrown_buggy_in_sight_and_itself_inside_the_map),
        cmocka_unit_test(
            the_camera_holds_still_for_a_carried_buggy_and_does_not_pop_when_it_is_let_go),
        cmocka_unit_test(
            zoom_runs_from_eight_times_to_the_whole_map_and_a_free_camera_zooms_on_the_pointer),
        cmocka_unit_test(
            wheelspin_landings_and_digging_throw_particles_that_stay_out_of_the_ground),
        cmocka_unit_test(crumbs_bounce_and_never_exceed_the_budget),
        cmocka_unit_test(the_pacer_gives_240_ticks_a_second_at_any_frame_rate_and_drops_a_stall),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
