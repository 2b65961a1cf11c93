/* reports.h: the answers to a script's questions, as JSON. Each returns NULL when memory runs
 * out. */
#ifndef SCREE_REPORTS_H
#define SCREE_REPORTS_H

#include "app/game/game.h"

#include <jansson.h>

json_t *report_state(const game *game);
json_t *report_bodies(const game *game);
json_t *report_probe(const scree_terrain *terrain, vec point);
json_t *report_raycast(const scree_terrain *terrain, vec from, vec to);

/* Traces afresh and leaves the collider alone, so asking cannot change the simulation. */
json_t *report_segments(const scree_terrain *terrain, box area);

#endif
