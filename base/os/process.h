/* process.h: what the system knows about this run of the program. */
#ifndef SCREE_OS_PROCESS_H
#define SCREE_OS_PROCESS_H

#include <stdbool.h>
#include <stdio.h>

long process_id(void);

/* Whether a person is watching one of the standard streams. */
bool process_has_terminal(FILE *stream);

#endif
