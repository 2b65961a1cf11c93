/* analysis.h: answers a level maker's questions about a terrain: its open spaces, and the way
 * through. */
#ifndef SCREE_ANALYSIS_H
#define SCREE_ANALYSIS_H

#include "terrain/analysis/chokes.h"
#include "terrain/analysis/culls.h"

typedef struct analysis_def {
    double settings[SURVEY_SETTINGS]; /* There is a route only if both its ends are set. */
    bool with_medial;
    cull_list culls;
    const relief *land; /* Makes it a view from above, of which the terrain is the mask. */
} analysis_def;

typedef struct analysis {
    analysis_def def;
    clearance clearance;
    regions regions;
    choke_list chokes;
    graph medial, traversability;
    bool has_route;
    route route;
} analysis;

analysis_def analysis_default_def(void);

/* Borrows the terrain and the land. Release the result even on failure. */
scree_status analysis_run(const scree_terrain *terrain, const analysis_def *def, analysis *out);

/* Frees what is as large as the terrain, and with it the need for the terrain. */
void analysis_release_maps(analysis *analysis);
void analysis_release(analysis *analysis);

static inline bool analysis_buggy_fits(const analysis *analysis, const choke *gap) {
    return 2 * gap->radius >= analysis->def.settings[SURVEY_HEADROOM];
}

#endif
