#include "physics/bodies/buoyancy.h"

#include "physics/bodies/simulation.h"
#include "physics/convert.h"
#include "terrain/flow/water_view.h"

/* A body is felt at four points, which lie this many radii of gyration from its centre. They lie
 * along its axes, which makes a crate float flat. */
#define ARM 0.866
#define HALF_HEIGHT 0.7     /* Each point stands for this many radii above and below it. */
#define WAKING_CURRENT 60.0 /* A slower current leaves a sunken body asleep. */
enum { POINTS = 4 };

void buoyancy_apply(const scree_terrain *terrain, cpBody *body, buoyancy kind, double dt) {
    const double mass = cpBodyGetMass(body), radius = sqrt(cpBodyGetMoment(body) / mass);
    const pose at = body_pose(body);
    const double half = HALF_HEIGHT * radius, reach = ARM * radius + half;
    water_span water;
    if (!water_find_span(terrain, at.position.x, at.position.y - reach, at.position.y + reach,
                         &water)) {
        return;
    }
    vec points[POINTS];
    double shares[POINTS], wet = 0;
    for (int i = 0; i < POINTS; i++) {
        points[i] = vec_along(at.position, vec_from_angle(at.angle + i * PI / 2), ARM * radius);
        shares[i] = clamp((water.level - points[i].y + half) / (2 * half), 0, 1) / POINTS;
        wet += shares[i];
    }
    const bool is_held_down = wet * kind.lift < 1 && fabs(water.speed) * wet < WAKING_CURRENT;
    if (wet == 0 || water.is_falling || (cpBodyIsSleeping(body) && is_held_down)) {
        return;
    }
    for (int i = 0; i < POINTS; i++) {
        const cpVect point = to_cpv(points[i]);
        const cpVect slip = cpvsub(cpv(water.speed, 0), cpBodyGetVelocityAtWorldPoint(body, point));
        const double slowing = fmin(1, (kind.drag + cpvlength(slip) / kind.length) * dt);
        const cpVect change =
            cpvadd(cpvmult(slip, slowing), cpv(0, kind.lift * WORLD_GRAVITY * dt));
        cpBodyApplyImpulseAtWorldPoint(body, cpvmult(change, mass * shares[i]), point);
    }
}
