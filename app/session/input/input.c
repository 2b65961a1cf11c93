#include "app/session/input/input.h"

#include "app/ui/bindings.h"
#include "app/ui/text_field.h"

#include <assert.h>

/* These are in the interface's units. */
#define TAP_SLOP 8.0 /* A press that moves further than this is a drag. */
#define WHEEL_STEP 48.0

static void end_action(screen_stack *screens, action action) {
    if (actions[action].held) {
        screens_send(screens, &(ui_message){UI_END_ACTION, .action = action});
    }
}

static void send_from_button(screen_stack *screens, const ui_button *button, vec position) {
    /* A text field's message is for Enter. */
    if (!button->field) {
        const ui_message message = ui_button_message(button, position);
        screens_send(screens, &message);
    }
}

static void let_go_of_button(input *input, const input_event *event, screen_stack *screens) {
    const ui_button *button = &input->pointers[event->device].button;
    if (input->pointers[event->device].holds_button) {
        input->pointers[event->device].holds_button = false;
        const bool is_tap = input->pointers[event->device].grip == GRIP_UNDECIDED;
        const bool has_waited =
            input->pointers[event->device].grip == GRIP_PLAIN && button->timing == UI_ON_RELEASE;
        if ((is_tap || has_waited) && !event->is_cancelled) {
            send_from_button(screens, button, event->position);
        }
        end_action(screens, button->message.action);
    }
}

/* Returns whether the pointer has landed on a button. */
static bool press_button(input *input, const input_event *event, ui *ui, screen_stack *screens) {
    const ui_button *found = ui_button_at(ui, event->position);
    focus *focus = screens_focus(screens);
    if (found && focus && !focus->is_listed) {
        return true; /* The list is of a panel that has gone or been covered. */
    }
    if (found && focus && found >= ui->buttons + focus->first_button) {
        focus_follow_click(focus, ui, found);
    }
    if (found && found->field) {
        text_field_point(found, ui, event->position, false);
    }
    if (found) {
        input->pointers[event->device].holds_button = true;
        input->pointers[event->device].button = *found;
        input->pointers[event->device].grip = found->scroller ? GRIP_UNDECIDED : GRIP_PLAIN;
        input->pointers[event->device].position = event->position;
        if (found->timing != UI_ON_RELEASE && !found->scroller) {
            send_from_button(screens, found, event->position);
        }
    }
    return found != NULL;
}

static void drag_button(input *input, const input_event *event, const ui *ui,
                        screen_stack *screens) {
    const int device = event->device;
    const ui_button *button = &input->pointers[device].button;
    const vec moved = vec_sub(event->position, input->pointers[device].position);
    if (input->pointers[device].grip == GRIP_UNDECIDED &&
        vec_length(moved) > TAP_SLOP * ui->scale) {
        const bool slides = button->timing != UI_ON_PRESS && fabs(moved.x) > fabs(moved.y);
        input->pointers[device].grip = slides ? GRIP_PLAIN : GRIP_SCROLLS;
    }
    if (input->pointers[device].grip == GRIP_SCROLLS) {
        button->scroller->offset -= moved.y;
        input->pointers[device].position = event->position;
    } else if (input->pointers[device].grip == GRIP_PLAIN && button->field) {
        text_field_point(button, ui, event->position, true);
    } else if (input->pointers[device].grip == GRIP_PLAIN && button->timing == UI_WHILE_DRAGGED) {
        send_from_button(screens, button, event->position);
    }
}

/* A thumb can slide from one pedal to another. One that slides off them all keeps the last. */
static void slide_to_pedal(ui_button *held, vec position, const ui *ui, screen_stack *screens) {
    const ui_button *found = ui_button_at(ui, position);
    const action from = held->message.action;
    if (found && actions[from].held && actions[found->message.action].held &&
        found->message.action != from) {
        end_action(screens, from);
        *held = *found;
        send_from_button(screens, held, position);
    }
}

/* Returns whether the wheel turned over a scroller. */
static bool turn_wheel(const input_event *event, const ui *ui) {
    const ui_button *under = ui_button_at(ui, ui->pointer);
    if (under && under->scroller) {
        under->scroller->offset -= event->scroll * WHEEL_STEP * ui->scale;
    }
    return under && under->scroller;
}

/* Returns whether the event was a press that a button took, or worked a scroller. */
static bool work_buttons(input *input, const input_event *event, ui *ui, screen_stack *screens) {
    if (event->kind == INPUT_POINTER_BUTTON || event->kind == INPUT_DROP) {
        assert(event->device < INPUT_MOST_POINTERS);
        let_go_of_button(input, event, screens);
        return event->down && press_button(input, event, ui, screens);
    }
    if (event->kind == INPUT_POINTER_MOVE && input->pointers[event->device].holds_button) {
        drag_button(input, event, ui, screens);
        if (event->is_touch) {
            slide_to_pedal(&input->pointers[event->device].button, event->position, ui, screens);
        }
    }
    return event->kind == INPUT_SCROLL && turn_wheel(event, ui);
}

static void follow_key(input *input, const input_event *event, const keymap *map, bool editing,
                       screen_stack *screens) {
    action *held = &input->held_by_key[event->key.code];
    end_action(screens, *held);
    *held = ACTION_NONE;
    if (event->down) {
        const ui_message message = binding_for_key(map, event->key, editing);
        *held = message.action;
        screens_send(screens, &message);
    }
}

static void follow_pad_button(input *input, const input_event *event, const keymap *map,
                              screen_stack *screens) {
    action *held = &input->held_by_pad[event->device][event->button];
    end_action(screens, *held);
    *held = ACTION_NONE;
    if (event->down) {
        const ui_message message = ui_action_message(keymap_owner_of_button(map, event->button));
        *held = message.action;
        screens_send(screens, &message);
    }
}

static bool offer_to_screens(input *input, const input_event *event, ui *ui,
                             screen_stack *screens) {
    const input_event stepped = navigation_follow_pads(&input->navigation, event);
    const int top = screens->count - 1;
    if (screens_handle_input(screens, top, top, event) ||
        (navigation_handle(&input->navigation, &stepped, ui, screens) &&
         event->kind != INPUT_PAD_AXES)) {
        return true;
    }
    return screens_handle_input(screens, top - 1, 0, event);
}

vec input_pressed_place(const input *input) {
    for (int i = 0; i < INPUT_MOST_POINTERS; i++) {
        if (input->pointers[i].holds_button && input->pointers[i].grip != GRIP_SCROLLS &&
            !actions[input->pointers[i].button.message.action].held) {
            return input->pointers[i].position;
        }
    }
    return (vec){-1, -1};
}

void input_route(input *input, const input_event *event, ui *ui, bool editing,
                 screen_stack *screens) {
    if (work_buttons(input, event, ui, screens) || offer_to_screens(input, event, ui, screens)) {
        return;
    }
    if (event->kind == INPUT_KEY) {
        follow_key(input, event, &ui->keys, editing, screens);
    } else if (event->kind == INPUT_PAD_BUTTON) {
        follow_pad_button(input, event, &ui->keys, screens);
    } else if (event->kind == INPUT_CLOSE) {
        screens_send(screens, &(ui_message){UI_ACTION, .action = ACTION_QUIT});
    }
}
