/* same_build.h: guards against a core whose structs may differ from those that this library
 * knows. */
#ifndef SCREE_SAME_BUILD_H
#define SCREE_SAME_BUILD_H

#include "base/status.h"
#include "build_id_value.h"
#include "library/build_id.h"

#include <string.h>

static inline scree_status same_build_check(void) {
    return strcmp(scree_private_build_id(), BUILD_ID) == 0
               ? status_ok()
               : status_fail(SCREE_BAD_ARGUMENT, "libscree and libscree-world are from different "
                                                 "builds; install them together");
}

#endif
