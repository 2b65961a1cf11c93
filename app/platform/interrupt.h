/* interrupt.h: turns SIGINT and SIGTERM into a request that every loop polls. */
#ifndef SCREE_INTERRUPT_H
#define SCREE_INTERRUPT_H

#include <stdbool.h>

/* Also makes a closed pipe or a file size limit a write error instead of a death. */
void interrupt_install(void);

bool interrupt_requested(void);

#endif
