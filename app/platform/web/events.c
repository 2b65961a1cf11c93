#include "app/platform/web/events.h"

#include "base/array.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

typedef struct named {
    const char *name;
    int value;
} named;

static const named kinds[] = {
    {"key", INPUT_KEY},
    {"repeat", INPUT_KEY_REPEAT},
    {"character", INPUT_CHARACTER},
    {"move", INPUT_POINTER_MOVE},
    {"button", INPUT_POINTER_BUTTON},
    {"pan", INPUT_POINTER_PAN},
    {"scroll", INPUT_SCROLL},
    {"drop", INPUT_DROP},
    {"pad button", INPUT_PAD_BUTTON},
    {"pad axes", INPUT_PAD_AXES},
    {"warning", INPUT_WARNING},
    {"hidden", INPUT_HIDDEN},
    {"graphics lost", INPUT_GRAPHICS_LOST},
};

/* Letters, digits and function keys are worked out from their names. */
static const named keys[] = {
    {"Space", ' '},          {"Quote", '\''},
    {"Comma", ','},          {"Minus", '-'},
    {"Period", '.'},         {"Slash", '/'},
    {"Semicolon", ';'},      {"Equal", '='},
    {"BracketLeft", '['},    {"Backslash", '\\'},
    {"BracketRight", ']'},   {"Backquote", '`'},
    {"Escape", KEY_ESCAPE},  {"Enter", KEY_ENTER},
    {"Tab", KEY_TAB},        {"NumpadEnter", KEY_ENTER},
    {"Pause", KEY_PAUSE},    {"Backspace", KEY_BACKSPACE},
    {"ArrowLeft", KEY_LEFT}, {"ArrowRight", KEY_RIGHT},
    {"ArrowUp", KEY_UP},     {"ArrowDown", KEY_DOWN},
    {"PageUp", KEY_PAGE_UP}, {"PageDown", KEY_PAGE_DOWN},
    {"Home", KEY_HOME},      {"End", KEY_END},
    {"Delete", KEY_DELETE},
};

/* The buttons of the Gamepad API's standard mapping, by their numbers. */
static const pad_button pad_buttons[] = {
    PAD_A,          PAD_B,     PAD_X,         PAD_Y,    PAD_LEFT_BUMPER, PAD_RIGHT_BUMPER,
    [8] = PAD_BACK, PAD_START, [12] = PAD_UP, PAD_DOWN, PAD_LEFT,        PAD_RIGHT};

static int look_up(const named *table, int count, const char *name, int otherwise) {
    for (int i = 0; i < count; i++) {
        if (strcmp(table[i].name, name) == 0) {
            return table[i].value;
        }
    }
    return otherwise;
}

static int code_of(const char *name) {
    if (strncmp(name, "Key", 3) == 0 && strlen(name) == 4) {
        return name[3] - 'A' + 'a';
    }
    if (strncmp(name, "Digit", 5) == 0) {
        return name[5];
    }
    const int function = *name == 'F' ? atoi(name + 1) : 0;
    return function >= 1 && function <= 12 ? KEY_F1 + function - 1
                                           : look_up(keys, COUNT_OF(keys), name, KEY_OTHER);
}

/* A field that an event leaves out reads as zero, false or empty. */
static double number_at(const json_t *event, const char *key) {
    return json_number_value(json_object_get(event, key));
}

static bool flag_at(const json_t *event, const char *key) {
    return json_is_true(json_object_get(event, key));
}

static const char *text_at(const json_t *event, const char *key) {
    const char *text = json_string_value(json_object_get(event, key));
    return text ? text : "";
}

/* In UTF-8, only ASCII takes a single byte. */
static char ascii_at(const json_t *event, const char *key) {
    const char *text = text_at(event, key);
    return (char)(strlen(text) == 1 ? *text : 0);
}

static input_event translate(const json_t *event, input_kind kind) {
    const int button = (int)number_at(event, "button");
    return (input_event){
        .kind = kind,
        .device = (int)number_at(event, "device"),
        .down = flag_at(event, "down"),
        .is_touch = flag_at(event, "touch"),
        .is_cancelled = flag_at(event, "cancelled"),
        .key = {code_of(text_at(event, "code")), ascii_at(event, "label"),
                flag_at(event, "control"), flag_at(event, "shift"), ascii_at(event, "typed")},
        .character = (uint32_t)number_at(event, "character"),
        .position = {number_at(event, "x"), number_at(event, "y")},
        .scroll = number_at(event, "scroll"),
        .path = text_at(event, "path"),
        .warning = text_at(event, "warning"),
        .button = kind == INPUT_PAD_BUTTON && button < COUNT_OF(pad_buttons) ? pad_buttons[button]
                                                                             : PAD_NONE,
        .axes = {{number_at(event, "leftX"), number_at(event, "leftY")},
                 {number_at(event, "rightX"), number_at(event, "rightY")},
                 number_at(event, "leftTrigger"),
                 number_at(event, "rightTrigger")}};
}

static void note_label(const json_t *event, key_layout *layout) {
    const int code = code_of(text_at(event, "code"));
    if (code >= 'a' && code <= 'z') {
        layout->labels[code - 'a'] = ascii_at(event, "label");
    }
}

void events_send(const char *json, key_layout *layout, input_handler *handler, void *context) {
    json_t *events = json_loads(json, 0, NULL);
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        const int kind = look_up(kinds, COUNT_OF(kinds), text_at(event, "kind"), -1);
        if (kind < 0) {
            note_label(event, layout);
            continue;
        }
        const input_event translated = translate(event, (input_kind)kind);
        if (kind != INPUT_PAD_BUTTON || translated.button != PAD_NONE) {
            handler(context, &translated);
        }
    }
    json_decref(events);
}
