/* The commands that lay out a world: polygons and lakes. */
#include "app/game/flow.h"
#include "terrain/field.h"
#include "terrain/flow/water.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#define BLOCK "1000 500, 2000 500, 2000 1500, 1000 1500"

static game *on_flat(void) {
    return play_on(map_create(128, 64, 32, map_flat));
}

static vec first_ground(const game *game, vec from, vec to) {
    const field_hit hit = field_raycast(game->terrain, from, to);
    require(hit.hit);
    return hit.point;
}

TEST(the_ground_follows_the_edges_of_a_polygon_in_either_direction) {
    static const char *const triangles[] = {"1000 600, 3000 600, 3000 1600",
                                            "3000 1600, 3000 600, 1000 600"};
    for (int i = 0; i < COUNT_OF(triangles); i++) {
        game *game = on_flat();
        play(game, "shape fill 0 0 %s", triangles[i]);
        for (int x = 1400; x < 2900; x += 37) {
            assert_near(first_ground(game, (vec){x, 2000}, (vec){x, 0}).y, 600 + (x - 1000) / 2.0,
                        1);
        }
        assert_near(first_ground(game, (vec){3500, 1100}, (vec){0, 1100}).x, 3000, 1);
        play_end(game);
    }
}

TEST(a_rounded_corner_is_cut_by_a_quarter_of_its_rounding_each_way) {
    game *game = on_flat();
    play(game, "shape fill 200 0 1000 500, 2000 500, 2000 1500 400, 1000 1500");
    assert_near(first_ground(game, (vec){900, 1600}, (vec){1500, 1000}).x, 1000 + 200 / 4.0, 3);
    assert_near(first_ground(game, (vec){2100, 1600}, (vec){1500, 1000}).x, 2000 - 400 / 4.0, 3);
    play_end(game);
}

TEST(roughness_moves_the_roof_of_a_hole_and_spares_its_floor) {
    game *game = on_flat();
    play(game, "shape fill 0 0 -99 0, 5000 0, 5000 1900, -99 1900;"
               "shape dig 0 40 300 800, 3800 800, 3800 1400, 300 1400");
    double floor = 0, roof = 0;
    for (int x = 500; x < 3600; x += 20) {
        floor = fmax(floor, fabs(first_ground(game, (vec){x, 1100}, (vec){x, 0}).y - 800));
        roof = fmax(roof, fabs(first_ground(game, (vec){x, 1100}, (vec){x, 2000}).y - 1400));
    }
    assert_between(roof, 40 / 4.0, 40 * 1.6);
    check(floor, <, 40 * 1.6 / 8);
    play_end(game);
}

TEST(each_use_changes_its_own_grid_and_is_one_undo_step) {
    game *game = on_flat();
    const scree_terrain *terrain = game->terrain;
    const vec inside = {1500, 1000}, outside = {2300, 1000};
    play(game, "layer add bedrock; layer detail 2; decoration add grass");
    const uint64_t before = terrain_full_hash(terrain);
    play(game, "shape paint 0 0 " BLOCK "; shape wall 0 0 " BLOCK "; shape decorate 0 0 " BLOCK);
    const layer *grass = &terrain->layout.stacks[LAYER_DECORATION].items[0];
    require(terrain_surface_at(terrain, inside).bedrock);
    require(!terrain_surface_at(terrain, outside).bedrock);
    require(terrain_has_wall_texel(terrain, inside));
    require(!terrain_has_wall_texel(terrain, outside));
    check(layer_mask_at(grass, terrain->texel_size, inside), >, 0.99);
    require(!field_is_ground(terrain, inside));
    play(game, "shape erase 0 0 " BLOCK "; shape unwall 0 0 " BLOCK "; shape clear 0 0 " BLOCK);
    require(!terrain_surface_at(terrain, inside).bedrock);
    require(!terrain_has_wall_texel(terrain, inside));
    check(layer_mask_at(grass, terrain->texel_size, inside), <, 0.01);
    play(game, "shape build 0 0 " BLOCK);
    require(field_is_ground(terrain, inside));
    require(terrain_surface_at(terrain, inside).bedrock);
    play(game, "undo; undo; undo; undo; undo; undo; undo");
    check(terrain_full_hash(terrain), ==, before);
    play_end(game);
}

TEST(a_polygon_may_be_a_point_lie_outside_the_map_or_surround_it) {
    game *game = on_flat();
    const uint64_t before = terrain_hash(game->terrain);
    play(game, "shape dig 9 9 500 500, 500 500, 500 500;"
               "shape fill 9 9 -900 900, -500 900, -500 2000");
    check(terrain_hash(game->terrain), ==, before);
    play(game, "shape dig 1e6 256 -1e7 -1e7, 1e7 -1e7, 1e7 1e7, -1e7 1e7");
    check(terrain_ground_share(game->terrain), ==, 0);
    play_end(game);
}

TEST(a_lake_fills_its_basin_and_is_still) {
    game *game = on_flat();
    play(game, "shape dig 0 0 1000 300, 2600 300, 2600 900, 1000 900; lake 1500 600");
    assert_near(water_volume(game->terrain), 1600 * 300, 1600 * 300 * 0.02);
    require(!flow_is_moving(game));
    play_end(game);
}

TEST(bad_corners_and_lakes_are_refused) {
    assert_refused(run_script("", "shape fill 0 0 1 2, 3 4"), 1, "3 to 256 corners");
    assert_refused(run_script("", "shape fill 0 0 1 2, 3, 5 6"), 1, "corner 2");
    assert_refused(run_script("", "shape fill 0 0 1 2 3 4 5 6"), 1, "corner 1");
    assert_refused(run_script("", "shape fill 0 0 1 2, 3 4, 5 1e99"), 1, "corner 3");
    assert_refused(run_script("", "new 64 64; shape paint 0 0 " BLOCK), 1, "add one first");
    assert_refused(run_script("", "new 64 64; lake 500 100"), 1, "in the air of a basin");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_follows_the_edges_of_a_polygon_in_either_direction),
        cmocka_unit_test(a_rounded_corner_is_cut_by_a_quarter_of_its_rounding_each_way),
        cmocka_unit_test(roughness_moves_the_roof_of_a_hole_and_spares_its_floor),
        cmocka_unit_test(each_use_changes_its_own_grid_and_is_one_undo_step),
        cmocka_unit_test(a_polygon_may_be_a_point_lie_outside_the_map_or_surround_it),
        cmocka_unit_test(a_lake_fills_its_basin_and_is_still),
        SCRATCH_TEST(bad_corners_and_lakes_are_refused),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
