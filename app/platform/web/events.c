#include "app/platform/web/events.h"

#include "base/array.h"

#include <jansson.h>
#include <string.h>

#define LARGEST_NUMBER 1e9 /* It fits in an int. */
enum { LAST_CHARACTER = 0x10FFFF };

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

/* Letters, digits and F1 to F9 are worked out from their names. */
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
    {"Delete", KEY_DELETE},  {"F10", KEY_F10},
    {"F11", KEY_F11},        {"F12", KEY_F12},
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

/* Gives the character of a name that is `stem` and one character from a range, or else 0. */
static int ending_of(const char *name, const char *stem, char first, char last) {
    const size_t at = strlen(stem);
    const bool fits = strncmp(name, stem, at) == 0 && name[at] >= first && name[at] <= last;
    return fits && !name[at + 1] ? name[at] : 0;
}

static int code_of(const char *name) {
    const int letter = ending_of(name, "Key", 'A', 'Z'), digit = ending_of(name, "Digit", '0', '9');
    const int function = ending_of(name, "F", '1', '9');
    return letter     ? letter - 'A' + 'a'
           : digit    ? digit
           : function ? KEY_F1 + function - '1'
                      : look_up(keys, COUNT_OF(keys), name, KEY_OTHER);
}

/* A field that an event leaves out reads as zero, false or empty. */
static double number_at(const json_t *event, const char *key) {
    return clamp(json_number_value(json_object_get(event, key)), -LARGEST_NUMBER, LARGEST_NUMBER);
}

static vec stick_at(const json_t *event, const char *x, const char *y) {
    return (vec){clamp(number_at(event, x), -1, 1), clamp(number_at(event, y), -1, 1)};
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
    const bool has_button =
        kind == INPUT_PAD_BUTTON && button >= 0 && button < COUNT_OF(pad_buttons);
    return (input_event){
        .kind = kind,
        .device = (int)number_at(event, "device"),
        .down = flag_at(event, "down"),
        .is_touch = flag_at(event, "touch"),
        .is_cancelled = flag_at(event, "cancelled"),
        .key = {code_of(text_at(event, "code")), ascii_at(event, "label"),
                flag_at(event, "control"), flag_at(event, "shift"), ascii_at(event, "typed")},
        .character = (uint32_t)(int)number_at(event, "character"),
        .position = {number_at(event, "x"), number_at(event, "y")},
        .scroll = number_at(event, "scroll"),
        .path = text_at(event, "path"),
        .warning = text_at(event, "warning"),
        .button = has_button ? pad_buttons[button] : PAD_NONE,
        .axes = {stick_at(event, "leftX", "leftY"), stick_at(event, "rightX", "rightY"),
                 clamp(number_at(event, "leftTrigger"), 0, 1),
                 clamp(number_at(event, "rightTrigger"), 0, 1)}};
}

static bool is_usable(const input_event *event) {
    const bool is_pad = event->kind == INPUT_PAD_BUTTON || event->kind == INPUT_PAD_AXES;
    return event->device >= 0 && event->device < (is_pad ? INPUT_MOST_PADS : INPUT_MOST_POINTERS) &&
           (event->kind != INPUT_PAD_BUTTON || event->button != PAD_NONE) &&
           event->character <= LAST_CHARACTER;
}

static void note_label(const json_t *event, key_layout *layout) {
    const int code = code_of(text_at(event, "code"));
    if (code >= 'a' && code <= 'z') {
        layout->labels[code - 'a'] = ascii_at(event, "label");
    }
}

void events_send(const char *json, key_layout *layout, input_handler *handler, void *context) {
    /* Without these flags, one odd value would cost every event of its frame. */
    json_t *events = json_loads(json, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL);
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);
        const int kind = look_up(kinds, COUNT_OF(kinds), text_at(event, "kind"), -1);
        if (kind < 0) {
            note_label(event, layout);
            continue;
        }
        const input_event translated = translate(event, (input_kind)kind);
        if (is_usable(&translated)) {
            handler(context, &translated);
        }
    }
    json_decref(events);
}
