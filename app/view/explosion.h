/* explosion.h: what a blast, a shot and the crash of a rock look like. */
#ifndef SCREE_EXPLOSION_H
#define SCREE_EXPLOSION_H

#include "app/view/particles.h"
#include "terrain/edit/brush.h"

void explosion_show_blast(particles *particles, const scree_terrain *terrain, vec centre,
                          double radius);
void explosion_show_shot(particles *particles, vec muzzle, vec direction);

/* Raises a cloud of dust and chips that fills a capsule. */
void explosion_show_dust(particles *particles, const scree_terrain *terrain, capsule where);

/* Makes the flames give off smoke. Call it every tick. */
void explosion_smoulder(particles *particles);

#endif
