/* Where features meet. Each scene is played at the far end of the widest world. */
#include "app/game/fair_play.h"
#include "app/view/lamp_mount.h"
#include "app/view/splashes.h"
#include "terrain/artwork_pin.h"
#include "terrain/field.h"
#include "terrain/flow/water.h"
#include "terrain/flow/water_view.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

enum { WIDTH = TERRAIN_MAX_SIDE, HEIGHT = 64, TEXEL = 32, SCENE_TEXELS = 128 };
/* The left side of the scene, and the surface of its lake, in world units. */
enum { X = (WIDTH - SCENE_TEXELS) * TEXEL, LAKE_LEVEL = 600 };

/* A tower stands on the left bank of a basin, and a dam parts that from a pit on its right. */
static int lakeside(int column, int y) {
    const int x = column - (WIDTH - SCENE_TEXELS);
    const bool is_tower = x >= 34 && x < 40 && y < 54;
    const bool is_hollow = y >= 6 && ((x >= 41 && x < 90) || (x >= 94 && x < 120));
    return is_tower ? 255 : is_hollow ? 0 : map_flat(column, y);
}

static game *open_lakeside(void) {
    game *game = play_on(map_create(WIDTH, HEIGHT, TEXEL, lakeside));
    play(game, "spawn %d 680; lake %d %d", X + 300, X + 2000, LAKE_LEVEL);
    return game;
}

static void fell_tower(game *game) {
    play(game, "blast %d 730 130", X + 1200);
    check(game->rubble.count, ==, 1);
}

static void let_rocks_land(game *game) {
    for (int waits = 0; game->rubble.count > 0; waits++) {
        check(waits, <, 100);
        play(game, "wait 60");
    }
}

TEST(undo_in_a_flood_puts_the_lake_back_and_redo_lets_it_out_again) {
    game *game = open_lakeside();
    const uint64_t calm = terrain_hash(game->terrain);
    const double volume = water_volume(game->terrain);
    const vec pit = {X + 3300, 220};
    play(game, "dig %d 300 %d 300 80; wait 400", X + 2850, X + 3050);
    require(water_is_at(game->terrain, pit));
    const uint64_t flooding = terrain_hash(game->terrain);
    play(game, "undo; wait 60");
    require(!water_is_at(game->terrain, pit));
    check(terrain_hash(game->terrain), ==, calm);
    play(game, "redo");
    check(terrain_hash(game->terrain), ==, flooding);
    check(water_volume(game->terrain), ==, volume);
    play_end(game);
}

static bool any_rock_is_wet(const game *game) {
    for (int i = 0; i < game->rubble.count; i++) {
        const debris *rock = &game->rubble.rocks[i].debris;
        for (int j = 0; j < rock->shapes.count; j++) {
            const cpBB bounds = cpShapeCacheBB(rock->shapes.items[j]);
            if (bounds.b < LAKE_LEVEL + TEXEL / 4.0 && bounds.r > X + 41 * TEXEL) {
                return true;
            }
        }
    }
    return false;
}

TEST(a_tower_throws_spray_once_it_meets_a_lake_and_then_raises_it) {
    game *game = open_lakeside();
    const uint64_t standing = terrain_hash(game->terrain);
    const double volume = water_volume(game->terrain);
    particles *spray = calloc(1, sizeof *spray);
    require(spray);
    synth_controls sound = {0};
    fell_tower(game);
    for (int tick = 0, wet_ticks = 0; wet_ticks < TICKS_PER_SECOND; tick++) {
        check(tick, <, 10 * TICKS_PER_SECOND);
        play(game, "wait 1");
        splashes_tick(spray, &sound, game, (vec){X + 1800, LAKE_LEVEL});
        wet_ticks += wet_ticks > 0 || any_rock_is_wet(game);
        require(wet_ticks > 0 || spray->counts[PARTICLE_SPRAY] == 0);
    }
    check(spray->counts[PARTICLE_SPRAY], >, 100);
    check(sound.splash, >, 0.5);
    free(spray);

    let_rocks_land(game);
    play(game, "wait 480");
    require(water_is_at(game->terrain, (vec){X + 2700, LAKE_LEVEL + 20}));
    check(water_volume(game->terrain), ==, volume);
    play(game, "undo");
    check(terrain_hash(game->terrain), ==, standing);
    play_end(game);
}

TEST(a_save_with_a_tower_half_in_a_lake_loses_no_water) {
    game *game = open_lakeside();
    const double volume = water_volume(game->terrain);
    fell_tower(game);
    for (int waits = 0; !any_rock_is_wet(game); waits++) {
        check(waits, <, 200);
        play(game, "wait 10");
    }
    play(game, "wait 60");
    world saved, opened;
    assert_ok(game_snapshot(game, &saved));
    assert_ok(world_save(&saved, "falling.scree"));
    assert_ok(world_open("falling.scree", &(import_options){0}, &opened));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        assert_ok(water_tick(opened.terrain));
    }
    check(water_volume(opened.terrain), ==, volume);
    world_release(&opened);
    world_release(&saved);
    play_end(game);
}

TEST(a_lamp_outlasts_the_tower_that_held_it_and_undo_hangs_it_there_again) {
    game *game = open_lakeside();
    const vec flame = {X + 1030, 1500};
    play(game, "lamp %.0f %.0f 400", flame.x, flame.y);
    check(lamp_mount_find(game->terrain, flame).kind, ==, MOUNT_BRACKET);
    fell_tower(game);
    let_rocks_land(game);
    check(game->terrain->layout.lamp_count, ==, 1);
    check(lamp_mount_find(game->terrain, flame).kind, ==, MOUNT_BALLOON);
    play(game, "undo");
    check(lamp_mount_find(game->terrain, flame).kind, ==, MOUNT_BRACKET);
    play_end(game);
}

TEST(scree_lies_on_artwork_and_leaves_its_colours_as_they_were) {
    scree_terrain *terrain = map_create(WIDTH, HEIGHT, TEXEL, map_flat);
    assert_ok(artwork_pin(terrain, &(picture){1, 1, (uint8_t[]){200, 40, 120, 255}}));
    game *game = play_on(terrain);
    const vec heap = {X + 2000, FLAT_HEIGHT + 50}, under = {X + 2000, FLAT_HEIGHT - 70};
    play(game, "pour %d 900 140; wait 960", X + 2000);
    require(field_is_ground(terrain, heap));
    check(terrain_surface_at(terrain, heap).top, ==, 0);
    check(terrain_surface_at(terrain, under).top, ==, -1);
    check(colour_to_hex(terrain_artwork_at(terrain, under)), ==, 0xc82878);
    play(game, "undo");
    require(!field_is_ground(terrain, heap));
    check(colour_to_hex(terrain_artwork_at(terrain, under)), ==, 0xc82878);
    play_end(game);
}

TEST(a_ghost_that_dug_its_way_through_costs_the_next_run_nothing) {
    game *game = play_on(map_create(WIDTH, HEIGHT, TEXEL, map_flat));
    play(game, "edit on; fill %d 640 %d 2100 70; spawn %d 680; finish %d 680", X + 1200, X + 1200,
         X + 300, X + 2000);
    play(game, "forbid all; allow dig; budget dig 30000; medals 10 20 30; edit off; reset");
    play(game, "press %d 704; move %d 704; release; throttle 1; wait 720", X + 1000, X + 1400);
    check(fair_play_medal(game), ==, MEDAL_GOLD);
    const double best = race_ghost(game)->seconds;
    play(game, "reset; throttle 1; wait 720");
    check(game->referee.dug, ==, 0);
    check(play_position(game).x, <, X + 1200);
    check(race_ghost(game)->seconds, ==, best);
    assert_near(ghost_pose_at(race_ghost(game), best).position.x, X + 2000, 128);
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_in_a_flood_puts_the_lake_back_and_redo_lets_it_out_again),
        cmocka_unit_test(a_tower_throws_spray_once_it_meets_a_lake_and_then_raises_it),
        SCRATCH_TEST(a_save_with_a_tower_half_in_a_lake_loses_no_water),
        cmocka_unit_test(a_lamp_outlasts_the_tower_that_held_it_and_undo_hangs_it_there_again),
        cmocka_unit_test(scree_lies_on_artwork_and_leaves_its_colours_as_they_were),
        cmocka_unit_test(a_ghost_that_dug_its_way_through_costs_the_next_run_nothing),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
