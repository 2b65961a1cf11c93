#include "app/ui/actions.h"

#include <stdio.h>

/* clang-format off */
#define AT(code) {BY_POSITION, code, false, false}
#define SHIFT_AT(code) {BY_POSITION, code, false, true}
#define LABELLED_OR_AT(code) {BY_SPARE_POSITION, code, false, false}
#define LABELLED(character) {BY_LABEL, character, false, false}
#define CONTROL(character) {BY_LABEL, character, true, false}
#define CONTROL_SHIFT(character) {BY_LABEL, character, true, true}
/* clang-format on */

const action_def actions[ACTION_COUNT] = {
#define ACTION(name, function, ...) [name] = {__VA_ARGS__},
#include "app/ui/actions.def"
};

static const char *const key_names[KEY_CODES] = {
    [' '] = "Space",     [KEY_ESCAPE] = "Esc",     [KEY_ENTER] = "Enter",
    [KEY_TAB] = "Tab",   [KEY_BACKSPACE] = "Bksp", [KEY_PAUSE] = "Pause",
    [KEY_LEFT] = "←",    [KEY_RIGHT] = "→",        [KEY_UP] = "↑",
    [KEY_DOWN] = "↓",    [KEY_F1] = "F1",          [KEY_F2] = "F2",
    [KEY_F3] = "F3",     [KEY_F4] = "F4",          [KEY_F5] = "F5",
    [KEY_F6] = "F6",     [KEY_F7] = "F7",          [KEY_F8] = "F8",
    [KEY_F9] = "F9",     [KEY_F10] = "F10",        [KEY_F11] = "F11",
    [KEY_F12] = "F12",   [KEY_PAGE_UP] = "PgUp",   [KEY_PAGE_DOWN] = "PgDn",
    [KEY_HOME] = "Home", [KEY_END] = "End",        [KEY_DELETE] = "Del",
};

key_name key_binding_name(key_binding key) {
    const bool is_letter = key.code >= 'a' && key.code <= 'z';
    const char character[] = {(char)(is_letter ? key.code - 'a' + 'A' : key.code), '\0'};
    key_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s", key.control ? "Ctrl+" : "",
             key.shift ? "Shift+" : "", key_names[key.code] ? key_names[key.code] : character);
    return name;
}
