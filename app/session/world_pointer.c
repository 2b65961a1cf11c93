#include "app/session/world_pointer.h"

/* World positions are rounded to this, which keeps recordings short and readable. */
#define POINTER_GRAIN (1.0 / 16)

static vec point_in_world(const session *session) {
    const vec point = viewport_from_pointer(&session->view, session->aim.pointer);
    const double limit = COMMAND_MAX_COORDINATE;
    return (vec){clamp(round(point.x / POINTER_GRAIN) * POINTER_GRAIN, -limit, limit),
                 clamp(round(point.y / POINTER_GRAIN) * POINTER_GRAIN, -limit, limit)};
}

static vec command_at_pointer(session *session, verb verb) {
    const vec point = point_in_world(session);
    session_try(session, &(command){verb, .values = {point.x, point.y}});
    return point;
}

void world_pointer_fire(session *session) {
    const game *game = session_game(session);
    if (game->buggy && !game->editor.active && !session->pacer.paused) {
        const double angle = degrees(aim_cannon_angle(&session->aim, game->buggy, &session->view));
        session_try(session,
                    &(command){VERB_FIRE, .values = {round(angle * 100) / 100, CANNON_SPEED}});
    }
}

static void press(world_pointer *pointer, session *session, int device) {
    if (!session->open_world->painter) {
        return; /* This world has not been drawn yet, so the player aimed at another. */
    }
    const hand hand = session_game(session)->editor.active ? HAND_DIG : session->aim.hand;
    if (hand == HAND_CANNON) {
        world_pointer_fire(session);
    } else if (hand == HAND_DIG) {
        pointer->dragging = true;
        pointer->dragger = device;
        pointer->dragged_to = command_at_pointer(session, VERB_PRESS);
    } else if (hand == HAND_SCREE || hand == HAND_WATER) {
        const vec point = point_in_world(session);
        const double radius = stroke_pour_radius(session_game(session)->terrain);
        session_try(session, &(command){hand == HAND_SCREE ? VERB_POUR : VERB_WATER,
                                        .values = {point.x, point.y, radius}});
    } else {
        command_at_pointer(session, hand == HAND_CRATE ? VERB_CRATE : VERB_BALL);
    }
}

void world_pointer_release(world_pointer *pointer, session *session) {
    if (pointer->dragging) {
        pointer->dragging = false;
        session_try(session, &(command){.verb = VERB_RELEASE});
    }
}

void world_pointer_update(world_pointer *pointer, session *session) {
    if (pointer->dragging && vec_distance(point_in_world(session), pointer->dragged_to) > 0) {
        pointer->dragged_to = command_at_pointer(session, VERB_MOVE);
    }
}

static void move(world_pointer *pointer, session *session, vec position) {
    if (pointer->panning) {
        camera_pan(&session_scene(session)->camera,
                   vec_sub(viewport_from_pointer(&session->view, session->aim.pointer),
                           viewport_from_pointer(&session->view, position)));
    }
    session->aim.pointer = position;
    world_pointer_update(pointer, session);
}

bool world_pointer_handle(world_pointer *pointer, session *session, const input_event *event) {
    if (pointer->dragging && event->device != pointer->dragger) {
        return false;
    }
    switch (event->kind) {
    case INPUT_POINTER_MOVE:
        move(pointer, session, event->position);
        return true;
    case INPUT_POINTER_BUTTON:
        session->aim.pointer = event->position;
        world_pointer_release(pointer, session);
        if (event->down) {
            press(pointer, session, event->device);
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
