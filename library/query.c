/* query.c: implements scree/query.h. */
#include "library/arguments.h"
#include "terrain/surface_search.h"

#include <scree/query.h>

scree_status scree_terrain_sample_many(const scree_terrain *terrain, const scree_vec *points,
                                       size_t count, double *densities) {
    NEED(terrain);
    if (count == 0) {
        return status_ok();
    }
    NEED(points);
    NEED(densities);
    const host_units *units = &terrain->units;
    /* A status costs as much as a sample, so one is made only for a point that is out of range. */
    const double farthest = ARGUMENT_FARTHEST / units->scale;
    for (size_t i = 0; i < count; i++) {
        if (!(fabs(points[i].x) <= farthest && fabs(points[i].y) <= farthest)) {
            return status_fail(SCREE_BAD_ARGUMENT, "points[%zu]: %s", i,
                               argument_point(units, "a coordinate", points[i], &(vec){0}).message);
        }
    }
    for (size_t i = 0; i < count; i++) {
        densities[i] =
            field_sample(terrain, units_point_in(units, (vec){points[i].x, points[i].y}));
    }
    return status_ok();
}

static scree_contact result_contact(const host_units *units, contact found) {
    return (scree_contact){found.hit, found.hit ? result_point(units, found.point) : (scree_vec){0},
                           result_direction(units, found.normal), found.distance / units->scale};
}

scree_status scree_terrain_nearest(const scree_terrain *terrain, scree_vec point, double reach,
                                   scree_contact *nearest) {
    NEED(terrain);
    NEED(nearest);
    vec at;
    TRY(argument_point(&terrain->units, "the point", point, &at));
    TRY(argument_length(&terrain->units, "reach", reach, 0, INFINITY, &reach));
    *nearest = result_contact(&terrain->units, surface_nearest(terrain, at, reach));
    return status_ok();
}

scree_status scree_terrain_cast_circle(const scree_terrain *terrain, scree_vec from, scree_vec to,
                                       double radius, scree_contact *contact) {
    NEED(terrain);
    NEED(contact);
    const host_units *units = &terrain->units;
    vec start, end;
    TRY(argument_point(units, "from", from, &start));
    TRY(argument_point(units, "to", to, &end));
    TRY(argument_length(units, "radius", radius, 0, ARGUMENT_FARTHEST, &radius));
    *contact = result_contact(units, surface_cast_circle(terrain, start, end, radius));
    return status_ok();
}
