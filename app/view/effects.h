/* effects.h: watches the game, and turns what happens in it into particles and sound. */
#ifndef SCREE_EFFECTS_H
#define SCREE_EFFECTS_H

#include "app/game/game.h"
#include "app/view/particles.h"
#include "app/view/synth.h"

/* Zero-initialise. */
typedef struct effects {
    particles particles;
    synth_controls sound; /* Whoever plays it clears the one-off parts. */
    uint64_t events_seen;
    double shake; /* From 0 to 1. */

    struct {
        bool touching;
        vec velocity;
    } parts[BUGGY_WHEELS + 1]; /* A tick ago: the wheels, then the chassis. */
} effects;

/* Call after each of the game's ticks. `listener` is the middle of the view. */
void effects_tick(effects *effects, const game *game, vec listener);

/* How far blasts have knocked the view aside. */
vec effects_shake(const effects *effects, const game *game);

/* The time since the particles last moved; they take several ticks at once. */
double effects_lag_seconds(const game *game, double blend);

#endif
