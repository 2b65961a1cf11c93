#include "app/session/input/world_fingers.h"

#define SECOND_FINGER_SECONDS 0.15 /* How long a drag waits for a second finger. */
#define RESTING_SLOP 10.0    /* A finger that stays within this many CSS pixels has not moved. */
#define FOLLOWED_SPEED 150.0 /* The view stays with a buggy that is faster, even in a pinch. */

/* Finds the first two fingers that are down, and returns how many are. */
static int find_fingers(const world_fingers *fingers, vec found[2]) {
    int count = 0;
    for (int i = 0; i < INPUT_MOST_POINTERS; i++) {
        if (fingers->is_down[i] && count++ < 2) {
            found[count - 1] = fingers->positions[i];
        }
    }
    return count;
}

/* Several events may come in one frame, so this is newer than the session's view. */
static vec point_between(const session *session, const vec pair[2]) {
    const viewport view = camera_viewport(&session_scene(session)->camera, 1, session->view.width,
                                          session->view.height);
    return viewport_from_pointer(&view, vec_lerp(pair[0], pair[1], 0.5));
}

static double spread_of(const vec pair[2]) {
    return fmax(1, vec_distance(pair[0], pair[1]));
}

static void pinch(const world_fingers *fingers, const session *session) {
    scene *scene = session_scene(session);
    vec pair[2] = {0};
    find_fingers(fingers, pair);
    camera_set_zoom(&scene->camera, fingers->pinch.zoom * fingers->pinch.spread / spread_of(pair));
    const bool is_under_way = scene->game->controls.throttle != 0 ||
                              vec_length(scene_subject(scene).velocity) > FOLLOWED_SPEED;
    if (scene->camera.mode != CAMERA_FOLLOW || !is_under_way || session->pacer.paused) {
        camera_pan(&scene->camera, vec_sub(fingers->pinch.grip, point_between(session, pair)));
    }
}

static void change_gesture(world_fingers *fingers, world_pointer *pointer, session *session,
                           finger_gesture next) {
    if (fingers->gesture == FINGERS_DRAG) {
        world_pointer_release(pointer, session);
    }
    fingers->gesture = next;
    session->aim.is_lifted = next != FINGERS_WAIT;
}

static bool has_moved(const world_fingers *fingers) {
    return fingers->waiting.count > 1;
}

/* A resting finger's path starts at whatever the camera has brought under it. */
static void extend_path(world_fingers *fingers, const session *session) {
    const double slop = RESTING_SLOP * fmax(1, session->ui.sizing.density);
    if (has_moved(fingers) ||
        vec_distance(session->aim.pointer, fingers->waiting.landed_at) > slop) {
        fingers->waiting.count = min_int(fingers->waiting.count + 1, FINGERS_MOST_WAITING_POINTS);
        fingers->waiting.path[fingers->waiting.count - 1] =
            world_pointer_point(session, session->aim.pointer);
    } else {
        fingers->waiting.path[0] = world_pointer_point(session, fingers->waiting.landed_at);
    }
}

/* Gives the game what the finger has done so far. What does not drag is done where it is now. */
static void catch_up(world_fingers *fingers, world_pointer *pointer, session *session) {
    fingers->gesture = FINGERS_DRAG;
    world_pointer_press(pointer, session,
                        world_pointer_would_drag(session)
                            ? fingers->waiting.path[0]
                            : world_pointer_point(session, session->aim.pointer));
    for (int i = 1; i < fingers->waiting.count; i++) {
        world_pointer_drag(pointer, session, fingers->waiting.path[i]);
    }
}

static void land_or_lift(world_fingers *fingers, world_pointer *pointer, session *session,
                         const input_event *event) {
    vec pair[2] = {0};
    fingers->is_down[event->device] = event->down;
    const int count = find_fingers(fingers, pair);
    if (count >= 2) {
        change_gesture(fingers, pointer, session, FINGERS_PINCH);
        fingers->pinch.grip = point_between(session, pair);
        fingers->pinch.spread = spread_of(pair);
        fingers->pinch.zoom = session_scene(session)->camera.zoom;
    } else if (event->down) {
        change_gesture(fingers, pointer, session, FINGERS_WAIT);
        session->aim.pointer = fingers->waiting.landed_at = event->position;
        fingers->waiting.has_been_seen = false;
        fingers->waiting.count = 1;
        extend_path(fingers, session);
    } else {
        if (fingers->gesture == FINGERS_WAIT && !event->is_cancelled) {
            catch_up(fingers, pointer, session);
        }
        change_gesture(fingers, pointer, session, FINGERS_NOTHING);
    }
}

static void move(world_fingers *fingers, world_pointer *pointer, session *session, vec position) {
    if (fingers->gesture == FINGERS_PINCH) {
        pinch(fingers, session);
    } else if (fingers->gesture == FINGERS_WAIT) {
        session->aim.pointer = position;
        extend_path(fingers, session);
    } else if (fingers->gesture == FINGERS_DRAG) {
        session->aim.pointer = position;
        world_pointer_update(pointer, session);
    }
}

void world_fingers_handle(world_fingers *fingers, world_pointer *pointer, session *session,
                          const input_event *event) {
    fingers->positions[event->device] = event->position;
    if (event->kind == INPUT_POINTER_BUTTON && event->down != fingers->is_down[event->device]) {
        land_or_lift(fingers, pointer, session, event);
    } else if (event->kind == INPUT_POINTER_MOVE && fingers->is_down[event->device]) {
        move(fingers, pointer, session, event->position);
    }
}

void world_fingers_update(world_fingers *fingers, world_pointer *pointer, session *session) {
    if (screens_hold_game(&session->screens) && fingers->gesture != FINGERS_NOTHING) {
        change_gesture(fingers, pointer, session, FINGERS_NOTHING);
    }
    if (fingers->gesture != FINGERS_WAIT || !world_pointer_would_drag(session)) {
        return;
    }
    /* Timing it from a frame means that the second finger gets its chance, however slow they
     * are. */
    if (!fingers->waiting.has_been_seen) {
        fingers->waiting.has_been_seen = true;
        fingers->waiting.seen_at = session->pacer.last;
    }
    if (!has_moved(fingers)) {
        extend_path(fingers, session);
    }
    /* While the player drives, a finger that is held still is dragged through the world. */
    const bool drags = has_moved(fingers) || session_game(session)->controls.throttle != 0;
    if (drags && session->pacer.last - fingers->waiting.seen_at >= SECOND_FINGER_SECONDS) {
        catch_up(fingers, pointer, session);
    }
}
