/* explosion.h: what a blast and a shot look like. */
#ifndef SCREE_EXPLOSION_H
#define SCREE_EXPLOSION_H

#include "app/view/particles.h"

void explosion_show_blast(particles *particles, const scree_terrain *terrain, vec centre,
                          double radius);
void explosion_show_shot(particles *particles, vec muzzle, vec direction);

/* Makes the flames give off smoke. Call it every tick. */
void explosion_smoulder(particles *particles);

#endif
