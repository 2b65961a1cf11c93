/* message.h: what a key or a control on the screen asks for. The screens pass it down their stack
 * until one of them deals with it. */
#ifndef SCREE_MESSAGE_H
#define SCREE_MESSAGE_H

#include "app/game/command.h"
#include "app/ui/actions.h"

typedef enum ui_message_kind {
    UI_NOTHING,
    UI_ACTION,         /* Do `action`. */
    UI_END_ACTION,     /* The key or button that held `action` has been released. */
    UI_COMMAND,        /* Give the game `command`. */
    UI_LOOK_AT,        /* Move the view to `point` in the world. */
    UI_CHOOSE_KIND,    /* Make a new world of the gen_kind `choice`. */
    UI_CHOOSE_BLANK,   /* Make a blank one instead. */
    UI_CHOOSE_SIZE,    /* Give it the size that the panel lists at `choice`. */
    UI_CHANGE_RECIPE,  /* Set the generator's setting number `choice` to `amount`. */
    UI_FILTER_REGIONS, /* Colour regions by attribute `choice`, and hide those under `amount`. */
    UI_SHOW_ALL_REGIONS,
    UI_CHOOSE_READING, /* Read the image in the way that the panel lists at `choice`. */
    UI_TOGGLE_PIXEL, /* Toggle its colour at `point`, which is in shares of its width and height. */
    UI_TOGGLE_SWATCH,  /* Toggle its colour number `choice` between air and ground. */
    UI_SET_TEXEL_SIZE, /* Give its texels the size `amount`. */
    UI_TOGGLE_ARTWORK,
    UI_CHOOSE, /* The top screen's own control number `choice` was pressed, or slid to `amount`. */
    UI_NEXT_LEVEL,
    UI_ANSWER, /* Answer the open question with its choice number `choice`. */
    UI_CANCEL, /* Leave it unanswered. */
} ui_message_kind;

typedef struct ui_message {
    ui_message_kind kind;
    int choice;
    double amount;
    action action;
    command command;
    vec point;
} ui_message;

static inline ui_message ui_action_message(action action) {
    return (ui_message){action ? UI_ACTION : UI_NOTHING, .action = action};
}

static inline ui_message ui_command_message(command command) {
    return (ui_message){UI_COMMAND, .command = command};
}

static inline ui_message ui_choice_message(int choice, double amount) {
    return (ui_message){UI_CHOOSE, .choice = choice, .amount = amount};
}

static inline bool ui_message_is(const ui_message *message, action action) {
    return message->kind == UI_ACTION && message->action == action;
}

#endif
