/* What a real desktop does to the window: other keyboards, fast mice and headsets that go. */
#include "app/editor/tools.h"
#include "app/platform/desktop.h"
#include "app/ui/bindings.h"
#include "base/text.h"
#include "tests/support/player.h"

#include <ctype.h>
#include <dlfcn.h>
#include <signal.h>

/* These are X's key codes, which stand for places on the keyboard. */
enum { SHIFT = 50, CONTROL = 37, ALT_GR = 108, F12 = 96, MOST_PRESSES = 500 };
static const int printing_rows[][2] = {{10, 21}, {24, 35}, {38, 49}, {51, 61}};
static const int other_keys[] = {9,  22, 23, 36, 65,  67,  68,  69,  70,  71,  72, 73,
                                 74, 75, 76, 95, 111, 112, 113, 114, 116, 117, 127};

/* What the window heard. F12 marks the end of what was typed. */
typedef struct heard {
    key_press presses[MOST_PRESSES];
    int count, moves;
    bool ended;
    keymap keys;
} heard;

static void hear(void *context, const input_event *event) {
    heard *so_far = context;
    so_far->moves += event->kind == INPUT_POINTER_MOVE;
    if (event->kind == INPUT_KEY && event->down) {
        check(so_far->count, <, MOST_PRESSES);
        so_far->presses[so_far->count++] = event->key;
        so_far->ended |= event->key.code == KEY_F12;
    }
}

static desktop *open_window(const char *layout) {
    shell_ok("setxkbmap -variant '' %s", layout);
    desktop *window = NULL;
    assert_ok(desktop_open(&(desktop_def){"Listener", .width = 320, .height = 180}, &window));
    shell_ok("xdotool search --sync --name Listener windowmove 0 0 windowfocus --sync");
    return window;
}

static heard listen_to(desktop *window, const char *xdotool_words) {
    heard result = {0};
    shell_ok("xdotool %s key %d", xdotool_words, F12);
    for (int polls = 0; !result.ended; polls++) {
        check(polls, <, 6000);
        desktop_poll(window, hear, &result);
        pause_seconds(0.01);
    }
    result.keys.layout = desktop_key_layout(window);
    return result;
}

static heard type_on(const char *layout, const char *xdotool_words) {
    desktop *window = open_window(layout);
    const heard result = listen_to(window, xdotool_words);
    desktop_close(window);
    shell_ok("setxkbmap -variant '' us");
    return result;
}

/* Presses every key of the main block (no keypad) alone, with Shift, with Ctrl and with both. */
static heard type_everything_on(const char *layout) {
    char keys[512] = "", words[2560];
    for (int row = 0; row < COUNT_OF(printing_rows); row++) {
        for (int key = printing_rows[row][0]; key <= printing_rows[row][1]; key++) {
            text_append(keys, sizeof keys, " %d", key);
        }
    }
    /* xdotool would take a single digit for a character. */
    for (int i = 0; i < COUNT_OF(other_keys); i++) {
        text_append(keys, sizeof keys, " %02d", other_keys[i]);
    }
    snprintf(words, sizeof words,
             "key --delay 1 %s keydown %d key --delay 1 %s keyup %d keydown %d key --delay 1 %s "
             "keydown %d key --delay 1 %s keyup %d %d",
             keys, SHIFT, keys, SHIFT, CONTROL, keys, SHIFT, keys, SHIFT, CONTROL);
    return type_on(layout, words);
}

/* A player goes by what is printed on the keys. Every keyboard has the digits in the same places,
 * and a Russian one has the US letters beside its own. */
static bool is_printed_on(key_press key, int wanted) {
    const bool goes_by_place =
        wanted >= KEY_ESCAPE || wanted == ' ' || isdigit(wanted) || (isalpha(wanted) && !key.label);
    return goes_by_place ? key.code == wanted : key.label == wanted;
}

/* What a player gets by pressing what they are shown. */
static ui_message follow(const heard *all, key_binding bound, bool editing) {
    const key_binding shown = binding_on_layout(bound, &all->keys);
    for (const key_press *key = all->presses; key < all->presses + all->count; key++) {
        if (is_printed_on(*key, shown.code) && key->shift == shown.shift &&
            key->control == shown.control) {
            return binding_for_key(&all->keys, *key, editing);
        }
    }
    return ui_action_message(ACTION_NONE);
}

/* Buttons and the help panel show an action's first key, and both of a driving action's. Marks that
 * need Shift or AltGr have a test of their own. */
static void check_action(const heard *all, action each, bool editing, const char *layout) {
    const key_binding *keys = actions[each].keys;
    int working = 0;
    for (int i = 0; i < ACTION_MOST_KEYS && keys[i].rule != UNBOUND; i++) {
        const bool is_mark = keys[i].code < KEY_ESCAPE && ispunct(keys[i].code);
        const bool works = follow(all, keys[i], editing).action == each;
        if (!works && !is_mark && (i == 0 || actions[each].held)) {
            FAIL("%s: the key shown for %s does not work", layout, actions[each].word);
        }
        working += works;
    }
    if (!working) {
        FAIL("%s: no key of %s works", layout, actions[each].word);
    }
}

TEST(every_action_and_tool_is_reached_by_the_key_that_is_shown_on_every_layout) {
    const char *const layouts[] = {"us",
                                   "gb",
                                   "de",
                                   "es",
                                   "fr",
                                   "ch",
                                   "ch -variant fr",
                                   "ru",
                                   "us -variant dvorak",
                                   "us -variant colemak"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const heard all = type_everything_on(layouts[i]);
        for (action each = 0; each < ACTION_COUNT; each++) {
            if (actions[each].word) {
                check_action(&all, each, false, layouts[i]);
                /* In the editor, the hands' digits choose tools. */
                check_action(&all, each, actions[each].hand == HAND_NONE, layouts[i]);
            }
        }
        for (int tool = 0; tool < tool_count; tool++) {
            const ui_message got =
                follow(&all, (key_binding){BY_LABEL, .code = tools[tool].key}, true);
            if (tools[tool].key && (got.kind != UI_COMMAND || got.command.values[0] != tool)) {
                FAIL("%s: the key shown for %s does not work", layouts[i], tools[tool].word);
            }
        }
    }
}

TEST(a_mark_counts_when_it_is_typed_with_shift_or_alt_gr) {
    const struct {
        const char *layout;
        int modifier, key;
        action wanted;
    } cases[] = {{"ch", SHIFT, 10, ACTION_ZOOM_IN},        {"de", ALT_GR, 17, ACTION_SMALLER_BRUSH},
                 {"de", ALT_GR, 18, ACTION_LARGER_BRUSH},  {"es", ALT_GR, 35, ACTION_LARGER_BRUSH},
                 {"fr", ALT_GR, 14, ACTION_SMALLER_BRUSH}, {"fr", ALT_GR, 20, ACTION_LARGER_BRUSH},
                 {"es", ALT_GR, 34, ACTION_SMALLER_BRUSH}, {"ch", ALT_GR, 34, ACTION_SMALLER_BRUSH},
                 {"ch", ALT_GR, 35, ACTION_LARGER_BRUSH}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char words[32];
        snprintf(words, sizeof words, "key %d+%d", cases[i].modifier, cases[i].key);
        const heard got = type_on(cases[i].layout, words);
        check(got.count, >=, 2);
        check(binding_for_key(&got.keys, got.presses[got.count - 2], true).action, ==,
              cases[i].wanted);
    }
}

/* Xlib numbers the requests that it sends. */
static unsigned long requests_so_far(void) {
    void *program = dlopen(NULL, RTLD_LAZY), *xlib = dlopen("libX11.so.6", RTLD_LAZY);
    require(xlib);
    void *(*get_display)(void) = NULL;
    unsigned long (*next_request)(void *) = NULL;
    *(void **)&get_display = dlsym(program, "glfwGetX11Display");
    *(void **)&next_request = dlsym(xlib, "XNextRequest");
    require(get_display);
    require(next_request);
    const unsigned long number = next_request(get_display());
    dlclose(xlib);
    dlclose(program);
    return number;
}

TEST(a_flood_of_mouse_events_asks_the_server_nothing) {
    desktop *window = open_window("us");
    listen_to(window, "mousemove 5 5");
    const unsigned long before = requests_so_far();
    const heard got = listen_to(window, "$(seq -f 'mousemove %g 90' 101 300)");
    const rect size = desktop_size(window);
    const unsigned long requests = requests_so_far() - before;
    desktop_close(window);
    check(got.moves, ==, 200);
    check(size.x1, ==, 320);
    check(requests, ==, 0);
}

static void await_place(const player *me, int x, int y, int width, int height) {
    await("xdotool getwindowgeometry %s | tr -d '\\n' | grep -q ' %d,%d .* %dx%d$'", me->window, x,
          y, width, height);
}

TEST(f11_fills_the_screen_and_then_puts_the_window_back_where_it_was) {
    const outcome screen = shell_ok("xdotool getdisplaygeometry");
    char *rest = NULL;
    const int width = (int)strtol(screen.out, &rest, 10), height = (int)strtol(rest, NULL, 10);
    const player me = player_start("--mute --resolution 640x360 --fps 20");
    player_do(&me, "windowmove W 70 50");
    await_place(&me, 70, 50, 640, 360);
    player_do(&me, "key F11");
    await_place(&me, 0, 0, width, height);
    player_do(&me, "key F11");
    await_place(&me, 70, 50, 640, 360);
    player_quit(&me);
}

/* OpenAL's wave writer plays into a pipe, and loses its device when the reader goes. */
TEST(the_sound_comes_back_each_time_that_its_device_does) {
    write_text("openal.conf", "[general]\ndrivers=wave\n[wave]\nfile=headset\n");
    shell_ok("mkfifo headset");
    const pid_t game = shell_start("ulimit -t 240; ALSOFT_LOGLEVEL=0 ALSOFT_CONF=$PWD/openal.conf "
                                   "exec scree --resolution 320x180 --fps 20 2>said.txt");
    /* A reader that comes before the game has closed the lost device gets nothing, and retries. */
    write_text("read.sh",
               "until head -c 200000 headset >heard && "
               "[ $(tail -c 100000 heard | tr -d '\\0' | wc -c) -gt 1000 ]; do :; done\n");
    const char *const listen = ": >heard; timeout 60 sh read.sh & "
                               "until grep -qs 'no OpenAL' said.txt; do "
                               "kill -0 $! 2>/dev/null || break; sleep 0.05; done; "
                               "kill $! 2>/dev/null; tail -c 100000 heard | tr -d '\\0' | wc -c";
    long least_heard = 1;
    for (int i = 0; i < 3 && least_heard > 0; i++) {
        least_heard = strtol(shell("%s", listen).out, NULL, 10);
    }
    /* The game may be opening the pipe again, which needs a reader. */
    const pid_t reader = shell_start("exec cat <>headset >/dev/null");
    kill(game, SIGTERM);
    const outcome ended = shell_finish(game);
    kill(reader, SIGTERM);
    shell_finish(reader);
    if (shell("grep 'no OpenAL' said.txt").status == 0) {
        skip();
    }
    check(least_heard, >, 1000);
    check(ended.status, ==, 0);
    assert_string_equal(shell_ok("cat said.txt").out, "");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_action_and_tool_is_reached_by_the_key_that_is_shown_on_every_layout),
        SCRATCH_TEST(a_mark_counts_when_it_is_typed_with_shift_or_alt_gr),
        SCRATCH_TEST(a_flood_of_mouse_events_asks_the_server_nothing),
        SCRATCH_TEST(f11_fills_the_screen_and_then_puts_the_window_back_where_it_was),
        SCRATCH_TEST(the_sound_comes_back_each_time_that_its_device_does),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
