/* still_lights.h: the lights that belong to a terrain: its lamps, and its decorations that glow. */
#ifndef SCREE_STILL_LIGHTS_H
#define SCREE_STILL_LIGHTS_H

#include "base/array.h"
#include "render/light/light.h"
#include "terrain/terrain.h"

typedef ARRAY(light) light_list;

/* Replaces the list with the lights that may reach `area`. Those that would be mere specks at this
 * size of pixel are left out. Returns false when out of memory. */
bool still_lights_find(const scree_terrain *terrain, box area, double pixel, light_list *out);

/* Returns the clock at the last change to those lights, or to the ground that can shade them. */
uint64_t still_lights_revision(const scree_terrain *terrain, box area);

#endif
