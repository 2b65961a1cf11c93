#include "app/game/take_off.h"

#include "physics/bodies/buggy.h"
#include "physics/bodies/simulation.h"
#include "terrain/field.h"

#define STEEPEST_ROLL 2.0 /* Down a steeper slope than this, the buggy falls. */
#define RUN_UP 128.0      /* The search for the lip starts this far before the waypoint. */
#define LIP_STEP 16.0
#define LIP_SAG 2.0     /* The floor has ended where it falls this far below its slope in a step. */
#define SLOPE_BASE 64.0 /* The slope at the lip is a mean over about this distance. */
#define FLIGHT_STEP (1.0 / 60)
#define FLOOR_NORMAL 0.6 /* Ground is a floor if its normal points this far up. */
#define GLANCING 0.3     /* The sine of the steepest angle at which the buggy skims off a roof. */
#define ON_ROUTE 80.0
#define WALK_STEP 32.0
#define SLOWEST 150.0
#define SPEED_STEP 50.0
enum {
    LIP_STEPS = 20,
    FLIGHT_STEPS = 180,
    LANDING_WAYPOINTS = 96,
    SPEEDS = 20,
    FLAT_OUT_SPEEDS = 3 /* Flat out is safe if this many of the fastest speeds all are. */
};

/* Points of a level buggy that faces right, from its centre: its underside and its two corners. */
static const vec probes[] = {{0, -28}, {55, -12}, {50, 22}};

bool take_off_is_at(const route *way, int index) {
    const waypoint *here = &way->points.items[index];
    const vec step = vec_sub(here[1].at, here->at);
    return here->jump_speed > 0 || -step.y > STEEPEST_ROLL * fabs(step.x);
}

/* Follows the floor from before a waypoint to where it falls away. The angle is that of travel. */
static pose find_lip(const scree_terrain *terrain, const route *way, int index, double direction) {
    const waypoint *points = way->points.items;
    int first = index;
    while (first > 0 && !take_off_is_at(way, first - 1) &&
           (points[first].at.x - points[first - 1].at.x) * direction > 0 &&
           fabs(points[first].at.x - points[index].at.x) < RUN_UP) {
        first--;
    }
    vec at = points[first].at;
    const vec normal = field_normal(terrain, at, (vec){0, 1});
    double slope = -direction * normal.x / fmax(normal.y, FLOOR_NORMAL);
    for (int i = 0; i < LIP_STEPS; i++) {
        const vec next = {at.x + direction * LIP_STEP, at.y + slope * LIP_STEP};
        const field_hit floor = field_raycast(terrain, (vec){next.x, next.y + LIP_STEP},
                                              (vec){next.x, next.y - LIP_SAG});
        if (!floor.hit) {
            break;
        }
        slope = lerp(slope, (floor.point.y - at.y) / LIP_STEP, LIP_STEP / SLOPE_BASE);
        at = floor.point;
    }
    return (pose){at, atan2(slope, direction)};
}

static bool is_on_route(const route *way, int first, vec point) {
    for (int i = first; i < min_int(first + LANDING_WAYPOINTS, way->points.count); i++) {
        if (vec_distance(point, way->points.items[i].at) < ON_ROUTE) {
            return true;
        }
    }
    return false;
}

/* Whether the floor runs on unbroken from one point to another, at no more than 45 degrees. */
static bool leads_to(const scree_terrain *terrain, vec at, vec goal, double direction) {
    while ((goal.x - at.x) * direction > WALK_STEP) {
        const vec over = {at.x + direction * WALK_STEP, at.y + WALK_STEP};
        const field_hit floor = field_raycast(terrain, over, (vec){over.x, at.y - WALK_STEP});
        if (!floor.hit || floor.point.y >= over.y) {
            return false;
        }
        at = floor.point;
    }
    return vec_distance(at, goal) < ON_ROUTE;
}

/* Follows a flight, and returns whether it ends on a floor. */
static bool fly(const scree_terrain *terrain, pose lip, double speed, vec *landing) {
    vec velocity = vec_scale(vec_from_angle(lip.angle), speed);
    vec centre = vec_add(lip.position, (vec){0, BUGGY_RIDE_HEIGHT});
    for (int step = 0; step < FLIGHT_STEPS; step++) {
        velocity.y -= WORLD_GRAVITY * FLIGHT_STEP;
        centre = vec_along(centre, velocity, FLIGHT_STEP);
        for (int i = 0; i < COUNT_OF(probes); i++) {
            *landing = vec_add(centre, (vec){copysign(probes[i].x, velocity.x), probes[i].y});
            if (!field_is_ground(terrain, *landing)) {
                continue;
            }
            const vec normal = field_normal(terrain, *landing, (vec){0, 0});
            const double into = -vec_dot(velocity, normal);
            if (normal.y >= 0 || into > GLANCING * vec_length(velocity)) {
                return normal.y > FLOOR_NORMAL;
            }
            velocity = vec_along(velocity, normal, fmax(0, into));
        }
    }
    return false;
}

take_off take_off_plan(const scree_terrain *terrain, const route *way, int index) {
    const waypoint *here = &way->points.items[index];
    const double direction = here[1].at.x < here->at.x ? -1 : 1;
    const pose lip = find_lip(terrain, way, index, direction);
    /* If no flight is found to work, the route's own word is taken. */
    take_off best = {lip.position.x, here->jump_speed > 0 ? here->jump_speed : SLOWEST};
    /* The middle of the longest run of good speeds leaves the most room for error. */
    for (int i = SPEEDS - 1, run = 0, longest = 0; i >= 0; i--) {
        const double speed = SLOWEST + i * SPEED_STEP;
        vec landing;
        const bool is_good = fly(terrain, lip, speed, &landing) &&
                             (is_on_route(way, index + 1, landing) ||
                              leads_to(terrain, landing, here[1].at, direction));
        run = is_good ? run + 1 : 0;
        if (run == FLAT_OUT_SPEEDS && i == SPEEDS - run) {
            return (take_off){best.x, INFINITY};
        }
        if (run > longest) {
            longest = run;
            best.speed = speed + (run - 1) * SPEED_STEP / 2;
        }
    }
    return best;
}
