/* From GLFW's events, through the bindings and the screens, to the game. */
#include "app/editor/tools.h"
#include "app/platform/glfw_input.h"
#include "app/session/real_time.h"
#include "app/ui/bindings.h"
#include "tests/support/headless.h"
#include "tests/support/process.h"

#include <GLFW/glfw3.h>

static action action_of(int key, const char *name, int modifiers) {
    return binding_for_key(&(keymap){0}, glfw_key_press(key, name, modifiers), false).action;
}

TEST(driving_keys_go_by_position_and_shortcuts_by_label) {
    /* AZERTY. */
    check(action_of(GLFW_KEY_A, "q", 0), ==, ACTION_REVERSE);
    check(action_of(GLFW_KEY_W, "z", 0), ==, ACTION_LEAN_BACK);
    check(action_of(GLFW_KEY_W, "z", GLFW_MOD_CONTROL), ==, ACTION_UNDO);
    check(action_of(GLFW_KEY_Z, "w", GLFW_MOD_CONTROL), ==, ACTION_NONE);
    check(action_of(GLFW_KEY_SEMICOLON, "m", 0), ==, ACTION_MUTE);
    check(action_of(GLFW_KEY_M, ",", 0), ==, ACTION_NONE);
    check(action_of(GLFW_KEY_2, "é", 0), ==, ACTION_HAND_CANNON);
    /* Russian. */
    check(action_of(GLFW_KEY_Z, "я", GLFW_MOD_CONTROL | GLFW_MOD_SHIFT), ==, ACTION_REDO);
}

TEST(driving_wins_a_key_that_carries_a_shortcuts_letter_and_shift_gives_the_letter) {
    /* Colemak has R and S where a US keyboard has S and D. */
    const keymap colemak = {
        .layout.labels = {['r' - 'a'] = 'p', ['s' - 'a'] = 'r', ['d' - 'a'] = 's'}};
    check(action_of(GLFW_KEY_S, "r", 0), ==, ACTION_LEAN_FORWARD);
    check(action_of(GLFW_KEY_S, "r", GLFW_MOD_SHIFT), ==, ACTION_UPRIGHT);
    check(action_of(GLFW_KEY_D, "s", GLFW_MOD_SHIFT), ==, ACTION_DRIVE);
    assert_string_equal(binding_name_of_action(ACTION_UPRIGHT, &colemak).text, "Shift+R");
    assert_string_equal(binding_name_of_action(ACTION_SAVE, &colemak).text, "Ctrl+S");
    assert_string_equal(binding_name_of_action(ACTION_UPRIGHT, &(keymap){0}).text, "R");
    const keymap in_page = {.is_in_page = true};
    assert_string_equal(binding_name_of_action(ACTION_NEW_WORLD, &in_page).text, "Alt+N");
    assert_string_equal(binding_name_of_action(ACTION_SAVE, &in_page).text, "Ctrl+S");
}

TEST(every_key_in_the_tables_reaches_its_own_row) {
    for (action each = 0; each < ACTION_COUNT; each++) {
        for (int i = 0; i < ACTION_MOST_KEYS && actions[each].keys[i].rule != UNBOUND; i++) {
            const key_binding bound = actions[each].keys[i];
            const key_press key = {bound.code, (char)(bound.code < KEY_ESCAPE ? bound.code : 0),
                                   .control = bound.control, .shift = bound.shift};
            check(binding_for_key(&(keymap){0}, key, false).action, ==, each);
            if (actions[each].hand == HAND_NONE) {
                check(binding_for_key(&(keymap){0}, key, true).action, ==, each);
            }
        }
    }
    for (int i = 0; i < tool_count; i++) {
        if (!tools[i].key) {
            continue;
        }
        const ui_message message =
            binding_for_key(&(keymap){0}, (key_press){tools[i].key, .label = tools[i].key}, true);
        check(message.command.verb, ==, VERB_TOOL);
        check(message.command.values[0], ==, i);
    }
}

static play_state *start_playing(void) {
    return headless_open((session_def){.width = 16, .height = 9});
}

static void send(void *play, const input_event *event) {
    session_handle_input(&((play_state *)play)->session, event);
}

static void set_key(play_state *play, int key, const char *name, int modifiers, bool down) {
    send(play,
         &(input_event){INPUT_KEY, .down = down, .key = glfw_key_press(key, name, modifiers)});
}

static void tap(play_state *play, int key, const char *name, int modifiers) {
    set_key(play, key, name, modifiers, true);
    set_key(play, key, name, modifiers, false);
}

static buggy_controls controls_after_a_frame(play_state *play) {
    play_screen_update(play);
    return session_game(&play->session)->controls;
}

TEST(a_gamepad_at_rest_does_nothing_and_its_triggers_and_stick_are_analogue) {
    play_state *play = start_playing();
    glfw_pad pad = {0};
    GLFWgamepadstate now = {.axes = {0.1F, 0, 0, 0, -1, -1}};
    glfw_pad_update(&pad, 0, &now, send, play);
    check(controls_after_a_frame(play).throttle, ==, 0);
    check(controls_after_a_frame(play).lean, ==, 0);
    check(controls_after_a_frame(play).brake, ==, 0);
    now.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0.15F;
    now.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = -1;
    now.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
    glfw_pad_update(&pad, 0, &now, send, play);
    check(controls_after_a_frame(play).throttle, ==, 0.5);
    check(controls_after_a_frame(play).lean, ==, 1);
    check(controls_after_a_frame(play).brake, ==, 1);
    glfw_pad_update(&pad, 0, NULL, send, play);
    check(controls_after_a_frame(play).throttle, ==, 0);
    check(controls_after_a_frame(play).brake, ==, 0);
    headless_close(play);
}

TEST(a_trigger_counts_only_once_it_has_been_seen_at_rest) {
    play_state *play = start_playing();
    glfw_pad pad = {0};
    /* The left trigger is missing from the mapping, so it always reads 0. */
    const float right_trigger[] = {1, -1, 1};
    const double throttle[] = {0, 0, 1};
    for (int pluggings = 0; pluggings < 2; pluggings++) {
        for (int i = 0; i < COUNT_OF(throttle); i++) {
            GLFWgamepadstate now = {.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = right_trigger[i]};
            glfw_pad_update(&pad, 0, &now, send, play);
            check(controls_after_a_frame(play).throttle, ==, throttle[i]);
        }
        glfw_pad_update(&pad, 0, NULL, send, play);
    }
    headless_close(play);
}

TEST(a_warning_about_a_device_reaches_the_hud) {
    play_state *play = start_playing();
    send(play, &(input_event){INPUT_WARNING, .warning = "No mapping."});
    assert_string_equal(play->session.notice.text, "No mapping.");
    headless_close(play);
}

TEST(a_panel_takes_the_keys_and_a_key_held_through_it_is_still_released) {
    play_state *play = start_playing();
    set_key(play, GLFW_KEY_RIGHT, NULL, 0, true);
    tap(play, GLFW_KEY_N, "n", GLFW_MOD_CONTROL);
    require(session_holds_game(&play->session));
    const double seed = play->new_world.panel.recipe.values[GEN_SEED];
    set_key(play, GLFW_KEY_RIGHT, NULL, 0, false);
    tap(play, GLFW_KEY_RIGHT, NULL, 0);
    tap(play, GLFW_KEY_TAB, NULL, 0);
    tap(play, GLFW_KEY_M, "m", 0);
    tap(play, GLFW_KEY_ESCAPE, NULL, 0);
    check(play->new_world.panel.recipe.values[GEN_SEED], ==, seed + 1);
    require(!session_game(&play->session)->editor.active);
    require(play->session.sound.muted);
    require(!session_holds_game(&play->session));
    require(!play->session.quit);
    check(controls_after_a_frame(play).throttle, ==, 0);
    headless_close(play);
}

TEST(a_second_pointer_does_not_release_the_pedal_that_the_first_holds) {
    play_state *play = start_playing();
    ui *ui = &play->session.ui;
    ui->buttons[ui->button_count++] =
        (ui_button){{0, 0, 4, 4}, .message = ui_action_message(ACTION_DRIVE)};
    send(play, &(input_event){INPUT_POINTER_BUTTON, 0, true, .position = {2, 2}});
    send(play, &(input_event){INPUT_POINTER_BUTTON, 1, true, .position = {9, 5}});
    send(play, &(input_event){INPUT_POINTER_BUTTON, 1, false, .position = {9, 5}});
    check(controls_after_a_frame(play).throttle, ==, 1);
    send(play, &(input_event){INPUT_POINTER_BUTTON, 0, false, .position = {2, 2}});
    check(controls_after_a_frame(play).throttle, ==, 0);
    headless_close(play);
}

TEST(the_cursor_finds_the_same_spot_at_any_content_scale) {
    for (int halves = 2; halves <= 4; halves++) {
        const viewport view = {{5000, 1000}, 720, 640 * halves, 360 * halves};
        const vec pixel = desktop_cursor_to_pixels((vec){740, 160}, (rect){0, 0, 1280, 720},
                                                   (rect){0, 0, view.width, view.height});
        assert_near(vec_distance(viewport_from_pointer(&view, pixel), (vec){5100, 1200}), 0, 1e-9);
    }
}

TEST(the_editor_pans_by_equal_steps_when_frames_do_not_hold_whole_ticks) {
    play_state *play = start_playing();
    session *session = &play->session;
    const camera *camera = &session_scene(session)->camera;
    session->pacer = pacer_create(0, 144);
    tap(play, GLFW_KEY_TAB, NULL, 0);
    set_key(play, GLFW_KEY_RIGHT, NULL, 0, true);
    for (int frame = 1; frame <= 30; frame++) {
        const double before = camera->centre.x;
        pacer_begin_frame(&session->pacer, frame / 144.0);
        play_screen_update(play);
        assert_ok(real_time_advance(session, UINT64_MAX));
        assert_near(camera->centre.x - before, 1.2 * 720 / 144, 0.01);
    }
    headless_close(play);
}

TEST(the_keys_of_the_view_zoom_follow_debug_and_stop_the_shaking) {
    play_state *play = start_playing();
    scene *scene = session_scene(&play->session);
    tap(play, GLFW_KEY_PAGE_DOWN, NULL, 0);
    check(scene->camera.wanted_zoom, >, 1);
    camera_pan(&scene->camera, (vec){900, 0});
    tap(play, GLFW_KEY_C, "c", 0);
    check(scene->camera.wanted_zoom, ==, 1);
    check(scene->camera.mode, ==, CAMERA_FOLLOW);
    for (int presses = 1; presses <= 2; presses++) {
        tap(play, GLFW_KEY_F3, NULL, 0);
        tap(play, GLFW_KEY_F4, NULL, 0);
        check(scene->mode, ==, presses == 1 ? VIEW_DEBUG : VIEW_GAME);
        check(play->session.view_settings.no_shake, ==, presses == 1);
    }
    headless_close(play);
}

TEST(the_resize_panel_applies_a_size_within_the_limits_and_stays_open_for_another) {
    play_state *play = start_playing();
    const grid *map = session_game(&play->session)->terrain->density;
    const int width = map->width;
    tap(play, GLFW_KEY_E, "e", GLFW_MOD_CONTROL);
    check(play->resize.form.sides[0], ==, width);
    play->resize.form.sides[0] = play->resize.form.sides[1] = TERRAIN_MAX_SIDE;
    tap(play, GLFW_KEY_ENTER, NULL, 0);
    require(session_holds_game(&play->session));
    play->resize.form = (resize_form){.sides = {96, 256}};
    tap(play, GLFW_KEY_ENTER, NULL, 0);
    require(!session_holds_game(&play->session) && session_game(&play->session)->editor.active);
    check(session_game(&play->session)->terrain->density->width, ==, 96);
    tap(play, GLFW_KEY_Z, "z", GLFW_MOD_CONTROL);
    check(session_game(&play->session)->terrain->density->width, ==, width);
    headless_close(play);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(driving_keys_go_by_position_and_shortcuts_by_label),
        cmocka_unit_test(
            driving_wins_a_key_that_carries_a_shortcuts_letter_and_shift_gives_the_letter),
        cmocka_unit_test(every_key_in_the_tables_reaches_its_own_row),
        SCRATCH_TEST(a_gamepad_at_rest_does_nothing_and_its_triggers_and_stick_are_analogue),
        SCRATCH_TEST(a_trigger_counts_only_once_it_has_been_seen_at_rest),
        SCRATCH_TEST(a_warning_about_a_device_reaches_the_hud),
        SCRATCH_TEST(a_panel_takes_the_keys_and_a_key_held_through_it_is_still_released),
        SCRATCH_TEST(a_second_pointer_does_not_release_the_pedal_that_the_first_holds),
        cmocka_unit_test(the_cursor_finds_the_same_spot_at_any_content_scale),
        SCRATCH_TEST(the_editor_pans_by_equal_steps_when_frames_do_not_hold_whole_ticks),
        SCRATCH_TEST(the_keys_of_the_view_zoom_follow_debug_and_stop_the_shaking),
        SCRATCH_TEST(the_resize_panel_applies_a_size_within_the_limits_and_stays_open_for_another),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
