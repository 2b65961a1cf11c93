#include "terrain/analysis/attributes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FULL_HILL 0.25  /* The rise that scores 1, as a share of the map's height or relief. */
#define COVER_RADII 4.0 /* How far cover may be. */
enum { COVER_RAYS = 16 };

/* How far it is over its lowest neighbour. */
static double hill(const analysis *analysis, const air_region *region) {
    const double range = analysis->def.land ? analysis->def.settings[SURVEY_RELIEF]
                                            : terrain_bounds(analysis->clearance.terrain).y1;
    return (region->height - region->lowest_neighbour) / (FULL_HILL * range);
}

/* How much narrower than itself its widest way out is. */
static double choked(const analysis *analysis, const air_region *region) {
    (void)analysis;
    return 1 - region->widest_exit / region->radius;
}

/* Its radius over the largest region's. */
static double openness(const analysis *analysis, const air_region *region) {
    return region->radius / analysis->regions.list.items[0].radius;
}

/* The share of the sky, or from above of the horizon, that ground near it hides. */
static double cover(const analysis *analysis, const air_region *region) {
    const clearance *map = &analysis->clearance;
    const double size = map->terrain->texel_size;
    int hidden = 0;
    for (int i = 0; i < COVER_RAYS; i++) {
        const vec way = vec_from_angle((analysis->def.land ? 2 * PI : PI) * (i + 0.5) / COVER_RAYS);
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

bool region_filter_passes(const region_filter *filter, const air_region *region) {
    bool passes = true;
    for (int i = 0; i < attribute_count; i++) {
        passes &= region->attributes[i] >= filter->least[i] &&
                  1 - region->attributes[i] >= filter->short_of_one[i];
    }
    return passes;
}

static scree_status find_attribute(const char *name, size_t length, int *index) {
    char known[160] = "";
    for (*index = 0; *index < attribute_count; ++*index) {
        const char *each = attributes[*index].name;
        if (strlen(each) == length && strncmp(each, name, length) == 0) {
            return status_ok();
        }
        snprintf(known + strlen(known), sizeof known - strlen(known), "%s%s", *known ? ", " : "",
                 each);
    }
    return status_fail(SCREE_BAD_ARGUMENT, "'%.*s' is not one of %s", (int)length, name, known);
}

scree_status region_filter_parse(const char *text, region_filter *out) {
    for (char *end = NULL; !end || *end; text = end + 1) {
        const size_t length = strcspn(text, "<>=,");
        int index = 0;
        TRY(find_attribute(text, length, &index));
        const char sign = text[length];
        const char *number = text + length + (sign ? 1 + (text[length + 1] == '=') : 0);
        const double bound = strtod(number, &end);
        if ((sign != '<' && sign != '>') || end == number || (*end && *end != ',') ||
            !(bound >= 0 && bound <= 1)) {
            return status_fail(SCREE_BAD_ARGUMENT,
                               "'%s' should be like 'hill>0.5', with a number from 0 to 1", text);
        }
        (sign == '>' ? out->least : out->short_of_one)[index] = sign == '>' ? bound : 1 - bound;
    }
    return status_ok();
}

scree_status region_filter_colour_by(const char *name, region_filter *out) {
    out->coloured = true;
    return find_attribute(name, strlen(name), &out->colour);
}
