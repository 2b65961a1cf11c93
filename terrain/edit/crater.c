#include "terrain/edit/crater.h"

#include "terrain/edit/wall.h"

#include <assert.h>

/* Past the rim, the scorch fades out over this many texels plus this share of the radius. */
#define SCORCH_TEXELS 1.6
#define SCORCH_SHARE 0.3
#define WALL_SCORCH 0.55 /* The scorch at the centre, as a share of that at the rim. */

typedef struct crater {
    const scree_terrain *terrain;
    const figure *shape; /* This is NULL for a disc. */
    vec centre;
    double radius, scorch_reach;
    brush_mode mode;
} crater;

/* A figure is treated as a disc whose radius is its greatest depth. */
static double distance_out(const crater *made, vec point) {
    return made->shape ? made->radius - made->shape->depth(made->shape->context, point)
                       : vec_distance(point, made->centre);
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

static scree_status dig(void *context, scree_terrain *terrain) {
    const crater *made = context;
    return made->shape ? brush_figure(terrain, made->mode, made->shape)
                       : brush_capsule(terrain, made->mode,
                                       (capsule){made->centre, made->centre, made->radius});
}

static scree_status blast(scree_terrain *terrain, crater made, box bounds) {
    assert(made.mode != BRUSH_FILL);
    made.scorch_reach = crater_scorch_reach(made.radius, terrain->texel_size);
    TRY(dab_apply(terrain, terrain->scorch, box_grow(bounds, made.scorch_reach - made.radius),
                  scorch_rule, &made));
    return wall_edit_ground(terrain, bounds, dig, &made);
}

scree_status crater_make(scree_terrain *terrain, brush_mode mode, vec centre, double radius) {
    const crater made = {terrain, .centre = centre, .radius = radius, .mode = mode};
    return radius > 0 ? blast(terrain, made, box_around(centre, centre, radius)) : status_ok();
}

scree_status crater_make_figure(scree_terrain *terrain, brush_mode mode, const figure *shape) {
    return blast(terrain, (crater){terrain, shape, .radius = shape->deepest, .mode = mode},
                 shape->bounds);
}
