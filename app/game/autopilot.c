#include "app/game/autopilot.h"

#include "app/game/tick.h"
#include "physics/convert.h"

#define BRAKING 600.0 /* The deceleration that it counts on. */
#define FULL_SPEED 950.0
#define SETTLING 80.0 /* It is down to the speed for a take-off this far before the lip. */
#define LOOKING_SECONDS 0.1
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
    pilot->since_look = INFINITY;
    pilot->going_on = pilot->teleports == senses.teleports ? pilot->going_on : 0;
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
    pilot->is_racing = flags->has_finish;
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

/* Returns 1 if the route runs right from a waypoint, and -1 if it runs left. */
static double direction_from(const autopilot *pilot, int index) {
    const waypoint *here = &pilot->guide.route.points.items[index];
    return here[1].at.x < here->at.x ? -1 : 1;
}

/* The greatest speed from which the buggy can brake to `limit` within a distance. */
static double braking_speed(double limit, double distance) {
    return sqrt(limit * limit + 2 * BRAKING * fmax(0, distance));
}

static double speed_before(take_off ahead, double x, double direction) {
    return braking_speed(ahead.speed, (ahead.x - x) * direction - SETTLING);
}

/* Looks along the route, as far as its next turn. */
static void look_for_take_offs(autopilot *pilot, vec position) {
    const navigator *guide = &pilot->guide;
    const int end = min_int(guide->reached + LOOK_AHEAD, guide->route.points.count - 1);
    pilot->since_look = 0;
    pilot->slowest = (take_off){0, INFINITY};
    for (int i = guide->reached; i < end; i++) {
        const double direction = direction_from(pilot, i);
        if (direction != direction_from(pilot, guide->reached)) {
            return;
        }
        if (take_off_is_at(&guide->route, i)) {
            const take_off next = take_off_plan(guide->terrain, &guide->route, i);
            if (speed_before(next, position.x, direction) <
                speed_before(pilot->slowest, position.x, direction)) {
                pilot->slowest = next;
            }
        }
    }
}

static double shortfall_of(const navigator *guide) {
    const route *way = &guide->route;
    return way->points.count
               ? vec_distance(way->points.items[way->points.count - 1].at, guide->goal)
               : INFINITY;
}

/* Momentum often carries the buggy past the end of a broken route, or round a loop that leads back
 * over it. So it goes on flat out, until it comes upon a route that gets nearer to the goal. */
static void decide_whether_to_go_on(autopilot *pilot, vec position, bool has_finished) {
    const navigator *guide = &pilot->guide;
    const int last = guide->route.points.count - 1;
    if (guide->route.reachable || has_finished ||
        shortfall_of(guide) < pilot->shortfall - BUGGY_RIDE_HEIGHT) {
        pilot->going_on = 0;
    }
    if (!guide->route.reachable && !has_finished && pilot->going_on == 0 &&
        guide->reached >= last) {
        const double ahead = guide->goal.x - position.x;
        pilot->going_on = fabs(ahead) < OFF_ROUTE && last > 0 ? direction_from(pilot, last - 1)
                                                              : copysign(1, ahead);
        pilot->shortfall = shortfall_of(guide);
    }
}

/* Returns the velocity to aim for, which is positive to the right. The buggy slows down before a
 * turn, a take-off that needs it and the goal. */
static double wanted_velocity(const autopilot *pilot, vec position) {
    const waypoint *points = pilot->guide.route.points.items;
    const int reached = pilot->guide.reached, last = pilot->guide.route.points.count - 1;
    if (pilot->going_on != 0) {
        return pilot->going_on * INFINITY;
    }
    if (reached >= last) {
        return last < 0
                   ? 0
                   : clamp(3 * (points[last].at.x - position.x), -TURNING_SPEED, TURNING_SPEED);
    }
    const double direction = direction_from(pilot, reached);
    const double speed = speed_before(pilot->slowest, position.x, direction);
    for (int i = reached; i <= min_int(reached + LOOK_AHEAD, last); i++) {
        if (i == last ? pilot->guide.route.reachable && !pilot->is_racing
                      : direction_from(pilot, i) != direction) {
            const double distance = (points[i].at.x - position.x) * direction;
            return direction * fmin(speed, braking_speed(TURNING_SPEED, distance));
        }
    }
    return direction * speed;
}

/* Backs away for a longer run-up. If the goal has been left behind, it turns round instead. */
static scree_status get_unstuck(autopilot *pilot, vec position) {
    if ((pilot->guide.goal.x - position.x) * pilot->going_on < -OFF_ROUTE) {
        pilot->going_on = -pilot->going_on;
    } else {
        pilot->backing = BACKING_SECONDS * (1 + pilot->attempts++ % MOST_ATTEMPTS);
    }
    pilot->since_progress = -fmax(0, pilot->backing);
    /* An edit far from a broken route may have opened another way. */
    return pilot->guide.route.reachable ? status_ok() : navigator_look_further(&pilot->guide);
}

static buggy_controls pedals_for(double wanted, double velocity) {
    if (fabs(wanted) < TURNING_SPEED / 4) {
        return (buggy_controls){.brake = 1};
    }
    const double shortfall = fabs(wanted) - velocity * copysign(1, wanted);
    /* The assist levels the buggy for a landing only while it is driven, so some throttle stays
     * on. */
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
    pilot->since_look += TICK_SECONDS;
    if (pilot->since_look > LOOKING_SECONDS) {
        look_for_take_offs(pilot, position);
    }
    pilot->is_racing &= !senses.has_finished;
    decide_whether_to_go_on(pilot, position, senses.has_finished);

    double wanted = wanted_velocity(pilot, position);
    const double velocity = cpBodyGetVelocity(senses.buggy->chassis).x;
    if (fabs(wanted) <= TURNING_SPEED || velocity * copysign(1, wanted) > FULL_SPEED / 2) {
        pilot->since_progress = fmin(0, pilot->since_progress);
    }
    if (pilot->since_progress > STUCK_SECONDS) {
        TRY(get_unstuck(pilot, position));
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
