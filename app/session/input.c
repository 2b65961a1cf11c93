#include "app/session/input.h"

#include "app/editor/layer_commands.h"
#include "app/session/actions.h"

/* World positions are rounded to this, which keeps recordings short and readable. */
#define POINTER_GRAIN (1.0 / 16)
#define PAN_VIEWS_PER_SECOND 1.2

static void set_control(session *session, verb control, double present, double wanted) {
    if (wanted != present) {
        actions_apply(session, &(command){control, .values = {wanted + 0.0}});
    }
}

/* What the direction keys ask for: right and up are positive. */
static vec held_direction(const input *input) {
    const int *holds = input->holds;
    return (vec){(holds[ACTION_DRIVE_RIGHT] > 0) - (holds[ACTION_DRIVE_LEFT] > 0),
                 (holds[ACTION_LEAN_BACK] > 0) - (holds[ACTION_LEAN_FORWARD] > 0)};
}

static void update_controls(input *input) {
    session *session = input->session;
    const gamepad *pads = desktop_gamepads(session->display.desktop);
    const buggy_controls now = session->open_world->game->controls;
    const vec keys = held_direction(input);
    /* In the editor the driving keys pan instead, and in the workshop they choose the seed. */
    const bool editing =
        session->open_world->game->editor.active || session->hud.new_world_panel.open;
    const double throttle = editing ? 0 : clamp(keys.x + pads->throttle, -1, 1);
    const double lean = editing ? 0 : clamp(keys.y + pads->lean, -1, 1);
    if (throttle != 0 && now.throttle == 0) {
        session->open_world->scene.camera.mode = CAMERA_FOLLOW;
    }
    session->hud.stick = pads->aim;
    set_control(session, VERB_THROTTLE, now.throttle, throttle);
    set_control(session, VERB_LEAN, now.lean, lean);
    set_control(session, VERB_BRAKE, now.brake, input->holds[ACTION_BRAKE] > 0);
}

static bool works_in_workshop(action action) {
    return action == ACTION_NEW_WORLD || action == ACTION_CREATE || action == ACTION_QUIT ||
           action == ACTION_MUTE || action == ACTION_SCREENSHOT || action == ACTION_FULL_SCREEN;
}

static void on_action(input *input, action action, bool down) {
    const new_world_panel *new_world_panel = &input->session->hud.new_world_panel;
    if (new_world_panel->open && down &&
        (action == ACTION_DRIVE_LEFT || action == ACTION_DRIVE_RIGHT)) {
        const command command =
            new_world_panel_next_seed(new_world_panel, action == ACTION_DRIVE_LEFT ? -1 : 1);
        actions_apply(input->session, &command);
    }
    if (action != ACTION_NONE && (int)action < HELD_ACTIONS) {
        input->holds[action] += down ? 1 : -1;
        update_controls(input);
    } else if (down && (!new_world_panel->open || works_in_workshop(action))) {
        actions_perform(input->session, input->save_manager, action);
    }
}

/* Through the view that was last drawn, which is the one that the player aimed at. */
static vec pointer_in_world(const session *session) {
    const vec point = viewport_from_pointer(&session->view, session->hud.pointer);
    const double limit = COMMAND_MAX_COORDINATE;
    return (vec){clamp(round(point.x / POINTER_GRAIN) * POINTER_GRAIN, -limit, limit),
                 clamp(round(point.y / POINTER_GRAIN) * POINTER_GRAIN, -limit, limit)};
}

static void drag(input *input, verb verb) {
    const vec point = pointer_in_world(input->session);
    if (verb == VERB_PRESS || vec_distance(point, input->dragged_to) > 0) {
        input->dragged_to = point;
        actions_apply(input->session, &(command){verb, .values = {point.x, point.y}});
    }
}

/* A layer's slider makes an undo step, so it waits for the release; the others follow the pointer.
 */
static void slide_on_button(const input *input, bool released) {
    session *session = input->session;
    open_world *open_world = session->open_world;
    const ui_button *pressed = &input->pressed;
    if (pressed->action == ACTION_LOOK_AT && open_world->painter) {
        const vec point =
            minimap_to_world(&open_world->painter->minimap, pressed, session->hud.pointer);
        camera_pan(&open_world->scene.camera, vec_sub(point, open_world->scene.camera.centre));
    } else if (pressed->action == ACTION_SLIDE &&
               released == layer_commands_take(pressed->command.verb)) {
        const command command = ui_slide(pressed, session->hud.pointer);
        actions_apply(session, &command);
    }
}

static void click(input *input, const ui_button *button) {
    input->pressed = *button;
    slide_on_button(input, false);
    if (button->action != ACTION_COMMAND) {
        on_action(input, button->action, true);
    } else {
        actions_apply(input->session, &input->pressed.command);
    }
}

/* A picture dropped on the layers' panel becomes a layer, and anything else is a world to open. */
static void drop(input *input, const char *path) {
    const open_world *open_world = input->session->open_world;
    const editor *editor = &open_world->game->editor;
    const layer_kind kind = editor->active ? editor_kind_of(editor->tool) : LAYER_KINDS;
    const bool on_panel =
        open_world->painter && ui_button_at(&open_world->painter->ui, input->session->hud.pointer);
    if (kind != LAYER_KINDS && on_panel) {
        actions_apply(input->session,
                      &(command){kind == LAYER_MATERIAL ? VERB_LAYER_ADD : VERB_DECORATION_ADD,
                                 .text = path});
    } else {
        save_manager_open(input->save_manager, path);
    }
}

static void press(input *input) {
    const painter *painter = input->session->open_world->painter;
    const ui_button *button =
        painter ? ui_button_at(&painter->ui, input->session->hud.pointer) : NULL;
    const hand hand =
        input->session->open_world->game->editor.active ? HAND_DIG : input->session->hud.hand;
    if (button) {
        click(input, button);
    } else if (painter && hand == HAND_CANNON) {
        actions_perform(input->session, input->save_manager, ACTION_FIRE);
    } else if (painter && hand != HAND_DIG) {
        const vec point = pointer_in_world(input->session);
        actions_apply(input->session, &(command){hand == HAND_CRATE ? VERB_CRATE : VERB_BALL,
                                                 .values = {point.x, point.y}});
    } else if (painter) {
        input->dragging = true;
        drag(input, VERB_PRESS);
    }
}

static void release(input *input) {
    if (input->pressed.action) {
        slide_on_button(input, true);
        on_action(input, input->pressed.action, false);
    } else if (input->dragging) {
        actions_apply(input->session, &(command){.verb = VERB_RELEASE});
    }
    input->pressed.action = ACTION_NONE;
    input->dragging = false;
}

static void on_pointer(input *input, vec pointer) {
    session *session = input->session;
    if (input->panning) {
        camera_pan(&session->open_world->scene.camera,
                   vec_sub(viewport_from_pointer(&session->view, session->hud.pointer),
                           viewport_from_pointer(&session->view, pointer)));
    }
    session->hud.pointer = pointer;
    slide_on_button(input, false);
    if (input->dragging) {
        drag(input, VERB_MOVE);
    }
}

void input_handle(void *context, const desktop_event *event) {
    input *input = context;
    session *session = input->session;
    switch (event->kind) {
    case DESKTOP_ACTION:
        on_action(input, event->action, event->down);
        break;
    case DESKTOP_POINTER:
        on_pointer(input, event->pointer);
        break;
    case DESKTOP_TOOL:
        session->hud.pointer = event->pointer;
        release(input);
        if (event->down) {
            press(input);
        }
        break;
    case DESKTOP_PAN:
        input->panning = event->down;
        break;
    case DESKTOP_SCROLL:
        camera_zoom(&session->open_world->scene.camera, event->scroll, pointer_in_world(session));
        break;
    case DESKTOP_DROP:
        release(input);
        drop(input, event->path);
        break;
    }
}

void input_update(input *input, double seconds) {
    const vec pan = held_direction(input);
    camera *camera = &input->session->open_world->scene.camera;
    if (input->session->open_world->game->editor.active && vec_length(pan) > 0) {
        camera_pan(camera, vec_scale(pan, PAN_VIEWS_PER_SECOND * camera->height * seconds));
    }
    update_controls(input);
    if (input->dragging) {
        drag(input, VERB_MOVE);
    }
}
