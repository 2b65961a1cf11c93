#include "app/ui/sign_text.h"

#include "app/ui/bindings.h"
#include "base/text.h"

#include <string.h>

static bool starts_with_name(const char *text, const char *name) {
    const size_t length = strlen(name);
    return text[0] == '{' && strncmp(text + 1, name, length) == 0 && text[length + 1] == '}';
}

/* An action that has no key is named by its button. */
static void append_key(char *out, action action, const keymap *map) {
    const key_name key = binding_name_of_action(action, map);
    text_append(out, SIGN_TEXT_SIZE, "%s", *key.text ? key.text : actions[action].label);
}

/* Returns false if the text does not start with the name of a control. */
static bool append_control(char *out, const char *text, const keymap *map) {
    if (starts_with_name(text, "lean")) {
        append_key(out, ACTION_LEAN_BACK, map);
        text_append(out, SIGN_TEXT_SIZE, " or ");
        append_key(out, ACTION_LEAN_FORWARD, map);
        return true;
    }
    if (starts_with_name(text, "drag")) {
        const size_t used = strlen(out);
        const bool starts_sentence = used < 2 || strchr(".?!", out[used - 2]);
        text_append(out, SIGN_TEXT_SIZE, starts_sentence ? "Drag" : "drag");
        return true;
    }
    for (action each = ACTION_NONE + 1; each < ACTION_COUNT; each++) {
        if (starts_with_name(text, actions[each].word)) {
            append_key(out, each, map);
            return true;
        }
    }
    return false;
}

void sign_text_fill(const char *text, const keymap *map, char out[SIGN_TEXT_SIZE]) {
    *out = '\0';
    for (; *text; text++) {
        if (append_control(out, text, map)) {
            text = strchr(text, '}');
        } else {
            text_append(out, SIGN_TEXT_SIZE, "%c", *text);
        }
    }
}
