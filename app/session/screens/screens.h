/* screens.h: the stack of screens that share the window.
 *
 * They are drawn from the bottom up. Input goes from the top down, until a screen takes it. */
#ifndef SCREE_SCREENS_H
#define SCREE_SCREENS_H

#include "app/session/open_world.h"
#include "app/ui/focus.h"

enum { SCREENS_MOST = 8 };

/* Any of the functions may be NULL. The two that return bool say whether they took what they
 * got. */
typedef struct screen_kind {
    /* Gets raw events before the bindings do. */
    bool (*handle_input)(void *state, const input_event *event);
    /* Gets what the bindings and the buttons on the screen ask for. */
    bool (*receive)(void *state, const ui_message *message);
    void (*draw)(void *state, ui *ui, const open_world *shown, const frame *frame);
    bool holds_game;    /* The game does not tick while such a screen is open. */
    bool fills_window;  /* The screens under it are not drawn. */
    bool ignores_drops; /* A dropped file does not reach the screens under it. */
    bool takes_focus;   /* While it is on top, keys and gamepads work its controls. */
} screen_kind;

typedef struct screen {
    const screen_kind *kind;
    void *state; /* Borrowed. */
    focus focus;
} screen;

/* Zeroed, it is empty. */
typedef struct screen_stack {
    screen items[SCREENS_MOST]; /* Bottom first. */
    int count;
} screen_stack;

void screens_push(screen_stack *stack, const screen_kind *kind, void *state);

/* Takes the screen of this kind off the stack, if there is one. A screen may remove itself. */
void screens_remove(screen_stack *stack, const screen_kind *kind);

bool screens_have(const screen_stack *stack, const screen_kind *kind);
bool screens_on_top(const screen_stack *stack, const screen_kind *kind);
bool screens_hold_game(const screen_stack *stack);

/* Returns the top screen's focus, or NULL if it takes none. A screen that turns to another page
 * zeroes it. */
focus *screens_focus(screen_stack *stack);

/* Offers the event to the screens from index `top` down to `bottom`. Returns whether one took
 * it. */
bool screens_handle_input(screen_stack *stack, int top, int bottom, const input_event *event);

/* A screen that holds the game lets through only the messages that work under panels. */
void screens_send(screen_stack *stack, const ui_message *message);

/* Gives a message straight to the screen at the bottom, whatever lies over it. */
void screens_send_to_bottom(screen_stack *stack, const ui_message *message);

void screens_draw(screen_stack *stack, ui *ui, const open_world *shown, const frame *frame);

#endif
