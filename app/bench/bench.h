/* bench.h: --bench. docs/performance.md describes the method. */
#ifndef SCREE_BENCH_H
#define SCREE_BENCH_H

#include "app/session/session.h"

typedef struct bench_def {
    const char *only; /* The one scene or part to run, or NULL for the usual ones. */
    int frames;       /* The frames in each scene, or 0 for the usual number. */
    bool json;
} bench_def;

/* The name of the scene or part at `index`, or NULL past the last. */
const char *bench_name_at(int index);

/* Lists those names, parted by commas. */
void bench_list_names(char *text, size_t size);

scree_status bench_run(const session_def *session, const bench_def *def);

#endif
