/* help.h: --help. */
#ifndef SCREE_HELP_H
#define SCREE_HELP_H

void help_print(void);

#endif
