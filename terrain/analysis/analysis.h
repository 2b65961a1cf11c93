/* analysis.h: answers a level maker's questions about a terrain: where its open spaces are, and
 * whether there is a way through. */
#ifndef SCREE_ANALYSIS_H
#define SCREE_ANALYSIS_H

#include "terrain/analysis/chokes.h"
#include "terrain/analysis/culls.h"

typedef struct analysis_def {
    double settings[SURVEY_SETTINGS]; /* A route is looked for only if both of its ends are set. */
    bool with_medial;
    cull_list culls;
    /* If set, the map is seen from above, and the terrain must be this land's mask from
     * `relief_mask`. */
    const relief *land;
} analysis_def;

typedef struct analysis {
    analysis_def def;
    clearance clearance;
    regions regions;
    choke_list chokes;
    graph medial, traversability;
    bool has_route;
    route route;
    /* If the route is that of a recorded run, this is its time in seconds. Otherwise it is 0. */
    double proof_seconds;
} analysis;

analysis_def analysis_default_def(void);

/* Borrows the terrain and the land. Release `out` even on failure. */
scree_status analysis_run(const scree_terrain *terrain, const analysis_def *def, analysis *out);

/* Frees the arrays that have an entry for each texel. The rest of the analysis stays usable, and no
 * longer needs the terrain. */
void analysis_release_maps(analysis *analysis);
void analysis_release(analysis *analysis);

static inline bool analysis_buggy_fits(const analysis *analysis, const choke *gap) {
    return 2 * gap->radius >= analysis->def.settings[SURVEY_HEADROOM];
}

#endif
