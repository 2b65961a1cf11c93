/* script.h: runs a script a line at a time: headless as fast as it will go, or in a window in real
 * time. */
#ifndef SCREE_SCRIPT_H
#define SCREE_SCRIPT_H

#include "app/session/session.h"

/* Stops at the first bad line. The message then starts with the file and the line's number. */
scree_status script_run(const session_def *def);

#endif
