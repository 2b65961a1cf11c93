#include "tests/support/motion.h"

#include "tests/support/check.h"

#include <chipmunk/chipmunk_structs.h>

/* A body that is struck by a heavier one, or by the end of one that is turning, takes some of the
 * other's energy. */
#define IMPACT_GAIN 1.25

static void accept_speed(speed_rule *rule, const cpBody *body, double speed) {
    rule->head = fmax(rule->head, cpBodyGetPosition(body).y + speed * speed / (2 * WORLD_GRAVITY));
}

/* The spin of a ball or a wheel counts as energy. Any other body can bat things away with its edge,
 * which is taken to be that of a bar: the square root of 3 times its radius of gyration. */
static void accept_body(cpBody *body, void *rule) {
    const double speed = cpvlength(cpBodyGetVelocity(body));
    const double turning =
        fabs(cpBodyGetAngularVelocity(body)) * sqrt(cpBodyGetMoment(body) / cpBodyGetMass(body));
    const bool is_round = body->shapeList->klass->type == CP_CIRCLE_SHAPE;
    accept_speed(rule, body, is_round ? hypot(speed, turning) : speed + sqrt(3) * turning);
}

void speed_rule_accept(speed_rule *rule, const game *game) {
    rule->head = 0;
    cpSpaceEachBody(game->simulation->space, accept_body, rule);
}

static void judge_body(cpBody *body, void *context) {
    speed_rule *rule = context;
    const double fall = fmax(0, rule->head - cpBodyGetPosition(body).y);
    const double limit = fmax(MOTION_FREE_SPEED, IMPACT_GAIN * sqrt(2 * WORLD_GRAVITY * fall));
    const double speed = cpvlength(cpBodyGetVelocity(body));
    require(isfinite(speed));
    if (speed / limit > rule->worst_share) {
        rule->worst_share = speed / limit;
        rule->worst_speed = speed;
    }
}

/* Whatever height a body has reached, it may fall from. */
static void accept_height(cpBody *body, void *rule) {
    accept_speed(rule, body, 0);
}

void speed_rule_tick(speed_rule *rule, game *game) {
    const int shells = game->cannon.count;
    assert_ok(game_tick(game));
    if (game->cannon.count < shells) {
        cpSpaceEachBody(game->simulation->space, accept_body, rule);
    }
    if (grab_is_holding(&game->grab)) {
        accept_body(cpConstraintGetBodyB(game->grab.pivot), rule);
    }
    if (game->buggy && game_controls(game).throttle != 0) {
        const cpBody *chassis = game->buggy->chassis;
        accept_speed(
            rule, chassis,
            fmin(cpvlength(cpBodyGetVelocity(chassis)), BUGGY_TOP_SPIN * BUGGY_WHEEL_RADIUS));
    }
    cpSpaceEachBody(game->simulation->space, accept_height, rule);
    cpSpaceEachBody(game->simulation->space, judge_body, rule);
}

typedef ARRAY(cpShape *) shape_list;

static void list_shape(cpShape *shape, void *list) {
    if (cpBodyGetType(cpShapeGetBody(shape)) == CP_BODY_TYPE_DYNAMIC) {
        require(ARRAY_PUSH(*(shape_list *)list, shape)); /* NOLINT(bugprone-sizeof-expression) */
    }
}

double motion_deepest_overlap(const game *game) {
    shape_list shapes = {0};
    cpSpaceEachShape(game->simulation->space, list_shape, &shapes);
    double deepest = 0;
    for (int i = 0; i < shapes.count; i++) {
        for (int j = 0; j < i; j++) {
            cpShape *a = shapes.items[i], *b = shapes.items[j];
            const cpGroup group = cpShapeGetFilter(a).group;
            if (cpShapeGetBody(a) != cpShapeGetBody(b) &&
                (group == CP_NO_GROUP || group != cpShapeGetFilter(b).group) &&
                cpBBIntersects(cpShapeGetBB(a), cpShapeGetBB(b))) {
                const cpVect centre =
                    cpBodyLocalToWorld(cpShapeGetBody(a), cpShapeGetCenterOfGravity(a));
                deepest = fmax(deepest, -cpShapePointQuery(b, centre, NULL));
                const cpContactPointSet met = cpShapesCollide(a, b);
                for (int k = 0; k < met.count; k++) {
                    deepest = fmax(deepest, fabs(met.points[k].distance));
                }
            }
        }
    }
    free(shapes.items);
    return deepest;
}
