/* progress_line.h: shows how far the bench has got, on one line of standard error that is rewritten
 * in place. Nothing is printed unless that is a terminal. */
#ifndef SCREE_PROGRESS_LINE_H
#define SCREE_PROGRESS_LINE_H

/* Zero-initialise. */
typedef struct progress_line {
    char shown[64];
} progress_line;

void progress_line_show(progress_line *line, const char *name, double share_done);

/* Call before printing anything else. */
void progress_line_erase(progress_line *line);

#endif
