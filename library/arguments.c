#include "library/arguments.h"

#include <assert.h>
#include <string.h>

#define LEAST_TEXEL_SIZE 1e-4
#define MOST_TEXEL_SIZE 1e4
#define MOST_RADIANS 1e9

scree_status argument_check_size(const char *type, size_t size, size_t first_size,
                                 size_t present_size) {
    if (size < first_size) {
        return status_fail(SCREE_BAD_ARGUMENT, "the %s's size is not set; start from %s_default()",
                           type, type);
    }
    if (size > present_size) {
        return status_fail(SCREE_BAD_ARGUMENT, "the %s's size is wrong, or is from a newer Scree",
                           type);
    }
    return status_ok();
}

scree_status argument_adopt(const char *type, const void *given, size_t first_size, void *out,
                            size_t present_size) {
    const size_t size = *(const size_t *)given;
    TRY(argument_check_size(type, size, first_size, present_size));
    memcpy(out, given, size);
    return status_ok();
}

scree_status argument_check_number(const char *name, double value, double least, double most) {
    return value >= least && value <= most
               ? status_ok()
               : status_fail(SCREE_BAD_ARGUMENT, "%s must be from %.10g to %.10g, not %g", name,
                             least, most, value);
}

scree_status argument_length(const host_units *units, const char *name, double length, double least,
                             double most, double *out) {
    *out = length * units->scale;
    return argument_check_number(name, length, least / units->scale, most / units->scale);
}

scree_status argument_point(const host_units *units, const char *name, scree_vec point, vec *out) {
    const double farthest = ARGUMENT_FARTHEST / units->scale;
    *out = units_point_in(units, (vec){point.x, point.y});
    TRY(argument_check_number(name, point.x, -farthest, farthest));
    return argument_check_number(name, point.y, -farthest, farthest);
}

scree_status argument_pose(const host_units *units, const char *name, scree_pose given, pose *out) {
    TRY(argument_point(units, name, given.position, &out->position));
    TRY(argument_check_number("the angle", given.angle, -MOST_RADIANS, MOST_RADIANS));
    out->angle = units_angle(units, given.angle);
    return status_ok();
}

scree_status argument_texel_size(double given, double *out) {
    *out = clamp(given, TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE);
    return argument_check_number("texel_size", given, LEAST_TEXEL_SIZE, MOST_TEXEL_SIZE);
}

static_assert((int)SCREE_EDGE_REPEAT == GRID_REPEAT && (int)SCREE_EDGE_OPEN == GRID_EMPTY &&
                  (int)SCREE_EDGE_WALL == GRID_FULL,
              "a side of the map is that side of its density");

scree_status argument_edges(const scree_terrain_def *def, grid_edges *out) {
    TRY(argument_check_number("left_edge", def->left_edge, 0, SCREE_EDGE_WALL));
    TRY(argument_check_number("right_edge", def->right_edge, 0, SCREE_EDGE_WALL));
    TRY(argument_check_number("bottom_edge", def->bottom_edge, 0, SCREE_EDGE_WALL));
    TRY(argument_check_number("top_edge", def->top_edge, 0, SCREE_EDGE_WALL));
    *out = (grid_edges){(grid_edge)def->left_edge, (grid_edge)def->right_edge,
                        (grid_edge)def->bottom_edge, (grid_edge)def->top_edge};
    return status_ok();
}

scree_status argument_check_image(const char *name, scree_image image, int most_side) {
    if (!image.rgba) {
        return status_fail(SCREE_BAD_ARGUMENT, "%s: rgba is NULL", name);
    }
    TRY(status_about(name, argument_check_number("the width", image.width, 1, most_side)));
    return status_about(name, argument_check_number("the height", image.height, 1, most_side));
}
