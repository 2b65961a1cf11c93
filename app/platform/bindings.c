#include "app/platform/bindings.h"

#include "base/array.h"
#include "base/geometry.h"

#include <GLFW/glfw3.h>
#include <string.h>

#define DEAD_ZONE 0.15
#define ANALOGUE_STEPS 32 /* A trembling thumb would otherwise fill a recording. */

typedef struct binding {
    int code;
    action action;
} binding;

static const binding by_position[] = {
    {GLFW_KEY_LEFT, ACTION_DRIVE_LEFT},
    {GLFW_KEY_A, ACTION_DRIVE_LEFT},
    {GLFW_KEY_RIGHT, ACTION_DRIVE_RIGHT},
    {GLFW_KEY_D, ACTION_DRIVE_RIGHT},
    {GLFW_KEY_UP, ACTION_LEAN_BACK},
    {GLFW_KEY_W, ACTION_LEAN_BACK},
    {GLFW_KEY_DOWN, ACTION_LEAN_FORWARD},
    {GLFW_KEY_S, ACTION_LEAN_FORWARD},
    {GLFW_KEY_SPACE, ACTION_BRAKE},
    {GLFW_KEY_BACKSPACE, ACTION_RESET},
    {GLFW_KEY_F1, ACTION_HELP},
    {GLFW_KEY_F2, ACTION_ANALYSIS},
    {GLFW_KEY_F3, ACTION_DEBUG},
    {GLFW_KEY_F4, ACTION_STEADY},
    {GLFW_KEY_F11, ACTION_FULL_SCREEN},
    {GLFW_KEY_F12, ACTION_SCREENSHOT},
    {GLFW_KEY_F9, ACTION_RESTORE},
    {GLFW_KEY_F10, ACTION_DECLINE},
    {GLFW_KEY_TAB, ACTION_EDIT},
    {GLFW_KEY_ENTER, ACTION_CREATE},
    {GLFW_KEY_LEFT_BRACKET, ACTION_SMALLER_BRUSH},
    {GLFW_KEY_RIGHT_BRACKET, ACTION_LARGER_BRUSH},
    {GLFW_KEY_PAUSE, ACTION_PAUSE},
    {GLFW_KEY_ESCAPE, ACTION_QUIT},
};

static const binding by_label[] = {
    {'r', ACTION_UPRIGHT}, {'f', ACTION_FIRE},     {'i', ACTION_AUTOPILOT}, {'c', ACTION_FOLLOW},
    {'h', ACTION_HELP},    {'p', ACTION_PAUSE},    {'m', ACTION_MUTE},      {'+', ACTION_ZOOM_IN},
    {'=', ACTION_ZOOM_IN}, {'-', ACTION_ZOOM_OUT},
};

static const binding with_control[] = {{'z', ACTION_UNDO},
                                       {'y', ACTION_REDO},
                                       {'s', ACTION_SAVE},
                                       {'q', ACTION_QUIT},
                                       {'n', ACTION_NEW_WORLD}};

static const binding gamepad_buttons[] = {
    {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, ACTION_DRIVE_LEFT},
    {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, ACTION_DRIVE_RIGHT},
    {GLFW_GAMEPAD_BUTTON_DPAD_UP, ACTION_LEAN_BACK},
    {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, ACTION_LEAN_FORWARD},
    {GLFW_GAMEPAD_BUTTON_A, ACTION_BRAKE},
    {GLFW_GAMEPAD_BUTTON_B, ACTION_AUTOPILOT},
    {GLFW_GAMEPAD_BUTTON_X, ACTION_FIRE},
    {GLFW_GAMEPAD_BUTTON_Y, ACTION_UPRIGHT},
    {GLFW_GAMEPAD_BUTTON_BACK, ACTION_RESET},
    {GLFW_GAMEPAD_BUTTON_START, ACTION_PAUSE},
    {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, ACTION_ZOOM_OUT},
    {GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, ACTION_ZOOM_IN},
};

static action look_up(const binding *table, int count, int code) {
    for (int i = 0; i < count; i++) {
        if (table[i].code == code) {
            return table[i].action;
        }
    }
    return ACTION_NONE;
}

/* A layout with no Latin letters, such as Russian, falls back on the letter's usual position. */
static int letter_of(int key, const char *label) {
    if (label && label[0] > 0 && label[1] == '\0') {
        return label[0];
    }
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? 'a' + key - GLFW_KEY_A : 0;
}

action binding_for_key(int key, const char *label, int modifiers) {
    const int letter = letter_of(key, label);
    if (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) {
        const action chord = look_up(with_control, COUNT_OF(with_control), letter);
        return chord == ACTION_UNDO && (modifiers & GLFW_MOD_SHIFT) ? ACTION_REDO : chord;
    }
    const action positional = look_up(by_position, COUNT_OF(by_position), key);
    /* Digits go by position, because AZERTY has them on the shifted level. */
    const bool digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    const char *tool =
        digit || letter ? strchr(TOOL_KEYS, digit ? '0' + key - GLFW_KEY_0 : letter) : NULL;
    const action labelled = look_up(by_label, COUNT_OF(by_label), letter);
    const bool bracket = positional == ACTION_SMALLER_BRUSH || positional == ACTION_LARGER_BRUSH;
    if (positional && !(bracket && labelled)) {
        return positional;
    }
    return tool ? (action)(ACTION_FIRST_TOOL + strlen(TOOL_KEYS) - strlen(tool)) : labelled;
}

static double analogue(double value) {
    const double past_dead_zone = clamp((fabs(value) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
    return copysign(round(past_dead_zone * ANALOGUE_STEPS) / ANALOGUE_STEPS, value);
}

void binding_read_gamepad(const GLFWgamepadstate *state, gamepad *pads) {
    /* Triggers rest at -1. */
    pads->throttle += analogue((state->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2) -
                      analogue((state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2);
    pads->lean -= analogue(state->axes[GLFW_GAMEPAD_AXIS_LEFT_X]);
    const vec stick = {state->axes[GLFW_GAMEPAD_AXIS_RIGHT_X],
                       -state->axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]};
    pads->aim = vec_length(stick) > 2 * DEAD_ZONE ? stick : pads->aim;
    for (int i = 0; i < COUNT_OF(gamepad_buttons); i++) {
        pads->held[gamepad_buttons[i].action] |=
            state->buttons[gamepad_buttons[i].code] == GLFW_PRESS;
    }
}
