#include "app/game/autopilot.h"

#include "app/game/tick.h"
#include "physics/convert.h"

#define BRAKING 600.0    /* The deceleration that it counts on. */
#define FULL_SPEED 950.0 /* A jump this fast is taken flat out. */
#define TURNING_SPEED 120.0
#define OFF_ROUTE 220.0
#define REPLAN_SECONDS 1.0
#define STUCK_SECONDS 2.5
#define BACKING_SECONDS 0.7 /* Each failed attempt adds this much again. */
enum { LOOK_AHEAD = 48 /* Waypoints. */, MOST_ATTEMPTS = 4 };

static vec wheels_of(const buggy *buggy) {
    return pose_to_world(body_pose(buggy->chassis), (vec){0, -BUGGY_RIDE_HEIGHT / 2});
}

static scree_status plan(autopilot *pilot, autopilot_senses senses, bool strayed) {
    pilot->since_plan = 0;
    pilot->teleports = senses.teleports;
    return navigator_replan(&pilot->guide, body_pose(senses.buggy->chassis).position, strayed);
}

static void turn_on(autopilot *pilot, const scree_terrain *terrain, vec goal,
                    const double settings[SURVEY_SETTINGS]) {
    autopilot_release(pilot);
    pilot->on = true;
    navigator_start(&pilot->guide, terrain, settings, goal);
}

scree_status autopilot_start_towards(autopilot *pilot, autopilot_senses senses, vec goal,
                                     const double settings[SURVEY_SETTINGS]) {
    turn_on(pilot, senses.terrain, goal, settings);
    TRY(navigator_survey_all(&pilot->guide));
    return senses.buggy ? plan(pilot, senses, true) : status_ok();
}

scree_status autopilot_start(autopilot *pilot, autopilot_senses senses) {
    const course *flags = &senses.terrain->layout.course;
    double settings[SURVEY_SETTINGS];
    survey_defaults(settings);
    const vec far_right = {100 * terrain_bounds(senses.terrain).x1, 0};
    turn_on(pilot, senses.terrain,
            flags->has_finish ? vec_add(flags->finish, (vec){0, BUGGY_RIDE_HEIGHT}) : far_right,
            settings);
    return senses.buggy ? plan(pilot, senses, true) : status_ok();
}

/* Moves on to the nearest of the next waypoints, and returns how far off the route it is. */
static double keep_up(autopilot *pilot, vec position) {
    const waypoint *points = pilot->guide.route.points.items;
    const int first = pilot->guide.reached,
              end = min_int(first + LOOK_AHEAD, pilot->guide.route.points.count);
    double least = INFINITY;
    for (int i = first; i < end; i++) {
        const double distance = vec_distance(position, points[i].at);
        if (distance < least) {
            least = distance;
            pilot->guide.reached = i;
        }
    }
    if (pilot->guide.reached > first) {
        pilot->since_progress = 0;
    }
    return least;
}

static bool is_trying_anyway(const autopilot *pilot, vec position) {
    return !pilot->guide.route.reachable && fabs(pilot->guide.goal.x - position.x) > OFF_ROUTE;
}

/* Returns the velocity to aim for, which is positive to the right. The buggy slows down before a
 * turn, a short jump and the end of the route. */
static double wanted_velocity(const autopilot *pilot, vec position) {
    const waypoint *points = pilot->guide.route.points.items;
    const int last = pilot->guide.route.points.count - 1;
    /* Momentum often carries the buggy past the end of a broken route, so it goes on flat out. */
    if (pilot->guide.reached >= last && is_trying_anyway(pilot, position)) {
        return copysign(INFINITY, pilot->guide.goal.x - position.x);
    }
    if (pilot->guide.reached >= last) {
        return last < 0
                   ? 0
                   : clamp(3 * (points[last].at.x - position.x), -TURNING_SPEED, TURNING_SPEED);
    }
    const double direction =
        points[pilot->guide.reached + 1].at.x < points[pilot->guide.reached].at.x ? -1 : 1;
    double speed = INFINITY;
    for (int i = pilot->guide.reached; i <= min_int(pilot->guide.reached + LOOK_AHEAD, last); i++) {
        const bool ends = i == last ? !is_trying_anyway(pilot, points[i].at)
                                    : (points[i + 1].at.x - points[i].at.x) * direction < 0;
        const double limit = ends ? TURNING_SPEED : points[i].jump_speed;
        if (limit > 0 && limit < FULL_SPEED) {
            speed = sqrt(limit * limit +
                         2 * BRAKING * fmax(0, (points[i].at.x - position.x) * direction));
        }
        if (limit > 0) {
            break;
        }
    }
    return direction * speed;
}

static buggy_controls pedals_for(double wanted, double velocity) {
    if (fabs(wanted) < TURNING_SPEED / 4) {
        return (buggy_controls){.brake = 1};
    }
    const double shortfall = fabs(wanted) - velocity * copysign(1, wanted);
    /* The assist levels the buggy for a landing only while it is driven, so some throttle stays on.
     */
    return (buggy_controls){copysign(clamp(shortfall / 60, 0.01, 1), wanted),
                            clamp(-shortfall / 100, 0, 1), 0};
}

scree_status autopilot_tick(autopilot *pilot, autopilot_senses senses) {
    if (!pilot->on || !senses.buggy) {
        return status_ok();
    }
    const vec position = wheels_of(senses.buggy);
    pilot->since_plan += TICK_SECONDS;
    pilot->since_progress += TICK_SECONDS;
    const bool lost = keep_up(pilot, position) > OFF_ROUTE && pilot->backing <= 0;
    const bool moved = pilot->teleports != senses.teleports;
    TRY(navigator_tick(&pilot->guide));
    const bool outdated = lost || navigator_is_outdated(&pilot->guide);
    if (moved ||
        (outdated && pilot->since_plan > REPLAN_SECONDS && !buggy_is_airborne(senses.buggy))) {
        TRY(plan(pilot, senses, lost || moved));
    }

    double wanted = wanted_velocity(pilot, position);
    const double velocity = cpBodyGetVelocity(senses.buggy->chassis).x;
    if (fabs(wanted) <= TURNING_SPEED || velocity * copysign(1, wanted) > FULL_SPEED / 2) {
        pilot->since_progress = fmin(0, pilot->since_progress);
    }
    if (pilot->since_progress > STUCK_SECONDS) {
        pilot->backing = BACKING_SECONDS * (1 + pilot->attempts++ % MOST_ATTEMPTS);
        pilot->since_progress = -pilot->backing;
        /* An edit far from a broken route may have opened another way. */
        if (!pilot->guide.route.reachable) {
            TRY(navigator_look_further(&pilot->guide));
        }
    }
    if (pilot->backing > 0) {
        pilot->backing -= TICK_SECONDS;
        wanted = -copysign(FULL_SPEED / 2, wanted);
    }
    pilot->controls = pedals_for(wanted, velocity);
    return status_ok();
}

void autopilot_release(autopilot *pilot) {
    navigator_release(&pilot->guide);
    *pilot = (autopilot){0};
}
