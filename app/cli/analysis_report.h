/* analysis_report.h: an analysis as JSON, or as a summary for people. */
#ifndef SCREE_ANALYSIS_REPORT_H
#define SCREE_ANALYSIS_REPORT_H

#include "app/game/test_drive.h"
#include "terrain/analysis/region_filter.h"

#include <jansson.h>

typedef struct findings {
    const analysis *analysis;
    const region_filter *filter;
    const test_drive *drive; /* The autopilot's attempt, or NULL if it did not drive. */
    double analysis_ms;
} findings;

/* Returns a new JSON object, which the caller owns, or NULL if memory ran out. */
json_t *findings_describe(const findings *found, bool with_graphs);

/* Prints the summary to standard output. */
void findings_print(const findings *found);

#endif
