/* particles.h: dust, crumbs, smoke, fire and spray that bounce on the field. They are only for
 * show.
 *
 * Each kind has a budget. Once that is reached, each new particle replaces the oldest. */
#ifndef SCREE_PARTICLES_H
#define SCREE_PARTICLES_H

#include "app/view/sprites.h"
#include "base/random.h"
#include "render/theme.h"
#include "terrain/terrain.h"

enum { PARTICLE_BUDGET = 320 }; /* No kind's budget is larger than this. */

typedef enum particle_kind {
    PARTICLE_DUST,
    PARTICLE_CLOUD, /* The dust of a fall of rock, which is larger and lasts longer. */
    PARTICLE_SMOKE,
    PARTICLE_CRUMB,
    PARTICLE_FLAME,
    PARTICLE_FIREBALL,
    PARTICLE_SPARK,
    PARTICLE_FLASH,
    PARTICLE_SPRAY,
    PARTICLE_KINDS
} particle_kind;

/* Particles are drawn in two passes, one before the buggy and one after it. */
typedef enum particle_pass { PARTICLES_BEHIND, PARTICLES_IN_FRONT } particle_pass;

/* The ground that a particle came from. */
typedef struct particle_source {
    int material;        /* This is -1 where no material lies. */
    colour artwork;      /* As terrain_artwork_at gives it. */
    bool is_underground; /* No crust grows there. */
} particle_source;

typedef struct particle {
    vec position, velocity;
    float age, lifetime; /* In seconds. */
    float size, angle, spin;
    float tone; /* A random number from 0 to 1 that varies its colour. */
    particle_source source;
} particle;

/* It is ready to use when it is all zero. */
typedef struct particles {
    particle items[PARTICLE_KINDS][PARTICLE_BUDGET]; /* The oldest of each kind is first. */
    int counts[PARTICLE_KINDS];
    random_stream random;
    particle_source source; /* Newly emitted particles are given this. */
} particles;

/* Makes the particles that follow look like the ground at a point. */
void particles_take_source(particles *particles, const scree_terrain *terrain, vec point);

/* Adds a particle, with a random extra speed of up to `scatter` in any direction. The caller may
 * adjust the particle that is returned, until the next call. */
particle *particles_emit(particles *particles, particle_kind kind, vec position, vec velocity,
                         double scatter);

void particles_step(particles *particles, const scree_terrain *terrain, double wind, double dt);

typedef struct particle_drawing {
    const theme *theme;
    const colour *material_colours;
    const sprites *sprites;
    batch *batch;
    const viewport *view;
    double ahead; /* The time in seconds since the last step. */
} particle_drawing;

/* Draws every kind that belongs to a pass, from back to front. */
void particles_draw_pass(const particles *particles, particle_pass pass,
                         const particle_drawing *on);

#endif
