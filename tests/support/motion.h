/* motion.h: watches a game for bodies that are too fast, or inside each other. */
#ifndef SCREE_MOTION_H
#define SCREE_MOTION_H

#include "app/game/game.h"

#define MOTION_FREE_SPEED 1500.0 /* Any speed up to this needs no explanation. */

/* The speed rule. Zero-initialise.
 *
 * A body's head is the height that its speed could lift it to. Falling leaves that unchanged, so
 * the greatest head that any body has been given bounds the speed at every height. */
typedef struct speed_rule {
    double head;
    double worst_speed, worst_share; /* The speed that came nearest to its limit, and how near. */
} speed_rule;

/* Accepts the bodies' heights and speeds as given. Call it after a command, which may have thrown,
 * blasted, made or moved them. */
void speed_rule_accept(speed_rule *rule, const game *game);

/* Runs one tick, and notes how near each body comes to its limit. */
void speed_rule_tick(speed_rule *rule, game *game);

/* The depth of the deepest overlap between two moving bodies, found by trying every pair. */
double motion_deepest_overlap(const game *game);

#endif
