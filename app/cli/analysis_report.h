/* analysis_report.h: an analysis as JSON, or as a summary for people. */
#ifndef SCREE_ANALYSIS_REPORT_H
#define SCREE_ANALYSIS_REPORT_H

#include "app/game/test_drive.h"
#include "terrain/analysis/attributes.h"

#include <jansson.h>

typedef struct findings {
    const analysis *analysis;
    const region_filter *filter;
    const test_drive *drive; /* NULL if there was none. */
    double analysis_ms;
} findings;

/* NULL when out of memory. */
json_t *findings_describe(const findings *found, bool with_graphs);

void findings_print(const findings *found);

#endif
