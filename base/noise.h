/* noise.h: seeded gradient noise (Perlin, 2002), which never repeats. */
#ifndef SCREE_NOISE_H
#define SCREE_NOISE_H

#include "base/geometry.h"

#include <stdint.h>

/* Returns a value from -1 to 1. The bumps are about one unit across. */
double noise_at(uint64_t seed, vec point);

#endif
