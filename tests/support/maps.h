/* maps.h: terrains whose shape is known from geometry, and a game to play on them. */
#ifndef SCREE_MAPS_H
#define SCREE_MAPS_H

#include "app/game/game.h"
#include "tests/support/check.h"

#define FLAT_HEIGHT 640.0

/* The density of the texel in column x and row y, from 0 to 255. */
typedef int map_shape(int x, int y);

int map_flat(int x, int y);  /* A hard step at FLAT_HEIGHT, with 32-unit texels. */
int map_hills(int x, int y); /* Smooth, about the same height, repeating every 64 texels. */
int map_solid(int x, int y);
int map_noise(int x, int y);
int map_checkerboard(int x, int y);
int map_barely(int x, int y); /* 127 and 128 at random. */

scree_terrain *map_create(int width, int height, double texel_size, map_shape *shape);
scree_terrain *map_default_level(void);

/* The field, straight from its definition as a sum over the texels. */
double map_reference_field(const scree_terrain *terrain, vec point);

/* The game takes the terrain, and play_end frees both. */
game *play_on(scree_terrain *terrain);
game *play_on_flat(void); /* The map is map_flat, 256 by 64 texels. */
void play_end(game *game);

/* Gives the height of the first ground under (x, 2000). */
double play_floor_at(const game *game, double x);

/* Runs script lines that are parted by ';'. Only `wait` and the game's commands have an effect. */
__attribute__((format(printf, 2, 3))) void play(game *game, const char *format, ...);

vec play_position(const game *game);
vec play_velocity(const game *game);
double play_degrees(const game *game);

#endif
