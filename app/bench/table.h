/* table.h: prints the bench's results for people. */
#ifndef SCREE_TABLE_H
#define SCREE_TABLE_H

#include "base/status.h"

#include <jansson.h>

scree_status bench_print_table(const json_t *results);

#endif
