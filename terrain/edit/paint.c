#include "terrain/edit/paint.h"

#include "terrain/field.h"

/* Where the field changes by this much per texel, a surface is near enough to give its slope. */
#define CLEAR_GRADIENT 0.08

typedef struct work {
    const scree_terrain *terrain;
    const dab *touch;
    const paint_limits *limits;
    bool erase;
} work;

/* Returns the slope, in degrees, of the surface that a point is on. A point deep in the ground or
 * the air takes the slope of the floor above or below it, or NAN if there is none within reach. */
static double slope_at(const work *job, vec point) {
    const scree_terrain *terrain = job->terrain;
    const bool near =
        vec_length(field_gradient(terrain, point)) * terrain->texel_size >= CLEAR_GRADIENT;
    if (!near &&
        !dab_pick_floor(terrain, point, 2 * job->touch->radius + 2 * terrain->texel_size, &point)) {
        return NAN;
    }
    return degrees(acos(clamp(field_normal(terrain, point, (vec){0, 1}).y, -1, 1)));
}

static bool is_allowed(const work *job, vec point) {
    const paint_limits *limits = job->limits;
    if (point.y < limits->least_height || point.y > limits->most_height) {
        return false;
    }
    const bool any_slope = limits->least_slope <= 0 && limits->most_slope >= 180;
    const double slope = any_slope ? 0 : slope_at(job, point);
    return slope >= limits->least_slope && slope <= limits->most_slope;
}

static double paint_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    const work *job = context;
    const double weight = 255 * dab_weight(job->touch, vec_distance(point, job->touch->centre));
    const double wanted = job->erase ? fmin(value, 255 - weight) : fmax(value, weight);
    return wanted != value && is_allowed(job, point) ? wanted : value;
}

scree_status paint_mask(scree_terrain *terrain, const layer *painted, const dab *touch,
                        const paint_limits *limits, bool erase) {
    return dab_apply(terrain, painted->mask,
                     box_around(touch->centre, touch->centre, touch->radius), paint_rule,
                     &(work){terrain, touch, limits, erase});
}
