/* grammar.h: each command's name and the values that it takes. */
#ifndef SCREE_GRAMMAR_H
#define SCREE_GRAMMAR_H

#include "app/game/command.h"

typedef enum parameter_kind {
    PARAMETER_NUMBER,
    PARAMETER_WHOLE,
    PARAMETER_CHOICE, /* One of the words in its name, which are parted by '|'. */
    PARAMETER_FILE,   /* The rest of the line, optionally in double quotes. */
} parameter_kind;

typedef struct parameter {
    const char *name; /* NULL ends the list. */
    parameter_kind kind;
    double least, most;
    bool optional;
} parameter;

typedef struct syntax {
    const char *name; /* One word, or two. */
    parameter parameters[COMMAND_MAX_VALUES + 1];
} syntax;

extern const syntax grammar[VERB_COUNT];

#endif
