#include "library/build_id.h"

#include "build_id_value.h"

const char *scree_private_build_id(void) {
    return BUILD_ID;
}
