/* build_id.h: tells libscree-world which code the core was built from. Hosts do not call this. */
#ifndef SCREE_BUILD_ID_H
#define SCREE_BUILD_ID_H

#include <scree/status.h>

SCREE_API const char *scree_private_build_id(void);

#endif
