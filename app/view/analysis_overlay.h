/* analysis_overlay.h: shows an analysis over the game, at a cost that does not grow with the world.
 *
 * Lines and rings are only as detailed as the zoom can show. A kind of mark fades out as a whole
 * when the view is too crowded with it to be read. The route and the chokes that are too narrow
 * always show. */
#ifndef SCREE_ANALYSIS_OVERLAY_H
#define SCREE_ANALYSIS_OVERLAY_H

#include "app/view/annotation.h"
#include "app/view/line_set.h"
#include "app/view/overlay.h"
#include "app/view/ring_sprites.h"

/* The lines of one analysis, made ready for drawing. Zeroed, it is empty. */
typedef struct analysis_overlay {
    line_set axis, floor, route;
} analysis_overlay;

/* It needs no OpenGL, so any thread may call it. Release `out` even on failure. */
scree_status analysis_overlay_build(const analysis *analysis, analysis_overlay *out);
void analysis_overlay_release(analysis_overlay *overlay);

void analysis_overlay_draw(const analysis_overlay *overlay, const analysis *analysis,
                           const region_filter *filter, const overlay_pen *pen,
                           const ring_sprites *rings);

#endif
