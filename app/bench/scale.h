/* scale.h: the bench's `scale` part: the same hills from 2,048 to 65,536 texels wide. */
#ifndef SCREE_SCALE_H
#define SCREE_SCALE_H

#include "app/session/session.h"

#include <jansson.h>

/* Adds "scale" to the results. */
scree_status bench_scale(session *session, int frames, json_t *results);

#endif
