/* input_event.h: what the player's devices did, as every platform reports it.
 *
 * The events say nothing of what a key or a button means. Bindings live above the platform. */
#ifndef SCREE_INPUT_EVENT_H
#define SCREE_INPUT_EVENT_H

#include "base/geometry.h"

#include <stdint.h>

enum { INPUT_MOST_POINTERS = 8, INPUT_MOST_PADS = 16 };

/* A key, by its place on the keyboard. A key that prints something on a US keyboard has that
 * character, unshifted, as its code: 'w' is the key above 's' on every layout. */
typedef enum key_code {
    KEY_OTHER, /* A key with no code of its own, such as one on the keypad. It may have a label. */
    KEY_ESCAPE = 128,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_PAUSE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_DELETE,
    KEY_F1,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F9,
    KEY_F10,
    KEY_F11,
    KEY_F12,
    KEY_CODES
} key_code;

typedef struct key_press {
    int code;     /* A key_code, or a character. */
    char label;   /* The ASCII character that the layout prints on the key, or 0 if it is none. */
    bool control; /* Ctrl, or the system's command key, was held. */
    bool shift;
    char typed; /* The ASCII character that it typed, perhaps with Shift or AltGr, or 0. */
} key_press;

/* Returns the letter of a shortcut such as Ctrl+C, or 0. A layout with no Latin letters goes by
 * their usual places. Ctrl with a typed character is AltGr, and no shortcut. */
static inline int key_press_shortcut(key_press key) {
    const int letter = key.label ? key.label : key.code;
    return key.control && !key.typed && letter >= 'a' && letter <= 'z' ? letter : 0;
}

/* The labels of the keys whose codes are 'a' to 'z'. Zeroed, it is a US keyboard. */
typedef struct key_layout {
    char labels['z' - 'a' + 1];
} key_layout;

/* The buttons are named as on an Xbox pad. */
typedef enum pad_button {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_BACK,
    PAD_START,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_UP,
    PAD_DOWN,
    PAD_BUTTONS
} pad_button;

/* Everything is 0 at rest. */
typedef struct pad_axes {
    vec left_stick, right_stick;        /* From -1 to 1, with x to the right and y up. */
    double left_trigger, right_trigger; /* From 0 to 1. */
} pad_axes;

typedef enum input_kind {
    INPUT_KEY,            /* `key` went `down` or came up. */
    INPUT_KEY_REPEAT,     /* `key` has been held for long enough to repeat. */
    INPUT_CHARACTER,      /* `character` was typed. */
    INPUT_POINTER_MOVE,   /* Pointer number `device` is now at `position`. */
    INPUT_POINTER_BUTTON, /* Its left button went `down` or came up, or a finger did. */
    INPUT_POINTER_PAN,    /* Its right or middle button went `down` or came up. */
    INPUT_SCROLL,        /* The wheel turned by `scroll` steps. Away from the player is positive. */
    INPUT_DROP,          /* The file at `path` was dropped at `position`. */
    INPUT_PAD_BUTTON,    /* `button` of pad number `device` went `down` or came up. */
    INPUT_PAD_AXES,      /* That pad's sticks and triggers are now at `axes`. */
    INPUT_CLOSE,         /* The player asked to close the window. */
    INPUT_WARNING,       /* A device cannot be used, and `warning` tells the player what to do. */
    INPUT_HIDDEN,        /* The page is out of sight, and may be ended with no further event. */
    INPUT_GRAPHICS_LOST, /* Every GL object is gone. The next frame has a working context again. */
} input_kind;

/* When the window loses the focus, everything that was held is sent as released. */
typedef struct input_event {
    input_kind kind;
    int device; /* Which pointer or pad it is, from 0. The mouse is pointer 0. */
    bool down;
    key_press key;
    uint32_t character; /* A Unicode code point. */
    vec position;       /* Framebuffer pixels from the top-left corner, at any content scale. */
    double scroll;
    const char *path, *warning; /* They are valid only during the call. */
    pad_button button;
    pad_axes axes;
    /* The pointer is a finger or a pen. It has a number from 1 up, which is free again once it has
     * lifted. It moves to where it lands before it presses, and it never hovers. */
    bool is_touch;
    bool is_cancelled; /* The finger did not lift. The system took it, so it asks for nothing. */
} input_event;

typedef void input_handler(void *context, const input_event *event);

#endif
