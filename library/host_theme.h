/* host_theme.h: makes a theme from the host's pictures, painting any that it leaves out from
 * noise. */
#ifndef SCREE_HOST_THEME_H
#define SCREE_HOST_THEME_H

#include "base/status.h"
#include "render/theme.h"

#include <scree/renderer.h>

/* Release the theme even if this fails. */
scree_status host_theme_create(const scree_renderer_def *def, theme *out);

#endif
