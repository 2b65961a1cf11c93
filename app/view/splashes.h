/* splashes.h: the spray and the sound of things that meet water, and of water that falls. */
#ifndef SCREE_SPLASHES_H
#define SCREE_SPLASHES_H

#include "app/game/game_state.h"
#include "app/view/particles.h"
#include "app/view/synth.h"

/* Call after each tick. It raises the sounds of water in `sound`, and never lowers them. */
void splashes_tick(particles *particles, synth_controls *sound, const game *game, vec listener);

/* Throws up spray if a blast is in water, or just over it. */
void splashes_blast(particles *particles, synth_controls *sound, const scree_terrain *terrain,
                    vec centre, double radius);

#endif
