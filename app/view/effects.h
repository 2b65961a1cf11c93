/* effects.h: watches the game, and turns what happens in it into particles and sound. */
#ifndef SCREE_EFFECTS_H
#define SCREE_EFFECTS_H

#include "app/game/game.h"
#include "app/view/particles.h"
#include "app/view/synth.h"

/* It is ready to use when it is all zero. */
typedef struct effects {
    particles particles;
    synth_controls sound; /* Whoever plays this must then call synth_clear_one_offs. */
    uint64_t events_seen;
    double shake; /* How hard the view is shaking, from 0 to 1. */

    /* The state of each wheel, and then of the chassis, one tick ago. */
    struct {
        bool touching;
        vec velocity;
    } parts[BUGGY_WHEELS + 1];
} effects;

/* Call after each of the game's ticks. `listener` is the middle of the view. */
void effects_tick(effects *effects, const game *game, vec listener);

/* How far blasts have knocked the view aside. */
vec effects_shake(const effects *effects, const game *game);

/* The time since the particles last moved. They move only once in every few ticks. */
double effects_lag_seconds(const game *game, double blend);

#endif
