/* host_look.h: a look from the host's pictures. Those that it leaves out are painted here from
 * noise. */
#ifndef SCREE_HOST_LOOK_H
#define SCREE_HOST_LOOK_H

#include "base/status.h"
#include "render/look.h"

#include <scree/renderer.h>

/* Release it even on failure. */
scree_status host_look_create(const scree_renderer_def *def, look *out);

#endif
