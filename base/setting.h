/* setting.h: a named number with a range, from which its option, help line and slider are made. */
#ifndef SCREE_SETTING_H
#define SCREE_SETTING_H

#include "base/status.h"

#include <stdbool.h>

/* Two neighbouring rows of a table that have the same name are a pair, such as a width and a
 * height, and are set by one option. */
typedef struct setting_def {
    const char *name;  /* The command line's option, without the dashes. */
    const char *label; /* The text beside its slider. */
    double least, most, usual;
    double step; /* The slider's step. If it is 1 or more, the value must be a whole number. */
    const char *help;
} setting_def;

/* Refuses a value that is out of range, with a message that gives the range. */
scree_status setting_check(const setting_def *def, double value);

#endif
