/* arguments.h: checks on what a host passes to the public functions. */
#ifndef SCREE_ARGUMENTS_H
#define SCREE_ARGUMENTS_H

#include "terrain/terrain.h"

#include <scree/terrain.h>

#define ARGUMENT_FARTHEST 1e7 /* In world units. */

/* Returns from the calling function if a pointer is NULL. */
#define NEED(pointer)                                                                              \
    do {                                                                                           \
        if (!(pointer)) {                                                                          \
            return status_fail(SCREE_BAD_ARGUMENT, "%s: " #pointer " is NULL", __func__);          \
        }                                                                                          \
    } while (0)

/* The size of a struct up to the end of a field. */
#define SIZE_THROUGH(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))

/* Refuses a struct whose `size` is smaller than it was in its first release, or larger than it
 * is in this one. */
scree_status argument_check_size(const char *type, size_t size, size_t first_size,
                                 size_t present_size);

/* Checks the size of a host's struct in the same way, and then copies the struct over the
 * defaults in `out`. */
scree_status argument_adopt(const char *type, const void *given, size_t first_size, void *out,
                            size_t present_size);

scree_status argument_check_number(const char *name, double value, double least, double most);

/* These check a value that is in the host's units, and convert it to the world's. `least` and
 * `most` are in world units. */
scree_status argument_length(const host_units *units, const char *name, double length, double least,
                             double most, double *out);
scree_status argument_point(const host_units *units, const char *name, scree_vec point, vec *out);
scree_status argument_pose(const host_units *units, const char *name, scree_pose given, pose *out);

/* Checks a host's texel size, and gives the one that the world inside is to have. */
scree_status argument_texel_size(double given, double *out);

scree_status argument_edges(const scree_terrain_def *def, grid_edges *out);

/* Refuses an image that has no pixels, or a side that is over `most_side`. */
scree_status argument_check_image(const char *name, scree_image image, int most_side);

/* The picture borrows the host's pixels, and must only be read. */
static inline picture argument_picture(scree_image image) {
    return (picture){image.width, image.height, (uint8_t *)image.rgba};
}

static inline scree_vec result_point(const host_units *units, vec point) {
    const vec out = units_point_out(units, point);
    return (scree_vec){out.x, out.y};
}

static inline scree_vec result_direction(const host_units *units, vec direction) {
    const vec out = units_direction(units, direction);
    return (scree_vec){out.x, out.y};
}

#endif
