#include "app/platform/glfw_input.h"

#include "base/array.h"

#include <GLFW/glfw3.h>

#define TRIGGER_AT_REST 0.15

static const struct {
    int glfw;
    key_code code;
} named_keys[] = {
    {GLFW_KEY_ESCAPE, KEY_ESCAPE},
    {GLFW_KEY_ENTER, KEY_ENTER},
    {GLFW_KEY_TAB, KEY_TAB},
    {GLFW_KEY_BACKSPACE, KEY_BACKSPACE},
    {GLFW_KEY_PAUSE, KEY_PAUSE},
    {GLFW_KEY_LEFT, KEY_LEFT},
    {GLFW_KEY_RIGHT, KEY_RIGHT},
    {GLFW_KEY_UP, KEY_UP},
    {GLFW_KEY_DOWN, KEY_DOWN},
    {GLFW_KEY_F1, KEY_F1},
    {GLFW_KEY_F2, KEY_F2},
    {GLFW_KEY_F3, KEY_F3},
    {GLFW_KEY_F4, KEY_F4},
    {GLFW_KEY_F5, KEY_F5},
    {GLFW_KEY_F6, KEY_F6},
    {GLFW_KEY_F7, KEY_F7},
    {GLFW_KEY_F8, KEY_F8},
    {GLFW_KEY_F9, KEY_F9},
    {GLFW_KEY_F10, KEY_F10},
    {GLFW_KEY_F11, KEY_F11},
    {GLFW_KEY_F12, KEY_F12},
    {GLFW_KEY_PAGE_UP, KEY_PAGE_UP},
    {GLFW_KEY_PAGE_DOWN, KEY_PAGE_DOWN},
    {GLFW_KEY_HOME, KEY_HOME},
    {GLFW_KEY_END, KEY_END},
    {GLFW_KEY_DELETE, KEY_DELETE},
    {GLFW_KEY_KP_ENTER, KEY_ENTER},
};

static const struct {
    int glfw;
    pad_button button;
} pad_buttons[] = {
    {GLFW_GAMEPAD_BUTTON_A, PAD_A},
    {GLFW_GAMEPAD_BUTTON_B, PAD_B},
    {GLFW_GAMEPAD_BUTTON_X, PAD_X},
    {GLFW_GAMEPAD_BUTTON_Y, PAD_Y},
    {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, PAD_LEFT_BUMPER},
    {GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, PAD_RIGHT_BUMPER},
    {GLFW_GAMEPAD_BUTTON_BACK, PAD_BACK},
    {GLFW_GAMEPAD_BUTTON_START, PAD_START},
    {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, PAD_LEFT},
    {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, PAD_RIGHT},
    {GLFW_GAMEPAD_BUTTON_DPAD_UP, PAD_UP},
    {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, PAD_DOWN},
};

/* GLFW's code for a printing key is its character on a US keyboard, with letters in capitals. */
static int code_of(int key) {
    if (key >= GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) {
        return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    }
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].glfw == key) {
            return (int)named_keys[i].code;
        }
    }
    return KEY_OTHER;
}

key_press glfw_key_press(int key, const char *name, int modifiers) {
    key_press press = {.code = code_of(key),
                       .control = modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER),
                       .shift = modifiers & GLFW_MOD_SHIFT};
    /* In UTF-8, only ASCII takes a single byte. */
    if (name && name[0] && !name[1]) {
        press.label = name[0];
    }
    return press;
}

key_layout glfw_key_layout(void) {
    key_layout layout;
    for (int i = 0; i < COUNT_OF(layout.labels); i++) {
        const int key = GLFW_KEY_A + i;
        layout.labels[i] = glfw_key_press(key, glfwGetKeyName(key, 0), 0).label;
    }
    return layout;
}

/* GLFW's triggers rest at -1. One that the mapping leaves out, or that has not reported yet, reads
 * 0, which is half pulled. So a trigger counts only once it has been seen at rest. */
static double pull_of(float axis, bool *has_rested) {
    const double pull = (axis + 1) / 2;
    *has_rested |= pull <= TRIGGER_AT_REST;
    return *has_rested ? pull : 0;
}

/* The y of GLFW's sticks runs down. */
static pad_axes axes_of(glfw_pad *pad, const GLFWgamepadstate *state) {
    const float *axes = state->axes;
    return (pad_axes){
        .left_stick = {axes[GLFW_GAMEPAD_AXIS_LEFT_X], -axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
        .right_stick = {axes[GLFW_GAMEPAD_AXIS_RIGHT_X], -axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
        .left_trigger = pull_of(axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER], &pad->left_has_rested),
        .right_trigger = pull_of(axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER], &pad->right_has_rested)};
}

static bool axes_differ(const pad_axes *a, const pad_axes *b) {
    return vec_distance(a->left_stick, b->left_stick) > 0 ||
           vec_distance(a->right_stick, b->right_stick) > 0 || a->left_trigger != b->left_trigger ||
           a->right_trigger != b->right_trigger;
}

void glfw_pad_update(glfw_pad *pad, int device, const GLFWgamepadstate *state,
                     input_handler *handler, void *context) {
    if (!state) {
        pad->left_has_rested = pad->right_has_rested = false;
    }
    const pad_axes axes = state ? axes_of(pad, state) : (pad_axes){0};
    if (axes_differ(&axes, &pad->axes)) {
        pad->axes = axes;
        handler(context, &(input_event){INPUT_PAD_AXES, device, .axes = axes});
    }
    for (int i = 0; i < COUNT_OF(pad_buttons); i++) {
        const uint32_t bit = 1U << pad_buttons[i].glfw;
        const bool down = state && state->buttons[pad_buttons[i].glfw] == GLFW_PRESS;
        if (down != ((pad->buttons & bit) != 0)) {
            pad->buttons ^= bit;
            handler(context, &(input_event){INPUT_PAD_BUTTON, device, down,
                                            .button = pad_buttons[i].button});
        }
    }
}
