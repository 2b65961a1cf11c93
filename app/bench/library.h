/* library.h: the bench's `library` line: what a blast costs a game that uses the public API. */
#ifndef SCREE_BENCH_LIBRARY_H
#define SCREE_BENCH_LIBRARY_H

#include "app/platform/display.h"

#include <jansson.h>

/* Makes a level of its own, and adds "library" to the results. */
scree_status bench_library(const display *display, json_t *results);

#endif
