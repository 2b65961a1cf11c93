/* ground_rule.h: the rules that say which of an image's pixels are ground, and their names. */
#ifndef SCREE_GROUND_RULE_H
#define SCREE_GROUND_RULE_H

#include <stdbool.h>
#include <stdint.h>

#define RULE_WORDS "auto|light|dark|opaque|ink|sky|not=RRGGBB,...|unlike=RRGGBB,...|height"

enum { RULE_MOST_COLOURS = 16, RULE_NAME_SIZE = 16 + 7 * RULE_MOST_COLOURS };

typedef enum rule_kind {
    RULE_AUTO,
    RULE_LIGHT,
    RULE_DARK,
    RULE_OPAQUE,
    RULE_NOT,    /* The colours in `air` are air. Noise is allowed for in a lossy image. */
    RULE_UNLIKE, /* The same, but noise is allowed for in any image. */
    RULE_HEIGHT,
    RULE_INK, /* What is darker than the paper around it. */
    RULE_SKY, /* What is not the smooth backdrop that starts at the top. */
} rule_kind;

typedef struct ground_rule {
    rule_kind kind;
    int air_count; /* At least 1 if the rule lists colours, and otherwise 0. */
    uint8_t air[RULE_MOST_COLOURS][3];
} ground_rule;

typedef struct rule_name {
    char text[RULE_NAME_SIZE];
} rule_name;

static inline bool ground_rule_lists_colours(const ground_rule *rule) {
    return rule->kind == RULE_NOT || rule->kind == RULE_UNLIKE;
}

/* Reads one of RULE_WORDS. Returns false for any other text. */
bool ground_rule_parse(const char *text, ground_rule *out);

/* Gives the text that `ground_rule_parse` reads back as the same rule. */
rule_name ground_rule_name(const ground_rule *rule);

/* Adds a colour to those that are air. Returns false if the list is full. */
bool ground_rule_add_air(ground_rule *rule, const uint8_t rgb[3]);

#endif
