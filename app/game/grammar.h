/* grammar.h: what commands.def says about each command: its word, help, parameters and traits. */
#ifndef SCREE_GRAMMAR_H
#define SCREE_GRAMMAR_H

#include "app/game/verb.h"
#include "terrain/terrain.h"

#include <stddef.h>

#define COMMAND_MAX_WAIT 1e8       /* This many ticks are nearly five days. */
#define COMMAND_MAX_COORDINATE 1e7 /* This is a little past the edge of the widest world. */

enum { COMMAND_MAX_VALUES = 6, GRAMMAR_USAGE_SIZE = 512 };

typedef enum parameter_kind {
    PARAMETER_NUMBER,
    PARAMETER_WHOLE,
    PARAMETER_CHOICE, /* One word from a list. Its value is its index in that list. */
    PARAMETER_FILE,   /* The rest of the line, optionally in double quotes. */
    PARAMETER_TEXT,   /* The same, but it may be empty, and in quotes a doubled quote is one. */
} parameter_kind;

typedef struct parameter {
    const char *name; /* NULL ends the list of parameters. */
    parameter_kind kind;
    double least, most;
    bool optional;
    double usual; /* The value of an optional parameter that is left out. */
    /* Gives a choice's words from a table, and NULL after the last. A choice without this function
     * lists its words in its name, parted by '|'. */
    const char *(*word_at)(int index);
} parameter;

typedef struct syntax {
    const char *word; /* What is typed to name the command: one to three words. */
    const char *help; /* One sentence. */
    parameter parameters[COMMAND_MAX_VALUES + 1];

    bool changes_game; /* It is recorded. This follows from the kind of row. */
    bool ends_drag;    /* The mouse button is released before it runs. */
    bool is_undo_step; /* Its edits are one undo step, apart from those before and after. */
    bool spoils_race;  /* It does what no racing player can, so the run sets no best time. */
    bool sets_rule;    /* It changes the level's rules, and nothing else. */
    layer_kind stack;  /* For a command on layers, the stack that it works on. */
} syntax;

extern const syntax grammar[VERB_COUNT];

/* Writes how a command is typed, such as "place X Y [ANGLE]". */
void grammar_usage(verb verb, char *line, size_t size);

/* Returns the start of a choice's word and gives its length, or returns NULL past the last. */
const char *grammar_choice(const parameter *choice, int index, int *length);

/* Adds a parameter's name to a string, or for a choice all its words, parted by '|'. */
void grammar_append_parameter(const parameter *described, char *text, size_t size);

#endif
