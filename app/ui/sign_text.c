#include "app/ui/sign_text.h"

#include "app/ui/bindings.h"
#include "app/ui/pedals.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

static bool starts_with_name(const char *text, const char *name) {
    const size_t length = strlen(name);
    return text[0] == '{' && strncmp(text + 1, name, length) == 0 && text[length + 1] == '}';
}

/* Appends a phrase that begins with a small letter, and gives it a capital to start a sentence. */
static void append_phrase(char *out, const char *phrase) {
    const size_t used = strlen(out);
    const bool starts_sentence = used < 2 || strchr(".?!", out[used - 2]);
    text_append(out, SIGN_TEXT_SIZE, "%c%s", starts_sentence ? toupper(*phrase) : *phrase,
                phrase + 1);
}

/* An action that has no key is named by its button. */
static void append_key(char *out, action action, const keymap *map) {
    if (map->for_fingers && action == ACTION_FIRE) {
        append_phrase(out, "a tap");
    } else if (map->for_fingers && action != ACTION_BRAKE && pedal_sign(action)) {
        text_append(out, SIGN_TEXT_SIZE, "%s", pedal_sign(action));
    } else {
        text_append(out, SIGN_TEXT_SIZE, "%s", binding_advice(action, map).text);
    }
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
        append_phrase(out, "drag");
        return true;
    }
    if (starts_with_name(text, "shoot")) {
        append_phrase(out, map->for_fingers ? "hold a finger down to aim, and lift it"
                                            : "point to aim, and click");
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
