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
    vec centre;
    double radius, wall_reach, scorch_reach;
} crater;

static double wall_rule(void *context, int x, int y, vec point, double value) {
    const crater *made = context;
    return vec_distance(point, made->centre) < made->wall_reach
               ? fmax(value, grid_get(made->terrain->density, x, y))
               : value;
}

static double scorch_rule(void *context, int x, int y, vec point, double value) {
    const crater *made = context;
    if (grid_get(made->terrain->wall, x, y) == 0 && grid_get(made->terrain->density, x, y) == 0) {
        return value;
    }
    const double distance = vec_distance(point, made->centre);
    return fmax(value, 255 * lerp(WALL_SCORCH, 1, smoothstep(0, 0.8 * made->radius, distance)) *
                           smoothstep(made->scorch_reach, made->radius, distance));
}

scree_status crater_make(scree_terrain *terrain, brush_mode mode, vec centre, double radius) {
    assert(mode != BRUSH_FILL);
    if (!(radius > 0)) {
        return status_ok();
    }
    const double size = terrain->texel_size;
    crater made = {terrain, centre, radius, radius + (BRUSH_RAMP_TEXELS + FIELD_REACH) * size,
                   radius * (1 + SCORCH_SHARE) + SCORCH_TEXELS * size};
    TRY(dab_apply(terrain, terrain->wall, box_around(centre, centre, made.wall_reach), wall_rule,
                  &made));
    TRY(dab_apply(terrain, terrain->scorch, box_around(centre, centre, made.scorch_reach),
                  scorch_rule, &made));
    return brush_capsule(terrain, mode, (capsule){centre, centre, radius});
}
