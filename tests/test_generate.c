/* The generators, over many seeds. SCREE_SEEDS=50 runs them all at length. */
#include "app/game/preset_worlds.h"
#include "app/game/test_drive.h"
#include "terrain/edit/patch.h"
#include "terrain/field.h"
#include "terrain/flow/slide.h"
#include "terrain/flow/water.h"
#include "terrain/flow/water_view.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

typedef struct census {
    int pieces, smallest;
    bool touches_frame;
} census;

/* Counts the pieces of ground, or of air. Texels are joined only side to side. */
static census count_pieces(const scree_terrain *terrain, bool ground) {
    patch map;
    assert_ok(patch_read(terrain->density, grid_bounds(terrain->density), &map));
    const int width = map.area.x1, size = width * map.area.y1;
    int *queue = malloc((size_t)size * sizeof *queue);
    require(queue);
    census found = {0, size, false};
    for (int first = 0; first < size; first++) {
        int count = 0;
        for (int i = -1; i < count; i++) {
            const int at = i < 0 ? first : queue[i];
            const int sides[] = {at, at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1,
                                 at - width, at + width};
            for (int j = 0; j < (i < 0 ? 1 : 5); j++) {
                const bool inside = sides[j] >= 0 && sides[j] < size;
                found.touches_frame |= !inside;
                if (inside && (map.texels[sides[j]] >= 128) == ground) {
                    map.texels[sides[j]] = ground ? 0 : 255;
                    queue[count++] = sides[j];
                }
            }
        }
        found.pieces += count > 0;
        found.smallest = count ? min_int(found.smallest, count) : found.smallest;
    }
    free(queue);
    free(map.texels);
    return found;
}

/* Returns whether the autopilot finished. */
static bool check_world(const recipe *recipe) {
    world made;
    assert_ok(preset_world_generate(recipe, &made));
    const scree_terrain *terrain = made.terrain;
    const census ground = count_pieces(terrain, true);
    check(ground.smallest, >=, 16);
    if (recipe->kind == GEN_ISLANDS) {
        check(ground.pieces, >=, 3);
        require(!ground.touches_frame);
    }
    if (recipe->kind == GEN_CAVES) {
        check(count_pieces(terrain, false).pieces, ==, 1);
    }
    require(terrain->layout.course.has_finish);
    check(terrain->layout.course.checkpoint_count, >, 0);
    const vec spawn = terrain->layout.spawn.position;
    if (recipe->kind == GEN_HILLS || recipe->values[GEN_WIDTH] >= 512) {
        check(terrain->layout.course.finish.x - spawn.x, >=, 0.75 * terrain_bounds(terrain).x1);
    }
    test_drive drive;
    double settings[SURVEY_SETTINGS];
    survey_defaults(settings);
    assert_ok(test_drive_run(&made, settings, &drive));
    if (!drive.finished || drive.falls || drive.rescues) {
        print_message("%s, seed %.0f, %.0fx%.0f, difficulty %g: got to %.0f, %.0f with %d falls\n",
                      gen_kind_names[recipe->kind], recipe->values[GEN_SEED],
                      recipe->values[GEN_WIDTH], recipe->values[GEN_HEIGHT],
                      recipe->values[GEN_DIFFICULTY], drive.furthest.x, drive.furthest.y,
                      drive.falls);
    }
    game *game = play_on(made.terrain);
    made.terrain = NULL;
    world_release(&made);
    const uint64_t untouched = terrain_hash(game->terrain);
    require(!water_is_moving(game->terrain) && !slide_would_move(game->terrain));
    play(game, "wait 480");
    check(terrain_hash(game->terrain), ==, untouched);
    assert_between(vec_distance(play_position(game), spawn), 0, 4);
    assert_between(vec_length(play_velocity(game)), 0, 2);
    play_end(game);
    return drive.finished && drive.rescues == 0;
}

TEST(default_worlds_are_clean_and_the_autopilot_finishes_them) {
    const int seeds = setting("SCREE_SEEDS", 3);
    for (gen_kind kind = 0; kind < GEN_KINDS; kind++) {
        int finished = 0;
        for (int seed = 0; seed < seeds; seed++) {
            recipe recipe = recipe_default(kind);
            recipe.values[GEN_SEED] = seed == 1 ? UINT32_MAX : (double)seed;
            finished += check_world(&recipe);
        }
        print_message("%s: %d of %d finished\n", gen_kind_names[kind], finished, seeds);
        check(finished, >=, 0.95 * seeds);
    }
}

TEST(any_settings_give_a_clean_world_that_can_mostly_be_driven) {
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    const int worlds = setting("SCREE_SEEDS", 3) * 12;
    int finished = 0;
    for (int i = 0; i < worlds; i++) {
        recipe recipe = {.kind = (gen_kind)(i % GEN_KINDS)};
        for (int j = 0; j < GEN_SETTINGS; j++) {
            const setting_def *def = &gen_settings[j];
            const double value = lerp(def->least,
                                      j == GEN_WIDTH    ? 700
                                      : j == GEN_HEIGHT ? 330
                                                        : def->most,
                                      clamp(random_between(&random, -0.3, 1.3), 0, 1));
            recipe.values[j] = def->step >= 1 ? round(value) : value;
        }
        finished += check_world(&recipe);
    }
    check(finished, >=, 0.95 * worlds);
}

static bool throttle_finishes(const recipe *recipe) {
    world made;
    assert_ok(preset_world_generate(recipe, &made));
    game *game = play_on(made.terrain);
    made.terrain = NULL;
    world_release(&made);
    /* This is three times what the distance takes at full speed. */
    play(game, "throttle 1; wait %d", 24 * (int)recipe->values[GEN_WIDTH]);
    const bool finished = game->race.phase == RACE_FINISHED;
    play_end(game);
    return finished;
}

TEST(the_throttle_alone_finishes_easy_courses_but_hard_ones_need_a_driver) {
    const int seeds = setting("SCREE_SEEDS", 3);
    for (gen_kind kind = 0; kind < GEN_KINDS; kind++) {
        int easy = 0, hard = 0, driven = 0;
        for (int seed = 0; seed < seeds; seed++) {
            recipe recipe = recipe_default(kind);
            recipe.values[GEN_SEED] = 100 * setting("SCREE_SEED", 1) + seed;
            recipe.values[GEN_WIDTH] = 400;
            recipe.values[GEN_HEIGHT] = 160;
            easy += throttle_finishes(&recipe);
            recipe.values[GEN_DIFFICULTY] = 1;
            hard += throttle_finishes(&recipe);
            driven += check_world(&recipe);
        }
        check(easy, >=, 0.9 * seeds);
        check(hard, <=, 0.25 * seeds);
        check(driven, >=, 0.9 * seeds);
    }
}

/* A pane spans the middle of a bay of two texels by two, so no edge may run through a bay. */
TEST(every_bay_of_a_facade_is_all_ground_or_all_air) {
    for (int seed = 0; seed < 4; seed++) {
        recipe recipe = recipe_default(GEN_CITY);
        recipe.values[GEN_SEED] = seed;
        recipe.values[GEN_WIDTH] = 700 + seed;
        recipe.values[GEN_HEIGHT] = 131 + 57 * seed;
        world made;
        assert_ok(preset_world_generate(&recipe, &made));
        const scree_terrain *terrain = made.terrain;
        const layer *materials = terrain->layout.stacks[LAYER_MATERIAL].items;
        int bays = 0;
        for (int y = 0; y < recipe.values[GEN_HEIGHT] - 1; y += 2) {
            for (int x = 0; x < recipe.values[GEN_WIDTH] - 1; x += 2) {
                int glazed = 0;
                for (int i = 0; i < 4; i++) {
                    const int column = x + i % 2, row = y + i / 2;
                    const vec at = vec_scale((vec){column + 0.5, row + 0.5}, terrain->texel_size);
                    const int top =
                        layout_surface_at(&terrain->layout, terrain->texel_size, at).top;
                    glazed += top >= 0 && strstr(materials[top].name, "facade") &&
                              grid_get(terrain->density, column, row) >= TERRAIN_SOLID;
                }
                check(glazed % 4, ==, 0);
                bays += glazed / 4;
            }
        }
        check(bays, >, 200);
        world_release(&made);
    }
}

TEST(worlds_have_water_and_scree_unless_they_are_left_out) {
    for (gen_kind kind = 0; kind < GEN_KINDS; kind++) {
        for (int flows = 0; flows < 2; flows++) {
            recipe recipe = recipe_default(kind);
            recipe.values[GEN_FLOW] *= flows;
            world made;
            assert_ok(preset_world_generate(&recipe, &made));
            const layer_stack *materials = &made.terrain->layout.stacks[LAYER_MATERIAL];
            const layer *top = &materials->items[materials->count - 1];
            check(water_volume(made.terrain) > 0, ==, flows);
            check(layer_is_loose(top) && !grid_is_blank(top->mask), ==, flows && kind != GEN_CITY);
            check(layout_has_loose_material(&made.terrain->layout), ==, layer_is_loose(top));
            world_release(&made);
        }
    }
}

TEST(the_built_in_lake_and_heap_rest_until_their_islands_are_shot_through) {
    game *game = play_on(map_default_level());
    const vec lake = {38 * 32, 162.5 * 32}, heap = {92 * 32, 166.5 * 32};
    const uint64_t untouched = terrain_hash(game->terrain);
    play(game, "wait 240");
    check(terrain_hash(game->terrain), ==, untouched);
    require(water_is_at(game->terrain, lake) && field_is_ground(game->terrain, heap));
    play(game, "blast %g %d 100; blast %g %d 100; wait 2400", lake.x, 158 * 32, heap.x, 160 * 32);
    require(!water_is_at(game->terrain, lake) && !field_is_ground(game->terrain, heap));
    play_end(game);
}

TEST(a_seed_gives_the_same_bytes_and_no_other_seed_does) {
    for (int kind = 0; kind < GEN_KINDS; kind++) {
        shell_ok("g() { scree generate %s --size 256x128 --seed $1 -o $2; }; g 7 a.scree && g 7 "
                 "b.scree && cmp a.scree b.scree && "
                 "g 7 a.png && g 263 b.png && ! cmp -s a.png b.png && scree convert a.scree "
                 "c.scree && cmp a.scree c.scree",
                 gen_kind_names[kind]);
    }
}

TEST(each_option_of_islands_changes_them_and_the_stages_are_written) {
    static const char *const options[] = {
        "--scale 40",       "--octaves 1",      "--persistence 0.9",
        "--lacunarity 3",   "--offset 50,-9",   "--falloff 1",
        "--void-level 0.6", "--height-curve 3", "--height-multiplier 5",
        "--ravines 1",      "--difficulty 1"};
    shell_ok("scree generate islands --size 512x200 -o usual.png --stages stages");
    for (int i = 0; i < COUNT_OF(options); i++) {
        shell_ok(
            "scree generate islands --size 512x200 -o other.png %s && ! cmp -s usual.png other.png",
            options[i]);
    }
    picture falloff = read_picture("stages/falloff.png");
    check(*picture_at(&falloff, 0, 100), ==, 255);
    check(*picture_at(&falloff, 256, 100), ==, 0);
    free(falloff.rgba);
    shell_ok("! cmp -s stages/noise.png stages/land.png");
}

TEST(options_out_of_range_are_refused_with_the_range) {
    static const char *const cases[][2] = {{"hills --seed 4294967296", "0 to 4294967295"},
                                           {"hills --seed -1", "0 to 4294967295"},
                                           {"hills --difficulty nan", "0 to 1"},
                                           {"caves --size 16x512", "128 to 65536"},
                                           {"caves --size 512", "128 to 65536"},
                                           {"city --size 65536x65536", "2^26"},
                                           {"islands --octaves 2.5", "whole number from 1 to 8"},
                                           {"hills --octaves 2", "applies to islands"},
                                           {"moon", "hills|caves"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(shell("scree generate %s -o w.scree", cases[i][0]), 2, cases[i][1]);
    }
    assert_refused(shell("scree generate hills"), 2, "-o OUT");
    shell_ok("[ ! -e w.scree ]");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(default_worlds_are_clean_and_the_autopilot_finishes_them),
        SCRATCH_TEST(any_settings_give_a_clean_world_that_can_mostly_be_driven),
        SCRATCH_TEST(the_throttle_alone_finishes_easy_courses_but_hard_ones_need_a_driver),
        cmocka_unit_test(every_bay_of_a_facade_is_all_ground_or_all_air),
        SCRATCH_TEST(worlds_have_water_and_scree_unless_they_are_left_out),
        SCRATCH_TEST(the_built_in_lake_and_heap_rest_until_their_islands_are_shot_through),
        SCRATCH_TEST(a_seed_gives_the_same_bytes_and_no_other_seed_does),
        SCRATCH_TEST(each_option_of_islands_changes_them_and_the_stages_are_written),
        SCRATCH_TEST(options_out_of_range_are_refused_with_the_range),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
