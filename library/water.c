/* water.c: implements scree/water.h. */
#include "terrain/flow/water.h"

#include "library/arguments.h"
#include "terrain/flow/water_view.h"

#include <scree/water.h>

static scree_status edit_disc(scree_terrain *terrain, scree_vec centre, double radius,
                              scree_status (*edit)(scree_terrain *, vec, double)) {
    vec at;
    TRY(argument_point(&terrain->units, "centre", centre, &at));
    TRY(argument_length(&terrain->units, "radius", radius, 0, ARGUMENT_FARTHEST, &radius));
    return edit(terrain, at, radius);
}

scree_status scree_water_add(scree_terrain *terrain, scree_vec centre, double radius) {
    NEED(terrain);
    return edit_disc(terrain, centre, radius, water_add);
}

scree_status scree_water_remove(scree_terrain *terrain, scree_vec centre, double radius) {
    NEED(terrain);
    return edit_disc(terrain, centre, radius, water_remove);
}

scree_status scree_water_sample(const scree_terrain *terrain, scree_vec point, scree_water *water) {
    NEED(terrain);
    NEED(water);
    vec at;
    TRY(argument_point(&terrain->units, "the point", point, &at));
    *water = (scree_water){.wet = water_is_at(terrain, at)};
    water_span found;
    if (water->wet && water_find_span(terrain, at.x, at.y, at.y, &found)) {
        water->depth = (found.level - at.y) / terrain->units.scale;
        water->speed = found.speed / terrain->units.scale;
    }
    return status_ok();
}

scree_status scree_water_measure(const scree_terrain *terrain, double *volume, bool *moving) {
    NEED(terrain);
    if (volume) {
        *volume = water_volume(terrain) / (terrain->units.scale * terrain->units.scale);
    }
    if (moving) {
        *moving = water_is_moving(terrain);
    }
    return status_ok();
}
