#include "app/session/screens/screens.h"

#include <assert.h>

void screens_push(screen_stack *stack, const screen_kind *kind, void *state) {
    assert(stack->count < SCREENS_MOST);
    stack->items[stack->count++] = (screen){kind, .state = state};
}

void screens_remove(screen_stack *stack, const screen_kind *kind) {
    int kept = 0;
    for (int i = 0; i < stack->count; i++) {
        if (stack->items[i].kind != kind) {
            stack->items[kept++] = stack->items[i];
        }
    }
    stack->count = kept;
}

bool screens_have(const screen_stack *stack, const screen_kind *kind) {
    for (int i = 0; i < stack->count; i++) {
        if (stack->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

bool screens_on_top(const screen_stack *stack, const screen_kind *kind) {
    return stack->count > 0 && stack->items[stack->count - 1].kind == kind;
}

bool screens_hold_game(const screen_stack *stack) {
    for (int i = 0; i < stack->count; i++) {
        if (stack->items[i].kind->holds_game) {
            return true;
        }
    }
    return false;
}

/* Returns the index of the topmost screen that fills the window, or -1. */
static int find_filling(const screen_stack *stack) {
    int index = stack->count - 1;
    while (index >= 0 && !stack->items[index].kind->fills_window) {
        index--;
    }
    return index;
}

focus *screens_focus(screen_stack *stack) {
    screen *top = stack->count > 0 ? &stack->items[stack->count - 1] : NULL;
    return top && top->kind->takes_focus ? &top->focus : NULL;
}

bool screens_handle_input(screen_stack *stack, int top, int bottom, const input_event *event) {
    for (int i = min_int(top, stack->count - 1); i >= max_int(bottom, 0); i--) {
        const screen each = stack->items[i];
        if ((event->kind == INPUT_DROP && each.kind->ignores_drops) ||
            (each.kind->handle_input && each.kind->handle_input(each.state, event))) {
            return true;
        }
    }
    return false;
}

/* Held actions always pass, so that each release still finds its press once the panel has gone. */
static bool passes_under_panels(const ui_message *message) {
    const action_def *def = &actions[message->action];
    return def->held || def->works_under_panels;
}

void screens_send(screen_stack *stack, const ui_message *message) {
    for (int i = stack->count - 1; i >= 0 && message->kind != UI_NOTHING; i--) {
        const screen each = stack->items[i];
        const bool taken = each.kind->receive && each.kind->receive(each.state, message);
        if (taken || (each.kind->holds_game && !passes_under_panels(message))) {
            return;
        }
    }
}

void screens_send_to_bottom(screen_stack *stack, const ui_message *message) {
    stack->items[0].kind->receive(stack->items[0].state, message);
}

void screens_draw(screen_stack *stack, ui *ui, const open_world *shown, const frame *frame) {
    const int lowest_drawn = find_filling(stack);
    for (int i = 0; i < stack->count; i++) {
        screen *each = &stack->items[i];
        const bool has_focus = &each->focus == screens_focus(stack);
        each->focus.is_listed = false;
        if (has_focus) {
            focus_begin_panel(&each->focus, ui);
        }
        if (i >= lowest_drawn && each->kind->draw) {
            each->kind->draw(each->state, ui, shown, frame);
        }
        if (has_focus) {
            focus_end_panel(&each->focus, ui);
        }
    }
}
