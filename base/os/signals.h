/* signals.h: turns SIGINT, SIGTERM and SIGHUP into a request to stop, which the program polls. */
#ifndef SCREE_SIGNALS_H
#define SCREE_SIGNALS_H

#include <stdbool.h>

void signals_catch_stop(void);

/* Makes a closed pipe or a file size limit a write error instead of a death. */
void signals_report_write_errors(void);

bool signals_stop_requested(void);

#endif
