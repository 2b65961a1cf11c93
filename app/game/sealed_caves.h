/* sealed_caves.h: puts a back wall behind the caves of a map that has none, such as a drawn one.
 *
 * The sky would otherwise show deep under the ground, and light it. A cave is air that is joined to
 * neither the map's frame nor its largest open space. */
#ifndef SCREE_SEALED_CAVES_H
#define SCREE_SEALED_CAVES_H

#include "terrain/terrain.h"

/* Does nothing to a terrain that has some wall, or artwork. The wall that it makes is implied by
 * the density, so until it is changed it is neither saved nor part of `terrain_hash`. */
scree_status sealed_caves_back(scree_terrain *terrain);

#endif
