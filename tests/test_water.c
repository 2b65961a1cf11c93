/* How water flows, and what it keeps. */
#include "terrain/changes.h"
#include "terrain/edit/brush.h"
#include "terrain/flow/water.h"
#include "terrain/flow/water_view.h"
#include "terrain/history.h"
#include "terrain/io/world_file.h"
#include "tests/support/maps.h"

/* Sets the texels under a box, which is in world units. */
static void set_box(scree_terrain *terrain, box area, uint8_t value) {
    const double size = terrain->texel_size;
    const rect texels = {(int)(area.x0 / size), (int)(area.y0 / size), (int)(area.x1 / size),
                         (int)(area.y1 / size)};
    uint8_t *row = malloc((size_t)rect_width(texels));
    require(row);
    memset(row, value, (size_t)rect_width(texels));
    assert_ok(terrain_write(terrain, terrain->density, texels, row, 0));
    free(row);
}

/* The world is solid, and 3,584 by 2,048 units. */
static scree_terrain *make_rock(double texel_size) {
    scree_terrain *terrain;
    assert_ok(
        terrain_create((int)(3584 / texel_size), (int)(2048 / texel_size), texel_size, &terrain));
    set_box(terrain, terrain_bounds(terrain), 255);
    return terrain;
}

static const box TANK = {128, 256, 3328, 2048}, DAM = {1024, 256, 1280, 1536};

static scree_terrain *make_dammed_lake(double texel_size) {
    scree_terrain *terrain = make_rock(texel_size);
    set_box(terrain, TANK, 0);
    set_box(terrain, DAM, 255);
    assert_ok(water_fill_basin(terrain, (vec){500, 500}, 1024, INFINITY, NULL));
    return terrain;
}

static void run(scree_terrain *terrain, double seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        assert_ok(water_tick(terrain));
    }
}

static double level_at(const scree_terrain *terrain, double x, double y) {
    water_span found;
    require(water_find_span(terrain, x, y, y, &found));
    return found.level;
}

static double spread_of_level(const scree_terrain *terrain, int from, int to, double y) {
    double least = INFINITY, most = -INFINITY;
    for (int x = from; x <= to; x += 16) {
        least = fmin(least, level_at(terrain, x, y));
        most = fmax(most, level_at(terrain, x, y));
    }
    return most - least;
}

static const double texel_sizes[] = {4, 32, 128};

TEST(a_dam_break_finds_its_level_keeps_its_volume_and_sleeps) {
    for (int i = 0; i < COUNT_OF(texel_sizes); i++) {
        scree_terrain *terrain = make_dammed_lake(texel_sizes[i]);
        const double volume = water_volume(terrain);
        assert_near(volume, 896 * 768, 0.03 * 896 * 768);
        set_box(terrain, DAM, 0);
        run(terrain, 30);
        check(water_volume(terrain), ==, volume);
        check(spread_of_level(terrain, 300, 3200, 350), <, 4);
        assert_near(level_at(terrain, 1700, 350), 256 + volume / 3200, 4);
        run(terrain, 30);
        require(!water_is_moving(terrain));
        terrain_destroy(terrain);
    }
}

TEST(the_arms_of_a_u_tube_come_level) {
    for (int i = 0; i < COUNT_OF(texel_sizes); i++) {
        scree_terrain *terrain = make_rock(texel_sizes[i]);
        set_box(terrain, (box){256, 256, 640, 2048}, 0);
        set_box(terrain, (box){256, 256, 2048, 512}, 0);
        set_box(terrain, (box){1664, 256, 2048, 2048}, 0);
        assert_ok(water_add(terrain, (vec){300, 1000}, 1050));
        const double volume = water_volume(terrain);
        run(terrain, 30);
        check(level_at(terrain, 1856, 400), >, 700);
        assert_near(level_at(terrain, 448, 400), level_at(terrain, 1856, 400), 4);
        check(water_volume(terrain), ==, volume);
        run(terrain, 30);
        require(!water_is_moving(terrain));
        terrain_destroy(terrain);
    }
}

TEST(a_disc_of_water_has_its_area_and_falls_as_a_stone_does) {
    scree_terrain *terrain = make_rock(32);
    set_box(terrain, TANK, 0);
    assert_ok(water_add(terrain, (vec){1500, 1500}, 200));
    assert_ok(water_add(terrain, (vec){1500, 1500}, 200));
    const double area = radians(180) * 200 * 200;
    assert_near(water_volume(terrain), area, 0.005 * area);
    run(terrain, 0.5);
    const double fallen = 1200 * 0.5 * 0.5 / 2;
    require(water_is_at(terrain, (vec){1500, 1500 - fallen + 180}));
    require(!water_is_at(terrain, (vec){1500, 1500 - fallen + 220}));
    require(water_is_at(terrain, (vec){1500, 1500 - fallen - 180}));
    require(!water_is_at(terrain, (vec){1500, 1500 - fallen - 220}));
    assert_ok(water_remove(terrain, (vec){1500, 1400}, 600));
    check(water_volume(terrain), ==, 0);
    terrain_destroy(terrain);
}

TEST(a_filled_basin_is_at_rest_and_waking_it_moves_nothing) {
    scree_terrain *terrain = make_dammed_lake(32);
    set_box(terrain, (box){512, 512, 768, 640}, 255);
    assert_ok(water_remove(terrain, (vec){500, 500}, 2000));
    assert_ok(water_fill_basin(terrain, (vec){300, 300}, 1000, INFINITY, NULL));
    run(terrain, 0.1);
    require(!water_is_moving(terrain));
    const uint64_t clock = terrain->clock;
    run(terrain, 1);
    check(terrain->clock, ==, clock);
    set_box(terrain, (box){64, 1600, 128, 1700}, 0);
    assert_ok(water_tick(terrain));
    require(water_is_moving(terrain));
    run(terrain, 0.1);
    require(!water_is_moving(terrain));
    check(level_at(terrain, 640, 900), ==, 1000);
    terrain_destroy(terrain);
}

TEST(a_basin_that_leaks_or_is_too_large_is_not_filled) {
    scree_terrain *terrain = make_rock(32);
    set_box(terrain, TANK, 0);
    double added = -1;
    assert_ok(water_fill_basin(terrain, (vec){300, 300}, 1000, 1e6, &added));
    check(added, ==, 0);
    set_box(terrain, (box){2048, 0, 2304, 256}, 0);
    terrain->layout.open_floor = true;
    assert_ok(water_fill_basin(terrain, (vec){300, 300}, 1000, INFINITY, &added));
    check(added, ==, 0);
    require(!terrain_has_water(terrain));
    terrain_destroy(terrain);
}

TEST(undo_and_redo_put_a_dam_break_back_exactly) {
    scree_terrain *terrain = make_dammed_lake(32);
    history *history = history_create(terrain, HISTORY_DEFAULT_BUDGET);
    const uint64_t before = terrain_hash(terrain);
    set_box(terrain, DAM, 0);
    history_commit(history);
    const uint64_t edits = terrain_edit_clock(terrain),
                   drawn = terrain_revision(terrain, grid_bounds(terrain->density));
    run(terrain, 2);
    require(water_is_at(terrain, (vec){2000, 280}));
    check(terrain_edit_clock(terrain), ==, edits);
    check(terrain_revision(terrain, grid_bounds(terrain->density)), ==, drawn);
    const uint64_t broken = terrain_hash(terrain);
    require(history_undo(history));
    run(terrain, 1);
    check(terrain_hash(terrain), ==, before);
    require(history_redo(history));
    check(terrain_hash(terrain), ==, broken);
    history_destroy(history);
    terrain_destroy(terrain);
}

TEST(ground_that_is_put_into_a_lake_raises_it) {
    scree_terrain *terrain = make_dammed_lake(32);
    const double volume = water_volume(terrain);
    set_box(terrain, (box){512, 256, 704, 1408}, 255);
    run(terrain, 30);
    check(water_volume(terrain), ==, volume);
    const double held =
        384 * (level_at(terrain, 300, 500) - 256) + 320 * (level_at(terrain, 900, 500) - 256);
    assert_near(held, volume, 0.01 * volume);
    terrain_destroy(terrain);
}

TEST(a_sealed_pocket_loses_nothing_when_it_is_filled_in) {
    scree_terrain *terrain = make_rock(32);
    const box pocket = {512, 512, 1024, 768};
    set_box(terrain, pocket, 0);
    assert_ok(water_add(terrain, (vec){768, 640}, 600));
    const double volume = water_volume(terrain);
    set_box(terrain, (box){512, 512, 768, 768}, 255);
    run(terrain, 1);
    check(water_volume(terrain), ==, volume);
    set_box(terrain, pocket, 255);
    run(terrain, 1);
    check(water_volume(terrain), ==, volume);
    require(!water_is_moving(terrain));
    set_box(terrain, (box){512, 512, 1024, 1536}, 0);
    run(terrain, 30);
    assert_near(level_at(terrain, 700, 600), 768, 4);
    terrain_destroy(terrain);
}

/* The lake's bed is at 1024, over a cave, and has just been holed. */
static scree_terrain *make_holed_lake(void) {
    scree_terrain *terrain = make_rock(32);
    set_box(terrain, (box){512, 1024, 1536, 2048}, 0);
    set_box(terrain, (box){128, 128, 3328, 768}, 0);
    assert_ok(water_fill_basin(terrain, (vec){600, 1100}, 1400, INFINITY, NULL));
    set_box(terrain, (box){960, 768, 1088, 1024}, 0);
    return terrain;
}

TEST(a_holed_lake_drains_as_a_waterfall) {
    scree_terrain *terrain = make_holed_lake();
    const double volume = water_volume(terrain);
    run(terrain, 0.2);
    require(!water_is_at(terrain, (vec){1024, 140}));
    run(terrain, 1);
    int falling = 0;
    for (int x = 930; x < 1120; x++) {
        falling += water_is_at(terrain, (vec){x, 600});
    }
    assert_between(falling, 30, 160);
    require(water_is_at(terrain, (vec){1024, 1100}));
    require(!water_is_at(terrain, (vec){700, 600}));
    check(water_volume(terrain), ==, volume);
    run(terrain, 40);
    assert_near(level_at(terrain, 2000, 150), 128 + volume / 3200, 4);
    terrain_destroy(terrain);
}

TEST(water_leaves_by_an_open_floor_and_the_world_is_then_as_a_dry_one) {
    scree_terrain *terrain = make_rock(32);
    set_box(terrain, (box){512, 0, 1024, 2048}, 0);
    terrain->layout.open_floor = true;
    const uint64_t dry = terrain_hash(terrain);
    assert_ok(water_add(terrain, (vec){768, 1000}, 150));
    check(terrain_hash(terrain), !=, dry);
    run(terrain, 3);
    check(terrain_hash(terrain), ==, dry);
    terrain_destroy(terrain);
}

TEST(a_file_or_change_bytes_from_mid_flow_go_on_as_the_original_does) {
    world original = {.terrain = make_holed_lake()}, opened = {0};
    run(original.terrain, 1.004);
    blob file;
    assert_ok(world_file_encode(&original, &file));
    assert_ok(world_file_decode(file.data, file.size, &opened));
    scree_terrain *sent = make_rock(32);
    byte_list changes;
    assert_ok(changes_pack(original.terrain, 0, &changes));
    assert_ok(changes_apply(sent, changes.items, (size_t)changes.count));
    run(original.terrain, 3);
    run(opened.terrain, 3);
    run(sent, 3);
    check(terrain_hash(opened.terrain), ==, terrain_hash(original.terrain));
    check(state_hash(sent), ==, state_hash(original.terrain));
    free(file.data);
    free(changes.items);
    terrain_destroy(sent);
    world_release(&opened);
    world_release(&original);
}

TEST(the_sample_opens_in_mid_fall_and_comes_to_rest) {
    world sample;
    assert_ok(world_open(SCREE_SOURCE "/tests/samples/version2-water.scree", &(import_options){0},
                         &sample));
    const double area = radians(180) * 150 * 150;
    assert_near(water_volume(sample.terrain), area, 0.005 * area);
    require(water_is_moving(sample.terrain));
    run(sample.terrain, 60);
    require(!water_is_moving(sample.terrain));
    assert_near(water_volume(sample.terrain), area, 0.005 * area);
    world_release(&sample);
}

/* The pond is 190 units deep, from about x = 950 to 2250. */
static game *by_a_pond(void) {
    game *made = play_on(map_create(160, 64, 32, map_flat));
    play(made, "dig 1300 860 1900 860 450; place 500 700");
    assert_ok(water_fill_basin(made->terrain, (vec){1600, 500}, 600, INFINITY, NULL));
    return made;
}

TEST(crates_and_balls_float_and_follow_the_level_down) {
    game *game = by_a_pond();
    play(game, "crate 1500 450; ball 1700 900; wait 1500");
    for (int i = 0; i < 2; i++) {
        assert_near(body_pose(game->props.items[i].debris.body).position.y, 600, 10);
    }
    play(game, "dry 1600 500 2000; wait 500");
    check(body_pose(game->props.items[0].debris.body).position.y, <, 440);
    play_end(game);
}

TEST(the_buggy_is_slowed_by_a_pond_but_drives_out_of_it) {
    double reached[2];
    for (int is_wet = 0; is_wet < 2; is_wet++) {
        game *game = by_a_pond();
        play(game, "dry 1600 500 %d; place 1300 450; throttle 1; wait 240", is_wet ? 0 : 2000);
        reached[is_wet] = play_position(game).x - 1300;
        play(game, "wait 720");
        check(play_position(game).x, >, 2400);
        play_end(game);
    }
    assert_between(reached[1] / reached[0], 0.4, 0.9);
}

TEST(a_reset_takes_away_the_water_of_play_and_keeps_that_of_the_editor) {
    game *game = play_on(map_create(160, 64, 32, map_flat));
    play(game, "finish 4000 700; water 2000 900 100; wait 100; reset");
    check(water_volume(game->terrain), ==, 0);
    play(game, "edit on; water 2000 900 100; wait 100; edit off");
    const double volume = water_volume(game->terrain);
    play(game, "water 3000 900 100; wait 100; reset");
    check(volume, >, 30000);
    check(water_volume(game->terrain), ==, volume);
    require(!game_play_has_changed_course(game));
    play_end(game);
}

TEST(a_flood_past_the_limit_slows_down_and_all_of_it_still_moves) {
    scree_terrain *terrain = map_create(16384, 32, 32, map_flat);
    assert_ok(water_fill_basin(terrain, (vec){100, 700}, 800, INFINITY, NULL));
    for (int x = 500; x < 16384 * 32; x += 1024) {
        assert_ok(water_add(terrain, (vec){x, 800}, 100));
    }
    const double volume = water_volume(terrain), hump = level_at(terrain, 500, 700);
    const uint64_t clock = terrain->clock;
    run(terrain, 1.0 / 60);
    int stepped = 0;
    for (int x = 0; x < 16384; x += 32) {
        stepped += water_revision(terrain, x, x + 32) > clock;
    }
    assert_between(stepped * 32, 4096, 4096 + 64);
    run(terrain, 1);
    check(level_at(terrain, 500, 700), <, hump - 20);
    check(level_at(terrain, 500 + 511 * 1024, 700), <, hump - 20);
    check(water_volume(terrain), ==, volume);
    terrain_destroy(terrain);
}

static double pick(uint64_t seed, int round, int which, double most) {
    return (double)(hash_point(seed, round, which) % 10000) / 10000 * most;
}

TEST(any_digging_and_filling_keeps_the_volume_and_ends_at_rest) {
    for (int seed = 0; seed < setting("SCREE_WATER_SEEDS", 2); seed++) {
        scree_terrain *terrain = make_dammed_lake(seed % 3 == 1 ? 64 : 32);
        double volume = water_volume(terrain);
        for (int round = 0; round < 60; round++) {
            const vec at = {pick((uint64_t)seed, round, 0, 3584),
                            pick((uint64_t)seed, round, 1, 1500)};
            const double radius = 30 + pick((uint64_t)seed, round, 2, 170);
            if (round % 6 == 0) {
                assert_ok(water_add(terrain, at, radius));
                volume = water_volume(terrain);
            } else {
                const vec to = {at.x + pick((uint64_t)seed, round, 3, 600) - 300, at.y + 100};
                assert_ok(brush_capsule(terrain, round % 2 ? BRUSH_DIG : BRUSH_FILL,
                                        (capsule){at, to, radius}));
            }
            run(terrain, 0.1);
            check(water_volume(terrain), ==, volume);
        }
        int seconds = 0;
        for (; water_is_moving(terrain) && seconds < 200; seconds++) {
            run(terrain, 1);
        }
        require(!water_is_moving(terrain));
        check(water_volume(terrain), ==, volume);
        terrain_destroy(terrain);
    }
}

TEST(any_bytes_are_safe_as_a_store) {
    for (int seed = 0; seed < 20; seed++) {
        scree_terrain *terrain = make_holed_lake();
        run(terrain, 0.5);
        for (int i = 0; i < 300; i++) {
            const int x = (int)pick((uint64_t)seed, i, 0, terrain->water->width);
            const int y = (int)pick((uint64_t)seed, i, 1, 30);
            const uint8_t value = (uint8_t)pick((uint64_t)seed, i, 2, 256);
            assert_ok(
                terrain_write(terrain, terrain->water, (rect){x, y, x + 1, y + 1}, &value, 0));
        }
        run(terrain, 0.3);
        require(isfinite(water_volume(terrain)));
        terrain_destroy(terrain);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dam_break_finds_its_level_keeps_its_volume_and_sleeps),
        cmocka_unit_test(the_arms_of_a_u_tube_come_level),
        cmocka_unit_test(a_disc_of_water_has_its_area_and_falls_as_a_stone_does),
        cmocka_unit_test(a_filled_basin_is_at_rest_and_waking_it_moves_nothing),
        cmocka_unit_test(a_basin_that_leaks_or_is_too_large_is_not_filled),
        cmocka_unit_test(undo_and_redo_put_a_dam_break_back_exactly),
        cmocka_unit_test(ground_that_is_put_into_a_lake_raises_it),
        cmocka_unit_test(a_sealed_pocket_loses_nothing_when_it_is_filled_in),
        cmocka_unit_test(a_holed_lake_drains_as_a_waterfall),
        cmocka_unit_test(water_leaves_by_an_open_floor_and_the_world_is_then_as_a_dry_one),
        cmocka_unit_test(a_file_or_change_bytes_from_mid_flow_go_on_as_the_original_does),
        cmocka_unit_test(the_sample_opens_in_mid_fall_and_comes_to_rest),
        cmocka_unit_test(crates_and_balls_float_and_follow_the_level_down),
        cmocka_unit_test(the_buggy_is_slowed_by_a_pond_but_drives_out_of_it),
        cmocka_unit_test(a_reset_takes_away_the_water_of_play_and_keeps_that_of_the_editor),
        cmocka_unit_test(a_flood_past_the_limit_slows_down_and_all_of_it_still_moves),
        cmocka_unit_test(any_digging_and_filling_keeps_the_volume_and_ends_at_rest),
        cmocka_unit_test(any_bytes_are_safe_as_a_store),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
