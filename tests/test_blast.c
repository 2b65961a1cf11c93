/* Craters, the cannon and falling rock. */
#include "terrain/edit/crater.h"
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

/* OVERHANG builds a pillar with an arm, and CUT parts the two with a blast. */
#define OVERHANG "fill 2000 600 2000 1100 80; fill 2000 1100 2600 1100 70"
#define CUT "blast 2170 1100 100"

static game *on_flat(void) {
    return play_on(map_create(128, 64, 32, map_flat));
}

static bool has_wall(const game *game, double x, double y) {
    return grid_get(game->terrain->wall, (int)(x / 32), (int)(y / 32)) >= TERRAIN_SOLID;
}

static double ground_area(const scree_terrain *terrain, box area) {
    int count = 0;
    const rect samples = box_cells(area, 2);
    for (int y = samples.y0; y < samples.y1; y++) {
        for (int x = samples.x0; x < samples.x1; x++) {
            count += field_is_ground(terrain, (vec){2.0 * x, 2.0 * y});
        }
    }
    return 4.0 * count;
}

TEST(craters_are_round_to_a_tenth_of_a_texel) {
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    for (int i = 0; i < 40; i++) {
        scree_terrain *terrain = map_create(64, 64, 32, map_solid);
        const vec centre = {random_between(&random, 1000, 1032),
                            random_between(&random, 1000, 1032)};
        const double radius = 32 * (i % 2 ? 3 : random_between(&random, 3, 25));
        assert_ok(crater_make(terrain, BRUSH_DIG, centre, radius));
        for (int angle = 0; angle < 360; angle += 5) {
            const vec far = vec_along(centre, vec_from_angle(radians(angle)), 900);
            assert_near(vec_distance(field_raycast(terrain, centre, far).point, centre), radius,
                        3.2);
        }
        terrain_destroy(terrain);
    }
}

TEST(blasts_can_be_repeated_and_reordered) {
    enum { BLASTS = 30 };
    scree_terrain *orders[2];
    for (int backwards = 0; backwards < 2; backwards++) {
        scree_terrain *terrain = orders[backwards] = map_create(64, 40, 32, map_hills);
        for (int i = 0; i < 2 * BLASTS; i++) {
            random_stream random = {(uint64_t)(backwards ? BLASTS - 1 - i % BLASTS : i % BLASTS)};
            const vec centre = {random_between(&random, 0, 2000), random_between(&random, 0, 900)};
            const double radius = random_between(&random, 5, 200);
            const uint64_t clock = terrain->clock;
            assert_ok(crater_make(terrain, BRUSH_DIG, centre, radius));
            if (i >= BLASTS) {
                check(terrain->clock, ==, clock);
            }
        }
    }
    assert_int_equal(grid_hash(orders[0]->density), grid_hash(orders[1]->density));
    terrain_destroy(orders[0]);
    terrain_destroy(orders[1]);
}

static int thin_wall(int x, int y) {
    return x == 40 ? 255 : map_flat(x, y);
}

TEST(no_shell_crosses_a_wall_one_texel_thick) {
    game *game = play_on(map_create(128, 64, 32, thin_wall));
    for (int speed = 1500; speed <= 20000; speed += 925) {
        play(game, "reset; place 900 672; fire 20 %d", speed);
        for (int i = 0; i < 240 && game->cannon.count > 0; i++) {
            assert_between(game->cannon.shells[0].position.x, 0, 40.5 * 32);
            play(game, "wait 1");
        }
        check(game->cannon.count, ==, 0);
        require(!grid_is_blank(game->terrain->scorch));
    }
    play_end(game);
}

TEST(shells_fall_and_drift_with_the_wind) {
    const projectile flown = cannon_fly((projectile){{0, 0}, {0, 600}}, -100, 1);
    assert_near(flown.position.y, 0, 1e-9);
    assert_near(flown.position.x, -50, 1e-9);
}

TEST(an_undo_takes_back_a_shell_in_flight_and_nothing_else) {
    game *game = on_flat();
    play(game, "place 500 672; fill 3000 600 3000 900 60");
    const uint64_t built = terrain_hash(game->terrain);
    play(game, "fire 60; wait 20; undo; wait 900");
    assert_int_equal(terrain_hash(game->terrain), built);
    play_end(game);
}

TEST(nearer_bodies_are_thrown_harder) {
    game *game = on_flat();
    play(game, "crate 2130 660; crate 2260 660; ball 3500 660; wait 480; blast 2000 640 100");
    double speeds[3];
    for (int i = 0; i < 3; i++) {
        speeds[i] = cpBodyGetVelocity(game->props.items[i].debris.body).x;
    }
    assert_between(speeds[1], 50, 0.7 * speeds[0]);
    assert_near(speeds[2], 0, 1);
    play_end(game);
}

TEST(a_cut_overhang_falls_and_settles_with_its_area_in_the_same_undo_step) {
    const box around = {1000, FLAT_HEIGHT + 2, 3500, 1400};
    game *game = on_flat();
    play(game, OVERHANG);
    const uint64_t uncut = terrain_hash(game->terrain);
    play(game, "edit on; " CUT "; edit off; wait 10");
    assert_int_equal(game->rubble.count, 0);
    const double arm = ground_area(game->terrain, (box){2170, 900, 3000, 1400});
    const double all = ground_area(game->terrain, around);
    play(game, "undo; " CUT "; wait 60");
    assert_int_equal(game->rubble.count, 1);

    world saved;
    assert_ok(game_snapshot(game, &saved));
    assert_near(ground_area(saved.terrain, around), all, 0.1 * arm);
    world_release(&saved);
    play(game, "undo");
    assert_int_equal(terrain_hash(game->terrain), uncut);

    play(game, "redo; dig 300 100 300 100 40; wait 2400");
    assert_int_equal(game->rubble.count, 0);
    require(!field_is_ground(game->terrain, (vec){2500, 1100}));
    assert_near(ground_area(game->terrain, around), all, 0.1 * arm);
    play(game, "undo");
    assert_near(ground_area(game->terrain, around), all, 0.1 * arm);
    play(game, "undo; wait 480");
    assert_int_equal(terrain_hash(game->terrain), uncut);
    play_end(game);
}

TEST(a_rock_that_new_ground_pierces_settles_at_once) {
    game *game = on_flat();
    play(game, OVERHANG "; " CUT "; wait 20");
    assert_int_equal(game->rubble.count, 1);
    play(game, "fill 2560 600 2560 1400 50; wait 60");
    assert_int_equal(game->rubble.count, 0);
    play_end(game);
}

TEST(no_impact_drives_the_buggy_into_a_rock) {
    for (int i = 0; i < 12; i++) {
        game *game = on_flat();
        play(game, OVERHANG "; " CUT "; wait 20; place %d 1500 %d; velocity 0 %d", 2400 + 15 * i,
             40 * i, -1600 * (i + 1));
        const int teleports = game->teleports;
        for (int tick = 0; tick < 70; tick++) {
            assert_ok(game_tick(game));
            check(game->rubble.count, ==, 1);
            check(game->teleports, ==, teleports);
        }
        play_end(game);
    }
}

TEST(a_buggy_set_down_inside_a_rock_is_not_flung) {
    for (int i = 0; i < 12; i++) {
        game *game = on_flat();
        play(game, OVERHANG "; " CUT "; wait 20; place %d %d %d", 2340 + 25 * i, 1080 + i % 3 * 15,
             40 * i);
        for (int tick = 0; tick < 60; tick++) {
            assert_ok(game_tick(game));
            assert_between(vec_length(play_velocity(game)), 0, 700);
        }
        play_end(game);
    }
}

TEST(a_thin_beam_keeps_its_area_in_the_air_and_on_the_ground) {
    const box around = {2200, FLAT_HEIGHT + 2, 4000, 1400};
    for (int i = 0; i < 8; i++) {
        game *game = on_flat();
        const int y = 1088 + i % 2 * 16;
        play(game, "fill 1900 600 1900 %d 96; fill 1900 %d 3400 %d %d; dig 2150 %d 2150 %d 100", y,
             y, y, 24 + i / 2 * 5, y, y);
        const double area = ground_area(game->terrain, around);
        play(game, "undo; blast 2150 %d 100; wait 46", y);
        world saved;
        assert_ok(game_snapshot(game, &saved));
        assert_near(ground_area(saved.terrain, around), area, 0.1 * area);
        world_release(&saved);
        play(game, "wait 3000");
        assert_near(ground_area(game->terrain, (box){2060, around.y0, around.x1, 1000}), area,
                    0.1 * area);
        play_end(game);
    }
}

TEST(opening_the_editor_changes_no_shell_and_hangs_no_rock_in_the_air) {
    game *game = on_flat();
    play(game, "layer add bedrock; tool paint; brush 1024 0 1; press 1000 640; release; edit off; "
               "place 500 672; fire 45 800; edit on; wait 900; edit off");
    require(!grid_is_blank(game->terrain->scorch));
    check(game->cannon.count, ==, 0);
    for (int x = 600; x < 1600; x += 20) {
        require(field_is_ground(game->terrain, (vec){x, 620}));
    }
    play(game, "layer remove; " OVERHANG ";" CUT
               "; wait 50; edit on; fill 300 1500 300 1500 40; edit off; wait 2400");
    const uint64_t settled = terrain_hash(game->terrain);
    play(game, "reset");
    assert_int_equal(terrain_hash(game->terrain), settled);
    play_end(game);
}

TEST(a_roof_that_a_drag_brings_down_takes_its_wall_with_it) {
    game *game = on_flat();
    play(game, "fill 2000 600 2000 900 400; press 1400 900; move 2600 900; release");
    assert_int_equal(game->rubble.count, 1);
    for (int x = 1600; x <= 2400; x += 32) {
        require(!has_wall(game, x, 900));
    }
    play_end(game);
}

TEST(islands_stay_and_specks_crumble) {
    game *game = play_on(map_create(256, 64, 32, map_flat));
    play(game, "fill 1000 1200 1400 1200 100; blast 1480 1200 60");
    play(game, "fill 2000 600 2000 900 30; blast 2000 790 100; wait 5");
    assert_int_equal(game->rubble.count, 0);
    require(field_is_ground(game->terrain, (vec){1200, 1200}));
    require(!field_raycast(game->terrain, (vec){2000, 1000}, (vec){2000, 750}).hit);
    play_end(game);
}

TEST(undoing_any_mayhem_gives_the_world_back) {
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    game *game = play_on(map_create(64, 48, 32, map_noise));
    const uint64_t untouched = terrain_hash(game->terrain);
    for (int i = 0; i < 150; i++) {
        play(game, "blast %d %d %d; wait %d", random_below(&random, 2000),
             random_below(&random, 1500), 20 + random_below(&random, 120),
             random_below(&random, 60));
        play(game, "%s",
             (const char *[]){"undo", "undo; wait 9; redo", "fire 70", "",
                              ""}[random_below(&random, 5)]);
    }
    check(game->rubble.made, >, 3);
    while (history_depth(game->history) > 0) {
        play(game, "undo");
    }
    assert_int_equal(terrain_hash(game->terrain), untouched);
    play_end(game);
}

/* Returns the sum of the channels at a world point. The picture must show one unit in each pixel,
 * and be centred on 1024, 1024. */
static int brightness_at(const picture *shot, int x, int y) {
    const uint8_t *pixel =
        picture_at(shot, x - 1024 + shot->width / 2, shot->height / 2 - (y - 1024));
    return pixel[0] + pixel[1] + pixel[2];
}

TEST(a_blown_facade_shows_its_back_wall_with_sky_through_the_windows) {
    write_map("flat.png", map_create(64, 64, 32, map_flat));
    const outcome result = run_script(
        "flat.png --resolution 720x720",
        "camera 1024 1024 720; screenshot sky.png; fill 1024 600 1024 1400 400; layer add facade;"
        "brush 1024 0 1; tool paint; press 1024 1024; release; edit off; screenshot front.png;"
        "blast 1024 1024 300; wait 2400; screenshot blown.png; view mask; screenshot mask.png;"
        "save blown.scree; state");
    const outcome reopened = run_script("blown.scree", "state");
    assert_int_equal(output_hash(&result, 0, "terrain_hash"),
                     output_hash(&reopened, 0, "terrain_hash"));
    picture sky = read_picture("sky.png"), front = read_picture("front.png");
    picture blown = read_picture("blown.png"), mask = read_picture("mask.png");
    int lit = 0;
    for (int bay = 0; bay < 16; bay++) {
        const int x = 896 + bay % 4 * 64, y = 896 + bay / 4 * 64;
        lit += brightness_at(&front, x + 39, y + 26) > 550;
        assert_near(brightness_at(&blown, x + 39, y + 26), brightness_at(&sky, x + 39, y + 26), 6);
        assert_between(brightness_at(&blown, x + 8, y + 26), 40,
                       0.75 * brightness_at(&front, x + 8, y + 26));
    }
    assert_between(lit, 2, 14);
    for (int x = 700; x < 1350; x++) {
        const int from_centre = abs(x - 1024);
        if (abs(from_centre - 300) >= 4) {
            check(brightness_at(&mask, x, 1024), ==, from_centre > 300 ? 765 : 0);
        }
    }
    free(sky.rgba);
    free(front.rgba);
    free(blown.rgba);
    free(mask.rgba);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(craters_are_round_to_a_tenth_of_a_texel),
        SCRATCH_TEST(blasts_can_be_repeated_and_reordered),
        SCRATCH_TEST(no_shell_crosses_a_wall_one_texel_thick),
        SCRATCH_TEST(shells_fall_and_drift_with_the_wind),
        SCRATCH_TEST(an_undo_takes_back_a_shell_in_flight_and_nothing_else),
        SCRATCH_TEST(nearer_bodies_are_thrown_harder),
        SCRATCH_TEST(a_cut_overhang_falls_and_settles_with_its_area_in_the_same_undo_step),
        SCRATCH_TEST(a_rock_that_new_ground_pierces_settles_at_once),
        SCRATCH_TEST(no_impact_drives_the_buggy_into_a_rock),
        SCRATCH_TEST(a_buggy_set_down_inside_a_rock_is_not_flung),
        SCRATCH_TEST(a_thin_beam_keeps_its_area_in_the_air_and_on_the_ground),
        SCRATCH_TEST(opening_the_editor_changes_no_shell_and_hangs_no_rock_in_the_air),
        SCRATCH_TEST(a_roof_that_a_drag_brings_down_takes_its_wall_with_it),
        SCRATCH_TEST(islands_stay_and_specks_crumble),
        SCRATCH_TEST(undoing_any_mayhem_gives_the_world_back),
        SCRATCH_TEST(a_blown_facade_shows_its_back_wall_with_sky_through_the_windows),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
