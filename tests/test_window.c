/* The real window under Xvfb, with real key and mouse events. */
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/player.h"

#include <signal.h>

/* Here the camera rests against the left wall, with the ground 60.8 units below its centre. */
#define FLAT "flat.png --mute"
#define CAMERA_Y (FLAT_HEIGHT + BUGGY_RIDE_HEIGHT + 0.04 * 720)

static player start_on_flat(const char *arguments) {
    write_map("flat.png", map_create(256, 64, 32, map_flat));
    char all[256];
    snprintf(all, sizeof all, FLAT " %s", arguments);
    return player_start(all);
}

static vec last_press(void) {
    const outcome line = shell_ok("grep ^press played.txt | tail -n 1 | cut -d ' ' -f 2-");
    char *rest = NULL;
    const double x = strtod(line.out, &rest);
    return (vec){x, strtod(rest, NULL)};
}

TEST(a_player_digs_pulls_and_drives_and_the_recording_replays) {
    const player me = start_on_flat("");
    player_do(&me,
              "mousemove --window W 900 350 mousedown 1 mousemove --window W 900 600 mouseup 1");
    player_do(&me,
              "mousemove --window W 1150 500 mousedown 1 mousemove --window W 1150 300 mouseup 1");
    player_do(&me, "keydown d");
    player_let_run(&me, 120);
    player_do(&me, "keyup d");
    player_quit(&me);
    const outcome result = player_replay("flat.png", "probe 900 500;probe 1150 750;probe 700 600");
    assert_between(output_number(&result, 0, "x"), 200, 1200);
    check(output_number(&result, 1, "ground"), ==, 0);
    check(output_number(&result, 2, "ground"), ==, 1);
    check(output_number(&result, 3, "ground"), ==, 1);
}

TEST(pedals_and_buttons_work_by_mouse_and_the_help_blocks_nothing) {
    const player me = start_on_flat("");
    player_do(&me, "mousemove --window W 150 150 click 1");
    await_recorded("^press 150 ");
    player_point_at(&me, "Drive", 0.5);
    player_do(&me, "mousedown 1");
    await_recorded("^throttle 1");
    player_do(&me, "mouseup 1");
    player_click(&me, "Upright");
    player_click(&me, "Reset");
    await_recorded("^reset");
    player_quit(&me);
    assert_string_equal(shell_ok("grep -vE '^(wait|#)' played.txt | cut -d ' ' -f 1 | xargs").out,
                        "press release throttle throttle upright reset state\n");
}

TEST(the_cursor_hits_the_right_spot_at_any_size_and_zoom) {
    const player me = start_on_flat("--resolution 640x360");
    for (int scale = 1; scale <= 3; scale++) {
        player_do(&me, "windowsize --sync W %d %d", 640 * scale, 360 * scale);
        player_let_run(&me, 120);
        player_do(&me, "mousemove --window W %d %d click 1", 400 * scale, 100 * scale);
        await("[ $(grep -c ^release played.txt) = %d ]", scale);
        assert_near(vec_distance(last_press(), (vec){800, CAMERA_Y + 160}), 0, 1.5);
    }
    player_do(&me, "click 4 click 4");
    player_let_run(&me, 300);
    player_do(&me, "click 1");
    await("[ $(grep -c ^release played.txt) = 4 ]");
    assert_near(last_press().x, 800 / 1.44, 1.5);
    player_quit(&me);
}

TEST(panning_pausing_and_the_screenshot_key_work) {
    const player me = start_on_flat("--resolution 640x360");
    player_do(&me,
              "mousemove --window W 500 100 mousedown 3 mousemove --window W 300 100 mouseup 3");
    player_let_run(&me, 30);
    player_do(&me, "key p click 1 sleep 0.3 key F12");
    await("ls scree-*.png");
    player_do(&me, "click 1");
    player_quit(&me);
    assert_near(last_press().x, 1000, 1);
    assert_string_equal(shell_ok("sed -n '/^press/,$p' played.txt | grep -c ^wait || true").out,
                        "0\n");
    shell_ok("mv scree-*.png shot.png");
    picture shot = read_picture("shot.png");
    check(shot.width, ==, 640);
    check(shot.height, ==, 360);
    free(shot.rgba);
}

TEST(losing_the_focus_releases_held_keys) {
    const player me = start_on_flat("--resolution 320x180");
    player_do(&me, "keydown Right");
    await_recorded("^throttle 1");
    player_do(&me, "windowunmap --sync W");
    await_recorded("^throttle 0");
    player_do(&me, "keyup Right windowmap --sync W windowfocus --sync W");
    player_quit(&me);
}

TEST(azerty_drives_by_position_and_undoes_by_label) {
    shell_ok("setxkbmap fr");
    const player me = start_on_flat("--resolution 320x180");
    player_do(&me, "key q key ctrl+z");
    player_quit(&me);
    shell_ok("setxkbmap us");
    shell_ok("grep -q '^throttle -1' played.txt && grep -q ^undo played.txt && ! grep -q ^lean "
             "played.txt");
}

TEST(signals_exit_cleanly_and_complete_the_recording) {
    const int signals[] = {SIGINT, SIGTERM};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        const player me = player_start("--resolution 320x180");
        player_let_run(&me, 30);
        kill(me.game, signals[i]);
        const outcome result = shell_finish(me.game);
        assert_int_equal(result.status, 0);
        /* With no sound card it may say so, in one line. */
        require(!*result.out);
        require(strchr(result.err, '\n') == strrchr(result.err, '\n'));
        player_replay("", "");
    }
}

TEST(edits_survive_a_kill_and_are_restored_and_saved_by_key) {
    player me = start_on_flat("--resolution 640x360");
    player_do(&me,
              "mousemove --window W 450 175 mousedown 1 mousemove --window W 450 300 mouseup 1");
    await("ls $XDG_STATE_HOME/scree/*.scree");
    kill(me.game, SIGKILL);
    shell_finish(me.game);

    me = player_start(FLAT " --resolution 640x360");
    player_do(&me, "key F9 key ctrl+s");
    await("[ -e flat.scree ]");
    assert_contains(player_quit(&me).err, "unsaved edits were found");
    const outcome saved = run_script("flat.scree", "probe 900 500;probe 700 500");
    check(output_number(&saved, 0, "ground"), ==, 0);
    check(output_number(&saved, 1, "ground"), ==, 1);
    shell_ok("! ls $XDG_STATE_HOME/scree/*.scree");
}

TEST(with_the_mouse_alone_a_level_is_sculpted_painted_decorated_saved_reopened_and_driven) {
    player me = start_on_flat("");
    player_click(&me, "Edit");
    await_recorded("^edit on");
    player_click(&me, "Fill");
    await_recorded("^tool fill");
    player_point_at(&me, "Radius .*", 0.05);
    player_do(&me, "click 1");
    await_recorded("^brush 3[0-9] ");
    player_do(&me,
              "mousemove --window W 800 420 mousedown 1 mousemove --window W 950 380 mouseup 1");
    /* The view has moved, to bring the buggy out from under the editor's panel. */
    await_recorded("^release");
    const double moved = 800 - last_press().x;
    assert_between(moved, 200, 250);
    player_click(&me, "Paint");
    await_recorded("^tool paint");
    player_click(&me, "ice");
    await_recorded("^layer add \"ice");
    player_do(&me,
              "mousemove --window W 400 425 mousedown 1 mousemove --window W 700 425 mouseup 1");
    player_click(&me, "Decorate");
    await_recorded("^tool decorate");
    player_click(&me, "crystals");
    await_recorded("^decoration add \"crystals");
    player_do(&me,
              "mousemove --window W 400 420 mousedown 1 mousemove --window W 700 420 mouseup 1");
    player_click(&me, "Save");
    await("[ -e flat.scree ]");
    player_quit(&me);
    const outcome replayed = player_replay("flat.png", "");

    world saved;
    assert_ok(world_open("flat.scree", &(import_options){0}, &saved));
    const layout *laid = &saved.terrain->layout;
    check(terrain_hash(saved.terrain), ==, output_hash(&replayed, 0, "terrain_hash"));
    const vec painted = {550 - moved, FLAT_HEIGHT};
    require(field_is_ground(saved.terrain, (vec){930 - moved, 690}));
    check(terrain_surface_at(saved.terrain, painted).friction, <, 0.2);
    check(layer_mask_at(&laid->stacks[LAYER_DECORATION].items[0], 32, painted), >, 0.5);
    world_release(&saved);

    me = player_start("flat.scree --mute");
    player_point_at(&me, "Drive", 0.5);
    player_do(&me, "mousedown 1");
    player_let_run(&me, 120);
    player_do(&me, "mouseup 1");
    player_quit(&me);
    const outcome driven = player_replay("flat.scree", "");
    assert_between(output_number(&driven, 0, "x"), 200, 8192);
}

TEST(a_world_is_generated_from_its_panel_analyzed_and_raced_by_the_autopilot) {
    player me = start_on_flat("");
    player_do(&me, "key ctrl+n");
    player_do(&me, "key F12");
    await("ls scree-*.png");
    /* A new world ends the recording, which is how the test knows that it has opened. */
    player_click(&me, "Islands");
    player_click(&me, "512×256");
    player_do(&me, "key Return");
    await_recorded("^# hash");
    player_do(&me, "key F2 key i");
    await("ls $XDG_STATE_HOME/scree/ghosts/*.json");
    player_do(&me, "key ctrl+s");
    await("[ -e world.scree ]");
    player_quit(&me);
    shell_ok("scree convert world.scree made.png && scree generate islands --size 512x256 -o "
             "same.png && cmp made.png same.png");
    const outcome reopened = run_script("world.scree", "state");
    assert_between(output_number(&reopened, 0, "best_seconds"), 10, 40);
}

TEST(a_scripts_clip_is_the_same_in_a_window_as_headless) {
    require(!run_script("--resolution 160x90", "throttle 1;clip a.webp;wait 120;clip end").status);
    shell_ok("mv a.webp headless.webp && scree --script script.txt --mute --resolution 160x90");
    assert_contains(shell_ok("webpinfo -summary a.webp | tail -5").out, "frames: 12\n");
    shell_ok("cmp a.webp headless.webp");
}

TEST(one_script_gives_one_hash_at_any_frame_rate_and_across_a_stall) {
    const outcome headless = run_script(
        "", "throttle 1;wait 90;state;press 1500 5000;move 1500 4700;release;wait 150;state");
    const int rates[] = {30, 144, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        char command[256];
        snprintf(command, sizeof command,
                 "exec scree --script script.txt --mute --resolution 160x90 --fps %d >%d.json",
                 rates[i], rates[i]);
        const pid_t child = shell_start(command);
        if (i == 1) {
            await("[ -s 144.json ]");
            kill(child, SIGSTOP);
            pause_seconds(5);
            kill(child, SIGCONT);
        }
        assert_int_equal(shell_finish(child).status, 0);
        assert_string_equal(shell_ok("cat %d.json", rates[i]).out, headless.out);
    }
}

TEST(the_bench_runs_in_a_window_and_an_old_driver_is_named) {
    const outcome result =
        shell_ok("scree --bench --scene drive --frames 2 --resolution 320x180 --json");
    check(output_number(&result, 0, "headless"), ==, 0);
    check(output_number(&result, 0, "height"), ==, 180);
    assert_old_driver_is_refused("");
}

TEST(a_key_that_is_rebound_in_the_window_works_after_a_restart) {
    shell_ok("mkdir -p state/scree && echo '{\"size\": 9000}' >state/scree/settings.json");
    player me = start_on_flat("--resolution 640x360 --fps 30");
    player_click(&me, "Menu");
    player_click(&me, "Settings");
    player_click(&me, "Keys");
    player_click(&me, "D");
    player_point_at(&me, "Remove", 0.5);
    player_do(&me, "key j");
    await("grep -qs '\"J\"' state/scree/settings.json");
    assert_contains(player_quit(&me).err, "size: must be a number from 75 to 200");
    shell_ok("grep -q 9000 state/scree/settings-damaged.json");

    me = start_on_flat("--resolution 640x360 --fps 30");
    player_do(&me, "key j");
    await_recorded("^throttle 1");
    player_quit(&me);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_player_digs_pulls_and_drives_and_the_recording_replays),
        SCRATCH_TEST(pedals_and_buttons_work_by_mouse_and_the_help_blocks_nothing),
        SCRATCH_TEST(the_cursor_hits_the_right_spot_at_any_size_and_zoom),
        SCRATCH_TEST(panning_pausing_and_the_screenshot_key_work),
        SCRATCH_TEST(losing_the_focus_releases_held_keys),
        SCRATCH_TEST(azerty_drives_by_position_and_undoes_by_label),
        SCRATCH_TEST(signals_exit_cleanly_and_complete_the_recording),
        SCRATCH_TEST(edits_survive_a_kill_and_are_restored_and_saved_by_key),
        SCRATCH_TEST(
            with_the_mouse_alone_a_level_is_sculpted_painted_decorated_saved_reopened_and_driven),
        SCRATCH_TEST(a_world_is_generated_from_its_panel_analyzed_and_raced_by_the_autopilot),
        SCRATCH_TEST(a_scripts_clip_is_the_same_in_a_window_as_headless),
        SCRATCH_TEST(one_script_gives_one_hash_at_any_frame_rate_and_across_a_stall),
        SCRATCH_TEST(the_bench_runs_in_a_window_and_an_old_driver_is_named),
        SCRATCH_TEST(a_key_that_is_rebound_in_the_window_works_after_a_restart),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
