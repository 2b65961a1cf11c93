/* host_theme.h: a look from the host's pictures. Those that it leaves out are painted here from
 * noise. */
#ifndef SCREE_HOST_THEME_H
#define SCREE_HOST_THEME_H

#include "base/status.h"
#include "render/theme.h"

#include <scree/renderer.h>

/* Release it even on failure. */
scree_status host_theme_create(const scree_renderer_def *def, theme *out);

#endif
