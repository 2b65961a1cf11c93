#include "library/arguments.h"

#include <string.h>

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

scree_status argument_check_point(const char *name, scree_vec point) {
    TRY(argument_check_number(name, point.x, -ARGUMENT_FARTHEST, ARGUMENT_FARTHEST));
    return argument_check_number(name, point.y, -ARGUMENT_FARTHEST, ARGUMENT_FARTHEST);
}
