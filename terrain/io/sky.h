/* sky.h: the `sky` rule, which follows a smooth backdrop down from the top of a picture.
 *
 * Each column keeps an estimate of the sky's colour. The estimate changes only slowly, so it
 * follows a gradient but not an edge. Behind the ground it changes as the open sky in that row
 * does. */
#ifndef SCREE_SKY_H
#define SCREE_SKY_H

#include "terrain/io/image.h"

/* Writes how far each pixel of `area` is from the sky's colour there, into bytes that cover the
 * whole image. */
scree_status sky_measure_distances(const image *source, rect area, uint8_t *distances);

#endif
