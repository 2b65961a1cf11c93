/* Lamps and darkness as a maker meets them: commands, the tool, files, mounts and screenshots. */
#include "app/session/session.h"
#include "app/view/lamp_mount.h"
#include "terrain/changes.h"
#include "terrain/io/world.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"
#include "tests/support/saved.h"

#define SAMPLE SCREE_SOURCE "/tests/samples/version2-lamps.scree"

static game *on_flat(void) {
    return play_on(map_create(64, 64, 32, map_flat));
}

static void assert_lamp(const layout *laid, int index, double x, double y, double reach) {
    check(laid->lamp_count, >, index);
    check(laid->lamps[index].position.x, ==, x);
    check(laid->lamps[index].position.y, ==, y);
    check(laid->lamps[index].reach, ==, reach);
}

TEST(hanging_or_removing_a_lamp_is_one_undo_step_and_keeps_the_hashes) {
    game *game = on_flat();
    const layout *laid = &game->terrain->layout;
    const uint64_t ground = terrain_hash(game->terrain), flags = layout_course_hash(laid);
    play(game, "lamp 500 700 300; lamp 900 700 200");
    check(terrain_hash(game->terrain), ==, ground);
    check(layout_course_hash(laid), ==, flags);
    play(game, "unlamp 560 700");
    check(laid->lamp_count, ==, 1);
    assert_lamp(laid, 0, 900, 700, 200);
    play(game, "undo; undo");
    check(laid->lamp_count, ==, 1);
    assert_lamp(laid, 0, 500, 700, 300);
    play_end(game);
}

TEST(lamps_survive_a_reset_and_are_part_of_the_course_as_made) {
    game *game = on_flat();
    play(game, "lamp 500 700 300; reset; finish 1500 700; blast 900 640 90; lamp 900 700 200");
    world made;
    assert_ok(game_snapshot_course(game, &made));
    assert_lamp(&made.terrain->layout, 1, 900, 700, 200);
    world_release(&made);
    play(game, "reset");
    assert_lamp(&game->terrain->layout, 0, 500, 700, 300);
    assert_lamp(&game->terrain->layout, 1, 900, 700, 200);
    play_end(game);
}

TEST(the_tool_hangs_a_lamp_and_a_second_click_takes_it_down) {
    game *game = on_flat();
    play(game, "tool lamp; brush 50 0 1; press 500 700; release; press 600 700; release");
    assert_lamp(&game->terrain->layout, 0, 500, 700, 200);
    play(game, "press 510 690; release");
    check(game->terrain->layout.lamp_count, ==, 1);
    assert_lamp(&game->terrain->layout, 0, 600, 700, 200);
    play_end(game);
}

TEST(a_full_world_refuses_another_lamp_but_lets_one_be_replaced) {
    game *game = on_flat();
    for (int i = 0; i < 256; i++) {
        play(game, "lamp %d 700 100", i);
    }
    const scree_status status = game_apply(game, &(command){VERB_LAMP, .values = {999, 700, 100}});
    assert_contains(status.message, "at most 256 lamps");
    play(game, "lamp 7 700 333");
    assert_lamp(&game->terrain->layout, 7, 7, 700, 333);
    play_end(game);
}

TEST(mistakes_are_refused_with_their_cause) {
    assert_refused(run_script("", "lamp -5 100 100"), 1, "inside the map");
    assert_refused(run_script("", "lamp 100 100 4001"), 1, "16 to 4000");
    assert_refused(run_script("", "unlamp 100 100"), 1, "no lamp within 160");
    assert_refused(run_script("", "darkness off"), 1, "only a world with artwork");
}

TEST(only_a_world_with_lamps_is_saved_as_version_2) {
    check(run_script("", "new 64 64; lamp 500 700.25 300; save a.scree; undo; save b.scree").status,
          ==, 0);
    check(saved_version("a.scree"), ==, 2);
    check(saved_version("b.scree"), ==, 1);
    world opened;
    assert_ok(world_open("a.scree", &(import_options){0}, &opened));
    assert_lamp(&opened.terrain->layout, 0, 500, 700.25, 300);
    world_release(&opened);
}

static void send_changes(const scree_terrain *from, uint64_t since, scree_terrain *to) {
    byte_list bytes;
    assert_ok(changes_pack(from, since, &bytes));
    assert_ok(changes_apply(to, bytes.items, (size_t)bytes.count));
    free(bytes.items);
}

TEST(the_stored_sample_opens_and_its_light_travels_as_changes) {
    world sample;
    assert_ok(world_open(SAMPLE, &(import_options){0}, &sample));
    scree_terrain *source = sample.terrain;
    assert_lamp(&source->layout, 0, 100, 200.5, 16);
    assert_lamp(&source->layout, 1, 900, 400, 4000);
    scree_terrain *halved = map_create(32, 16, 16, map_flat);
    send_changes(source, 0, halved);
    assert_lamp(&halved->layout, 0, 50, 100.25, 16);
    assert_lamp(&halved->layout, 1, 450, 200, 2000);
    require(halved->layout.darkens_artwork);

    const uint64_t sent = source->clock;
    layout unlit = layout_retain(&source->layout);
    unlit.lamp_count = 0;
    unlit.darkens_artwork = false;
    assert_ok(terrain_set_layout(source, &unlit));
    send_changes(source, sent, halved);
    check(halved->layout.lamp_count, ==, 0);
    require(!halved->layout.darkens_artwork);
    terrain_destroy(halved);
    world_release(&sample);
}

TEST(a_lamp_on_plain_artwork_says_why_it_is_dark) {
    const outcome unlit = run_script(SAMPLE, "darkness off; lamp 500 400 300");
    check(unlit.status, ==, 0);
    assert_contains(unlit.err, "'darkness on'");
    assert_null(strstr(run_script(SAMPLE, "lamp 500 400 300").err, "darkness"));
}

TEST(turning_darkness_on_takes_that_advice_away_but_no_other_notice) {
    const command dark = {VERB_DARKNESS, .values = {true}}, plain = {.verb = VERB_DARKNESS};
    session *making = calloc(1, sizeof *making);
    require(making);
    assert_ok(
        session_open(making, &(session_def){.world = SAMPLE, .width = 64, .height = 36}, NULL));
    notice_show(&making->notice, "Saved.");
    assert_ok(session_apply(making, &plain));
    assert_ok(session_apply(making, &dark));
    check(making->notice.seconds_left, >, 0);

    assert_ok(session_apply(making, &plain));
    assert_ok(session_apply(making, &(command){VERB_LAMP, .values = {500, 400, 300}}));
    assert_contains(making->notice.text, "Turn Darkness on");
    assert_ok(session_apply(making, &dark));
    check(making->notice.seconds_left, ==, 0);
    assert_ok(session_close(making));
    free(making);
}

TEST(a_lamp_finds_another_mount_as_its_ground_is_dug_away) {
    game *game = on_flat();
    const vec flame = {1000, FLAT_HEIGHT + 150};
    play(game, "tool fill; fill 900 1000 1100 1000 60; fill 1120 640 1120 900 60");
    lamp_mount mount = lamp_mount_find(game->terrain, flame);
    check(mount.kind, ==, MOUNT_CORD);
    assert_near(mount.hook.y, 940, 8);
    play(game, "dig 800 1040 1200 1040 150");
    mount = lamp_mount_find(game->terrain, flame);
    check(mount.kind, ==, MOUNT_BRACKET);
    assert_near(mount.anchor.x, 1060, 8);
    play(game, "dig 1120 760 1120 900 100");
    mount = lamp_mount_find(game->terrain, flame);
    check(mount.kind, ==, MOUNT_POST);
    assert_near(mount.anchor.y, FLAT_HEIGHT, 8);
    check(lamp_mount_find(game->terrain, (vec){300, 1500}).kind, ==, MOUNT_BALLOON);
    check(lamp_mount_find(game->terrain, (vec){300, 300}).kind, ==, MOUNT_BOLT);
    play_end(game);
}

/* The mean brightness of the middle of a screenshot. */
static double brightness_of(const char *path) {
    const picture shot = read_picture(path);
    double sum = 0;
    for (int i = 0; i < 16 * 16; i++) {
        const uint8_t *rgb =
            picture_at(&shot, shot.width / 2 - 8 + i % 16, shot.height / 2 - 8 + i / 16);
        sum += 0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2];
    }
    free(shot.rgba);
    return sum / (16 * 16);
}

/* The chambers have five texels of rock between them. The lamp's own glow is left out of view. */
TEST(a_lamp_lights_a_sealed_chamber_and_not_its_neighbour) {
    static const char *const themes[] = {"desert", "ice", "moon", "night"};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "--theme %s --resolution 160x90", themes[i]);
        const outcome ran = run_script(
            arguments,
            "new 200 120; dig 4000 600 4000 600 200; dig 4560 600 4560 600 200;"
            "camera 4000 1240 360; screenshot day.png; camera 4000 540 360; screenshot dark.png;"
            "camera 4460 600 360; screenshot before.png; lamp 4000 650 900; screenshot after.png;"
            "camera 4000 540 360; screenshot lit.png");
        check(ran.status, ==, 0);
        if (strcmp(themes[i], "night") != 0) {
            check(brightness_of("dark.png"), <, 0.45 * brightness_of("day.png"));
        }
        check(brightness_of("lit.png"), >, 2 * brightness_of("dark.png"));
        check(brightness_of("after.png"), ==, brightness_of("before.png"));
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hanging_or_removing_a_lamp_is_one_undo_step_and_keeps_the_hashes),
        cmocka_unit_test(lamps_survive_a_reset_and_are_part_of_the_course_as_made),
        cmocka_unit_test(the_tool_hangs_a_lamp_and_a_second_click_takes_it_down),
        cmocka_unit_test(a_full_world_refuses_another_lamp_but_lets_one_be_replaced),
        SCRATCH_TEST(mistakes_are_refused_with_their_cause),
        SCRATCH_TEST(only_a_world_with_lamps_is_saved_as_version_2),
        cmocka_unit_test(the_stored_sample_opens_and_its_light_travels_as_changes),
        SCRATCH_TEST(a_lamp_on_plain_artwork_says_why_it_is_dark),
        SCRATCH_TEST(turning_darkness_on_takes_that_advice_away_but_no_other_notice),
        cmocka_unit_test(a_lamp_finds_another_mount_as_its_ground_is_dug_away),
        SCRATCH_TEST(a_lamp_lights_a_sealed_chamber_and_not_its_neighbour),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
