/* The settings: their file, their screen, and the rebinding of keys and buttons. */
#include "app/session/settings_file.h"
#include "app/ui/bindings.h"
#include "tests/support/headless.h"
#include "tests/support/process.h"

enum { WIDTH = 640, HEIGHT = 360 };
#define FILE_NAME "state/scree/settings.json"

static const char clean[] = "{\n"
                            "  \"volume\": 40,\n"
                            "  \"theme\": \"ice\",\n"
                            "  \"shake\": false,\n"
                            "  \"size\": 150,\n"
                            "  \"keys\": {\"drive\": [\"Right\", \"L\"], \"fire\": [\"Ctrl+/\"]},\n"
                            "  \"gamepad\": {\"brake\": \"X\"}\n"
                            "}\n";

static void write_settings(const char *text) {
    shell_ok("mkdir -p state/scree");
    write_text(FILE_NAME, text);
}

static key_press us_key(int code) {
    return (key_press){code, .label = (char)(code < KEY_ESCAPE ? code : 0)};
}

static action action_of(const keymap *map, key_press key) {
    return binding_for_key(map, key, false).action;
}

static void assert_is_clean(const player_settings *read) {
    check(read->volume, ==, 40);
    assert_string_equal(read->theme, "ice");
    require(!read->shake);
    check(read->size, ==, 150);
    check(action_of(&read->keys, us_key('l')), ==, ACTION_DRIVE);
    check(action_of(&read->keys, us_key('d')), ==, ACTION_NONE);
    check(action_of(&read->keys, (key_press){'/', '/', .control = true}), ==, ACTION_FIRE);
    check(keymap_owner_of_button(&read->keys, PAD_X), ==, ACTION_BRAKE);
    check(keymap_binding(&read->keys, ACTION_FIRE).pad, ==, PAD_NONE);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one) {
    static const char *const filters[] = {
        "cat",
        "sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        "sed '1s/^/\\xef\\xbb\\xbf/'",
        "iconv -t UTF-16",
        "sed 's/ /\\xc2\\xa0/g'",
        "tr a-z A-Z | sed s/FALSE/false/",
        "sed '1s|^|// Mine, \"too\"\\n/* and\\n yours */|; s|40,|40, // quiet|'",
        "sed 's/\"X\"}/\"X\",},/; s/\"L\"/&, /'",
        "sed 's/40/\" 40\"/; s/false/\"False\"/; s/ice/ ice /'",
        "sed '1s/^/```json\\n/; $s/$/\\n```/'",
        "sed 's/\\[\\(\"Ctrl+.\"\\)\\]/\\1/'",
    };
    write_settings("");
    write_text("clean.json", clean);
    for (int i = 0; i < COUNT_OF(filters); i++) {
        shell_ok("(%s) <clean.json >" FILE_NAME, filters[i]);
        player_settings read;
        assert_ok(settings_file_read(&read));
        assert_is_clean(&read);
    }
}

TEST(a_damaged_file_is_reported_with_its_cause_and_set_aside) {
    static const char *const cases[][2] = {
        {"", "not valid JSON"},
        {"{\n\"volume\": 40\n\"size\": 100}", "line 3"},
        {"[1]", "must be an object"},
        {"{\"size\": 125, \"volume\": 140}", "volume: must be a number from 0 to 100"},
        {"{\"theme\": \"lava\"}", "theme: must be one of desert"},
        {"{\"keys\": {\"fire\": [\"Hyper\"]}}", "keys.fire[0]: \"Hyper\" is not a key"},
        {"{\"keys\": {\"fire\": \"G\", \"mute\": \"g\"}}", "already belongs to fire"},
        {"{\"keys\": {\"drive\": \"Esc\"}}", "already belongs to back"},
        {"{\"keys\": {\"back\": []}}", "keys.back: cannot be changed"},
        {"{\"gamepad\": {\"fire\": \"Start\"}}", "already belongs to menu"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_settings(cases[i][0]);
        player_settings read;
        const scree_status status = settings_file_read(&read);
        assert_contains(status.message, cases[i][1]);
        check(read.size, ==, 100);
        require(!file_exists(FILE_NAME));
        assert_string_equal(shell_ok("cat state/scree/%s", strrchr(status.message, ' ') + 1).out,
                            cases[i][0]);
    }
    check(strtol(shell_ok("ls state/scree | wc -l").out, NULL, 10), ==, COUNT_OF(cases));
}

TEST(saving_keeps_what_others_have_written_since) {
    const player_settings before = settings_usual();
    player_settings now = before, read;
    now.volume = 15;
    write_settings("{\"Volume\": 70, \"theme\": \"moon\", \"colume\": 3}");
    assert_ok(settings_file_write(&before, &now));
    assert_contains(settings_file_read(&read).message, "colume is not a setting");
    check(read.volume, ==, 15);
    assert_string_equal(read.theme, "moon");

    write_settings("{half an edit");
    assert_contains(settings_file_write(&before, &now).message, "set aside");
    assert_string_equal(shell_ok("cat state/scree/settings-damaged.json").out, "{half an edit");
    assert_ok(settings_file_read(&read));
    check(read.volume, ==, 15);
}

/* On AZERTY, a letter's label and its place differ. */
TEST(after_any_rebinding_each_key_has_one_action_and_survives_the_file) {
    static const key_press presses[] = {{'q', .label = 'a'},         {'a', .label = 'q'},
                                        {'w', .label = 'z'},         {'z', .label = 'w'},
                                        {';', .label = 'm'},         {'f', .label = 'f'},
                                        {'1', .label = '&'},         {' ', .label = ' '},
                                        {.code = KEY_LEFT},          {.code = KEY_F3},
                                        {.code = KEY_TAB},           {'d', .label = 'd'},
                                        {'s', 's', .control = true}, {KEY_PAGE_UP, .shift = true}};
    const player_settings usual = settings_usual();
    player_settings now = usual, read;
    for (uint64_t i = 0; i < 600; i++) {
        const uint64_t dice = hash_mix(7, i);
        const action taker = (action)(1 + dice % (ACTION_COUNT - 1));
        key_press key = presses[(dice >> 16) % COUNT_OF(presses)];
        if (actions[taker].fixed) {
            continue;
        }
        keymap_give_key(&now.keys, taker, (int)((dice >> 32) % ACTION_MOST_KEYS), key);
        key.control &= !actions[taker].held;
        key.shift &= !actions[taker].held;
        check(action_of(&now.keys, key), ==, taker);
        if (i % 20 == 0) {
            file_remove(FILE_NAME);
            assert_ok(settings_file_write(&usual, &now));
            assert_ok(settings_file_read(&read));
            for (int each = 0; each < COUNT_OF(presses); each++) {
                check(action_of(&read.keys, presses[each]), ==,
                      action_of(&now.keys, presses[each]));
            }
        }
    }
}

TEST(scripts_and_subcommands_leave_the_settings_alone) {
    const char *lines = "hud on;throttle 1;wait 60;screenshot %s.png";
    char script[96];
    snprintf(script, sizeof script, lines, "before");
    require(run_script("--resolution 320x180", script).status == 0);
    write_settings(clean);
    snprintf(script, sizeof script, lines, "after");
    require(run_script("--resolution 320x180", script).status == 0);
    shell_ok("cmp before.png after.png");
    write_settings("damaged");
    assert_string_equal(shell_ok("scree levels").err, "");
    require(file_exists(FILE_NAME));
}

static play_state *start(session_def def) {
    def.width = WIDTH;
    def.height = HEIGHT;
    play_state *play = headless_open(def);
    settings_screen_load(&play->settings);
    headless_open_display(play);
    return play;
}

/* The focus scrolls its button into sight in one frame, and that is listed in the next. */
static void send(play_state *play, input_event event) {
    session_handle_input(&play->session, &event);
    headless_draw_interface(play, WIDTH, HEIGHT);
    headless_draw_interface(play, WIDTH, HEIGHT);
}

static void tap_key(play_state *play, int code) {
    send(play, (input_event){INPUT_KEY, .down = true, .key = us_key(code)});
    send(play, (input_event){INPUT_KEY, .key = us_key(code)});
}

static void tap_pad(play_state *play, pad_button button) {
    send(play, (input_event){INPUT_PAD_BUTTON, .down = true, .button = button});
    send(play, (input_event){INPUT_PAD_BUTTON, .button = button});
}

static void drag(play_state *play, vec from, vec by) {
    send(play, (input_event){INPUT_POINTER_BUTTON, .down = true, .position = from});
    send(play, (input_event){INPUT_POINTER_MOVE, .position = vec_add(from, by)});
    send(play, (input_event){INPUT_POINTER_BUTTON, .position = vec_add(from, by)});
}

static void click(play_state *play, const char *caption) {
    drag(play, headless_place_of(play, caption), (vec){0, 0});
}

static play_state *start_in_settings(session_def def) {
    play_state *play = start(def);
    tap_key(play, KEY_ESCAPE);
    click(play, "Settings");
    return play;
}

TEST(a_rebound_key_drives_is_taken_from_its_owner_and_is_kept) {
    play_state *play = start_in_settings((session_def){0});
    click(play, "Keys");
    click(play, "D");
    tap_key(play, 'f');
    assert_string_equal(play->session.notice.text, "F was taken from Fire, which now has no key.");
    click(play, "→");
    tap_key(play, KEY_ESCAPE);
    headless_close(play);

    play = start((session_def){0});
    const game *game = session_game(&play->session);
    send(play, (input_event){INPUT_KEY, .down = true, .key = us_key('d')});
    check(game->controls.throttle, ==, 0);
    send(play, (input_event){INPUT_KEY, .down = true, .key = us_key('f')});
    check(game->controls.throttle, ==, 1);
    assert_string_equal(binding_name_of_action(ACTION_DRIVE, &play->session.ui.keys).text, "→");
    tap_key(play, KEY_ESCAPE);
    click(play, "Settings");
    click(play, "Keys");
    click(play, "Defaults");
    check(action_of(&play->session.ui.keys, us_key('f')), ==, ACTION_DRIVE);
    click(play, "Reset this page?");
    check(action_of(&play->session.ui.keys, us_key('f')), ==, ACTION_FIRE);
    headless_close(play);
}

TEST(a_gamepad_alone_rebinds_a_button_but_never_start) {
    static const pad_button to_first_row[] = {PAD_RIGHT, PAD_RIGHT, PAD_A, PAD_DOWN};
    play_state *play = start_in_settings((session_def){0});
    const keymap *map = &play->session.ui.keys;
    for (int i = 0; i < COUNT_OF(to_first_row); i++) {
        tap_pad(play, to_first_row[i]);
    }
    tap_pad(play, PAD_A);
    tap_pad(play, PAD_START);
    check(keymap_owner_of_button(map, PAD_START), ==, ACTION_MENU);
    tap_pad(play, PAD_A);
    tap_pad(play, PAD_B);
    check(keymap_owner_of_button(map, PAD_B), ==, ACTION_REVERSE);
    tap_pad(play, PAD_B);
    tap_pad(play, PAD_B);
    require(!session_holds_game(&play->session));
    send(play, (input_event){INPUT_PAD_BUTTON, .down = true, .button = PAD_B});
    check(session_game(&play->session)->controls.throttle, ==, -1);
    headless_close(play);
}

TEST(dragging_a_list_scrolls_it_and_presses_nothing) {
    play_state *play = start_in_settings((session_def){0});
    click(play, "Keys");
    const int screens = play->session.screens.count;
    const vec before = headless_place_of(play, "Space");
    drag(play, before, (vec){5, -60});
    check(headless_place_of(play, "Space").y, ==, before.y - 60);
    check(play->session.screens.count, ==, screens);
    headless_close(play);
}

TEST(flags_win_over_the_settings_and_stay_out_of_the_file) {
    write_settings("{\"theme\": \"ice\", \"shake\": true}");
    play_state *play = start_in_settings((session_def){.theme = "moon", .no_shake = true});
    assert_string_equal(play->session.shown_theme, "moon");
    require(play->session.view_settings.no_shake);
    click(play, "Volume");
    headless_close(play);

    play = start((session_def){0});
    assert_string_equal(play->session.shown_theme, "ice");
    require(!play->session.view_settings.no_shake);
    check(play->session.sound.quietness, ==, 0.5);
    headless_close(play);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_as_people_save_it_reads_like_a_clean_one),
        SCRATCH_TEST(a_damaged_file_is_reported_with_its_cause_and_set_aside),
        SCRATCH_TEST(saving_keeps_what_others_have_written_since),
        SCRATCH_TEST(after_any_rebinding_each_key_has_one_action_and_survives_the_file),
        SCRATCH_TEST(scripts_and_subcommands_leave_the_settings_alone),
        SCRATCH_TEST(a_rebound_key_drives_is_taken_from_its_owner_and_is_kept),
        SCRATCH_TEST(a_gamepad_alone_rebinds_a_button_but_never_start),
        SCRATCH_TEST(dragging_a_list_scrolls_it_and_presses_nothing),
        SCRATCH_TEST(flags_win_over_the_settings_and_stay_out_of_the_file),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
