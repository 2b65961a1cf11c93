#include "app/session/input/navigation.h"

#include "app/ui/text_field.h"
#include "base/array.h"
#include "base/utf8.h"

#define STICK_PUSHED 0.6
#define STICK_RETURNED 0.35
#define FIRST_REPEAT_SECONDS 0.4
#define REPEAT_SECONDS 0.09

/* The key that each button of a gamepad stands for. */
static int key_of(pad_button button) {
    static const int keys[] = {
        [PAD_A] = KEY_ENTER,   [PAD_LEFT_BUMPER] = KEY_PAGE_UP, [PAD_RIGHT_BUMPER] = KEY_PAGE_DOWN,
        [PAD_LEFT] = KEY_LEFT, [PAD_RIGHT] = KEY_RIGHT,         [PAD_UP] = KEY_UP,
        [PAD_DOWN] = KEY_DOWN};
    return (int)button < COUNT_OF(keys) ? keys[button] : KEY_OTHER;
}

static vec direction_of(int key) {
    return (vec){(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP)};
}

static pad_button way_of(vec stick) {
    if (fabs(stick.x) > fabs(stick.y)) {
        return stick.x > 0 ? PAD_RIGHT : PAD_LEFT;
    }
    return stick.y > 0 ? PAD_UP : PAD_DOWN;
}

input_event navigation_follow_pads(navigation *navigation, const input_event *event) {
    if (event->kind == INPUT_PAD_BUTTON && !event->down && event->button == navigation->held_way) {
        navigation->held_way = PAD_NONE;
    }
    if (event->kind == INPUT_PAD_AXES) {
        pad_button *way = &navigation->stick_ways[event->device];
        const double push = vec_length(event->axes.left_stick);
        if (*way && push < STICK_RETURNED) {
            *way = navigation->held_way = PAD_NONE;
        } else if (!*way && push > STICK_PUSHED) {
            *way = way_of(event->axes.left_stick);
            return (input_event){INPUT_PAD_BUTTON, event->device, true, .button = *way};
        }
    }
    return *event;
}

/* Prefers the one that holds `button`. */
static ui_scroller *find_scroller(const focus *focus, const ui *ui, const ui_button *button) {
    for (int i = focus->first_button; i < ui->button_count && !button->scroller; i++) {
        button = &ui->buttons[i];
    }
    return button->scroller;
}

static bool press(focus *focus, key_press key, ui *ui, screen_stack *screens) {
    const vec direction = direction_of(key.code);
    const int pages = (key.code == KEY_PAGE_DOWN) - (key.code == KEY_PAGE_UP);
    ui_button *button = focus_button(focus, ui);
    if (!button) {
        return false;
    }
    ui_scroller *scroller = find_scroller(focus, ui, button);
    if (direction.x != 0 && button->range.step > 0) {
        ui_nudge_slider(button, (int)direction.x);
        screens_send(screens, &button->message);
    } else if (vec_length(direction) > 0) {
        focus_move(focus, ui, direction);
    } else if (key.code == KEY_TAB || (key.code == KEY_ENTER && !button->message.kind)) {
        focus_step(focus, ui, key.shift ? -1 : 1);
    } else if (key.code == KEY_ENTER) {
        screens_send(screens, &button->message);
    } else if (pages && scroller) {
        scroller->offset += pages * (scroller->view.y1 - scroller->view.y0);
        focus->identity = button->scroller ? 0 : focus->identity;
    } else {
        return false;
    }
    return true;
}

static bool use_clipboard(desktop *desktop, text_field *field, int letter) {
    char selected[TEXT_FIELD_SIZE];
    text_field_copy_selection(field, selected);
    const char *pasted = desktop && letter == 'v' ? desktop_clipboard(desktop) : "";
    if (*pasted) {
        text_field_insert(field, pasted);
    } else if (desktop && (letter == 'c' || letter == 'x') && *selected) {
        desktop_set_clipboard(desktop, selected);
        if (letter == 'x') {
            text_field_insert(field, "");
        }
    }
    return letter == 'v' || letter == 'c' || letter == 'x';
}

static bool follow_key(navigation *navigation, const input_event *event, focus *focus, ui *ui,
                       screen_stack *screens) {
    const key_press key = event->key;
    if (event->kind == INPUT_KEY_REPEAT && key.code != navigation->repeating_key) {
        return false;
    }
    navigation->repeating_key = key.code == KEY_ENTER ? KEY_OTHER : key.code;
    text_field *field = focus->field;
    const int letter = key_press_shortcut(key);
    const bool can_type = key.code < KEY_ESCAPE && !letter;
    if (field && (can_type || text_field_press(field, key) ||
                  use_clipboard(navigation->desktop, field, letter))) {
        return true;
    }
    return press(focus, key, ui, screens);
}

static bool follow_pad_button(navigation *navigation, pad_button button, focus *focus, ui *ui,
                              screen_stack *screens) {
    if (button == PAD_B) {
        screens_send(screens, &(ui_message){UI_ACTION, .action = ACTION_BACK});
        return true;
    }
    if (vec_length(direction_of(key_of(button))) > 0) {
        navigation->held_way = button;
        navigation->repeats_at = 0;
    }
    return press(focus, (key_press){.code = key_of(button)}, ui, screens);
}

bool navigation_handle(navigation *navigation, const input_event *event, ui *ui,
                       screen_stack *screens) {
    focus *focus = screens_focus(screens);
    if (!focus) {
        navigation->repeating_key = KEY_OTHER;
        return false;
    }
    if ((event->kind == INPUT_KEY && event->down) || event->kind == INPUT_KEY_REPEAT) {
        return follow_key(navigation, event, focus, ui, screens);
    }
    if (event->kind == INPUT_PAD_BUTTON && event->down) {
        return follow_pad_button(navigation, event->button, focus, ui, screens);
    }
    if (event->kind == INPUT_CHARACTER && focus->field) {
        char bytes[UTF8_MOST_BYTES + 1] = "";
        utf8_write(event->character, bytes);
        text_field_insert(focus->field, bytes);
        return true;
    }
    return event->kind == INPUT_SCROLL; /* It would zoom the view behind the panel. */
}

void navigation_repeat(navigation *navigation, double now, ui *ui, screen_stack *screens) {
    focus *focus = screens_focus(screens);
    if (!focus || !navigation->held_way) {
        navigation->held_way = PAD_NONE;
    } else if (navigation->repeats_at == 0) {
        navigation->repeats_at = now + FIRST_REPEAT_SECONDS;
    } else if (now >= navigation->repeats_at) {
        navigation->repeats_at = now + REPEAT_SECONDS;
        press(focus, (key_press){.code = key_of(navigation->held_way)}, ui, screens);
    }
}
