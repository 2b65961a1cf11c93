/* Mixes flowing water and scree with all other commands. SCREE_SEED and SCREE_TURNS vary it. */
#include "terrain/flow/slide.h"
#include "terrain/flow/water.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

enum { WIDTH = 128, HEIGHT = 96, TEXEL = 32, POUR_RADIUS = 120 };

static int hills_and_towers(int x, int y) {
    return x % 44 >= 30 && x % 44 < 35 && y < 60 ? 255 : map_hills(x, y);
}

/* In square units, with the scree that is in the air. */
static double ground_amount(const scree_terrain *terrain) {
    double sum = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            sum +=
                grid_get(terrain->density, x, y) + grid_get(terrain->grids[CHANNEL_FALLING], x, y);
        }
    }
    return sum / 255 * TEXEL * TEXEL;
}

/* Does at most one undo step. Returns whether that may change the water's volume. */
static bool play_something(game *game, random_stream *random) {
    static const char *const tools[] = {"dig", "fill", "raise", "smooth", "ramp", "blast", "wall"};
    const int x = random_below(random, WIDTH * TEXEL);
    const int y = 400 + random_below(random, 900);
    const int size = 30 + random_below(random, 150);
    switch (random_below(random, 13)) {
    case 0:
    case 1:
        play(game, "water %d %d %d", x, y + 300, 2 * size);
        return true;
    case 2:
        play(game, "dry %d %d %d", x, y, size);
        return true;
    case 3:
    case 4:
        play(game, "pour %d %d %d", x, y + 300, POUR_RADIUS);
        break;
    case 5:
        play(game, "blast %d %d %d", x, y, size);
        break;
    case 6:
        play(game, "blast %d %d 130", (32 + 44 * (x % 3)) * TEXEL, y + 500);
        break;
    case 7:
        play(game, "%s %d %d %d %d %d", x % 2 ? "dig" : "fill", x, y, x + 200, y - 200, size);
        break;
    case 8:
        play(game, "press %d %d; move %d %d; wait 9; move %d %d; release", x, y, x, y - 200,
             x + 200, y);
        break;
    case 9:
        play(game, "tool %s; press %d %d; wait 12; move %d %d; release; edit off",
             tools[size % COUNT_OF(tools)], x, y, x + 150, y);
        break;
    case 10:
        play(game, "lamp %d %d 300", x, y);
        break;
    case 11:
        play(game, "place %d 2400; throttle %d; %s %d 2600", x, y % 3 - 1, y % 2 ? "crate" : "ball",
             x);
        break;
    default:
        play(game, "%s", size < 70 ? "reset" : "");
        return size < 70;
    }
    return false;
}

static void check_reopening(const game *game) {
    world saved, opened;
    assert_ok(game_snapshot(game, &saved));
    assert_ok(world_save(&saved, "soak.scree"));
    assert_ok(world_open("soak.scree", &(import_options){0}, &opened));
    check(terrain_hash(opened.terrain), ==, terrain_hash(saved.terrain));
    check(water_volume(opened.terrain), ==, water_volume(game->terrain));
    world_release(&opened);
    world_release(&saved);
}

static void play_turn(game *game, random_stream *random) {
    const scree_terrain *terrain = game->terrain;
    const uint64_t hash_before = terrain_hash(terrain);
    const double water_before = water_volume(terrain);
    const int depth = history_depth(game->history), rocks_before = game->rubble.count;
    const uint64_t tick = game->tick;
    const bool was_flowing = water_is_moving(terrain) || slide_would_move(terrain);
    if (!play_something(game, random)) {
        check(water_volume(terrain), ==, water_before);
    }
    /* A stroke may make its first edit some ticks after it starts. What flowed until then stays. */
    const bool may_have_flowed_first = was_flowing && game->tick > tick;
    const double water = water_volume(terrain);
    /* The next step of the slide drops any falling scree that the edit put firm ground over. */
    play(game, "wait %d", (int)ceil(SLIDE_STEP_SECONDS * TICKS_PER_SECOND));
    const double ground = ground_amount(terrain);
    const int rocks = game->rubble.count;
    play(game, "wait %d", random_below(random, 160));
    check(water_volume(terrain), ==, water);
    if (rocks == 0) {
        assert_near(ground_amount(terrain), ground, 0.03 * PI * POUR_RADIUS * POUR_RADIUS);
    }
    const int choice = random_below(random, 6);
    if (choice == 0) {
        check_reopening(game);
    } else if (choice < 3 && history_depth(game->history) == depth + 1) {
        const uint64_t hash_after = terrain_hash(terrain);
        play(game, "undo");
        check(water_volume(terrain), ==, water_before);
        /* An earlier rock that has landed since stays where it did. */
        require(rocks_before > 0 || may_have_flowed_first || terrain_hash(terrain) == hash_before);
        if (choice == 1) {
            play(game, "wait %d; redo", random_below(random, 30));
            check(water_volume(terrain), ==, water);
            require(rocks_before > 0 || terrain_hash(terrain) == hash_after);
        }
    }
}

TEST(no_mix_of_commands_changes_the_volumes_or_spoils_an_undo) {
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    game *game = play_on(map_create(WIDTH, HEIGHT, TEXEL, hills_and_towers));
    const uint64_t untouched = terrain_hash(game->terrain);
    for (int turn = setting("SCREE_TURNS", 120); turn > 0; turn--) {
        play_turn(game, &random);
    }
    check(game->rubble.made, >, 0);
    while (history_depth(game->history) > 0) {
        play(game, "undo");
    }
    check(water_volume(game->terrain), ==, 0);
    check(terrain_hash(game->terrain), ==, untouched);
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_mix_of_commands_changes_the_volumes_or_spoils_an_undo),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
