/* setting.h: a named number with a range, from which its option, help line and slider are made. */
#ifndef SCREE_SETTING_H
#define SCREE_SETTING_H

#include "base/status.h"

#include <stdbool.h>

/* In a table, two in a row with one name are a pair, such as a size. */
typedef struct setting_def {
    const char *name;  /* Of its option. */
    const char *label; /* Of its slider. */
    double least, most, usual;
    double step; /* Of its slider. At 1 or more, the value must be whole. */
    const char *help;
} setting_def;

/* Refuses a value out of range, naming the range. */
scree_status setting_check(const setting_def *def, double value);

#endif
