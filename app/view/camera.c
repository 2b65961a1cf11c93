#include "app/view/camera.h"

#include <assert.h>

/* A critically damped spring pulls the view along. Its stiffness is in radians per second, and it
 * gains up to URGENCY more as the subject nears the edge of the view. */
#define STIFFNESS 4.5
#define URGENCY 14.0

/* How quickly each smoothed value approaches its target, per second. */
#define PACE_RATE 2.2
#define WIDENING_RATE 0.9
#define ZOOM_RATE 14.0

/* These are shares of the view's width or height, measured from its centre. */
#define MOST_LOOK_AHEAD 0.24
#define SUBJECT_BELOW_CENTRE 0.04
#define HELD_FREEDOM 0.42 /* How far a carried subject may go before the view moves. */
#define LEASH 0.45        /* How far any other may go when it is too sudden for the spring. */

#define LEAST_VIEW_WIDTH 720.0
#define LOOK_AHEAD_SECONDS 0.3
#define MOST_WIDENING 0.28
#define WIDEST_AT_SPEED 1400.0
#define ZOOM_PER_STEP 1.2
#define WHOLE_MAP_MARGIN 1.04
#define FURTHEST_DRIVING_ZOOM 2.5

static vec view_size(const camera *camera) {
    return (vec){camera->height * camera->aspect, camera->height};
}

/* An upright view is taller than usual, so that it is still wide enough to show the road ahead. */
static double resting_height(const camera *camera) {
    return fmax(NORMAL_VIEW_HEIGHT, LEAST_VIEW_WIDTH / camera->aspect);
}

static double zoomed_height(const camera *camera) {
    return resting_height(camera) * camera->zoom * (1 + camera->widening);
}

static double keep_within(double centre, double size, double from, double to) {
    return size < to - from ? clamp(centre, from + size / 2, to - size / 2) : (from + to) / 2;
}

static vec inside_map(const camera *camera, vec centre) {
    const vec size = view_size(camera);
    const box map = camera->frame, covered = camera->covered;
    return (vec){
        keep_within(centre.x, size.x, map.x0 - covered.x0 * size.x, map.x1 + covered.x1 * size.x),
        keep_within(centre.y, size.y, map.y0 - covered.y0 * size.y, map.y1 + covered.y1 * size.y)};
}

static vec within_share(vec offset, vec size, double share) {
    return (vec){clamp(offset.x, -size.x * share, size.x * share),
                 clamp(offset.y, -size.y * share, size.y * share)};
}

static vec aim(const camera *camera, camera_subject subject) {
    const vec size = view_size(camera);
    if (subject.held) {
        return vec_add(subject.position,
                       within_share(vec_sub(camera->centre, subject.position), size, HELD_FREEDOM));
    }
    /* A view that is zoomed in has less room, so it looks less far ahead. */
    vec ahead = vec_scale((vec){camera->pace.x, camera->pace.y * 0.4},
                          LOOK_AHEAD_SECONDS * fmin(1, camera->zoom));
    /* A narrow view has little to spare for the road behind. */
    ahead.x /= fmin(1, camera->aspect);
    const vec above = {0, SUBJECT_BELOW_CENTRE * fmin(size.y, NORMAL_VIEW_HEIGHT)};
    return vec_add(vec_add(subject.position, above), within_share(ahead, size, MOST_LOOK_AHEAD));
}

/* Makes the present view the one that frames are blended from. */
static void settle(camera *camera) {
    camera->previous_centre = camera->centre;
    camera->previous_height = camera->height;
}

static void cut(camera *camera, camera_subject subject) {
    camera->pace = camera->velocity = (vec){0, 0};
    subject.held = false;
    camera->centre = inside_map(camera, aim(camera, subject));
    settle(camera);
}

void camera_cut_to(camera *camera, camera_subject subject) {
    camera->mode = CAMERA_FOLLOW;
    camera->zoom = camera->wanted_zoom = 1;
    camera->widening = 0;
    camera->height = resting_height(camera);
    cut(camera, subject);
}

void camera_return_to_drive(camera *camera) {
    camera->mode = CAMERA_FOLLOW;
    if (camera->wanted_zoom > FURTHEST_DRIVING_ZOOM) {
        camera->wanted_zoom = 1;
    }
}

camera camera_create(box frame, double aspect, camera_subject subject) {
    assert(aspect > 0);
    camera made = {.frame = frame, .aspect = aspect};
    camera_cut_to(&made, subject);
    return made;
}

/* Returns 0 for a point in the middle of the view, and 1 for a point on its edge. */
static double off_centre(const camera *camera, vec point) {
    const vec size = view_size(camera);
    return 2 * fmax(fabs(point.x - camera->centre.x) / size.x,
                    fabs(point.y - camera->centre.y) / size.y);
}

void camera_catch_up(camera *camera, camera_subject subject) {
    if (camera->mode == CAMERA_FOLLOW && off_centre(camera, subject.position) > 1) {
        cut(camera, subject);
    }
}

static double approach(double value, double wanted, double rate, double dt) {
    return lerp(value, wanted, fmin(1, rate * dt));
}

/* The spring is damped towards the subject's velocity, so the view does not trail behind at a
 * steady speed. It changes only the view's velocity, never its position directly, so letting go of
 * the buggy cannot make the view jump. */
static void follow(camera *camera, camera_subject subject, double dt) {
    const vec velocity = subject.held ? (vec){0, 0} : subject.velocity;
    camera->pace = vec_lerp(camera->pace, velocity, PACE_RATE * dt);
    const vec wanted = aim(camera, subject);
    const vec target = inside_map(camera, wanted);
    const double haste =
        subject.held ? 0 : smoothstep(0.55, 1, off_centre(camera, subject.position));
    const double stiffness = STIFFNESS + URGENCY * haste;
    /* Small bumps should move the buggy on the screen, not the whole picture. */
    const vec carried = {target.x == wanted.x ? velocity.x : 0,
                         target.y == wanted.y ? lerp(camera->pace.y, velocity.y, haste) : 0};
    const vec pull = vec_along(vec_scale(vec_sub(target, camera->centre), stiffness * stiffness),
                               vec_sub(carried, camera->velocity), 2 * stiffness);
    camera->velocity = vec_along(camera->velocity, pull, dt);
    /* The leash lengthens for a subject that is already out of sight, so that the view catches up
     * smoothly instead of snapping to it. */
    const double slack =
        fmax(LEASH, off_centre(camera, vec_along(subject.position, velocity, -dt)) / 2);
    camera->centre = vec_along(camera->centre, camera->velocity, dt);
    if (!subject.held) {
        const vec offset = vec_sub(camera->centre, subject.position);
        const vec tug = vec_sub(within_share(offset, view_size(camera), slack), offset);
        camera->centre = vec_add(camera->centre, tug);
        const double widening =
            MOST_WIDENING * smoothstep(100, WIDEST_AT_SPEED, vec_length(velocity));
        camera->widening = approach(camera->widening, widening, WIDENING_RATE, dt);
    }
}

void camera_tick(camera *camera, camera_subject subject, double dt) {
    settle(camera);
    if (camera->mode == CAMERA_FIXED) {
        return;
    }
    camera->zoom = approach(camera->zoom, camera->wanted_zoom, ZOOM_RATE, dt);
    camera->height = zoomed_height(camera);
    if (camera->mode == CAMERA_FOLLOW) {
        follow(camera, subject, dt);
    } else {
        camera->centre =
            vec_lerp(camera->zoom_anchor, camera->centre, camera->height / camera->previous_height);
    }
    const vec inside = inside_map(camera, camera->centre);
    camera->velocity.x *= inside.x == camera->centre.x;
    camera->velocity.y *= inside.y == camera->centre.y;
    camera->centre = inside;
}

void camera_fix(camera *camera, vec centre, double height) {
    camera->mode = CAMERA_FIXED;
    camera->centre = centre;
    camera->height = height;
    settle(camera);
}

void camera_fix_inside_map(camera *camera, vec centre, double height) {
    camera->height = height;
    camera_fix(camera, inside_map(camera, centre), height);
}

void camera_allow_for_panels(camera *camera, box covered, camera_subject subject) {
    const vec before = inside_map(camera, aim(camera, subject));
    camera->covered = covered;
    /* Opening the editor frees the view, so a free one that shows the subject must move too. */
    if (camera->mode != CAMERA_FIXED && off_centre(camera, subject.position) <= 1) {
        const vec shift = vec_sub(inside_map(camera, aim(camera, subject)), before);
        camera->centre = vec_add(camera->centre, shift);
        camera->previous_centre = vec_add(camera->previous_centre, shift);
    }
}

void camera_pan(camera *camera, vec offset) {
    camera->mode = CAMERA_FREE;
    camera->velocity = (vec){0, 0};
    camera->centre = camera->zoom_anchor = inside_map(camera, vec_add(camera->centre, offset));
    settle(camera);
}

double camera_furthest_zoom(const camera *camera) {
    const box map = camera->frame, covered = camera->covered;
    const double whole_map = fmax((map.y1 - map.y0) / (1 - covered.y0 - covered.y1),
                                  map.x1 / camera->aspect / (1 - covered.x0 - covered.x1));
    return fmax(1, whole_map * WHOLE_MAP_MARGIN / resting_height(camera));
}

void camera_zoom(camera *camera, double steps, vec anchor) {
    camera->wanted_zoom = clamp(camera->wanted_zoom * pow(ZOOM_PER_STEP, -steps),
                                CAMERA_CLOSEST_ZOOM, camera_furthest_zoom(camera));
    camera->zoom_anchor = anchor;
}

void camera_set_zoom(camera *camera, double zoom) {
    camera->zoom = camera->wanted_zoom =
        clamp(zoom, CAMERA_CLOSEST_ZOOM, camera_furthest_zoom(camera));
    camera->height = camera->previous_height = zoomed_height(camera);
}

viewport camera_viewport(const camera *camera, double blend, int width, int height) {
    return (viewport){vec_lerp(camera->previous_centre, camera->centre, blend),
                      lerp(camera->previous_height, camera->height, blend), width, height};
}
