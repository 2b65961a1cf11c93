/* navigator.h: keeps a route to a goal up to date while the ground changes, without ever stalling.
 *
 * After an edit, only the stretch of the route that passes it is surveyed and planned again. The
 * whole world is surveyed at the start, and again only if such a repair fails. That survey is
 * spread over many ticks, and meanwhile the route goes as far as can be seen from nearby. */
#ifndef SCREE_NAVIGATOR_H
#define SCREE_NAVIGATOR_H

#include "terrain/analysis/traverse.h"

/* Zero-initialise. Its user advances `reached`, and only reads the rest. */
typedef struct navigator {
    const scree_terrain *terrain;
    double settings[SURVEY_SETTINGS];
    vec goal;
    route route;
    int reached;         /* The index of the waypoint that the traveller is at. */
    bool open_ended;     /* Whether the route stops only because nothing further was surveyed. */
    uint64_t checked_at; /* The terrain's clock when the route was last known to fit the ground. */

    graph floors; /* The graph of the whole world. It is empty while `survey` is making it. */
    survey *survey;
    uint64_t surveyed_at; /* The terrain's clock when that survey began. */

    int64_t work; /* All the surveying done so far, as `survey_work_left` counts it. */
} navigator;

/* Borrows the terrain. There is no route until `navigator_replan` is called. */
void navigator_start(navigator *guide, const scree_terrain *terrain,
                     const double settings[SURVEY_SETTINGS], vec goal);
void navigator_release(navigator *guide);

/* Surveys the whole world now, however long that takes. */
scree_status navigator_survey_all(navigator *guide);

/* Does one tick's share of any survey that is under way. */
scree_status navigator_tick(navigator *guide);

/* Whether the ground has changed, a survey has ended, or an open-ended route is running out. */
bool navigator_is_outdated(const navigator *guide);

/* Brings the route up to date for a traveller at `from`, who has `strayed` if that is off the
 * route. */
scree_status navigator_replan(navigator *guide, vec from, bool strayed);

/* Begins a new survey of the whole world, unless the last is still good or one is under way. */
scree_status navigator_look_further(navigator *guide);

#endif
