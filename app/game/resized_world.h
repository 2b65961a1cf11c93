/* resized_world.h: makes the world that the `resize` command asks for. */
#ifndef SCREE_RESIZED_WORLD_H
#define SCREE_RESIZED_WORLD_H

#include "app/game/game.h"

/* The anchors form a square. They are numbered along its rows, from the bottom left. */
enum { ANCHORS_ACROSS = 3 };

/* Returns the new map, in the texels of the old one. The two coincide at the anchor. */
rect resized_map(const scree_terrain *terrain, int width, int height, int anchor);

/* Copies the game's world onto that map. A course is copied as it was made. */
scree_status resized_world(const game *game, rect map, world *out);

/* Counts the spawn, and the flags, lamps, props and signs, which a smaller map may leave out. */
int resized_count_places(const layout *laid);

#endif
