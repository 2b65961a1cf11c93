/* script.h: runs the script that the options name, a line at a time: headless as fast as it will
 * go, or in a window in real time. */
#ifndef SCREE_SCRIPT_H
#define SCREE_SCRIPT_H

#include "app/session/session.h"

/* Stops at the first bad line; the message starts with the file and the line number. */
scree_status script_run(session *session);

#endif
