/* particles.h: dust, crumbs, smoke and fire that bounce on the field. They are only for show.
 *
 * Each kind has a budget: when it is reached, new ones replace the oldest. */
#ifndef SCREE_PARTICLES_H
#define SCREE_PARTICLES_H

#include "app/view/sprites.h"
#include "base/random.h"
#include "render/io/theme_file.h"
#include "terrain/terrain.h"

enum { PARTICLE_BUDGET = 320 }; /* The most that any one kind has. */

/* In the order in which they are drawn. The buggy comes after the smoke. */
typedef enum particle_kind {
    PARTICLE_DUST,
    PARTICLE_SMOKE,
    PARTICLE_CRUMB,
    PARTICLE_FLAME,
    PARTICLE_FIREBALL,
    PARTICLE_SPARK,
    PARTICLE_FLASH,
    PARTICLE_KINDS
} particle_kind;

typedef struct particle {
    vec position, velocity;
    float age, lifetime; /* Seconds. */
    float size, angle, spin;
    float tone;   /* From 0 to 1: which of the ground's colours it has. */
    int material; /* That it came from, or -1 for the plain ground. */
} particle;

/* Zero-initialise. */
typedef struct particles {
    particle items[PARTICLE_KINDS][PARTICLE_BUDGET]; /* Oldest first. */
    int counts[PARTICLE_KINDS];
    random_stream random;
    int material; /* For those emitted next. */
} particles;

/* `scatter` is the most that is added to the velocity, in any direction. The result may be
 * adjusted until the next call. */
particle *particles_emit(particles *particles, particle_kind kind, vec position, vec velocity,
                         double scatter);

void particles_step(particles *particles, const scree_terrain *terrain, double wind, double dt);

/* `ahead` is the time since the last step. */
void particles_draw(const particles *particles, particle_kind kind, const theme *theme,
                    const colour *material_colours, const sprites *sprites, batch *batch,
                    double ahead);

#endif
