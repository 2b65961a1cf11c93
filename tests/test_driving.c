/* The buggy, its spawn, and the mouse's strokes. */
#include "physics/convert.h"
#include "terrain/field.h"
#include "tests/support/maps.h"

static game *on_flat(void) {
    game *game = play_on(map_create(1024, 128, 32, map_flat));
    play(game, "place 16000 675; wait 480");
    return game;
}

TEST(the_buggy_is_about_125_by_55_and_stands_still_on_its_wheels) {
    game *game = on_flat();
    cpBB bounds = cpShapeGetBB(game->buggy->shape);
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        bounds = cpBBMerge(bounds, cpShapeGetBB(game->buggy->wheels[i].shape));
        assert_near(body_pose(game->buggy->wheels[i].body).position.y,
                    FLAT_HEIGHT + BUGGY_WHEEL_RADIUS, 0.5);
    }
    assert_near(bounds.r - bounds.l, 125, 3);
    assert_near(bounds.t - bounds.b, 55, 3);
    assert_near(play_position(game).y, FLAT_HEIGHT + BUGGY_RIDE_HEIGHT, 0.5);
    assert_near(vec_length(play_velocity(game)), 0, 0.1);
    play_end(game);
}

TEST(a_hull_follows_the_sprites_alpha) {
    uint8_t rgba[40][80][4] = {{{0}}};
    for (int i = 0; i < 20 * 40; i++) {
        rgba[i / 40][40 + i % 40][3] = 255; /* The top-right quarter. */
    }
    hull traced;
    assert_ok(hull_trace((uint8_t *)rgba, 80, 40, 40, &traced));
    require(hull_contains(&traced, (vec){1, 1}));
    require(hull_contains(&traced, (vec){19, 9}));
    require(!hull_contains(&traced, (vec){-1, 5}));
    require(!hull_contains(&traced, (vec){10, -1}));
    memset(rgba, 0, sizeof rgba);
    assert_int_equal(hull_trace((uint8_t *)rgba, 80, 40, 40, &traced).code, SCREE_BAD_DATA);
}

TEST(throttle_drives_either_way_up_to_the_engines_top_speed_and_brakes_stop_it) {
    for (int side = -1; side <= 1; side += 2) {
        game *game = on_flat();
        play(game, "throttle %d; wait 1200", side);
        assert_near(play_velocity(game).x, side * BUGGY_TOP_SPIN * BUGGY_WHEEL_RADIUS, 15);
        assert_near(play_degrees(game), 0, 3);
        play(game, "throttle 0; brake 1; wait 480");
        assert_near(play_velocity(game).x, 0, 1);
        assert_near(play_degrees(game), 0, 3);
        play_end(game);
    }
}

TEST(the_differential_keeps_a_lifted_wheel_from_running_away) {
    game *game = on_flat();
    play(game, "place 16000 2500");
    cpBodySetAngularVelocity(game->buggy->wheels[BUGGY_REAR].body, -40);
    play(game, "wait 60");
    const double front = cpBodyGetAngularVelocity(game->buggy->wheels[BUGGY_FRONT].body);
    assert_between(front, -20, -10);
    assert_near(cpBodyGetAngularVelocity(game->buggy->wheels[BUGGY_REAR].body), front, 1);
    play_end(game);
}

TEST(positive_lean_turns_it_anticlockwise_in_the_air) {
    for (int side = -1; side <= 1; side += 2) {
        game *game = on_flat();
        play(game, "place 16000 3000; lean %d; wait 100", side);
        assert_between(side * play_degrees(game), 30, 170);
        play_end(game);
    }
}

static int ramp_of_40_degrees(int x, int y) {
    return brush_density((10 + x * tan(radians(40)) - y) * cos(radians(40)));
}

TEST(it_climbs_forty_degrees_from_rest) {
    game *game = play_on(map_create(256, 256, 32, ramp_of_40_degrees));
    play(game, "place 1000 1210 40; throttle 1; wait 960");
    assert_between(play_position(game).x, 2000, 8000);
    assert_near(play_degrees(game), 40, 10);
    play_end(game);
}

TEST(left_on_its_roof_it_rights_itself) {
    for (int angle = 100; angle <= 260; angle += 20) {
        game *game = on_flat();
        play(game, "place 16000 720 %d; wait 1200", angle);
        assert_near(play_degrees(game), 0, 3);
        assert_int_equal(game->rescues, 0);
        play_end(game);
    }
}

TEST(upright_keeps_the_edits_and_reset_can_be_undone) {
    game *game = on_flat();
    const uint64_t untouched = terrain_hash(game->terrain);
    play(game, "dig 9000 640 9200 640 80; place 16000 680 180; wait 60");
    const uint64_t edited = terrain_hash(game->terrain);
    play(game, "upright; wait 120");
    assert_near(play_degrees(game), 0, 1);
    assert_near(play_position(game).x, 16000, 10);
    check(terrain_hash(game->terrain), ==, edited);
    check(game->rescues, ==, 0);
    play(game, "reset");
    check(terrain_hash(game->terrain), ==, untouched);
    check(play_position(game).x, <, 200);
    play(game, "undo");
    check(terrain_hash(game->terrain), ==, edited);
    play_end(game);
}

TEST(holding_one_key_on_the_default_level_gets_air_and_lands_it) {
    game *game = play_on(map_default_level());
    play(game, "throttle 1");
    int jumps = 0;
    int landed = 0;
    for (int aloft = 0; play_position(game).x < 62000;) {
        play(game, "wait 1");
        check(game->tick, <, (uint64_t)90 * TICKS_PER_SECOND);
        if (!buggy_is_airborne(game->buggy) && aloft > TICKS_PER_SECOND / 3) {
            jumps++;
            play(game, "wait 60");
            landed += fabs(play_degrees(game)) < 60;
        }
        aloft = buggy_is_airborne(game->buggy) ? aloft + 1 : 0;
    }
    assert_between(jumps, 6, 100);
    assert_between(landed, 0.9 * jumps, jumps);
    assert_int_equal(game->rescues, 0);
    play_end(game);
}

/* A steep bank, a low roof, a level ledge with a wall just ahead, and at last open level ground. */
static int obstacle_course(int x, int y) {
    return y < 20 + max_int(0, 20 - x) || (x < 40 && y >= 22 && y < 60 - x / 2) ||
                   (x >= 48 && x < 50 && y < 30)
               ? 255
               : 0;
}

TEST(the_spawn_is_the_leftmost_level_spot_with_headroom_and_a_clear_run) {
    game *game = play_on(map_create(128, 64, 32, obstacle_course));
    assert_between(game->spawn.position.x, 50 * 32 + 60, 50 * 32 + 140);
    play(game, "wait 480");
    assert_near(vec_distance(play_position(game), game->spawn.position), 0, 3);
    play_end(game);
}

static int sealed_cave(int x, int y) {
    return x >= 30 && x < 38 && y >= 10 && y < 13 ? 0 : 255;
}

TEST(the_spawn_is_in_a_cave_or_on_the_frame_if_need_be) {
    game *game = play_on(map_create(64, 32, 32, sealed_cave));
    require(box_contains((box){960, 320, 1216, 416}, play_position(game)));
    play_end(game);
    scree_terrain *air = NULL;
    assert_ok(terrain_create(64, 32, 32, &air));
    game = play_on(air);
    play(game, "wait 240");
    assert_near(play_position(game).y, BUGGY_RIDE_HEIGHT, 1);
    play_end(game);
}

TEST(a_world_with_no_room_has_no_buggy_until_there_is_some) {
    game *game = play_on(map_create(64, 64, 32, map_checkerboard));
    play(game, "throttle 1; velocity 5 5; place 900 900; upright; wait 10; reset");
    require(!game->buggy);
    play(game, "throttle 0; dig 700 900 1100 900 150; upright; wait 10");
    require(game->buggy);
    require(!field_is_ground(game->terrain, play_position(game)));
    play_end(game);
}

TEST(a_drag_from_the_air_digs_with_no_gaps_and_one_from_the_ground_builds) {
    game *game = on_flat();
    play(game, "press 2000 800; move 2000 300; move 6000 300; release");
    require(!field_raycast(game->terrain, (vec){2000, 800}, (vec){2000, 260}).hit);
    for (int y = 245; y <= 355; y += 55) {
        require(!field_raycast(game->terrain, (vec){2000, y}, (vec){6000, y}).hit);
    }
    require(field_is_ground(game->terrain, (vec){4000, 375}));
    play(game, "press 8000 500; move 8000 1500; release; move 9000 1500");
    require(field_is_ground(game->terrain, (vec){8050, 1400}));
    require(!field_is_ground(game->terrain, (vec){8500, 1500}));
    play(game, "undo");
    require(!field_is_ground(game->terrain, (vec){8000, 700}));
    require(!field_is_ground(game->terrain, (vec){4000, 300}));
    play_end(game);
}

TEST(the_ground_morphs_in_small_steps) {
    game *game = on_flat();
    play(game, "press 2000 660");
    double before = FLAT_HEIGHT;
    for (int y = 659; y > 400; y--) {
        play(game, "move 2000 %d", y);
        const double now = field_raycast(game->terrain, (vec){2000, 900}, (vec){2000, 0}).point.y;
        assert_between(before - now, 0, 12);
        before = now;
    }
    assert_near(before, 400 - 64, 6);
    play_end(game);
}

TEST(a_stroke_digs_the_same_tunnel_at_any_mouse_rate) {
    const int rates[] = {1, 7, 60, 1000};
    uint64_t hashes[COUNT_OF(rates)];
    for (int i = 0; i < COUNT_OF(rates); i++) {
        game *game = on_flat();
        const vec path[] = {{2000, 800}, {2713, 333}, {3500, 410}};
        play(game, "press %f %f", path[0].x, path[0].y);
        for (int step = 0; step < 2 * rates[i]; step++) {
            const int leg = step / rates[i];
            const vec at = vec_lerp(path[leg], path[leg + 1], (step % rates[i] + 1.0) / rates[i]);
            play(game, "move %.9f %.9f; wait %d", at.x, at.y, i);
        }
        hashes[i] = terrain_hash(game->terrain);
        check(hashes[i], ==, hashes[0]);
        require(!field_is_ground(game->terrain, path[2]));
        play_end(game);
    }
}

TEST(the_mouse_carries_the_buggy_and_leaves_the_ground_alone) {
    game *game = on_flat();
    const uint64_t untouched = terrain_hash(game->terrain);
    play(game, "press 16000 672; move 16500 1500; wait 240");
    assert_near(vec_distance(play_position(game), (vec){16500, 1500}), 0, 5);
    play(game, "move 17000 1500; wait 10; release; wait 1");
    assert_between(play_velocity(game).x, 1000, 9000);
    check(terrain_hash(game->terrain), ==, untouched);
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buggy_is_about_125_by_55_and_stands_still_on_its_wheels),
        cmocka_unit_test(a_hull_follows_the_sprites_alpha),
        cmocka_unit_test(throttle_drives_either_way_up_to_the_engines_top_speed_and_brakes_stop_it),
        cmocka_unit_test(the_differential_keeps_a_lifted_wheel_from_running_away),
        cmocka_unit_test(positive_lean_turns_it_anticlockwise_in_the_air),
        cmocka_unit_test(it_climbs_forty_degrees_from_rest),
        cmocka_unit_test(left_on_its_roof_it_rights_itself),
        cmocka_unit_test(upright_keeps_the_edits_and_reset_can_be_undone),
        cmocka_unit_test(holding_one_key_on_the_default_level_gets_air_and_lands_it),
        cmocka_unit_test(the_spawn_is_the_leftmost_level_spot_with_headroom_and_a_clear_run),
        cmocka_unit_test(the_spawn_is_in_a_cave_or_on_the_frame_if_need_be),
        cmocka_unit_test(a_world_with_no_room_has_no_buggy_until_there_is_some),
        cmocka_unit_test(a_drag_from_the_air_digs_with_no_gaps_and_one_from_the_ground_builds),
        cmocka_unit_test(the_ground_morphs_in_small_steps),
        cmocka_unit_test(a_stroke_digs_the_same_tunnel_at_any_mouse_rate),
        cmocka_unit_test(the_mouse_carries_the_buggy_and_leaves_the_ground_alone),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
