/* The menu and the file browser, worked by raw events and drawn with no window. */
#include "base/utf8.h"
#include "tests/support/headless.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"
#include "tests/support/saved.h"

#include <signal.h>
#include <sys/resource.h>

enum { WIDTH = 640, HEIGHT = 360 };

typedef struct fixture {
    void *folder;
    play_state *play;
} fixture;

static bool is_busy(const play_state *play) {
    return play->files.panel.is_reading || play->saves.job.worker.busy || play->saves.save_wanted;
}

/* Runs frames until nothing is under way. */
static void settle(play_state *play) {
    for (int calm = 0; calm < 2; calm = is_busy(play) ? 0 : calm + 1) {
        play->session.pacer.last += 0.25;
        play_screen_update(play);
        save_manager_update(&play->saves, 0);
        save_question_screen_update(&play->save_question);
        headless_draw_interface(play, WIDTH, HEIGHT);
    }
}

static int start(void **state) {
    fixture *made = calloc(1, sizeof *made);
    require(made);
    scratch_enter(&made->folder);
    setenv("HOME", made->folder, 1);
    write_map("flat.png", map_create(64, 64, 32, map_flat));
    shell_ok("scree convert flat.png flat.scree && mkdir hills");
    made->play = headless_open((session_def){"flat.scree", .width = WIDTH, .height = HEIGHT});
    headless_open_display(made->play);
    settle(made->play);
    *state = made;
    return 0;
}

static int stop(void **state) {
    fixture *made = *state;
    headless_close(made->play);
    scratch_leave(&made->folder);
    free(made);
    return 0;
}

static play_state *play_of(void **state) {
    return ((fixture *)*state)->play;
}

static void send(play_state *play, input_event event) {
    session_handle_input(&play->session, &event);
}

static void tap_event(play_state *play, input_event event) {
    event.down = true;
    send(play, event);
    event.down = false;
    send(play, event);
    settle(play);
}

static void tap(play_state *play, int code) {
    tap_event(play, (input_event){INPUT_KEY, .key.code = code});
}

static void tap_control(play_state *play, char letter, bool shift) {
    tap_event(play, (input_event){INPUT_KEY, .key = {letter, letter, true, .shift = shift}});
}

static void tap_pad(play_state *play, pad_button button) {
    tap_event(play, (input_event){INPUT_PAD_BUTTON, .button = button});
}

/* Replaces the field's text, as a keyboard would. */
static void type(play_state *play, const char *text) {
    tap_control(play, 'a', false);
    while (*text) {
        const uint32_t character = utf8_next(&text);
        const char ascii = (char)(character < 0x80 ? character : 0);
        const key_press key = {ascii ? ascii : 'r', ascii, .typed = ascii};
        send(play, (input_event){INPUT_KEY, .down = true, .key = key});
        send(play, (input_event){INPUT_CHARACTER, .character = character});
        send(play, (input_event){INPUT_KEY, .key = key});
    }
    settle(play);
}

static void enter(play_state *play, const char *text) {
    type(play, text);
    tap(play, KEY_ENTER);
}

static void click(play_state *play, const char *caption) {
    tap_event(play,
              (input_event){INPUT_POINTER_BUTTON, .position = headless_place_of(play, caption)});
}

static const char *focused(play_state *play) {
    const focus *focus = screens_focus(&play->session.screens);
    require(focus);
    const ui_button *button = focus_button(focus, &play->session.ui);
    require(button);
    return button->caption;
}

static const char *open_file(const play_state *play) {
    return file_name_of(play->saves.home.path);
}

static uint64_t edit(play_state *play, double x) {
    session_try(&play->session, &(command){VERB_PRESS, .values = {x, FLAT_HEIGHT + 50}});
    session_try(&play->session, &(command){VERB_MOVE, .values = {x, FLAT_HEIGHT - 200}});
    session_try(&play->session, &(command){.verb = VERB_RELEASE});
    require(save_manager_has_unsaved_edits(&play->saves));
    return terrain_hash(session_game(&play->session)->terrain);
}

TEST(escape_leaves_the_editor_then_opens_the_menu_and_then_closes_it) {
    play_state *play = play_of(state);
    tap(play, KEY_TAB);
    tap(play, KEY_ESCAPE);
    require(!session_game(&play->session)->editor.active);
    require(!session_holds_game(&play->session));
    tap(play, KEY_ESCAPE);
    require(session_holds_game(&play->session));
    assert_string_equal(focused(play), "Resume");
    tap(play, KEY_DOWN);
    tap(play, KEY_DOWN);
    tap(play, KEY_RIGHT);
    assert_string_equal(focused(play), "Open");
    tap(play, KEY_ENTER);
    require(headless_find_button(play, "hills"));
    tap(play, KEY_ESCAPE);
    assert_string_equal(focused(play), "Open");
    tap(play, KEY_TAB);
    assert_string_equal(focused(play), "Save");
    tap(play, KEY_ESCAPE);
    require(!session_holds_game(&play->session));
    require(!play->session.quit);
    tap(play, KEY_ESCAPE);
    tap_event(play, (input_event){INPUT_KEY, .key = {KEY_TAB, .shift = true}});
    assert_string_equal(focused(play), "flat.scree");
    tap_event(play, (input_event){INPUT_KEY, .key = {KEY_TAB, .shift = true}});
    assert_string_equal(focused(play), "Quit");
    tap(play, KEY_DOWN);
    assert_string_equal(focused(play), "Resume");
    click(play, "Quit");
    require(play->session.quit);
}

TEST(a_gamepad_alone_saves_under_a_free_name_and_leaves_no_control_held) {
    play_state *play = play_of(state);
    const uint64_t edited = edit(play, 1500);
    tap_pad(play, PAD_START);
    tap_pad(play, PAD_DOWN);
    tap_pad(play, PAD_DOWN);
    send(play, (input_event){INPUT_PAD_AXES, .axes.left_stick = {0, -0.7}});
    send(play, (input_event){INPUT_PAD_AXES, .axes.left_stick = {0, -1}});
    send(play, (input_event){INPUT_PAD_AXES, .axes.left_stick = {0, 0}});
    tap_pad(play, PAD_RIGHT);
    assert_string_equal(focused(play), "Save as");
    tap_pad(play, PAD_A);
    tap_pad(play, PAD_B);
    tap_pad(play, PAD_A);
    tap_pad(play, PAD_A);
    check(saved_hash("flat-2.scree"), ==, edited);
    require(!session_holds_game(&play->session));
    require(!session_game(&play->session)->autopilot.on);
    for (action each = 0; each < ACTION_COUNT; each++) {
        check(play->held.holders[each], ==, 0);
    }
}

TEST(a_typed_name_triggers_no_shortcut_and_later_saves_follow_it) {
    play_state *play = play_of(state);
    const uint64_t first = saved_hash("flat.scree");
    tap_control(play, 's', true);
    enter(play, " hills/mip Горка λ v1.2 ");
    require(!play->session.sound.muted);
    check(saved_hash("hills/mip Горка λ v1.2.scree"), ==, first);
    const uint64_t edited = edit(play, 1500);
    tap_control(play, 's', false);
    check(saved_hash("hills/mip Горка λ v1.2.scree"), ==, edited);
    check(saved_hash("flat.scree"), ==, first);
}

TEST(replacing_a_file_asks_first_and_enter_keeps_both) {
    play_state *play = play_of(state);
    shell_ok("cp flat.scree other.scree");
    const uint64_t first = saved_hash("other.scree"), edited = edit(play, 1500);
    tap_control(play, 's', true);
    enter(play, "other");
    tap(play, KEY_ESCAPE);
    enter(play, "other.scree");
    tap(play, KEY_ENTER);
    check(saved_hash("other.scree"), ==, first);
    check(saved_hash("other-2.scree"), ==, edited);
    tap_control(play, 's', true);
    click(play, "other.scree");
    click(play, "Replace");
    check(saved_hash("other.scree"), ==, edited);
    assert_string_equal(open_file(play), "other.scree");
}

TEST(a_name_that_cannot_be_saved_is_explained_and_the_browser_stays) {
    play_state *play = play_of(state);
    char longest[300] = "";
    memset(longest, 'n', 250);
    const char *const cases[][2] = {{"  ", "Type a name"},     {"up/down", "no folder"},
                                    {"nowhere/", "no folder"}, {longest, "too long"},
                                    {".scree", "hidden"},      {"notes", "not a world file"},
                                    {"folder", "A folder has"}};
    shell_ok("echo mine >notes.scree; mkdir folder.scree");
    tap_control(play, 's', true);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        enter(play, cases[i][0]);
        assert_contains(play->files.panel.trouble.message, cases[i][1]);
    }
    assert_string_equal(shell_ok("cat notes.scree").out, "mine\n");
    longest[249] = '\0';
    enter(play, longest);
    check(strlen(open_file(play)), ==, 255);
}

TEST(a_save_that_finds_no_room_is_reported_and_the_world_keeps_its_file) {
    play_state *play = play_of(state);
    const uint64_t edited = edit(play, 1500);
    tap_control(play, 's', true);
    type(play, "full");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    tap(play, KEY_ENTER);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(play->session.notice.text, "Not saved");
    require(!file_exists("full.scree"));
    require(save_manager_has_unsaved_edits(&play->saves));
    tap_control(play, 's', false);
    check(saved_hash("flat.scree"), ==, edited);
}

TEST(opening_another_world_keeps_the_edits_and_the_recent_list_leads_back_to_them) {
    play_state *play = play_of(state);
    shell_ok("cp flat.scree hills/inner.scree; cp flat.scree gone.scree");
    const uint64_t edited = edit(play, 1500);
    tap_control(play, 'o', false);
    enter(play, "absent");
    assert_contains(play->files.panel.trouble.message, "no such file as absent.");
    enter(play, "gon");
    assert_string_equal(open_file(play), "gone.scree");
    tap_control(play, 'o', false);
    click(play, "hills");
    assert_string_equal(focused(play), "inner.scree");
    tap(play, KEY_ENTER);
    assert_string_equal(open_file(play), "inner.scree");
    shell_ok("rm gone.scree");
    tap(play, KEY_ESCAPE);
    click(play, "gone.scree");
    require(!headless_find_button(play, "gone.scree"));
    click(play, "flat.scree");
    require(!session_holds_game(&play->session));
    tap(play, KEY_ESCAPE);
    for (int i = 0; i < 12 && strcmp(focused(play), "Restore them") != 0; i++) {
        tap(play, KEY_TAB);
    }
    tap(play, KEY_ENTER);
    check(terrain_hash(session_game(&play->session)->terrain), ==, edited);
}

TEST(a_huge_folder_is_walked_by_keys_and_a_vanished_one_is_reported) {
    play_state *play = play_of(state);
    shell_ok("cd hills && seq -f %%05g.scree 0 4999 | xargs touch notes.txt .hidden.scree");
    tap_control(play, 'o', false);
    enter(play, "hills");
    check(play->files.panel.rows.count, ==, 5000);
    for (int i = 0; i < 20; i++) {
        tap(play, KEY_DOWN);
    }
    assert_string_equal(focused(play), "00019.scree");
    require(headless_find_button(play, "00019.scree"));
    tap(play, KEY_PAGE_DOWN);
    check(strtol(focused(play), NULL, 10), >, 22);
    type(play, "4999");
    require(headless_find_button(play, "04999.scree"));
    click(play, "↑ Up");
    shell_ok("rm -r hills");
    click(play, "hills");
    assert_contains(play->files.panel.trouble.message, "hills: cannot read");
}

TEST(a_click_puts_the_cursor_between_letters_and_a_drag_selects) {
    play_state *play = play_of(state);
    tap_control(play, 's', true);
    type(play, "жжжжiiii");
    const ui *ui = &play->session.ui;
    const box place = headless_find_button(play, "A name")->place;
    const vec start = {place.x0 + 9 + ui_text_width(ui, UI_BODY, "жж"), box_centre(place).y};
    send(play, (input_event){INPUT_POINTER_BUTTON, .down = true, .position = start});
    send(play, (input_event){INPUT_POINTER_MOVE, .position = {place.x1, start.y}});
    send(play, (input_event){INPUT_POINTER_BUTTON, .position = {place.x1, start.y}});
    tap(play, KEY_DELETE);
    assert_string_equal(play->files.panel.name.text, "жж");
}

static uint64_t hash_of_text(play_state *play, const char *text) {
    ui *ui = &play->session.ui;
    display_bind(play->session.display);
    glViewport(0, 0, WIDTH, HEIGHT);
    glClear(GL_COLOR_BUFFER_BIT);
    batch_begin_screen(ui->batch, WIDTH, HEIGHT);
    ui_text(ui, UI_BODY, text, (vec){4, HEIGHT - 10}, 0, UI_INK);
    batch_end(ui->batch);
    picture drawn;
    assert_ok(target_read(WIDTH, HEIGHT, &drawn));
    const uint64_t hash = hash_bytes(0, drawn.rgba, (size_t)WIDTH * HEIGHT * 4);
    free(drawn.rgba);
    return hash;
}

TEST(other_alphabets_are_drawn_with_their_own_letters_however_many_have_been_seen) {
    play_state *play = play_of(state);
    /* The font draws these capitals alike in all three alphabets. */
    const uint64_t latin = hash_of_text(play, "ABEHKMOPTX");
    check(hash_of_text(play, "ΑΒΕΗΚΜΟΡΤΧ"), ==, latin);
    check(hash_of_text(play, "АВЕН"), ==, hash_of_text(play, "ABEH"));
    check(hash_of_text(play, "ő"), !=, hash_of_text(play, "ű"));
    char many[5000 * UTF8_MOST_BYTES] = "", *end = many;
    for (uint32_t character = 0x100; character < 5000; character++) {
        end += utf8_write(character, end);
    }
    hash_of_text(play, many);
    check(hash_of_text(play, "ΑΒΕΗΚΜΟΡΤΧ"), ==, latin);
}

#define MENU_TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

TEST(typed_rules_are_set_on_closing_and_a_bad_number_is_explained) {
    play_state *play = play_of(state);
    const rules *rules = game_rules(session_game(&play->session));
    tap_control(play, 'r', false);
    enter(play, "Ущелье \"1\" 100%s, and more words than a title has room for");
    click(play, "Moon");
    assert_string_equal(rules->theme, "moon");
    while (strcmp(focused(play), "Any number") != 0) {
        tap(play, KEY_TAB);
    }
    type(play, "2.5");
    tap(play, KEY_ESCAPE);
    assert_contains(play->rules.form.problem.message, "Shells must be empty, or a whole number");
    assert_string_equal(rules->title, "Ущелье \"1\" 100%s, and more words than a ");
    type(play, " 3 ");
    click(play, "Done");
    require(!screens_hold_game(&play->session.screens));
    check(rules->shell_budget, ==, 3);
}

TEST(the_sign_tool_writes_rewrites_and_removes_a_sign) {
    play_state *play = play_of(state);
    const rules *rules = game_rules(session_game(&play->session));
    play->session.view = camera_viewport(&session_scene(&play->session)->camera, 1, WIDTH, HEIGHT);
    const input_event press = {INPUT_POINTER_BUTTON, .position = {400, 170}};
    tap(play, KEY_TAB);
    tap_event(play, (input_event){INPUT_KEY, .key = {'z', 'z', .typed = 'z'}});
    static const char *const texts[] = {"Left", "Right"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        tap_event(play, press);
        enter(play, texts[i]);
        check(rules->sign_count, ==, 1);
        assert_string_equal(rules->signs[0].text, texts[i]);
    }
    tap_event(play, press);
    click(play, "Remove");
    check(rules->sign_count, ==, 0);
}

TEST(a_forbidden_tool_leaves_the_hand_and_the_hud) {
    play_state *play = play_of(state);
    require(headless_find_button(play, "Dig"));
    session_try(&play->session, &(command){VERB_FORBID, .values = {PLAY_TOOLS}});
    session_try(&play->session, &(command){VERB_ALLOW, .values = {PLAY_BALLS}});
    tap_event(play, (input_event){INPUT_KEY, .key = {'6', '6', .typed = '6'}});
    assert_contains(play->session.notice.text, "does not allow the Water tool");
    check(play->session.aim.hand, ==, HAND_BALL);
    require(headless_find_button(play, "Ball"));
    require(!headless_find_button(play, "Dig"));
    require(!headless_find_button(play, "Autopilot"));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        MENU_TEST(escape_leaves_the_editor_then_opens_the_menu_and_then_closes_it),
        MENU_TEST(a_gamepad_alone_saves_under_a_free_name_and_leaves_no_control_held),
        MENU_TEST(a_typed_name_triggers_no_shortcut_and_later_saves_follow_it),
        MENU_TEST(replacing_a_file_asks_first_and_enter_keeps_both),
        MENU_TEST(a_name_that_cannot_be_saved_is_explained_and_the_browser_stays),
        MENU_TEST(a_save_that_finds_no_room_is_reported_and_the_world_keeps_its_file),
        MENU_TEST(opening_another_world_keeps_the_edits_and_the_recent_list_leads_back_to_them),
        MENU_TEST(a_huge_folder_is_walked_by_keys_and_a_vanished_one_is_reported),
        MENU_TEST(a_click_puts_the_cursor_between_letters_and_a_drag_selects),
        MENU_TEST(other_alphabets_are_drawn_with_their_own_letters_however_many_have_been_seen),
        MENU_TEST(typed_rules_are_set_on_closing_and_a_bad_number_is_explained),
        MENU_TEST(the_sign_tool_writes_rewrites_and_removes_a_sign),
        MENU_TEST(a_forbidden_tool_leaves_the_hand_and_the_hud),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
