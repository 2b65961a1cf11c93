#include "app/ui/key_words.h"

#include "base/array.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

/* These are easier to type than what a button shows. Both are read. */
static const struct {
    int code;
    const char *word;
} other_names[] = {
    {KEY_LEFT, "Left"},      {KEY_RIGHT, "Right"},         {KEY_UP, "Up"},
    {KEY_DOWN, "Down"},      {KEY_BACKSPACE, "Backspace"}, {KEY_DELETE, "Delete"},
    {KEY_PAGE_UP, "PageUp"}, {KEY_PAGE_DOWN, "PageDown"},  {KEY_ESCAPE, "Escape"},
};

static const char *const button_names[PAD_BUTTONS] = {
    [PAD_NONE] = "None",
    [PAD_A] = "A",
    [PAD_B] = "B",
    [PAD_X] = "X",
    [PAD_Y] = "Y",
    [PAD_LEFT_BUMPER] = "Left bumper",
    [PAD_RIGHT_BUMPER] = "Right bumper",
    [PAD_BACK] = "Back",
    [PAD_START] = "Start",
    [PAD_LEFT] = "D-pad left",
    [PAD_RIGHT] = "D-pad right",
    [PAD_UP] = "D-pad up",
    [PAD_DOWN] = "D-pad down",
};

key_name key_words_spell(key_binding key) {
    for (int i = 0; i < COUNT_OF(other_names); i++) {
        if (other_names[i].code == key.code) {
            key.code = KEY_OTHER;
            key_name name = key_binding_name(key);
            text_append(name.text, sizeof name.text, "%s", other_names[i].word);
            return name;
        }
    }
    return key_binding_name(key);
}

static bool take_prefix(const char **text, const char *prefix) {
    const bool found =
        strlen(*text) > strlen(prefix) && text_starts_alike(*text, prefix, strlen(prefix));
    *text += found ? strlen(prefix) : 0;
    return found;
}

key_binding key_words_read(action action, const char *text) {
    bool shift = take_prefix(&text, "Shift+");
    const bool control = take_prefix(&text, "Ctrl+");
    shift |= take_prefix(&text, "Shift+");
    for (int code = ' '; code < KEY_CODES; code++) {
        const key_binding bare = {BY_POSITION, .code = code};
        if ((code >= KEY_ESCAPE || !isupper(code)) &&
            (text_is_alike(text, key_binding_name(bare).text) ||
             text_is_alike(text, key_words_spell(bare).text))) {
            return keymap_key_for(action, code, control, shift);
        }
    }
    return (key_binding){.rule = UNBOUND};
}

const char *key_words_spell_button(pad_button button) {
    return button_names[button];
}

pad_button key_words_read_button(const char *text) {
    pad_button button = PAD_NONE;
    while (button < PAD_BUTTONS && !text_is_alike(text, button_names[button])) {
        button++;
    }
    return button;
}
