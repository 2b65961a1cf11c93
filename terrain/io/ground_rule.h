/* ground_rule.h: the rules that say which of an image's pixels are ground. */
#ifndef SCREE_GROUND_RULE_H
#define SCREE_GROUND_RULE_H

#include <stdint.h>

enum { RULE_NAME_SIZE = 16 };

typedef enum rule_kind {
    RULE_AUTO,
    RULE_LIGHT,
    RULE_DARK,
    RULE_OPAQUE,
    RULE_NOT,
    RULE_HEIGHT
} rule_kind;

typedef struct ground_rule {
    rule_kind kind;
    uint8_t air[3]; /* For RULE_NOT, the colour that is air. */
} ground_rule;

#endif
