#include "terrain/edit/crater.h"

#include "terrain/edit/patch.h"
#include "terrain/field.h"

#include <assert.h>

/* Past the rim, the scorch fades out over this many texels plus this share of the radius. */
#define SCORCH_TEXELS 1.6
#define SCORCH_SHARE 0.3
#define WALL_SCORCH 0.55 /* The scorch at the centre, as a share of that at the rim. */

typedef struct crater {
    const scree_terrain *terrain;
    const figure *shape; /* This is NULL for a disc. */
    vec centre;
    double radius, wall_reach, scorch_reach;
} crater;

/* A figure is treated as a disc whose radius is its greatest depth. */
static double distance_out(const crater *made, vec point) {
    return made->shape ? made->radius - made->shape->depth(made->shape->context, point)
                       : vec_distance(point, made->centre);
}

static double wall_rule(void *context, int x, int y, vec point, double value) {
    const crater *made = context;
    return distance_out(made, point) < made->wall_reach
               ? fmax(value, grid_get(made->terrain->density, x, y))
               : value;
}

static double scorch_rule(void *context, int x, int y, vec point, double value) {
    const crater *made = context;
    if (grid_get(made->terrain->wall, x, y) == 0 && grid_get(made->terrain->density, x, y) == 0) {
        return value;
    }
    const double distance = distance_out(made, point);
    return fmax(value, 255 * lerp(WALL_SCORCH, 1, smoothstep(0, 0.8 * made->radius, distance)) *
                           smoothstep(made->scorch_reach, made->radius, distance));
}

double crater_scorch_reach(double radius, double texel_size) {
    return radius * (1 + SCORCH_SHARE) + SCORCH_TEXELS * texel_size;
}

/* `core` holds every point whose `distance_out` is 0 or less. */
static scree_status mark(scree_terrain *terrain, crater made, box core) {
    made.wall_reach = made.radius + (BRUSH_RAMP_TEXELS + FIELD_REACH) * terrain->texel_size;
    made.scorch_reach = crater_scorch_reach(made.radius, terrain->texel_size);
    TRY(dab_apply(terrain, terrain->wall, box_grow(core, made.wall_reach), wall_rule, &made));
    return dab_apply(terrain, terrain->scorch, box_grow(core, made.scorch_reach), scorch_rule,
                     &made);
}

scree_status crater_make(scree_terrain *terrain, brush_mode mode, vec centre, double radius) {
    assert(mode != BRUSH_FILL);
    if (!(radius > 0)) {
        return status_ok();
    }
    TRY(mark(terrain, (crater){terrain, .centre = centre, .radius = radius},
             box_around(centre, centre, 0)));
    return brush_capsule(terrain, mode, (capsule){centre, centre, radius});
}

scree_status crater_make_figure(scree_terrain *terrain, brush_mode mode, const figure *shape) {
    assert(mode != BRUSH_FILL);
    TRY(mark(terrain, (crater){terrain, shape, .radius = shape->deepest},
             box_grow(shape->bounds, -shape->deepest)));
    return brush_figure(terrain, mode, shape);
}
