/* scene_lights.h: the moving lights of a scene: the buggy's lamps, flashes, flames and shells. */
#ifndef SCREE_SCENE_LIGHTS_H
#define SCREE_SCENE_LIGHTS_H

#include "app/view/scene.h"
#include "render/light/lighting.h"

enum { SCENE_MOST_LIGHTS = 24 };

/* Lists the lights that can show in `seen`, the most important first, and returns how many there
 * are. `buggy` is NULL if there is none. `lag` is as for draw_debris. */
int scene_lights_list(const scene *scene, const drawn_buggy *buggy, box seen, double lag,
                      light out[SCENE_MOST_LIGHTS]);

#endif
