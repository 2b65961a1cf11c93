/* The editor's brushes, and how its work is undone or kept by a reset. */
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

/* The mean change of height over a texel. */
static double roughness(const game *game, int from, int to) {
    double total = 0;
    for (int x = from; x < to; x += 32) {
        total += fabs(play_floor_at(game, x + 32) - play_floor_at(game, x));
    }
    return total * 32 / (to - from);
}

TEST(dig_and_fill_reach_the_brushs_radius_and_a_weak_brush_gets_there_slowly) {
    game *game = play_on_flat();
    play(game,
         "tool dig; brush 128 0 1; press 2000 640; release; tool fill; press 3000 640; release");
    assert_near(play_floor_at(game, 2000), 512, 4);
    assert_near(play_floor_at(game, 3000), 768, 4);
    play(game, "brush 128 0 0.1; press 4000 640");
    assert_between(play_floor_at(game, 4000), 641, 660);
    play(game, "wait 960; release");
    assert_near(play_floor_at(game, 4000), 768, 8);
    play_end(game);
}

TEST(the_smallest_brush_cuts_wherever_it_falls_at_any_texel_size) {
    for (int size = TERRAIN_MIN_TEXEL_SIZE; size <= TERRAIN_MAX_TEXEL_SIZE; size *= 2) {
        game *game = play_on(map_create(256, 64, size, map_flat));
        for (int i = 0; i < 16; i++) {
            const int row = i / 4;
            const vec at = vec_scale((vec){40 + 8 * i + i % 4 / 4.0, 10 + row / 4.0}, size);
            play(game, "brush 2 %d 1; tool dig; press %f %f; release", i % 2, at.x, at.y);
            require(!field_is_ground(game->terrain, at));
            require(field_is_ground(game->terrain, (vec){at.x + size, at.y}));
        }
        check(game->editor.brush.radius, ==, editor_least_radius(game->terrain));
        play(game, "tool paint");
        check(game->editor.brush.radius, ==, 2);
        play_end(game);
    }
}

TEST(every_sculpting_tool_does_something_with_the_smallest_brush) {
    for (int i = 0; i < tool_count; i++) {
        if (tools[i].group == TOOL_GROUP_SCULPT) {
            game *game = play_on(map_create(256, 64, 32, map_hills));
            const uint64_t before = grid_hash(game->terrain->density);
            play(game, "tool %s; brush 2 0.5 1; press 2000 %f; move 2200 %f; release",
                 tools[i].word, play_floor_at(game, 2000), play_floor_at(game, 2200));
            check(grid_hash(game->terrain->density), !=, before);
            play_end(game);
        }
    }
}

TEST(a_script_that_asks_for_too_small_a_brush_still_cuts) {
    write_map("flat.png", map_create(128, 64, 32, map_flat));
    const outcome cut = shell_ok("scree flat.png --headless --script " SCREE_SOURCE
                                 "/tests/faults/small_brush.txt");
    assert_contains(cut.out, "\"ground\": false");
}

TEST(raise_and_lower_move_the_floor_under_the_pointer_by_strength_and_falloff) {
    game *game = play_on_flat();
    play(game, "tool raise; brush 300 1 1; press 2000 1500; wait 72; release; brush 300 0.2 0.5; "
               "press 3000 100; wait 72; release; tool lower; press 4000 700; wait 72; release");
    const double full = 10 * 0.035 * 300;
    assert_near(play_floor_at(game, 2000) - 640, full, 8);
    assert_near(play_floor_at(game, 2150) - 640, full / 2, 8);
    assert_near(play_floor_at(game, 3150) - 640, full / 2, 8);
    assert_near(play_floor_at(game, 4000) - 640, -full / 2, 8);
    assert_near(play_floor_at(game, 2400), 640, 1e-3);
    play_end(game);
}

TEST(flatten_levels_the_ground_at_the_height_picked_at_the_press) {
    game *game = play_on(map_create(256, 64, 32, map_hills));
    const double picked = play_floor_at(game, 2100);
    play(game, "tool flatten; brush 200 0.3 1; press 2100 1200; move 2700 1200; wait 240; move "
               "2400 1200; wait 240; release");
    for (int x = 2280; x < 2800; x += 20) {
        assert_near(play_floor_at(game, x), picked, 2);
    }
    play_end(game);
}

TEST(roughen_is_seeded_and_smooth_takes_it_away) {
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        game *game = play_on_flat();
        play(game, "seed %d; tool roughen; brush 400 0.3 1; press 2000 640; wait 100; release",
             i / 2);
        hashes[i] = terrain_hash(game->terrain);
        const double rough = roughness(game, 1780, 2220);
        assert_between(rough, 5, 100);
        play(game, "tool smooth; brush 600 0.3 1; press 2000 640; wait 480; release");
        assert_between(roughness(game, 1780, 2220), 0, rough / 3);
        assert_near(play_floor_at(game, 2000), 640, 40);
        play_end(game);
    }
    check(hashes[0], ==, hashes[1]);
    check(hashes[0], !=, hashes[2]);
}

TEST(a_ramp_is_straight_and_a_30_degree_limit_paints_one_of_20_but_not_one_of_40) {
    game *game = play_on_flat();
    play(game, "tool ramp; brush 1000 0.1 1");
    for (int i = 0; i < 2; i++) {
        const double rise = tan(radians(20 + 20 * i));
        play(game, "press %d 640; move %d %f; release", 2000 + 3000 * i, 2800 + 3000 * i,
             640 + 800 * rise);
        for (int x = 100; x < 700; x += 25) {
            assert_near(play_floor_at(game, 2000 + 3000 * i + x), 640 + x * rise, 1);
        }
    }
    play(game, "layer add moss; tool paint; brush 300 0.2 1; limit slope 0 30; press 2400 790; "
               "move 5400 980; release");
    for (int depth = 0; depth <= 120; depth += 30) {
        assert_int_equal(
            terrain_surface_at(game->terrain, (vec){2400, play_floor_at(game, 2400) - depth}).top,
            0);
        assert_int_equal(
            terrain_surface_at(game->terrain, (vec){5400, play_floor_at(game, 5400) - depth}).top,
            -1);
    }
    play(game, "limit none; limit height 1000 2000; press 5400 980; release");
    check(terrain_surface_at(game->terrain, (vec){5500, 1040}).top, ==, 0);
    check(terrain_surface_at(game->terrain, (vec){5400, 960}).top, ==, -1);
    play_end(game);
}

TEST(a_ramp_stands_on_the_ground_however_small_the_brush_and_spares_a_cave_under_that) {
    game *game = play_on_flat();
    play(game, "dig 2600 300 2600 300 100; tool ramp; brush 40 0.5 1; press 2000 640; "
               "move 3000 1300; release; press 5000 1400; move 4800 640; release");
    for (int x = 2000; x <= 5100; x += 20) {
        const vec top = {x, play_floor_at(game, x) - 2};
        assert_false(field_raycast_out(game->terrain, top, (vec){x, 500}).hit);
    }
    assert_near(play_floor_at(game, 2900), 640 + 0.9 * 660, 1);
    assert_false(field_is_ground(game->terrain, (vec){2600, 300}));
    play_end(game);
}

static uint64_t collider_hash(game *game) {
    assert_ok(collider_require(game->simulation->collider, terrain_bounds(game->terrain)));
    int count = 0;
    uint64_t hash = 0;
    for (const collider_tile *tile = collider_tiles(game->simulation->collider, &count);
         count-- > 0; tile++) {
        for (int i = 0; i < tile->shapes.count; i++) {
            const cpVect end = cpSegmentShapeGetA(tile->shapes.items[i].segment);
            hash = hash_double(hash_double(hash, end.x), end.y);
        }
    }
    return hash;
}

TEST(a_hundred_strokes_and_110_undos_restore_everything_and_redo_and_reopening_bring_it_back) {
    static const char *const words[] = {"dig",     "fill", "raise", "lower", "flatten",  "smooth",
                                        "roughen", "ramp", "paint", "erase", "decorate", "clear"};
    game *game = play_on(map_create(128, 64, 32, map_hills));
    const uint64_t before[] = {terrain_full_hash(game->terrain), collider_hash(game)};
    play(game,
         "layer add rock; decoration add grass; layer add ice; layer detail 2; spawn 900 1500 5");
    random_stream random = {1};
    for (int i = 0; i < 100; i++) {
        const vec at = {random_between(&random, 0, 4000), random_between(&random, 400, 900)};
        play(game, "tool %s; brush %f 0.5 0.8; press %f %f; move %f %f; wait 9; release; %s",
             words[i % COUNT_OF(words)], random_between(&random, 40, 200), at.x, at.y, at.x + 150,
             at.y + 40,
             i == 30   ? "layer down"
             : i == 60 ? "layer remove"
             : i == 70 ? "layer tint 9 99 199"
                       : "");
    }
    const uint64_t after[] = {terrain_full_hash(game->terrain), collider_hash(game)};
    check(after[0], !=, before[0]);
    check(after[1], !=, before[1]);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 110; i++) {
            play(game, pass ? "redo" : "undo");
        }
        check(terrain_full_hash(game->terrain), ==, (pass ? after : before)[0]);
        check(collider_hash(game), ==, (pass ? after : before)[1]);
    }
    world reopened;
    assert_ok(world_save(game->world, "a.scree"));
    assert_ok(world_open("a.scree", &(import_options){0}, &reopened));
    check(terrain_full_hash(reopened.terrain), ==, after[0]);
    world_release(&reopened);
    play_end(game);
}

TEST(a_reset_comes_back_to_what_was_made_in_the_editor) {
    game *game = play_on_flat();
    play(game, "tool spawn; press 3000 900; release; layer add ice; tool fill; press 1000 700; "
               "release; edit off");
    const uint64_t made = terrain_full_hash(game->terrain);
    play(game, "throttle 1; wait 200; dig 5000 640 5000 640 90; layer remove; reset");
    check(terrain_full_hash(game->terrain), ==, made);
    assert_near(vec_distance(play_position(game), (vec){3000, FLAT_HEIGHT + BUGGY_RIDE_HEIGHT}), 0,
                3);
    play_end(game);
}

TEST(a_reset_keeps_neither_undone_editing_nor_digging_from_before_a_mere_visit) {
    game *game = play_on_flat();
    const uint64_t untouched = terrain_hash(game->terrain);
    play(game, "tool fill; press 1500 1000; release; edit off; undo; reset");
    check(terrain_hash(game->terrain), ==, untouched);
    play(game, "dig 1500 300 1500 300 100; edit on; edit off; reset");
    check(terrain_hash(game->terrain), ==, untouched);
    play_end(game);
}

TEST(a_buried_buggy_finds_a_distant_room_that_the_editor_or_a_redo_makes) {
    game *game = play_on(map_create(2048, 64, 32, map_flat));
    play(game, "fill 0 0 0 0 1e6; tool dig; brush 120 0 1; press 40000 900; release");
    assert_near(vec_distance(play_position(game), (vec){40000, 900}), 0, 100);
    play(game, "undo; undo; place 500 700; redo; redo");
    assert_near(vec_distance(play_position(game), (vec){40000, 900}), 0, 100);
    /* A stroke that leaves the map for the furthest legal point ends too. */
    play(game, "tool raise; brush 2 0 1; press 65000 900; move 1e7 900; release");
    play_end(game);
}

TEST(a_blank_world_has_the_size_asked_for_and_a_recording_runs_through_it) {
    const outcome made = run_script("--record played.txt",
                                    "wait 30;new 300 90;throttle 1;wait 60;save a.scree;state");
    const outcome info = shell_ok("scree info a.scree --json");
    check(output_number(&info, 0, "width"), ==, 300);
    check(output_number(&info, 0, "height"), ==, 90);
    assert_near(output_number(&made, 0, "y"), 30 * 32 + BUGGY_RIDE_HEIGHT, 3);
    const outcome replayed = shell_ok("scree --script played.txt --headless");
    check(output_hash(&replayed, 0, "hash"), ==, output_hash(&made, 0, "hash"));
    assert_refused(run_script("", "new 32768 512;layer add ice;layer detail 4"), 1,
                   "the mask: 131072x2048 texels is too large");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(dig_and_fill_reach_the_brushs_radius_and_a_weak_brush_gets_there_slowly),
        SCRATCH_TEST(the_smallest_brush_cuts_wherever_it_falls_at_any_texel_size),
        SCRATCH_TEST(every_sculpting_tool_does_something_with_the_smallest_brush),
        SCRATCH_TEST(a_script_that_asks_for_too_small_a_brush_still_cuts),
        SCRATCH_TEST(raise_and_lower_move_the_floor_under_the_pointer_by_strength_and_falloff),
        SCRATCH_TEST(flatten_levels_the_ground_at_the_height_picked_at_the_press),
        SCRATCH_TEST(roughen_is_seeded_and_smooth_takes_it_away),
        SCRATCH_TEST(a_ramp_is_straight_and_a_30_degree_limit_paints_one_of_20_but_not_one_of_40),
        SCRATCH_TEST(
            a_ramp_stands_on_the_ground_however_small_the_brush_and_spares_a_cave_under_that),
        SCRATCH_TEST(
            a_hundred_strokes_and_110_undos_restore_everything_and_redo_and_reopening_bring_it_back),
        SCRATCH_TEST(a_reset_comes_back_to_what_was_made_in_the_editor),
        SCRATCH_TEST(a_reset_keeps_neither_undone_editing_nor_digging_from_before_a_mere_visit),
        SCRATCH_TEST(a_buried_buggy_finds_a_distant_room_that_the_editor_or_a_redo_makes),
        SCRATCH_TEST(a_blank_world_has_the_size_asked_for_and_a_recording_runs_through_it),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
