/* Where the buggy starts on a map that does not say. */
#include "terrain/field.h"
#include "terrain/io/world.h"
#include "tests/support/maps.h"

#include <unistd.h>

static vec spawn_on(scree_terrain *terrain) {
    game *game = play_on(terrain);
    require(game->has_spawn);
    const vec texel = vec_scale(game->spawn.position, 1 / terrain->texel_size);
    play_end(game);
    return texel;
}

static scree_terrain *open_map(const char *path, double texel_size) {
    world opened;
    assert_ok(world_open(path, &(import_options){.texel_size = texel_size}, &opened));
    scree_terrain *terrain = opened.terrain;
    opened.terrain = NULL;
    world_release(&opened);
    return terrain;
}

/* The surface is at least 44 texels up, and the pocket's roof is below 21. */
TEST(a_level_pocket_does_not_win_over_a_hilly_surface) {
    check(spawn_on(open_map(SCREE_SOURCE "/tests/faults/sealed_cave.png", 32)).y, >, 44);
}

static bool in_pocket(int x, int y) {
    return x >= 4 && x < 40 && y >= 4 && y < 12;
}

static int pocket_with_a_crack(int x, int y) {
    return y >= 30 + abs(x % 20 - 10) / 2 || in_pocket(x, y) || (x == 30 && y > 4) ? 0 : 255;
}

static int pocket_with_a_shaft(int x, int y) {
    return x >= 32 && x < 40 && y >= 4 ? 0 : pocket_with_a_crack(x, y);
}

TEST(a_pocket_is_open_only_if_the_way_out_is_wide) {
    check(spawn_on(map_create(100, 60, 32, pocket_with_a_crack)).y, >, 30);
    check(spawn_on(map_create(100, 60, 32, pocket_with_a_shaft)).y, <, 12);
}

static int two_caves(int x, int y) {
    return in_pocket(x, y) || hypot(x - 70, y - 30) < 20 ? 0 : 255;
}

TEST(with_no_sky_the_largest_cave_is_taken) {
    check(vec_distance(spawn_on(map_create(100, 60, 32, two_caves)), (vec){70, 30}), <, 20);
}

static int pocket_under_a_slope(int x, int y) {
    return y > 16 + 3 * x || (x < 40 && y >= 4 && y < 12) ? 0 : 255;
}

TEST(an_open_space_without_a_floor_still_wins_over_a_pocket) {
    check(spawn_on(map_create(60, 200, 32, pocket_under_a_slope)).y, >, 16);
}

/* The sheep are outlines with air inside, and their parachutes are under the open sky. */
TEST(the_buggy_starts_on_a_parachute_and_stays_there) {
    if (access(SCREE_MAPS, R_OK) != 0) {
        skip();
    }
    for (int size = 4; size <= 32; size *= 8) {
        game *game = play_on(open_map(SCREE_MAPS "/hw_sheep.png", size));
        const vec start = game->spawn.position;
        require(!field_raycast(game->terrain, start, (vec){start.x, 1024 * size}).hit);
        play(game, "wait 480");
        check(vec_distance(play_position(game), start), <, 10);
        play_end(game);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_pocket_does_not_win_over_a_hilly_surface),
        cmocka_unit_test(a_pocket_is_open_only_if_the_way_out_is_wide),
        cmocka_unit_test(with_no_sky_the_largest_cave_is_taken),
        cmocka_unit_test(an_open_space_without_a_floor_still_wins_over_a_pocket),
        cmocka_unit_test(the_buggy_starts_on_a_parachute_and_stays_there),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
