/* editor.h: works the tool in hand as the pointer is pressed, dragged and released.
 *
 * A dragged brush dabs by distance and a held one by tick, so an edit does not depend on the frame
 * rate or the mouse's. All of it is part of the open undo step. */
#ifndef SCREE_EDITOR_H
#define SCREE_EDITOR_H

#include "app/editor/tools.h"

/* Returns the kind of layer that the tool with this index paints, or LAYER_KINDS for none. */
layer_kind editor_kind_of(int tool_index);

/* Returns the radius of the smallest brush that cuts ground wherever it falls among the texels. */
double editor_least_radius(const scree_terrain *terrain);

/* Returns the least radius of the tool in hand. A mask may be finer than the ground. */
double editor_least_radius_of_tool(const editor *editor, const scree_terrain *terrain);

/* Gives the brush the radius that was asked for, or the tool's least if that is more. */
void editor_fit_brush(editor *editor, const scree_terrain *terrain);

/* Returns where a dab at the pointer lands, which for some tools is on the floor near it. */
vec editor_aim(const editor *editor, const scree_terrain *terrain, vec pointer);

/* Each of these also lifts the buggy out of any ground that the tool has put on it. */
scree_status editor_press(game *game, vec point);
scree_status editor_move(game *game, vec point);
scree_status editor_release(game *game);
scree_status editor_tick(game *game);

#endif
