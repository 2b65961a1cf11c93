/* The player's gamepad mappings, with a pretend pad in place of GLFW's joysticks. */
#include "app/platform/gamepads.h"
#include "app/platform/pad_mappings.h"
#include "base/text.h"
#include "tests/support/process.h"

#include <GLFW/glfw3.h>

#define GUID "030000005e040000130b000009050000"
#define MAPPING GUID ",Pad,a:b0,platform:Linux,"

/* GLFW's functions take no context, so the pretend pad has to be a global. */
static struct {
    bool plugged_in, mapped;
    int buttons;
} pad; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

int glfwJoystickPresent(int jid) {
    return jid == 0 && pad.plugged_in;
}

int glfwJoystickIsGamepad(int jid) {
    return glfwJoystickPresent(jid) && pad.mapped;
}

const char *glfwGetJoystickGUID(int jid) {
    return glfwJoystickPresent(jid) ? GUID : NULL;
}

const char *glfwGetJoystickName(int jid) {
    return glfwJoystickPresent(jid) ? "Pad" : NULL;
}

const unsigned char *glfwGetJoystickButtons(int jid, int *count) {
    *count = glfwJoystickPresent(jid) ? pad.buttons : 0;
    return NULL;
}

int glfwUpdateGamepadMappings(const char *string) {
    pad.mapped |= strcmp(string, MAPPING) == 0;
    return GLFW_TRUE;
}

static int enter(void **state) {
    scratch_enter(state);
    setenv("XDG_CONFIG_HOME", *state, 1);
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    unsetenv("SDL_GAMECONTROLLERCONFIG_FILE");
    shell_ok("rm scree; mkdir scree");
    pad.plugged_in = pad.mapped = false;
    return 0;
}

typedef struct lines {
    char text[8192];
} lines;

static void add_line(void *context, const char *line) {
    lines *all = context;
    text_append(all->text, sizeof all->text, "%s\n", line);
}

static void add_warning(void *context, const input_event *event) {
    check(event->kind, ==, INPUT_WARNING);
    add_line(context, event->warning);
}

TEST(a_file_is_read_however_it_was_saved) {
    const char *const conversions[] = {"cat",
                                       "sed 's/$/\\r/'",
                                       "sed '1s/^/\\xef\\xbb\\xbf/'",
                                       "tr '\\n' '\\r'",
                                       "sed 's/^/ \\t/'",
                                       "iconv -t UTF-16",
                                       "head -c -1"};
    write_text("plain.txt", MAPPING "\n\n# Windows\nxinput,Pad,a:b1,platform:Windows,\n" GUID
                                    ",Pad,a:b2,platform:Mac OS X,\n" MAPPING "\n");
    for (int i = 0; i < COUNT_OF(conversions); i++) {
        shell_ok("%s <plain.txt >scree/gamecontrollerdb.txt", conversions[i]);
        lines read = {0};
        assert_ok(pad_mappings_read(add_line, &read));
        assert_string_equal(read.text, MAPPING "\n" MAPPING "\n");
    }
}

TEST(the_variable_comes_last_and_what_glfw_cannot_read_is_taken_out) {
    write_text("scree/gamecontrollerdb.txt", GUID ",First,a:b0");
    write_text("named.txt", GUID ",Second,+leftx:h0.2,-leftx:h0.8,a:b0,");
    setenv("SDL_GAMECONTROLLERCONFIG_FILE", "named.txt", 1);
    setenv("SDL_GAMECONTROLLERCONFIG", "0300b9695e040000130b000009050000,Third,a:b0,", 1);
    lines read = {0};
    assert_ok(pad_mappings_read(add_line, &read));
    assert_string_equal(read.text,
                        GUID ",First,a:b0,\n" GUID ",Second,a:b0,\n" GUID ",Third,a:b0,\n");
}

TEST(a_bad_line_or_a_missing_file_is_named_and_the_rest_is_still_read) {
    lines read = {0};
    setenv("SDL_GAMECONTROLLERCONFIG", "# Mine\r\n<html>\r\n" MAPPING, 1);
    assert_contains(pad_mappings_read(add_line, &read).message,
                    "SDL_GAMECONTROLLERCONFIG:2: not a");
    setenv("SDL_GAMECONTROLLERCONFIG_FILE", "nowhere.txt", 1);
    assert_contains(pad_mappings_read(add_line, &read).message, "nowhere.txt: cannot open");
    assert_string_equal(read.text, MAPPING "\n" MAPPING "\n");
}

static lines plug_in(gamepads *all, int buttons) {
    lines warnings = {0};
    pad.buttons = buttons;
    for (int poll = 0; poll < 3; poll++) {
        pad.plugged_in = poll > 0;
        gamepads_poll(all, false, add_warning, &warnings);
    }
    return warnings;
}

TEST(a_pad_with_no_mapping_is_reported_once_and_works_when_one_is_added) {
    gamepads all = {0};
    assert_string_equal(plug_in(&all, 0).text, "");
    const lines warnings = plug_in(&all, 11);
    assert_contains(warnings.text, "/scree/gamecontrollerdb.txt");
    assert_string_equal(strchr(warnings.text, '\n'), "\n");
    /* This line is for another version of the same pad. */
    write_text("scree/gamecontrollerdb.txt",
               "030000005e040000130b000001010000,Pad,a:b0,platform:Linux,");
    assert_string_equal(plug_in(&all, 11).text, "");
    require(pad.mapped);
}

#define PAD_TEST(name) cmocka_unit_test_setup_teardown(name, enter, scratch_leave)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        PAD_TEST(a_file_is_read_however_it_was_saved),
        PAD_TEST(the_variable_comes_last_and_what_glfw_cannot_read_is_taken_out),
        PAD_TEST(a_bad_line_or_a_missing_file_is_named_and_the_rest_is_still_read),
        PAD_TEST(a_pad_with_no_mapping_is_reported_once_and_works_when_one_is_added),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
