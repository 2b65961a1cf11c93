/* editor_overlay.h: the marks that only the editor draws in the world. */
#ifndef SCREE_EDITOR_OVERLAY_H
#define SCREE_EDITOR_OVERLAY_H

#include "app/view/overlay.h"

/* Marks the spawn and the signs, and draws the tool's cursor at the pointer. */
void editor_overlay_draw(const overlay_pen *pen, const game *game, vec pointer);

#endif
