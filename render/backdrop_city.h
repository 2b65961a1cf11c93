/* backdrop_city.h: paints rows of distant towers in the place of a theme's ridge.
 *
 * They take their colours from that ridge and from the sky, so they suit any theme. */
#ifndef SCREE_BACKDROP_CITY_H
#define SCREE_BACKDROP_CITY_H

#include "render/backdrop_paint.h"
#include "terrain/layers.h"

/* Whether a world is a city, which it is if it has more than one kind of facade. */
bool backdrop_city_suits(const layout *layout);

/* Whether a city takes the place of this ridge. The furthest of several stays as it is. */
bool backdrop_city_replaces(const theme *theme, int ridge);

/* The band must start all zero. The picture is the same however it is cut into bands. */
void backdrop_city_paint_band(const theme *theme, int ridge, const backdrop_band *band);

#endif
