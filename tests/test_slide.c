/* Loose ground: how it slides, falls and comes to rest, and what it does to the game. */
#include "app/game/landslide.h"
#include "physics/bodies/room.h"
#include "terrain/field.h"
#include "terrain/flow/water.h"
#include "terrain/flow/water_view.h"
#include "terrain/io/world_file.h"
#include "tests/support/maps.h"

#define WIDTH 3072.0
#define HEIGHT 2048.0
#define FLOOR 300.0
#define MIDDLE 1500.0
#define REPOSE 34.0

/* The buggy stands at the far left, clear of every heap. */
static game *play_on_floor(double texel_size) {
    scree_terrain *terrain = NULL;
    assert_ok(terrain_create((int)(WIDTH / texel_size), (int)(HEIGHT / texel_size), texel_size,
                             &terrain));
    game *made = play_on(terrain);
    play(made, "fill -500 0 4000 0 %g; place 150 340", FLOOR);
    return made;
}

/* Runs until a step has had nothing to look at, and returns how many seconds that took. */
static double settle(game *game) {
    const uint64_t start = game->tick;
    do {
        play(game, "wait %d", LANDSLIDE_TICKS);
        check(game->tick - start, <, 60 * TICKS_PER_SECOND);
    } while (game->slide.last.chunks_read > 0);
    return (double)(game->tick - start) * TICK_SECONDS;
}

/* Measures the ground by the field, along upright lines. */
static double ground_area(const scree_terrain *terrain) {
    const box frame = terrain_bounds(terrain);
    enum { SPACING = 8 };
    double area = 0;
    for (int x = SPACING / 2; x < frame.x1; x += SPACING) {
        for (vec at = {x, 0}; at.y < frame.y1;) {
            const vec low = field_raycast(terrain, at, (vec){x, frame.y1}).point;
            at = field_raycast_out(terrain, low, (vec){x, frame.y1}).point;
            area += SPACING * (at.y - low.y);
        }
    }
    return area;
}

static uint64_t sum_of(const grid *summed) {
    return pyramid_sum(&summed->pyramid, summed->pyramid.top, 0, 0);
}

static uint64_t mass_of(const scree_terrain *terrain) {
    return sum_of(terrain->density) + sum_of(terrain->grids[CHANNEL_FALLING]);
}

static double surface_at(const game *game, double x) {
    return field_raycast(game->terrain, (vec){x, HEIGHT - 1}, (vec){x, 0}).point.y;
}

static void check_heap(const game *game, double area, double repose) {
    const double half_width = sqrt(area / tan(radians(repose)));
    for (int i = 0; i < 40; i++) {
        const double x = MIDDLE + (i % 2 ? 1 : -1) * half_width * (0.3 + 0.01 * i);
        const vec on = {x, surface_at(game, x)};
        const vec normal = field_normal(game->terrain, on, (vec){0, 0});
        assert_near(degrees(atan2(fabs(normal.x), normal.y)), repose, 2.5);
        const int top = terrain_surface_at(game->terrain, on).top;
        check(top, >=, 0);
        require(layer_is_loose(&game->terrain->layout.stacks[LAYER_MATERIAL].items[top]));
    }
}

TEST(a_heap_rests_smoothly_at_its_angle_and_keeps_its_area_at_any_scale) {
    static const struct {
        double texel_size, radius, height;
        int detail;
    } cases[] = {{32, 200, 900, 1},
                 {32, 130, 500, 4},
                 {4, 150, 700, 1},
                 {12, 200, 510, 2},
                 {64, 350, 1200, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        game *game = play_on_floor(cases[i].texel_size);
        const double bare = ground_area(game->terrain), disc = PI * pow(cases[i].radius, 2);
        play(game, "layer add scree; layer detail %d; pour %g %g %g", cases[i].detail, MIDDLE,
             cases[i].height, cases[i].radius);
        assert_near((ground_area(game->terrain) - bare) / disc, 1, 0.015);
        const uint64_t mass = mass_of(game->terrain);
        check(settle(game), <, 15);
        check(mass_of(game->terrain), ==, mass);
        assert_near((ground_area(game->terrain) - bare) / disc, 1, 0.015);
        check_heap(game, disc, REPOSE);
        play_end(game);
    }
}

TEST(a_material_rests_at_the_angle_that_it_is_given) {
    for (int repose = 15; repose <= 50; repose += 35) {
        game *game = play_on_floor(16);
        play(game, "layer add scree; layer loose %d; pour %g 600 200", repose, MIDDLE);
        settle(game);
        check_heap(game, PI * 200 * 200, repose);
        play_end(game);
    }
}

TEST(painted_ground_slides_only_once_its_material_is_loose) {
    game *game = play_on_floor(32);
    play(game, "fill 1500 300 1500 900 130; layer add sand; tool paint; brush 330 0.2 1;"
               "press 1500 640; move 1500 1000; wait 10; release; edit off");
    const uint64_t firm = terrain_hash(game->terrain);
    const double area = ground_area(game->terrain);
    play(game, "wait 100");
    check(terrain_hash(game->terrain), ==, firm);
    play(game, "layer loose 30");
    settle(game);
    check(surface_at(game, MIDDLE), <, 720);
    assert_near(ground_area(game->terrain), area, 0.02 * 260 * 650);
    play_end(game);
}

TEST(a_stream_is_not_solid_and_falls_at_the_pace_of_gravity) {
    game *game = play_on_floor(32);
    play(game, "pour %g 1700 150", MIDDLE);
    bool was_seen_halfway = false;
    int ticks = 0;
    for (; surface_at(game, MIDDLE) > 1400 || surface_at(game, MIDDLE) < FLOOR + 2; ticks++) {
        play(game, "wait 1");
        require(!field_raycast(game->terrain, (vec){1000, 1000}, (vec){2000, 1000}).hit);
        was_seen_halfway |= grid_get(game->terrain->grids[CHANNEL_FALLING], 46, 31) > 0;
    }
    require(was_seen_halfway);
    /* From rest, a stone takes 1.44 seconds to fall the 1,250 units. */
    assert_between(ticks * TICK_SECONDS, 1.1, 1.6);
    play_end(game);
}

TEST(a_heap_drains_through_a_hole_and_leaves_the_shelf_as_it_was) {
    game *game = play_on_floor(32);
    play(game, "fill 700 1100 2300 1100 70");
    const double shelf = surface_at(game, MIDDLE + 500);
    play(game, "dig %g 1000 %g 1100 70", MIDDLE, MIDDLE);
    const double area = ground_area(game->terrain) + PI * 170 * 170;
    play(game, "pour %g 1400 170", MIDDLE);
    settle(game);
    assert_between(surface_at(game, MIDDLE), FLOOR + 100, FLOOR + 260);
    assert_near(ground_area(game->terrain), area, 0.03 * PI * 170 * 170);
    assert_near(surface_at(game, MIDDLE + 500), shelf, 0.01);
    play_end(game);
}

TEST(scree_that_has_gone_leaves_no_trace_on_the_ground_that_it_crossed) {
    game *game = play_on_floor(32);
    play(game, "fill 600 1700 1900 200 150");
    const double slope = surface_at(game, 1100);
    play(game, "pour 900 1800 100");
    settle(game);
    assert_near(surface_at(game, 1100), slope, 0.01);
    check(terrain_surface_at(game->terrain, (vec){1100, slope}).top, ==, -1);
    play_end(game);
}

TEST(a_blast_starts_a_slide_that_leaves_no_wall_against_the_sky) {
    game *game = play_on_floor(32);
    play(game, "pour %g 800 400", MIDDLE);
    settle(game);
    const double peak = surface_at(game, MIDDLE);
    play(game, "blast 1650 650 180");
    settle(game);
    check(surface_at(game, MIDDLE), <, peak - 50);
    for (int y = (int)(FLOOR / 32) + 1; y < HEIGHT / 32; y++) {
        for (int x = 0; x < WIDTH / 32; x++) {
            check(grid_get(game->terrain->wall, x, y), <, TERRAIN_SOLID);
        }
    }
    play_end(game);
}

TEST(the_top_of_a_heap_that_is_cut_through_pours_and_is_no_rock) {
    game *game = play_on_floor(32);
    play(game, "pour %g 700 300", MIDDLE);
    settle(game);
    const double peak = surface_at(game, MIDDLE);
    play(game, "press 900 500; move 2100 500; release");
    require(field_is_ground(game->terrain, (vec){MIDDLE, 620}));
    check(game->rubble.count, ==, 0);
    settle(game);
    check(surface_at(game, MIDDLE), <, peak - 2 * stroke_full_radius(game->terrain));
    play_end(game);
}

TEST(undo_in_mid_slide_puts_all_back_and_redo_goes_on_from_there) {
    game *game = play_on_floor(32), *undisturbed = play_on_floor(32);
    const uint64_t before = terrain_full_hash(game->terrain);
    play(undisturbed, "pour %g 1000 200", MIDDLE);
    settle(undisturbed);
    play(game, "pour %g 1000 200", MIDDLE);
    const uint64_t edits = terrain_edit_clock(game->terrain);
    play(game, "wait 250");
    check(terrain_edit_clock(game->terrain), ==, edits);
    require(!grid_is_blank(game->terrain->grids[CHANNEL_FALLING]));
    const uint64_t midway = terrain_full_hash(game->terrain);
    play(game, "undo; wait 100");
    check(terrain_full_hash(game->terrain), ==, before);
    play(game, "redo");
    check(terrain_full_hash(game->terrain), ==, midway);
    settle(game);
    check(terrain_full_hash(game->terrain), ==, terrain_full_hash(undisturbed->terrain));
    play_end(game);
    play_end(undisturbed);
}

static world reopen(const world *source) {
    blob file;
    world reopened = {0};
    assert_ok(world_file_encode(source, &file));
    assert_ok(world_file_decode(file.data, file.size, &reopened));
    free(file.data);
    return reopened;
}

/* The copy has a new `slide` for every step, and so is always wide awake. */
TEST(a_world_saved_in_mid_flow_goes_on_just_as_it_would_have) {
    for (int seed = 0; seed < setting("SCREE_SEEDS", 6); seed++) {
        random_stream random = {(uint64_t)seed};
        game *game = play_on_floor(seed % 3 ? 32 : 16);
        for (int i = 0; i < 12; i++) {
            const double x = random_between(&random, 600, 2600);
            const double y = random_between(&random, 300, 1500);
            const double size = random_between(&random, 40, 180);
            const double run = random_between(&random, -400, 400);
            if (i % 2) {
                play(game, "pour %g %g %g", x, y, size);
            } else {
                play(game, "%s %g %g %g %g %g", i % 4 ? "dig" : "fill", x, y, x + run, y + size,
                     size);
            }
            play(game, "wait %d", i < 11 ? 160 : 40);
        }
        world copy = reopen(game->world);
        const uint64_t mass = mass_of(game->terrain);
        for (int step = 0; game->slide.last.chunks_read > 0; step++) {
            slide awake = {0};
            assert_ok(slide_step(&awake, copy.terrain, NULL));
            assert_ok(slide_step(&game->slide, game->terrain, NULL));
            slide_release(&awake);
            require(terrain_texels_match(copy.terrain, game->terrain));
            check(step, <, 1800);
        }
        check(mass_of(game->terrain), ==, mass);
        require(!slide_would_move(copy.terrain));
        world_release(&copy);
        play_end(game);
    }
}

#define SAMPLE SCREE_SOURCE "/tests/samples/version2-scree.scree"

/* It holds a disc of radius 150 that was saved as it poured onto a floor. */
TEST(the_sample_opens_in_mid_pour_and_finishes_its_heap) {
    world sample = {0};
    assert_ok(world_open(SAMPLE, &(import_options){0}, &sample));
    require(!grid_is_blank(sample.terrain->grids[CHANNEL_FALLING]));
    check(sample.terrain->layout.stacks[LAYER_MATERIAL].items[0].repose, ==, REPOSE);
    game *game = NULL;
    assert_ok(game_create(&sample, &game));
    settle(game);
    assert_near(surface_at(game, MIDDLE - 150) - surface_at(game, 600),
                sqrt(PI * 150 * 150 * tan(radians(REPOSE))) - 150 * tan(radians(REPOSE)), 8);
    game_destroy(game);
    world_release(&sample);
}

TEST(scree_sinks_in_a_lake_and_raises_it_by_its_own_area) {
    game *game = play_on_floor(32);
    play(game, "fill 700 300 700 1300 100; fill 2300 300 2300 1300 100");
    assert_ok(water_fill_basin(game->terrain, (vec){MIDDLE, 400}, 800, INFINITY, NULL));
    const double volume = water_volume(game->terrain), bare = ground_area(game->terrain);
    const double disc = PI * 200 * 200;
    play(game, "pour %g 1200 200; wait %d", MIDDLE, 20 * TICKS_PER_SECOND);
    assert_near(water_volume(game->terrain), volume, 1e-6);
    assert_near((ground_area(game->terrain) - bare) / disc, 1, 0.015);
    check_heap(game, disc, REPOSE);
    const double level = 800 + disc / 1400;
    require(water_is_at(game->terrain, (vec){1000, level - 4}));
    require(!water_is_at(game->terrain, (vec){1000, level + 4}));
    play_end(game);
}

TEST(only_what_moves_is_read_on_the_largest_map) {
    scree_terrain *terrain = NULL;
    assert_ok(terrain_create(16384, 4096, 32, &terrain));
    game *game = play_on(terrain);
    play(game, "pour 9000 200 200; pour 400000 200 200");
    require(slide_would_move(terrain));
    settle(game);
    require(!slide_would_move(terrain));
    const uint64_t clock = terrain->clock;
    play(game, "wait 100");
    check(terrain->clock, ==, clock);
    play(game, "dig 9100 100 9100 100 80; wait %d", LANDSLIDE_TICKS);
    require(game->slide.last.moved);
    assert_between(game->slide.last.chunks_read, 1, 3 * 3);
    check(grid_revision(terrain->density, (rect){1000, 0, 16384, 4096}), <=, clock);
    play_end(game);
}

TEST(past_the_limit_the_lowest_ground_moves_and_the_rest_waits) {
    scree_terrain *terrain = NULL;
    assert_ok(terrain_create(64, 32 * 4 * SLIDE_MOST_CHUNKS, 32, &terrain));
    game *game = play_on(terrain);
    for (int i = 0; i < 2 * SLIDE_MOST_CHUNKS; i++) {
        play(game, "fill 0 %d 2048 %d 64; pour 500 %d 100", 2048 * i + 200, 2048 * i + 200,
             2048 * i + 500);
    }
    const uint64_t clock = terrain->clock;
    const rect upper_half = {0, terrain->density->height / 2, 64, terrain->density->height};
    play(game, "wait %d", LANDSLIDE_TICKS);
    check(grid_revision(terrain->density, rect_move(upper_half, 0, -64)), >, clock);
    check(grid_revision(terrain->density, upper_half), <=, clock);
    settle(game);
    require(!slide_would_move(terrain));
    play_end(game);
}

TEST(scree_falls_out_through_an_open_floor) {
    game *game = play_on_floor(32);
    play(game, "floor open; dig %g 0 %g 400 400", MIDDLE, MIDDLE);
    const uint64_t mass = mass_of(game->terrain);
    play(game, "pour %g 600 100", MIDDLE);
    settle(game);
    check(mass_of(game->terrain), ==, mass);
    play_end(game);
}

TEST(a_slide_lifts_the_buggy_and_a_crate_and_flings_neither) {
    for (int i = 0; i < 5; i++) {
        game *game = play_on_floor(i % 2 ? 8 : 32);
        play(game, "place %g 333; brake 1; crate 1300 330; wait 100",
             MIDDLE + (i / 2 == 1 ? 330 : 0));
        play(game, "pour %g %d 250", MIDDLE, (int[]){1000, 560, 660}[i / 2]);
        const int rescues = game->rescues;
        double highest = 0, fastest = 0, longest = 0;
        for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
            const vec from = play_position(game);
            play(game, "wait 1");
            require(!field_is_ground(game->terrain, play_position(game)));
            highest = fmax(highest, play_position(game).y);
            longest = fmax(longest, vec_distance(from, play_position(game)));
            fastest =
                fmax(fastest, fmax(vec_length(play_velocity(game)),
                                   cpvlength(cpBodyGetVelocity(game->props.items[0].debris.body))));
        }
        check(highest, >, FLOOR + 90);
        /* Falling freely from the heap's top would give this speed. */
        check(fastest, <, sqrt(2 * WORLD_GRAVITY * 360));
        check(longest, <, BUGGY_CHASSIS_WIDTH / 2);
        check(game->rescues, ==, rescues);
        require(!room_is_in_ground(game->terrain, game->props.items[0].debris.body));
        play_end(game);
    }
}

TEST(spinning_wheels_dig_a_rut_and_throw_the_scree_behind) {
    game *game = play_on_floor(16);
    play(game,
         "fill 1000 300 1000 900 60; fill 1900 300 1900 900 60; layer add scree; layer loose 15;"
         "pour 1250 600 130; pour 1650 600 130; wait 1500; layer loose 34; layer friction 0.1;"
         "place 1450 560; wait 300");
    enum { PLACES = 70, FIRST = 1100, SPACING = 10 };
    double rise[PLACES];
    for (int i = 0; i < PLACES; i++) {
        rise[i] = -surface_at(game, FIRST + SPACING * i);
    }
    const uint64_t mass = mass_of(game->terrain);
    play(game, "throttle 1; wait 200; throttle 0");
    settle(game);
    int rut = 0, mound = 0;
    for (int i = 0; i < PLACES; i++) {
        rise[i] += surface_at(game, FIRST + SPACING * i);
        rut = rise[i] < rise[rut] ? i : rut;
        mound = rise[i] > rise[mound] ? i : mound;
    }
    assert_between(-rise[rut], 3, BUGGY_WHEEL_RADIUS);
    check(rise[mound], >, 3);
    check(mound, <, rut);
    check(mass_of(game->terrain), ==, mass);
    play_end(game);
}

TEST(pouring_is_refused_when_there_is_no_room_for_the_material) {
    game *game = play_on_floor(32);
    for (int i = 0; i < LAYERS_MAX; i++) {
        play(game, "layer add rock");
    }
    const uint64_t before = terrain_full_hash(game->terrain);
    assert_contains(game_apply(game, &(command){VERB_POUR, .values = {900, 900, 100}}).message,
                    "all 8 materials are in use");
    check(terrain_full_hash(game->terrain), ==, before);
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heap_rests_smoothly_at_its_angle_and_keeps_its_area_at_any_scale),
        cmocka_unit_test(a_material_rests_at_the_angle_that_it_is_given),
        cmocka_unit_test(painted_ground_slides_only_once_its_material_is_loose),
        cmocka_unit_test(a_stream_is_not_solid_and_falls_at_the_pace_of_gravity),
        cmocka_unit_test(a_heap_drains_through_a_hole_and_leaves_the_shelf_as_it_was),
        cmocka_unit_test(scree_that_has_gone_leaves_no_trace_on_the_ground_that_it_crossed),
        cmocka_unit_test(a_blast_starts_a_slide_that_leaves_no_wall_against_the_sky),
        cmocka_unit_test(the_top_of_a_heap_that_is_cut_through_pours_and_is_no_rock),
        cmocka_unit_test(undo_in_mid_slide_puts_all_back_and_redo_goes_on_from_there),
        cmocka_unit_test(a_world_saved_in_mid_flow_goes_on_just_as_it_would_have),
        cmocka_unit_test(the_sample_opens_in_mid_pour_and_finishes_its_heap),
        cmocka_unit_test(scree_sinks_in_a_lake_and_raises_it_by_its_own_area),
        cmocka_unit_test(only_what_moves_is_read_on_the_largest_map),
        cmocka_unit_test(past_the_limit_the_lowest_ground_moves_and_the_rest_waits),
        cmocka_unit_test(scree_falls_out_through_an_open_floor),
        cmocka_unit_test(a_slide_lifts_the_buggy_and_a_crate_and_flings_neither),
        cmocka_unit_test(spinning_wheels_dig_a_rut_and_throw_the_scree_behind),
        cmocka_unit_test(pouring_is_refused_when_there_is_no_room_for_the_material),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
