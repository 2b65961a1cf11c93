#include "terrain/analysis/region_scores.h"

#include "base/os/worker.h"

#define FULL_HILL 0.25 /* The rise that scores 1, as a share of the map's height or relief. */
/* How far away ground may be and still give cover, in radii of the region. */
#define COVER_RADII 4.0
enum { COVER_RAYS = 16 };

/* Scores how high a region is above its lowest neighbour. */
static double hill(const score_inputs *inputs, const air_region *region) {
    const double range =
        inputs->land ? inputs->settings[SURVEY_RELIEF] : terrain_bounds(inputs->map->terrain).y1;
    return (region->height - region->lowest_neighbour) / (FULL_HILL * range);
}

/* Scores how much narrower a region's widest exit is than the region itself. */
static double choked(const score_inputs *inputs, const air_region *region) {
    (void)inputs;
    return 1 - region->widest_exit / region->radius;
}

/* Scores a region's radius as a share of the largest region's. */
static double openness(const score_inputs *inputs, const air_region *region) {
    return region->radius / inputs->regions->list.items[0].radius;
}

/* Scores the share of the sky that nearby ground hides. Seen from above, it is the share of the
 * horizon. */
static double cover(const score_inputs *inputs, const air_region *region) {
    worker_give_way();
    const clearance *map = inputs->map;
    const double size = map->terrain->texel_size;
    int hidden = 0;
    for (int i = 0; i < COVER_RAYS; i++) {
        const vec way = vec_from_angle((inputs->land ? 2 * PI : PI) * (i + 0.5) / COVER_RAYS);
        vec at = vec_scale(region->centre, 1 / size);
        double room = 1;
        for (double left = COVER_RADII * region->radius / size;
             left > 0 && (room = clearance_at(map, clearance_index_at(map, at))) > 0;) {
            at = vec_along(at, way, fmax(0.5, room - 1));
            left -= fmax(0.5, room - 1);
        }
        hidden += room == 0 && rect_contains(grid_bounds(map->terrain->density), floor_int(at.x),
                                             floor_int(at.y));
    }
    return (double)hidden / COVER_RAYS;
}

const attribute attributes[] = {
    {"hill", hill}, {"choke", choked}, {"openness", openness}, {"cover", cover}};
const int attribute_count = COUNT_OF(attributes);
_Static_assert(COUNT_OF(attributes) <= REGION_MOST_ATTRIBUTES, "a region has no room for them");
