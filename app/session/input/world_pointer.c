#include "app/session/input/world_pointer.h"

/* World positions are rounded to this, which keeps recordings short and readable. */
#define POINTER_GRAIN (1.0 / 16)

vec world_pointer_point(const session *session, vec pixel) {
    const vec point = viewport_from_pointer(&session->view, pixel);
    const double limit = COMMAND_MAX_COORDINATE;
    return (vec){clamp(round(point.x / POINTER_GRAIN) * POINTER_GRAIN, -limit, limit),
                 clamp(round(point.y / POINTER_GRAIN) * POINTER_GRAIN, -limit, limit)};
}

static vec point_in_world(const session *session) {
    return world_pointer_point(session, session->aim.pointer);
}

static void command_at(session *session, verb verb, vec point) {
    session_try(session, &(command){verb, .values = {point.x, point.y}});
}

void world_pointer_fire(session *session) {
    const game *game = session_game(session);
    if (game->buggy && !game->editor.active && !session->pacer.paused) {
        const double angle = degrees(aim_cannon_angle(&session->aim, game->buggy, &session->view));
        session_try(session,
                    &(command){VERB_FIRE, .values = {round(angle * 100) / 100, CANNON_SPEED}});
    }
}

bool world_pointer_would_drag(const session *session) {
    return session_game(session)->editor.active || session->aim.hand == HAND_DIG;
}

void world_pointer_press(world_pointer *pointer, session *session, vec point) {
    if (!session->open_world->painter) {
        return; /* This world has not been drawn yet, so the player aimed at another. */
    }
    const hand hand = world_pointer_would_drag(session) ? HAND_DIG : session->aim.hand;
    if (hand == HAND_CANNON) {
        world_pointer_fire(session);
        return;
    }
    if (hand == HAND_DIG) {
        pointer->dragging = pointer->is_new = true;
        pointer->pressed_at = pointer->dragged_to = point;
    }
    const hand_def *def = &hand_table[hand];
    const double radius = def->pours ? stroke_pour_radius(session_game(session)->terrain) : 0;
    session_try(session, &(command){def->verb, .values = {point.x, point.y, radius}});
}

void world_pointer_release(world_pointer *pointer, session *session) {
    if (pointer->dragging) {
        pointer->dragging = false;
        session_try(session, &(command){.verb = VERB_RELEASE});
    }
}

void world_pointer_drag(world_pointer *pointer, session *session, vec point) {
    if (pointer->dragging && vec_distance(point, pointer->dragged_to) > 0) {
        pointer->dragged_to = point;
        command_at(session, VERB_MOVE, point);
    }
}

void world_pointer_update(world_pointer *pointer, session *session) {
    world_pointer_drag(pointer, session, point_in_world(session));
}

static void move(world_pointer *pointer, session *session, vec position) {
    if (pointer->panning) {
        camera_pan(&session_scene(session)->camera,
                   vec_sub(viewport_from_pointer(&session->view, session->aim.pointer),
                           viewport_from_pointer(&session->view, position)));
    }
    session->aim.pointer = position;
    session->aim.is_lifted = false;
    world_pointer_update(pointer, session);
}

bool world_pointer_handle(world_pointer *pointer, session *session, const input_event *event) {
    switch (event->kind) {
    case INPUT_POINTER_MOVE:
        move(pointer, session, event->position);
        return true;
    case INPUT_POINTER_BUTTON:
        session->aim.pointer = event->position;
        world_pointer_release(pointer, session);
        if (event->down) {
            world_pointer_press(pointer, session, point_in_world(session));
        }
        return true;
    case INPUT_POINTER_PAN:
        pointer->panning = event->down;
        return true;
    case INPUT_SCROLL:
        camera_zoom(&session_scene(session)->camera, event->scroll, point_in_world(session));
        return true;
    default:
        return false;
    }
}
