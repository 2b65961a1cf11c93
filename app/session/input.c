#include "app/session/input.h"

#include "app/ui/bindings.h"

#include <assert.h>

static void end_action(screen_stack *screens, action action) {
    if (actions[action].held) {
        screens_send(screens, &(ui_message){UI_END_ACTION, .action = action});
    }
}

static void send_from_button(screen_stack *screens, const ui_button *button, vec position) {
    const ui_message message = ui_button_message(button, position);
    screens_send(screens, &message);
}

static void let_go_of_button(input *input, const input_event *event, screen_stack *screens) {
    const ui_button *button = &input->pointers[event->device].button;
    if (input->pointers[event->device].holds_button) {
        input->pointers[event->device].holds_button = false;
        if (button->timing == UI_ON_RELEASE) {
            send_from_button(screens, button, event->position);
        }
        end_action(screens, button->message.action);
    }
}

/* Returns whether the pointer has landed on a button. */
static bool press_button(input *input, const input_event *event, const ui *ui,
                         screen_stack *screens) {
    const ui_button *found = ui_button_at(ui, event->position);
    if (found) {
        input->pointers[event->device].holds_button = true;
        input->pointers[event->device].button = *found;
        if (found->timing != UI_ON_RELEASE) {
            send_from_button(screens, found, event->position);
        }
    }
    return found != NULL;
}

/* Returns whether the event was a press that a button took. */
static bool work_buttons(input *input, const input_event *event, const ui *ui,
                         screen_stack *screens) {
    if (event->kind == INPUT_POINTER_BUTTON || event->kind == INPUT_DROP) {
        assert(event->device < INPUT_MOST_POINTERS);
        let_go_of_button(input, event, screens);
        return event->down && press_button(input, event, ui, screens);
    }
    if (event->kind == INPUT_POINTER_MOVE && input->pointers[event->device].holds_button &&
        input->pointers[event->device].button.timing == UI_WHILE_DRAGGED) {
        send_from_button(screens, &input->pointers[event->device].button, event->position);
    }
    return false;
}

static void follow_key(input *input, const input_event *event, bool editing,
                       screen_stack *screens) {
    action *held = &input->held_by_key[event->key.code];
    end_action(screens, *held);
    *held = ACTION_NONE;
    if (event->down) {
        const ui_message message = binding_for_key(event->key, editing);
        *held = message.action;
        screens_send(screens, &message);
    }
}

static void follow_pad_button(const input_event *event, screen_stack *screens) {
    const ui_message message = binding_for_pad_button(event->button);
    if (event->down) {
        screens_send(screens, &message);
    } else {
        end_action(screens, message.action);
    }
}

void input_route(input *input, const input_event *event, const ui *ui, bool editing,
                 screen_stack *screens) {
    if (work_buttons(input, event, ui, screens) || screens_handle_input(screens, event)) {
        return;
    }
    if (event->kind == INPUT_KEY) {
        follow_key(input, event, editing, screens);
    } else if (event->kind == INPUT_PAD_BUTTON) {
        follow_pad_button(event, screens);
    } else if (event->kind == INPUT_CLOSE) {
        screens_send(screens, &(ui_message){UI_ACTION, .action = ACTION_QUIT});
    }
}
