/* world_data.h: everything that is kept about a level, as it is held in memory. */
#ifndef SCREE_WORLD_DATA_H
#define SCREE_WORLD_DATA_H

#include "base/os/file.h"
#include "terrain/io/ghost.h"
#include "terrain/io/reading.h"
#include "terrain/terrain.h"

typedef struct world {
    scree_terrain *terrain; /* The world owns its terrain. */

    /* The name of the rule that read its image. It is empty if the world came from a world file. */
    char rule[RULE_NAME_SIZE];
    image_reading reading; /* How its image was read, if it came from one. */
    /* The text of the keys that other tools added to it, which saving keeps, or NULL. */
    struct json_t *custom_keys;
    ghost *best; /* The best run on its course, or NULL. */
} world;

/* Encodes the density as a PNG, with a mark that makes it reopen with the same texels and texel
 * size. */
scree_status world_encode_density(const world *source, blob *out);

/* Makes a cheap copy. `grid_snapshot` gives the rules for using it on another thread. */
scree_status world_snapshot(const world *source, world *out);

void world_release(world *world);

static inline bool world_is_from_image(const world *world) {
    return world->rule[0] != '\0';
}

#endif
