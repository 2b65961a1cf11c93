/* Materials and decorations: how they are painted, what they do, and the commands for their stacks.
 */
#include "app/view/decoration_cache.h"
#include "app/view/effects.h"
#include "terrain/io/png_encode.h"
#include "terrain/scatter.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

TEST(a_fine_mask_holds_a_stripe_narrower_than_a_texel) {
    game *game = play_on_flat();
    play(game, "layer add sand; layer detail 4; tool paint; brush 8 0 1; press 1000 400; move 1500 "
               "400; release");
    int covered = 0;
    for (int y = 300; y < 500; y++) {
        covered += terrain_surface_at(game->terrain, (vec){1250, y + 0.5}).top == 0;
    }
    assert_near(covered, 16, 1);
    play(game, "tool erase; brush 40 0 1; press 1250 400; release");
    assert_int_equal(terrain_surface_at(game->terrain, (vec){1250, 400}).top, -1);
    play_end(game);
}

TEST(the_buggy_brakes_over_a_longer_distance_on_ice_and_its_dust_is_the_materials) {
    double distances[2];
    for (int icy = 0; icy < 2; icy++) {
        game *game = play_on_flat();
        play(game,
             "layer add ice; tool %s; press 0 640; move 8000 640; release; edit off; place 500 "
             "672; velocity 600 0; brake 1",
             icy ? "paint" : "erase");
        effects *shown = calloc(1, sizeof *shown);
        require(shown);
        for (int i = 0; i < 2400; i++) {
            play(game, "wait 1");
            effects_tick(shown, game, play_position(game));
            if (i == 40) {
                check(shown->particles.counts[PARTICLE_DUST], >, 0);
                check(shown->particles.items[PARTICLE_DUST][0].source.material, ==, icy - 1);
            }
        }
        distances[icy] = play_position(game).x - 500;
        free(shown);
        play_end(game);
    }
    assert_between(distances[0], 50, 250);
    assert_between(distances[1], 4 * distances[0], 7000);
}

TEST(bedrock_stops_a_drag_in_play_but_not_the_editor) {
    game *game = play_on_flat();
    play(game, "layer add bedrock; tool paint; brush 200 0 1; press 1000 300; move 4000 300; "
               "release; edit off; press 2000 800; move 2000 200; release");
    assert_near(play_floor_at(game, 2000), 500, 20);
    play(
        game,
        "dig 2500 800 2500 200 64; tool dig; brush 64 0 1; press 3000 800; move 3000 200; release");
    check(play_floor_at(game, 2500), <, 200);
    check(play_floor_at(game, 3000), <, 200);
    play_end(game);
}

typedef ARRAY(vec) feet;

static void collect(void *found, const sprout *each) {
    require(ARRAY_PUSH(*(feet *)found, each->foot));
}

static feet feet_in(const game *game, double from, double to, int thinning) {
    feet found = {0};
    scatter_visit(game->terrain, &game->terrain->layout.stacks[LAYER_DECORATION].items[0],
                  (box){from, 0, to, 2048}, thinning, collect, &found);
    return found;
}

static int count_in(const game *game, double from, double to, int thinning) {
    feet found = feet_in(game, from, to, thinning);
    for (int i = 0; i < found.count; i++) {
        assert_near(found.items[i].y, play_floor_at(game, found.items[i].x), 1e-3);
    }
    free(found.items);
    return found.count;
}

TEST(decorations_follow_the_ground_vanish_with_it_and_stay_put_outside_a_stroke) {
    game *game = play_on(map_create(256, 64, 32, map_hills));
    play(game, "decoration add grass; decoration size 20; tool decorate; brush 400 0 1; press 1000 "
               "640; move 5000 640; release");
    assert_near(count_in(game, 1000, 2100, 1), 1100 / 11.0, 2);
    assert_near(count_in(game, 1000, 2100, 4), 1100 / 44.0, 2);
    assert_int_equal(count_in(game, 5500, 8000, 1), 0);
    feet before = feet_in(game, 0, 2500, 1);
    play(game, "tool raise; brush 200 1 1; press 3000 900; wait 40; release; tool clear; brush 200 "
               "0 1; press 3350 600; release; dig 4200 640 4900 640 600; decoration add stones");
    assert_near(count_in(game, 2890, 3110, 1), 20, 2);
    assert_int_equal(count_in(game, 3300, 3400, 1) + count_in(game, 4200, 4900, 1), 0);
    feet after = feet_in(game, 0, 2500, 1);
    assert_int_equal(after.count, before.count);
    assert_memory_equal(after.items, before.items, (size_t)before.count * sizeof(vec));
    free(before.items);
    free(after.items);
    play_end(game);
}

static void write_swatch(const char *path, uint32_t rgb) {
    uint8_t rgba[] = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    assert_ok(png_save_picture(&(picture){1, 1, rgba}, path));
}

/* The middle pixel of a screenshot, as a colour. */
static colour middle_of(const char *path) {
    picture shot = read_picture(path);
    const uint8_t *at = picture_at(&shot, shot.width / 2, shot.height / 2);
    const colour found = {at[0], at[1], at[2], 1};
    free(shot.rgba);
    return found;
}

TEST(a_users_layers_stack_swap_are_lit_by_their_maps_and_travel_in_the_world_file) {
    write_map("flat.png", map_create(64, 64, 32, map_flat));
    write_swatch("red.png", 0xC00000);
    write_swatch("grün.png", 0x00C000);
    write_swatch("away.png", 0xD030B0);
    write_swatch("white.png", 0xFFFFFF);
    const outcome made =
        run_script("flat.png --resolution 64x64 --record played.txt",
                   "camera 1000 590 60;tool paint;brush 300 0 1;layer add red.png;press 1000 "
                   "600;layer add grün.png;press 1000 600;"
                   "screenshot 1.png;layer down;screenshot 2.png;layer select 2;layer normal "
                   "away.png;screenshot 3.png;"
                   "layer normal none;layer specular white.png;screenshot 4.png;decoration add "
                   "white.png;decoration size 200;tool decorate;"
                   "press 1000 640;release;save a.scree;camera 1000 680 20;screenshot 5.png;state");
    const colour green = middle_of("1.png");
    const colour red = middle_of("2.png");
    check(green.g, >, 100);
    check(green.r, <, 3);
    check(red.r, >, 100);
    check(red.g, <, 3);
    check(middle_of("3.png").r, <, 0.6 * red.r);
    check(middle_of("4.png").g, >, 15);
    check(middle_of("5.png").b, >, 200);
    const outcome replayed = shell_ok("scree flat.png --script played.txt --headless");
    check(output_hash(&replayed, 0, "hash"), ==, output_hash(&made, 0, "hash"));

    shell_ok("rm red.png grün.png white.png");
    run_script("a.scree --resolution 64x64",
               "camera 1000 590 60;screenshot 6.png;camera 1000 680 20;screenshot 7.png");
    shell_ok("cmp 4.png 6.png");
    shell_ok("cmp 5.png 7.png");
}

static void sum_sprouts(void *sum, const sprout *each) {
    *(uint64_t *)sum += box_contains((box){700, 0, 2300, 1200}, each->foot)
                            ? hash_double(each->hash, each->foot.y)
                            : 0;
}

TEST(remembered_decorations_follow_every_edit) {
    static const char *const edits[] = {
        "decoration add grass; brush 1024 0 1; tool decorate; press 1500 640; release",
        "dig 1200 640 1300 640 90",
        "blast 2000 640 100",
        "brush 100 0 1; tool clear; press 1600 640; release",
        "undo",
        "decoration size 60"};
    game *game = play_on_flat();
    decoration_cache *remembered = calloc(1, sizeof *remembered);
    uint64_t last = 0;
    require(remembered);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        const box area = {690, 0, 2310, 1200};
        const layer *grass = &game->terrain->layout.stacks[LAYER_DECORATION].items[0];
        uint64_t found = 0, recalled = 0;
        play(game, "%s", edits[i]);
        scatter_visit(game->terrain, grass, area, 1, sum_sprouts, &found);
        decoration_cache_visit(remembered, game->terrain, grass, area, 1, sum_sprouts, &recalled);
        check(found, ==, recalled);
        check(found, !=, last);
        last = found;
    }
    free(remembered);
    play_end(game);
}

#define SMALL_PICTURE SCREE_SOURCE "/tests/fuzz/seeds/world/alpha.png"

TEST(a_stacks_commands_change_the_selected_layer_and_nothing_else) {
    static const char *const words[LAYER_KINDS] = {"layer", "decoration"};
    for (layer_kind kind = 0; kind < LAYER_KINDS; kind++) {
        game *game = play_on_flat();
        play(game, "layer add ice; layer add sand; decoration add grass; decoration add stones");
        const layer_stack *stacks = game->terrain->layout.stacks;
        const layer first = stacks[kind].items[0], second = stacks[kind].items[1];
        const char *word = words[kind];
        play(game, "%s select 1; %s down; %s up; %s up", word, word, word, word);
        play(game, "%s tint 1 2 3; %s detail 4", word, word);
        play(game, "%s normal " SMALL_PICTURE "; %s specular " SMALL_PICTURE, word, word);
        const layer *below = &stacks[kind].items[0], *moved = &stacks[kind].items[1];
        assert_string_equal(moved->name, first.name);
        check(moved->tint, ==, 0x010203);
        check(moved->mask->width, ==, 4 * 256);
        require(moved->art[ART_NORMAL] && moved->art[ART_SPECULAR]);
        check(moved->art[ART_NORMAL]->hash, ==, moved->art[ART_SPECULAR]->hash);
        play(game, "%s normal none; %s down", word, word);
        require(!below->art[ART_NORMAL] && below->art[ART_SPECULAR]);
        require(moved->mask == second.mask && moved->tint == second.tint);
        assert_string_equal(stacks[!kind].items[0].name, kind == LAYER_MATERIAL ? "grass" : "ice");
        play_end(game);
    }
}

TEST(any_material_can_become_bedrock_or_firm_and_any_decoration_can_sway) {
    game *game = play_on_flat();
    play(game, "layer add sand; shape paint 0 0 1000 0, 3000 0, 3000 900, 1000 900");
    play(game, "layer bedrock on; press 2000 800; move 2000 400; release");
    assert_near(play_floor_at(game, 2000), FLAT_HEIGHT, 1);
    play(game, "layer bedrock off; press 2000 800; move 2000 400; release");
    check(play_floor_at(game, 2000), <, 450);
    play(game, "layer add scree; layer firm; shape build 0 0 5000 600, 5200 600, 5200 1400, "
               "5000 1400; wait 240");
    assert_near(play_floor_at(game, 5100), 1400, 4);
    play(game, "layer loose 30; wait 480; decoration add stones; decoration sway 0.25");
    check(play_floor_at(game, 5100), <, 1300);
    check(game->terrain->layout.stacks[LAYER_DECORATION].items[0].sway, ==, 0.25);
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_fine_mask_holds_a_stripe_narrower_than_a_texel),
        SCRATCH_TEST(the_buggy_brakes_over_a_longer_distance_on_ice_and_its_dust_is_the_materials),
        SCRATCH_TEST(bedrock_stops_a_drag_in_play_but_not_the_editor),
        SCRATCH_TEST(decorations_follow_the_ground_vanish_with_it_and_stay_put_outside_a_stroke),
        SCRATCH_TEST(a_users_layers_stack_swap_are_lit_by_their_maps_and_travel_in_the_world_file),
        SCRATCH_TEST(remembered_decorations_follow_every_edit),
        SCRATCH_TEST(a_stacks_commands_change_the_selected_layer_and_nothing_else),
        SCRATCH_TEST(any_material_can_become_bedrock_or_firm_and_any_decoration_can_sway),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
