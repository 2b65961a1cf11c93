/* Large pieces that are cut loose fall, tip over and break. */
#include "terrain/field.h"
#include "tests/support/maps.h"

/* These are in texels. The tower stands on a floor, in the middle of the map. */
enum { MAP_WIDTH = 800, MAP_HEIGHT = 380, FLOOR = 20, MIDDLE = MAP_WIDTH / 2, CUT = FLOOR + 10 };

static int tower_of(int x, int y, int width, int height) {
    return y < FLOOR || (abs(2 * (x - MIDDLE) + 1) < width && y < CUT + height) ? 255 : 0;
}

/* What lies over the cut is a little more than 16,384 texels, and than 256 on a side. */
static int great_tower(int x, int y) {
    return tower_of(x, y, 64, 262);
}

static int slim_tower(int x, int y) {
    return tower_of(x, y, 12, 80);
}

static int mountain(int x, int y) {
    return tower_of(x, y, 100, 262);
}

/* Blasts a thin cut through whatever stands in the middle. */
static void cut_through(game *game, int row) {
    const double size = game->terrain->texel_size;
    for (int x = MIDDLE - 52; x <= MIDDLE + 52; x += 2) {
        play(game, "blast %g %g %g", x * size, row * size, 2.5 * size);
    }
}

/* Counts the solid texels from a row upwards. */
static int texels_from(const scree_terrain *terrain, int row) {
    int count = 0;
    for (int y = row; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            count += grid_get(terrain->density, x, y) >= TERRAIN_SOLID;
        }
    }
    return count;
}

static game *play_beside(map_shape *shape, double texel_size) {
    game *game = play_on(map_create(MAP_WIDTH, MAP_HEIGHT, texel_size, shape));
    play(game, "place %g %g", 30 * texel_size, FLOOR * texel_size + 40);
    return game;
}

/* Returns the most rocks that there were at once. */
static int wait_for_rest(game *game) {
    int most = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND && game->rubble.count > 0; tick++) {
        most = max_int(most, game->rubble.count);
        assert_ok(game_tick(game));
    }
    check(game->rubble.count, ==, 0);
    return most;
}

static void check_toppling(map_shape *shape, double texel_size, int width, int height) {
    game *game = play_beside(shape, texel_size);
    const uint64_t standing = terrain_hash(game->terrain);
    cut_through(game, CUT);
    check(game->rubble.count, ==, 1);
    const int stump = texels_from(game->terrain, FLOOR);
    check(wait_for_rest(game), >=, 2);
    check(texels_from(game->terrain, CUT + height / 2), ==, 0);
    assert_between(texels_from(game->terrain, FLOOR) - stump, 0.75 * width * height,
                   width * height);
    while (history_depth(game->history) > 0) {
        play(game, "undo");
    }
    check(terrain_hash(game->terrain), ==, standing);
    play_end(game);
}

TEST(a_tower_of_16384_texels_tips_over_and_breaks_and_keeps_most_of_its_ground) {
    check_toppling(great_tower, 32, 64, 262);
}

TEST(a_tower_of_fine_texels_topples_too) {
    check_toppling(great_tower, 4, 64, 262);
}

TEST(a_slim_tower_topples_too) {
    check_toppling(slim_tower, 32, 12, 80);
}

TEST(a_piece_past_the_limit_stays) {
    game *game = play_beside(mountain, 32);
    cut_through(game, CUT);
    check(game->rubble.count, ==, 0);
    require(field_is_ground(game->terrain, terrain_texel_centre(game->terrain, MIDDLE, 280)));
    play_end(game);
}

TEST(the_parts_of_a_tower_are_undone_redone_saved_and_reset_together) {
    game *game = play_beside(slim_tower, 32);
    const uint64_t standing = terrain_hash(game->terrain);
    const int all = texels_from(game->terrain, FLOOR);
    play(game, "blast %d %d 260", MIDDLE * 32, CUT * 32);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && game->rubble.count < 2; tick++) {
        assert_ok(game_tick(game));
    }
    check(game->rubble.count, >=, 2);
    world saved;
    assert_ok(game_snapshot(game, &saved));
    assert_between(texels_from(saved.terrain, FLOOR), 0.65 * all, all);

    play(game, "undo; wait 500");
    check(terrain_hash(game->terrain), ==, standing);
    play(game, "redo");
    world again;
    assert_ok(game_snapshot(game, &again));
    check(terrain_hash(again.terrain), ==, terrain_hash(saved.terrain));
    world_release(&again);
    world_release(&saved);

    play(game, "wait 20; reset; wait 500");
    check(game->rubble.count, ==, 0);
    check(terrain_hash(game->terrain), ==, standing);
    play_end(game);
}

TEST(a_tower_that_falls_on_the_buggy_neither_buries_nor_flings_it) {
    for (int i = 0; i < 4; i++) {
        game *game = play_beside(slim_tower, 32);
        play(game, "place %d %d; blast %d %d 260", (MIDDLE + (i % 2 ? -1 : 1) * (25 + 15 * i)) * 32,
             FLOOR * 32 + 40, MIDDLE * 32, CUT * 32);
        /* Nothing can outrun the top of a bar that has swung down from the tower's height. */
        const double fastest = sqrt(3 * WORLD_GRAVITY * 90 * 32);
        for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
            assert_ok(game_tick(game));
            check(vec_length(play_velocity(game)), <, fastest);
        }
        require(!field_is_ground(game->terrain, play_position(game)));
        play_end(game);
    }
}

/* A tower of 16 by 60 texels floats 10 texels over the floor. */
static int floating_tower(int x, int y) {
    return y >= FLOOR && y < CUT ? 0 : tower_of(x, y, 16, 60);
}

TEST(a_floating_tower_loses_its_top_only_if_it_is_a_building_and_then_its_wall_goes_too) {
    for (int is_building = 0; is_building < 2; is_building++) {
        game *game = play_beside(floating_tower, 32);
        const vec foot = terrain_texel_centre(game->terrain, MIDDLE, CUT + 2);
        const vec hole = terrain_texel_centre(game->terrain, MIDDLE, CUT + 45);
        play(game,
             "layer add %s; tool paint; brush 1024 0 1; press %g %g; move %g %g; release; edit off",
             is_building ? "facade" : "rock", foot.x, foot.y, hole.x, hole.y);
        play(game, "blast %g %g 100", hole.x, hole.y);
        require(field_has_wall(game->terrain, hole));
        cut_through(game, CUT + 22);
        check(game->rubble.count, ==, is_building);
        require(field_is_ground(game->terrain, foot));
        for (int y = CUT + 30; is_building && y < CUT + 65; y++) {
            for (int x = MIDDLE - 10; x < MIDDLE + 10; x++) {
                require(!field_has_wall(game->terrain, terrain_texel_centre(game->terrain, x, y)));
            }
        }
        play_end(game);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tower_of_16384_texels_tips_over_and_breaks_and_keeps_most_of_its_ground),
        cmocka_unit_test(a_tower_of_fine_texels_topples_too),
        cmocka_unit_test(a_slim_tower_topples_too),
        cmocka_unit_test(a_piece_past_the_limit_stays),
        cmocka_unit_test(the_parts_of_a_tower_are_undone_redone_saved_and_reset_together),
        cmocka_unit_test(a_tower_that_falls_on_the_buggy_neither_buries_nor_flings_it),
        cmocka_unit_test(
            a_floating_tower_loses_its_top_only_if_it_is_a_building_and_then_its_wall_goes_too),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
