/* Nothing passes through the ground or the frame, whatever is done to the buggy. */
#include "physics/convert.h"
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/motion.h"

#define WALL_X (64.5 * 32)

static int floor_and_wall(int x, int y) {
    return x == 64 ? 255 : map_flat(x, y);
}

/* Runs some ticks, requiring every part to stay within `room` throughout. */
static void watch(game *game, int ticks, box room) {
    while (ticks-- > 0) {
        assert_ok(game_tick(game));
        require(box_contains(room, play_position(game)));
        for (int i = 0; i < BUGGY_WHEELS; i++) {
            require(box_contains(room, body_pose(game->buggy->wheels[i].body).position));
        }
    }
    assert_int_equal(game->rescues, 0);
}

TEST(a_thousand_throws_at_floor_wall_and_frame_all_stay_inside) {
    game *game = play_on(map_create(128, 64, 32, floor_and_wall));
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    for (int i = 0; i < setting("SCREE_THROWS", 1000); i++) {
        const double speed =
            i % 2 ? SIMULATION_MAX_SPEED : random_between(&random, 500, SIMULATION_MAX_SPEED);
        const vec velocity = vec_scale(vec_from_angle(random_between(&random, -PI, PI)), speed);
        play(game, "place %f %f %f; velocity %f %f", random_between(&random, 1300, 1950),
             random_between(&random, 730, 1300), random_between(&random, -180, 180), velocity.x,
             velocity.y);
        watch(game, 60, (box){0, FLAT_HEIGHT, WALL_X, 2048});
    }
    play_end(game);
}

TEST(no_impact_speeds_the_buggy_up) {
    enum { FROM_FALLING = 300 };
    game *game = play_on(map_create(128, 64, 32, floor_and_wall));
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    for (int i = 0; i < 300; i++) {
        const double speed = random_between(&random, 2000, 10000);
        const vec velocity = vec_scale(vec_from_angle(random_between(&random, -2, 0)), speed);
        play(game, "place 1900 780 %f; velocity %f %f", random_between(&random, -180, 180),
             velocity.x, velocity.y);
        for (int tick = 0; tick < 30; tick++) {
            assert_ok(game_tick(game));
            /* The chassis may take some of the wheels' energy. */
            assert_between(vec_length(play_velocity(game)), 0, 1.25 * speed + FROM_FALLING);
        }
    }
    play_end(game);
}

TEST(a_faster_throw_is_clamped) {
    game *game = play_on(map_create(2048, 64, 32, map_flat));
    play(game, "place 500 1500; velocity 900000000 0; wait 1");
    assert_near(vec_length(play_velocity(game)), SIMULATION_MAX_SPEED, 1);
    assert_near(play_position(game).x, 500 + SIMULATION_MAX_SPEED / 240, 0.1);
    play_end(game);
}

TEST(the_mouse_cannot_press_or_fling_the_buggy_through) {
    game *game = play_on(map_create(128, 64, 32, floor_and_wall));
    random_stream random = {2};
    const box room = {0, FLAT_HEIGHT, WALL_X, 2048};
    for (int i = 0; i < 60; i++) {
        play(game, "place 1700 900 %d; press %d 900", i * 30, 1700 + (i % 6 == 0) * 45);
        require(grab_is_holding(&game->grab));
        for (int yank = 0; yank < 8; yank++) {
            play(game, "move %f %f", random_between(&random, -9000, 9000),
                 random_between(&random, -9000, 5000));
            watch(game, 1 + random_below(&random, 120), room);
        }
        play(game, "release");
        watch(game, 60, room);
    }
    play_end(game);
}

TEST(ground_pulled_up_under_the_buggy_lifts_it) {
    /* The ground is raised slowly, quickly, and with no time passing at all. */
    const int ticks_per_move[] = {8, 1, 0};
    for (int i = 0; i < COUNT_OF(ticks_per_move); i++) {
        game *game = play_on(map_create(128, 64, 32, map_flat));
        play(game, "place 2000 680; wait 240; press 2000 500");
        for (int y = 510; y <= 760; y += 10) {
            play(game, "move 2000 %d; wait %d", y, ticks_per_move[i]);
        }
        require(field_is_ground(game->terrain, (vec){2000, 810}));
        assert_between(play_position(game).y, 824, 900);
        assert_int_equal(game->rescues, 0);
        play_end(game);
    }
}

TEST(coarse_ground_lifts_it_without_a_rescue_too) {
    game *game = play_on(map_create(32, 32, 128, map_flat));
    play(game, "place 2000 2595; wait 200; press 2000 2496");
    for (int y = 2498; y < 2600; y += 2) {
        play(game, "move 2000 %d; wait 4", y);
    }
    assert_between(play_position(game).y, 2680, 2850);
    assert_int_equal(game->rescues, 0);
    play_end(game);
}

TEST(ground_that_appears_on_the_buggy_moves_it_to_the_nearest_free_spot) {
    game *game = play_on(map_create(128, 64, 32, map_flat));
    play(game, "place 2000 680; wait 240; fill 1000 640 3000 640 200");
    assert_int_equal(game->rescues, 1);
    assert_near(play_position(game).x, 2000, 15);
    assert_near(play_position(game).y, 840 + BUGGY_RIDE_HEIGHT, 4);

    play(game, "dig 1900 400 2100 400 90; place 2000 400; wait 240");
    assert_int_equal(game->rescues, 1);
    play(game, "undo");
    assert_int_equal(game->rescues, 2);
    assert_near(play_position(game).y, 840 + BUGGY_RIDE_HEIGHT, 6);

    /* A cave is nearer than the sky. */
    play(game, "dig 400 200 600 200 80; place 800 200");
    assert_int_equal(game->rescues, 3);
    assert_between(play_position(game).x, 560, 640);
    play(game, "place -5000 9000; wait 1");
    require(box_contains((box){55, 1950, 80, 2030}, play_position(game)));
    play_end(game);
}

TEST(a_speck_of_ground_inside_a_wheel_is_pushed_off_without_a_rescue) {
    game *game = play_on(map_create(128, 64, 32, map_flat));
    const vec speck = {40.5 * 32, 40.5 * 32};
    const vec chassis = vec_sub(speck, buggy_wheel_rest(BUGGY_REAR));
    play(game, "place %f %f", chassis.x, chassis.y);
    /* One texel among faint neighbours just crosses the threshold at its centre. */
    const uint8_t texels[] = {29, 29, 29, 29, 255, 29, 29, 29, 29};
    assert_ok(
        terrain_write(game->terrain, game->terrain->density, (rect){39, 39, 42, 42}, texels, 3));
    require(field_is_ground(game->terrain, speck));
    require(!field_is_ground(game->terrain, (vec){speck.x + 5, speck.y}));
    play(game, "wait 480");
    assert_int_equal(game->rescues, 0);
    assert_between(vec_distance(body_pose(game->buggy->wheels[BUGGY_REAR].body).position, speck),
                   BUGGY_WHEEL_RADIUS, 2000);
    play_end(game);
}

TEST(with_no_free_spot_left_the_buggy_waits_for_one) {
    game *game = play_on(map_create(64, 64, 32, map_flat));
    play(game, "wait 100; fill 1000 1000 1000 1000 5000; throttle 1; wait 500; throttle 0");
    require(game->buried);
    require(box_contains(terrain_bounds(game->terrain), play_position(game)));
    play(game, "dig 1500 1500 1700 1500 80; wait 500");
    assert_near(play_position(game).y, 1420 + BUGGY_RIDE_HEIGHT, 25);
    play_end(game);
}

TEST(a_buggy_parked_for_ten_seconds_falls_when_the_ground_is_dug_away) {
    game *game = play_on(map_create(128, 64, 32, map_flat));
    play(game, "place 2000 680; wait 2400; dig 1800 600 2200 600 200; wait 480");
    assert_near(play_position(game).y, 400 + BUGGY_RIDE_HEIGHT, 3);
    play_end(game);
}

TEST(the_buggy_coasts_over_fifty_seams_without_a_kick) {
    game *game = play_on(map_create(1200, 64, 32, map_flat));
    play(game, "throttle 1; wait 600; throttle 0; wait 480");
    const double start = play_position(game).x;
    const double speed = play_velocity(game).x;
    play(game, "wait 1");
    /* Rolling friction takes the same each tick, so any other loss is a seam's. */
    const double loss = speed - play_velocity(game).x;
    assert_between(loss, 0, 0.05);
    while (play_position(game).x < start + 51 * 512) {
        const double before = play_velocity(game).x;
        play(game, "wait 1");
        assert_near(before - play_velocity(game).x, loss, 0.05);
        assert_near(play_velocity(game).y, 0, 0.5);
    }
    play_end(game);
}

/* A prop is refused where the ground reaches the top of the map. */
static void drop_prop(game *game, prop_kind kind, vec point) {
    const scree_status status = props_add(&game->props, kind, point);
    if (status.code) {
        assert_contains(status.message, "there is no air");
    }
}

static void do_something(game *game, random_stream *random) {
    const vec at = play_position(game);
    const vec near = {at.x + random_between(random, -300, 300),
                      at.y + random_between(random, -300, 300)};
    const double amount = random_between(random, -1, 1);
    switch (random_below(random, 15)) {
    case 0:
    case 1:
        play(game, "throttle %f; lean %d; brake %d", amount, random_below(random, 3) - 1,
             random_below(random, 5) == 0);
        break;
    case 2:
    case 3:
        play(game, "%s %f %f %f %f %f", amount < 0.2 ? "dig" : "fill", near.x, near.y,
             near.x + 200 * amount, at.y, random_between(random, 0, 160));
        break;
    case 4:
        play(game, "press %f %f", at.x, at.y);
        break;
    case 5:
        play(game, "press %f %f", near.x, near.y);
        break;
    case 6:
    case 7:
    case 8:
        play(game, "move %f %f", near.x, near.y);
        break;
    case 9:
        play(game, "release; velocity %f %f", 6000 * amount, 20 * (near.y - at.y));
        break;
    case 10:
        play(game, "%s", amount < 0.3 ? "undo" : amount < 0.8 ? "redo" : "upright");
        break;
    case 11:
    case 12:
        drop_prop(game, amount < 0 ? PROP_CRATE : PROP_BALL, vec_lerp(at, near, 0.3));
        break;
    case 13:
        play(game, "blast %f %f %f", near.x, near.y, 60 + 40 * amount);
        break;
    default:
        play(game, "%s", amount > 0.95 ? "reset" : "release");
    }
}

/* Set SCREE_SOAK_TICKS for a longer run. */
TEST(a_random_soak_has_no_nan_no_escape_no_fling_and_bounded_memory) {
    game *game = play_on(map_create(256, 64, 32, map_hills));
    const size_t budget = (size_t)1 << 18;
    history_destroy(game->history);
    game->history = history_create(game->terrain, budget);
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    while (game->tick < (uint64_t)setting("SCREE_SOAK_TICKS", 30000)) {
        do_something(game, &random);
        speed_rule rule = {0};
        speed_rule_accept(&rule, game);
        for (int ticks = random_below(&random, 60); ticks > 0; ticks--) {
            const int rescues = game->rescues;
            const int rocks = game->rubble.count;
            speed_rule_tick(&rule, game);
            check(rule.worst_share, <=, 1);
            /* A rock that settles may bury the buggy, as any edit may. The physics never may. */
            if (game->rubble.count >= rocks) {
                check(game->rescues, ==, rescues);
            }
        }
        require(isfinite(vec_length(play_velocity(game))));
        require(isfinite(play_degrees(game)));
        require(box_contains(terrain_bounds(game->terrain), play_position(game)));
        if (!game->buried) {
            require(!field_is_ground(game->terrain, play_position(game)));
        }
        int tiles = 0;
        collider_tiles(game->simulation->collider, &tiles);
        check(tiles, <=, 48); /* The whole map has 64. */
        check(history_memory_bytes(game->history), <=, budget);
    }
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_throws_at_floor_wall_and_frame_all_stay_inside),
        cmocka_unit_test(no_impact_speeds_the_buggy_up),
        cmocka_unit_test(a_faster_throw_is_clamped),
        cmocka_unit_test(the_mouse_cannot_press_or_fling_the_buggy_through),
        cmocka_unit_test(ground_pulled_up_under_the_buggy_lifts_it),
        cmocka_unit_test(coarse_ground_lifts_it_without_a_rescue_too),
        cmocka_unit_test(ground_that_appears_on_the_buggy_moves_it_to_the_nearest_free_spot),
        cmocka_unit_test(a_speck_of_ground_inside_a_wheel_is_pushed_off_without_a_rescue),
        cmocka_unit_test(with_no_free_spot_left_the_buggy_waits_for_one),
        cmocka_unit_test(a_buggy_parked_for_ten_seconds_falls_when_the_ground_is_dug_away),
        cmocka_unit_test(the_buggy_coasts_over_fifty_seams_without_a_kick),
        cmocka_unit_test(a_random_soak_has_no_nan_no_escape_no_fling_and_bounded_memory),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
