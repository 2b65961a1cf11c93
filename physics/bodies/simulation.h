/* simulation.h: a Chipmunk space in which nothing passes through the terrain or its frame.
 *
 * Chipmunk has no continuous collision, so a step is cut into substeps in which no body travels
 * more than a few units, and speeds are capped so that the number of substeps is bounded. */
#ifndef SCREE_SIMULATION_H
#define SCREE_SIMULATION_H

#include "physics/collider.h"
#include "terrain/gravity.h"

#define SIMULATION_MAX_SPEED 20000.0 /* Units per second. */
/* A body that falls through an open floor is gone once it is below this height. */
#define SIMULATION_ABYSS (-400.0)

enum { SIMULATION_WALLS = 4 };

typedef struct simulation {
    const scree_terrain *terrain;
    cpSpace *space;
    scree_collider *collider;
    cpShape *walls[SIMULATION_WALLS];
} simulation;

/* This is called before every substep to set forces, because Chipmunk clears them after each
 * one. */
typedef void simulation_forces(void *context);

/* Borrows the terrain. Remove and free the bodies that you added before destroying the
 * simulation. */
scree_status simulation_create(const scree_terrain *terrain, simulation **made);
void simulation_destroy(simulation *simulation);

/* Advances the space by `dt` seconds. `apply_forces` may be NULL. */
scree_status simulation_step(simulation *simulation, double dt, simulation_forces *apply_forces,
                             void *context);

#endif
