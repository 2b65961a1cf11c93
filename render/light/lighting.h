/* lighting.h: the light in one view, as three sheets that the terrain shader and sprites read.
 *
 * The darkness and the still lights change only with the terrain, so they are baked into colour
 * pages. The moving lights are cast again in every frame. A sheet of lights holds a gain, and a
 * colour is multiplied by one plus that. Lights add nothing where there is full daylight. */
#ifndef SCREE_LIGHTING_H
#define SCREE_LIGHTING_H

#include "render/light/daylight.h"
#include "render/light/light_cast.h"
#include "render/light/still_lights.h"
#include "render/theme.h"

#define LIGHTING_MOST_GAIN 6.0F /* This is the gain at which a sheet's byte is 255. */

typedef enum lighting_use {
    LIGHTING_OFF, /* Everything is in plain daylight. */
    /* A terrain with artwork is lit only if its maker has asked for darkness. */
    LIGHTING_UNLESS_PAINTED,
    LIGHTING_ON,
} lighting_use;

typedef struct lighting {
    const theme *theme; /* Borrowed. */
    lighting_use use;
    uint8_t has_holes;        /* As in `materials`. */
    light_list moving_lights; /* The owner sets these three. */

    light_sheet darkness, still, moving;
    light_sheet none; /* This one is always blank. */
    uint64_t version; /* It rises whenever the first two sheets are made again. */
    /* What those were made for. The pixel is 0 if they must be made again. */
    box area;
    double pixel;
    uint64_t clock;
    bool moving_has_still;
    bool is_dim;  /* Whether any air in the area is darker than plain daylight. */
    box dim_area; /* If so, all of that air lies in here. */

    light_list still_lights;
    daylight_scratch daylight;
    light_cast cast;
    ARRAY(colour) sums;
    ARRAY(float) row;
} lighting;

/* `made` must be zeroed. This and the updates bind textures to the active unit. */
void lighting_init(lighting *made, const theme *theme);
void lighting_release(lighting *lighting);

static inline bool lighting_applies(const lighting *lighting, const scree_terrain *terrain) {
    return lighting->use == LIGHTING_ON ||
           (lighting->use == LIGHTING_UNLESS_PAINTED && terrain_has_darkness(terrain));
}

/* Call when another terrain is to be drawn. */
void lighting_forget(lighting *lighting);

/* Brings the darkness and the still lights up to date for an area. `pixel` is in world units. */
scree_status lighting_update_still(lighting *lighting, const scree_terrain *terrain, box area,
                                   double pixel);

/* Casts the moving lights, within the area of the last update. Their sheet then holds their gain
 * over what colour pages show, or with `adds_still`, that of all the lights together. */
scree_status lighting_update_moving(lighting *lighting, const scree_terrain *terrain, box area,
                                    bool adds_still);

/* A hash of the darkness and the still lights in an area. It is 0 where they have no effect. */
uint64_t lighting_hash(const lighting *lighting, box area);

/* Returns what multiplies the colour of a sprite at a point. */
colour lighting_at(const lighting *lighting, vec point);

size_t lighting_texture_bytes(const lighting *lighting);

#endif
