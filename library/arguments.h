/* arguments.h: checks on what a host passes to the public functions. */
#ifndef SCREE_ARGUMENTS_H
#define SCREE_ARGUMENTS_H

#include "base/geometry.h"
#include "base/status.h"

#include <scree/terrain.h>

#define ARGUMENT_FARTHEST 1e7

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
scree_status argument_check_point(const char *name, scree_vec point);

static inline vec argument_vec(scree_vec point) {
    return (vec){point.x, point.y};
}

#endif
