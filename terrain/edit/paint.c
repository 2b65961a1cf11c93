#include "terrain/edit/paint.h"

#include "terrain/edit/brush.h"
#include "terrain/edit/slope_stencil.h"

#include <stdlib.h>

typedef struct work {
    const dab *touch;
    const paint_limits *limits;
    slope_stencil stencil; /* It is empty if any slope will do. */
    bool erase;
} work;

static bool is_allowed(const work *job, int x, int y, vec point) {
    const patch *allowed = &job->stencil.allowed;
    return point.y >= job->limits->least_height && point.y <= job->limits->most_height &&
           (!allowed->texels || (rect_contains(allowed->area, x, y) && *patch_at(allowed, x, y)));
}

static double paint_rule(void *context, int x, int y, vec point, double value) {
    const work *job = context;
    if (!is_allowed(job, x, y, point)) {
        return value;
    }
    const double weight = 255 * dab_weight(job->touch, vec_distance(point, job->touch->centre));
    return job->erase ? fmin(value, 255 - weight) : fmax(value, weight);
}

scree_status paint_mask(scree_terrain *terrain, const layer *painted, const dab *touch,
                        const paint_limits *limits, bool erase) {
    work job = {touch, limits, .erase = erase};
    if (limits->least_slope > 0 || limits->most_slope < 180) {
        TRY(slope_stencil_create(terrain, painted, touch, limits->least_slope, limits->most_slope,
                                 &job.stencil));
    }
    const scree_status status =
        dab_apply(terrain, painted->mask, box_around(touch->centre, touch->centre, touch->radius),
                  paint_rule, &job);
    free(job.stencil.allowed.texels);
    return status;
}

typedef struct figure_work {
    const figure *shape;
    double texel_size; /* That of the grid which is being painted. */
    bool erase;
} figure_work;

static double figure_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    const figure_work *job = context;
    const double inside =
        brush_density(job->shape->depth(job->shape->context, point) / job->texel_size);
    return job->erase ? fmin(value, 255 - inside) : fmax(value, inside);
}

scree_status paint_figure(scree_terrain *terrain, grid *target, const figure *shape, bool erase) {
    const double size = terrain->texel_size * terrain->density->width / target->width;
    return dab_apply(terrain, target, box_grow(shape->bounds, BRUSH_RAMP_TEXELS * size),
                     figure_rule, &(figure_work){shape, size, erase});
}
