/* What digging leaves of the back wall. Each scene is on level ground, at several texel sizes. */
#include "terrain/field.h"
#include "terrain/io/world.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

enum { WIDTH = 4096, HEIGHT = 4096, SURFACE = 2048 };

static const int texel_sizes[] = {4, 16, 32};

static game *on_level_ground(int texel_size) {
    const int columns = WIDTH / texel_size;
    scree_terrain *terrain = NULL;
    uint8_t row[WIDTH];
    memset(row, 255, sizeof row);
    assert_ok(terrain_create(columns, HEIGHT / texel_size, texel_size, &terrain));
    assert_ok(terrain_write(terrain, terrain->density, (rect){0, 0, columns, SURFACE / texel_size},
                            row, 0));
    return play_on(terrain);
}

/* The share of the air in an area that has wall behind it. */
static double walled_share(const game *game, box area) {
    int air = 0, walled = 0;
    const rect samples = box_cells(area, 8);
    for (int y = samples.y0; y < samples.y1; y++) {
        for (int x = samples.x0; x < samples.x1; x++) {
            const vec at = {8.0 * x, 8.0 * y};
            air += !field_is_ground(game->terrain, at);
            walled += !field_is_ground(game->terrain, at) && field_has_wall(game->terrain, at);
        }
    }
    check(air, >, 0);
    return (double)walled / air;
}

static const box above_ground = {0, SURFACE + 16, WIDTH, HEIGHT};

TEST(shafts_tunnels_and_deep_craters_keep_their_wall) {
    for (int i = 0; i < COUNT_OF(texel_sizes); i++) {
        game *game = on_level_ground(texel_sizes[i]);
        for (int y = 2100; y > 900; y -= 20) {
            play(game, "dig 800 %d 800 %d 50", y, y - 20);
        }
        play(game, "dig 800 1000 1400 1200 70; dig 2000 2100 2000 900 350; blast 3200 1850 300");
        check(walled_share(game, (box){0, 0, 1500, SURFACE - 90}), ==, 1);
        check(walled_share(game, (box){0, 0, WIDTH, SURFACE - 260}), ==, 1);
        check(walled_share(game, above_ground), ==, 0);
        play_end(game);
    }
}

TEST(a_huge_cavern_keeps_its_wall_when_it_is_opened_to_the_sky) {
    for (int size = 32; size <= 128; size *= 2) {
        game *game = on_level_ground(size);
        play(game, "dig 1200 1000 2900 1000 800; dig 2000 2200 2000 1500 200");
        check(walled_share(game, (box){0, 0, WIDTH, 1700}), ==, 1);
        play_end(game);
    }
}

TEST(a_pillar_a_hill_and_a_scrape_leave_no_wall) {
    for (int i = 0; i < COUNT_OF(texel_sizes); i++) {
        game *game = on_level_ground(texel_sizes[i]);
        play(game, "fill 900 2000 900 2700 90; fill 2400 2000 2400 2000 400; edit on");
        for (int y = 2800; y > 2150; y -= 60) {
            play(game, "blast %d %d 130", 880 + y % 40, y);
        }
        play(game, "dig 600 2148 1200 2148 100");
        for (int x = 1900; x < 2900; x += 40) {
            play(game, "dig %d 2600 %d 2108 70", x, x);
        }
        play(game, "dig 3300 2110 3800 2110 90");
        check(walled_share(game, above_ground), ==, 0);
        check(walled_share(game, (box){3350, 2000, 3750, 2100}), ==, 0);
        play_end(game);
    }
}

TEST(a_tunnel_loses_its_wall_with_the_hill_over_it) {
    for (int i = 0; i < COUNT_OF(texel_sizes); i++) {
        game *game = on_level_ground(texel_sizes[i]);
        play(game, "fill 2000 2000 2000 2000 500; dig 1300 2118 2700 2118 70");
        check(walled_share(game, (box){1700, 2060, 2300, 2180}), ==, 1);
        play(game, "dig 1300 2400 2700 2400 270");
        check(walled_share(game, above_ground), ==, 0);
        play_end(game);
    }
}

TEST(a_building_keeps_its_back) {
    game *game = on_level_ground(32);
    play(game, "fill 2000 2000 2000 2800 200; layer add facade; brush 700 0 1; tool paint;"
               "press 2000 2500; release; edit off; dig 2000 2500 2000 3000 400");
    check(walled_share(game, (box){1830, 2200, 2170, 2800}), ==, 1);
    check(walled_share(game, (box){2240, 2200, 2600, 2800}), ==, 0);
    play_end(game);
}

TEST(painted_wall_outlasts_digging_beside_it_and_can_be_erased) {
    for (int i = 0; i < COUNT_OF(texel_sizes); i++) {
        game *game = on_level_ground(texel_sizes[i]);
        /* This leaves out the four texels over the craters, where their own edges are rounded. */
        const box painted = {1800, SURFACE + 4 * texel_sizes[i], 2200, 2400};
        play(game, "brush 150 0 1; tool wall; press 2000 2200; release; edit off");
        const double share = walled_share(game, painted);
        check(share, >, 0.3);
        play(game, "blast 2300 2048 150; dig 1600 2048 1700 1800 80; fill 2400 2000 2400 2500 60;"
                   "dig 2400 2100 2400 2600 120");
        check(walled_share(game, painted), ==, share);
        play(game, "brush 250 0 1; tool unwall; press 2000 2200; release");
        check(walled_share(game, painted), ==, 0);
        play_end(game);
    }
}

/* A straight edge never bends, and a plain sag bends only one way. */
TEST(the_free_edge_sags_and_is_ragged) {
    enum { STEP = 32, POINTS = 17, MIDDLE = 8 };
    for (int i = 0; i < COUNT_OF(texel_sizes); i++) {
        game *game = on_level_ground(texel_sizes[i]);
        play(game, "blast 2000 2048 350");
        int tops[POINTS], bends_up = 0, bends_down = 0;
        for (int j = 0; j < POINTS; j++) {
            const double x = 2000 + (j - MIDDLE) * STEP;
            for (tops[j] = SURFACE;
                 tops[j] > 0 && !field_has_wall(game->terrain, (vec){x, tops[j]});) {
                tops[j]--;
            }
            const int bend = j < 2 ? 0 : tops[j] - 2 * tops[j - 1] + tops[j - 2];
            bends_up += bend > 4;
            bends_down += bend < -4;
        }
        assert_between(SURFACE - tops[MIDDLE], 70, 230);
        check(bends_up, >=, 2);
        check(bends_down, >=, 2);
        play_end(game);
    }
}

TEST(random_digs_repeat_and_undo_exactly_and_wall_only_what_was_ground) {
    for (int seed = 0; seed < setting("SCREE_SEEDS", 6); seed++) {
        random_stream random = {(uint64_t)seed};
        const int size = 4 << seed % 6;
        game *game = on_level_ground(size);
        const uint64_t untouched = terrain_hash(game->terrain);
        play(game, "edit on");
        for (int i = 0; i < 30; i++) {
            const int x = 1400 + random_below(&random, 700), y = 1500 + random_below(&random, 650);
            const int radius = 30 + random_below(&random, 170);
            uint64_t hashes[2];
            for (int turn = 0; turn < 2; turn++) {
                if (i % 2) {
                    play(game, "blast %d %d %d", x, y, radius);
                } else {
                    play(game, "dig %d %d %d %d %d", x, y, x + 150, y - 100, radius);
                }
                hashes[turn] = terrain_hash(game->terrain);
            }
            assert_int_equal(hashes[0], hashes[1]);
        }
        check(walled_share(game, above_ground), ==, 0);
        /* The mouth is at most 1,250 wide, so the wall sags by under 500 and a texel. */
        check(walled_share(game, (box){0, 0, WIDTH, 1550 - size}), ==, 1);
        while (history_depth(game->history) > 0) {
            play(game, "undo");
        }
        assert_int_equal(terrain_hash(game->terrain), untouched);
        play_end(game);
    }
}

TEST(the_built_in_level_has_wall_in_its_caves_and_probe_says_so) {
    const outcome result = run_script("", "probe 19200 4400; probe 3200 3968; probe 3200 6000");
    const char *rest = result.out;
    for (int i = 0; i < 3; i++) {
        rest = strstr(rest + 1, "\"wall\"");
        require(rest);
        check(strpbrk(rest, "tf")[0], ==, i < 2 ? 't' : 'f');
    }
}

/* A sealed cave, a pit that is open to the sky, and a peak that cuts the sky in two. */
static int drawn_map(int x, int y) {
    const bool is_hollow = hypot(x - 30, y - 20) < 8 || (x > 60 && x < 66 && y > 10);
    return (y < 48 && !is_hollow) || (x > 100 && x < 110) ? 255 : 0;
}

TEST(a_sealed_cave_in_an_image_gets_a_wall_that_changes_neither_its_hash_nor_its_file) {
    write_map("drawn.png", map_create(128, 64, 32, drawn_map));
    world plain;
    assert_ok(world_open("drawn.png", &(import_options){.rule.kind = RULE_LIGHT}, &plain));
    const uint64_t hash = terrain_hash(plain.terrain);
    world_release(&plain);
    const outcome opened =
        run_script("drawn.png --ground light",
                   "probe 960 640;probe 2030 640;probe 3800 1800;state;save a.scree;dig 960 640 "
                   "1500 640 60;state;save b.scree;undo;state");
    for (int i = 0; i < 3; i++) {
        check(output_number(&opened, i, "wall"), ==, i == 0);
    }
    check(output_hash(&opened, 3, "terrain_hash"), ==, hash);
    check(output_hash(&opened, 5, "terrain_hash"), ==, output_hash(&opened, 3, "terrain_hash"));
    shell_ok("scree convert drawn.png --ground light c.scree && cmp a.scree c.scree");
    const outcome dug = run_script("b.scree", "state");
    check(output_hash(&dug, 0, "terrain_hash"), ==, output_hash(&opened, 4, "terrain_hash"));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(shafts_tunnels_and_deep_craters_keep_their_wall),
        SCRATCH_TEST(a_huge_cavern_keeps_its_wall_when_it_is_opened_to_the_sky),
        SCRATCH_TEST(a_pillar_a_hill_and_a_scrape_leave_no_wall),
        SCRATCH_TEST(a_tunnel_loses_its_wall_with_the_hill_over_it),
        SCRATCH_TEST(a_building_keeps_its_back),
        SCRATCH_TEST(painted_wall_outlasts_digging_beside_it_and_can_be_erased),
        SCRATCH_TEST(the_free_edge_sags_and_is_ragged),
        SCRATCH_TEST(random_digs_repeat_and_undo_exactly_and_wall_only_what_was_ground),
        SCRATCH_TEST(the_built_in_level_has_wall_in_its_caves_and_probe_says_so),
        SCRATCH_TEST(
            a_sealed_cave_in_an_image_gets_a_wall_that_changes_neither_its_hash_nor_its_file),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
