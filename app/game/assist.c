#include "app/game/assist.h"

#include "physics/bodies/simulation.h"
#include "physics/convert.h"
#include "terrain/field.h"

#define LEAN_PER_RADIAN 2.6
#define LEAN_PER_SPIN 0.42
#define STEEPEST_LANDING radians(50)
#define FORECAST_EVERY 0.05 /* Seconds. */
#define FORECAST_STEP 0.1
enum { FORECAST_STEPS = 20 };

#define STRANDED_TILT radians(70)
#define STRANDED_SPEED 60.0
#define STRANDED_SECONDS 1.0
#define HOP_SPEED 430.0
#define HOP_SPIN_PER_RADIAN 1.5
#define HOP_SECONDS 0.9

/* Returns the slope between the two places where the wheels would stand around `hit`. If either
 * has no ground, it returns the slope at `hit` itself. */
static double slope_around(const scree_terrain *terrain, field_hit hit) {
    const vec along = vec_scale(vec_perp(hit.normal), -1);
    const double half_base = buggy_wheel_rest(BUGGY_FRONT).x;
    field_hit ends[2];
    for (int i = 0; i < 2; i++) {
        const vec end = vec_along(hit.point, along, i ? half_base : -half_base);
        ends[i] = field_raycast(terrain, vec_along(end, hit.normal, half_base),
                                vec_along(end, hit.normal, -half_base));
    }
    const vec slope = ends[0].hit && ends[1].hit ? vec_sub(ends[1].point, ends[0].point) : along;
    return clamp(atan2(slope.y, slope.x), -STEEPEST_LANDING, STEEPEST_LANDING);
}

/* Follows the arc of the buggy's underside to the ground. */
static double forecast_landing(const buggy *buggy, const scree_terrain *terrain) {
    vec from = body_pose(buggy->chassis).position;
    vec arc = {from.x, from.y - BUGGY_RIDE_HEIGHT};
    vec velocity = from_cpv(cpBodyGetVelocity(buggy->chassis));
    for (int i = 0; i < FORECAST_STEPS; i++, from = arc) {
        velocity.y -= WORLD_GRAVITY * FORECAST_STEP / 2;
        arc = vec_along(arc, velocity, FORECAST_STEP);
        velocity.y -= WORLD_GRAVITY * FORECAST_STEP / 2;
        const field_hit hit = field_raycast(terrain, from, arc);
        if (hit.hit) {
            return hit.normal.y > 0 ? slope_around(terrain, hit) : 0;
        }
    }
    return 0;
}

static double lean_towards(const buggy *buggy, double angle) {
    const double error = wrap_angle(angle - cpBodyGetAngle(buggy->chassis));
    return clamp(error * LEAN_PER_RADIAN - cpBodyGetAngularVelocity(buggy->chassis) * LEAN_PER_SPIN,
                 -1, 1);
}

static void watch_for_stranding(assist *assist, buggy *buggy, double dt) {
    const double tilt = wrap_angle(cpBodyGetAngle(buggy->chassis));
    const bool stranded =
        fabs(tilt) > STRANDED_TILT && cpvlength(cpBodyGetVelocity(buggy->chassis)) < STRANDED_SPEED;
    assist->stranded_seconds = stranded ? assist->stranded_seconds + dt : 0;
    if (assist->stranded_seconds > STRANDED_SECONDS) {
        buggy_launch(buggy, (vec){0, HOP_SPEED}, -tilt * HOP_SPIN_PER_RADIAN);
        assist->stranded_seconds = 0;
        assist->righting_seconds = HOP_SECONDS;
    }
}

buggy_controls assist_tick(assist *assist, buggy *buggy, const scree_terrain *terrain,
                           buggy_controls controls, double dt) {
    watch_for_stranding(assist, buggy, dt);
    assist->righting_seconds = fmax(0, assist->righting_seconds - dt);
    assist->forecast_seconds = fmax(0, assist->forecast_seconds - dt);
    const bool planted = buggy_contact_of(buggy->wheels[BUGGY_REAR].body).touching &&
                         buggy_contact_of(buggy->wheels[BUGGY_FRONT].body).touching;
    const bool wanted = assist->righting_seconds > 0 ||
                        ((controls.throttle != 0 || controls.brake > 0) && !planted);
    if (wanted && controls.lean == 0) {
        if (assist->forecast_seconds == 0) {
            assist->landing_angle = forecast_landing(buggy, terrain);
            assist->forecast_seconds = FORECAST_EVERY;
        }
        controls.lean = lean_towards(buggy, assist->landing_angle);
    }
    return controls;
}
