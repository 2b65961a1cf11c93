/* water_falls.h: moves the water that is in the air: drops, falling spans, and leaks from water
 * whose floor has been dug away. */
#ifndef SCREE_WATER_FALLS_H
#define SCREE_WATER_FALLS_H

#include "terrain/flow/water_work.h"

/* Moves every drop by one step. */
void water_move_drops(water_work *work);

/* Moves a strip's falling spans by one step, and lets its hanging spans leak. */
void water_fall_in_strip(water_work *work, water_strip *strip);

/* Sets a drop going. If there are too many already, it goes straight into `below`. */
void water_release_drop(water_work *work, drop_record drop, span *below);

#endif
