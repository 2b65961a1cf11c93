/* bench.h: --bench. docs/performance.md describes the method. */
#ifndef SCREE_BENCH_H
#define SCREE_BENCH_H

#include "app/session/session.h"

#define BENCH_PARTS "surface, drive, dig, blast, caves, physics, scale, generate, analyze"

bool bench_has_part(const char *name);

scree_status bench_run(session *session);

#endif
