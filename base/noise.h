/* noise.h: seeded gradient noise (Perlin, 2002), which never repeats. */
#ifndef SCREE_NOISE_H
#define SCREE_NOISE_H

#include "base/geometry.h"

#include <stdint.h>

/* Within -1 and 1, with bumps about one unit across. */
double noise_at(uint64_t seed, vec point);

#endif
