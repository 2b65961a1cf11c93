/* gravity.h: the one pull under which bodies, shells, water and loose ground all fall. */
#ifndef SCREE_GRAVITY_H
#define SCREE_GRAVITY_H

#define WORLD_GRAVITY 1200.0 /* World units per second squared. */

#endif
