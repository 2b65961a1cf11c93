#include "terrain/analysis/analysis.h"

#include "terrain/analysis/medial.h"
#include "terrain/analysis/region_scores.h"
#include "terrain/analysis/traverse.h"

#include <stdlib.h>

analysis_def analysis_default_def(void) {
    analysis_def def = {.with_medial = true};
    survey_defaults(def.settings);
    return def;
}

static void describe_regions(analysis *done) {
    air_region *list = done->regions.list.items;
    for (int i = 0; i < done->regions.list.count; i++) {
        list[i].height = list[i].lowest_neighbour =
            relief_height_at(done->def.land, list[i].centre);
    }
    for (int i = 0; i < done->chokes.count; i++) {
        const choke *gap = &done->chokes.items[i];
        for (int side = 0; side < 2; side++) {
            air_region *each = &list[gap->regions[side]];
            each->lowest_neighbour = fmin(each->lowest_neighbour, list[gap->regions[!side]].height);
            each->widest_exit = fmax(each->widest_exit, gap->radius);
        }
    }
    const score_inputs inputs = {&done->clearance, &done->regions, done->def.settings,
                                 done->def.land};
    for (int i = 0; i < done->regions.list.count; i++) {
        for (int j = 0; j < attribute_count; j++) {
            list[i].attributes[j] = clamp(attributes[j].measure(&inputs, &list[i]), 0, 1);
        }
    }
}

static scree_status find_way(const scree_terrain *terrain, analysis *out) {
    const double *settings = out->def.settings;
    const vec from = {settings[SURVEY_FROM_X], settings[SURVEY_FROM_Y]},
              to = {settings[SURVEY_TO_X], settings[SURVEY_TO_Y]};
    out->has_route = !isnan(from.x) && !isnan(to.x);
    if (out->def.land) {
        double spacing = 0;
        TRY(relief_connect(terrain, &out->traversability, &spacing));
        if (out->has_route) {
            TRY(graph_find_route(&out->traversability, from, to, spacing, &out->route));
        }
        return status_ok();
    }
    TRY(traverse_connect(terrain, settings, &out->traversability));
    if (out->has_route) {
        TRY(traverse_find_route(terrain, &out->traversability, from, to, &out->route));
    }
    return status_ok();
}

scree_status analysis_run(const scree_terrain *terrain, const analysis_def *def, analysis *out) {
    *out = (analysis){.def = *def};
    TRY(clearance_measure(terrain, &out->clearance));
    TRY(regions_find(&out->clearance, &out->regions));
    TRY(chokes_find(&out->clearance, &out->regions, &out->chokes));
    describe_regions(out);
    if (def->with_medial) {
        TRY(medial_trace(&out->clearance, &out->medial));
    }
    TRY(culls_apply(&out->medial, &def->culls, def->settings, def->land));
    return find_way(terrain, out);
}

void analysis_release_maps(analysis *analysis) {
    clearance_release(&analysis->clearance);
    free(analysis->regions.labels);
    analysis->regions.labels = NULL;
}

void analysis_release(analysis *released) {
    analysis_release_maps(released);
    free(released->regions.list.items);
    free(released->chokes.items);
    graph_release(&released->medial);
    graph_release(&released->traversability);
    free(released->route.points.items);
    *released = (analysis){0};
}
