/* rules.h: what a maker says about a level: its words, the tools and budgets that a player has, the
 * medal times, and the crates, balls and signs that belong to it.
 *
 * Rules are plain data in the terrain's layout, so they are undone, copied and saved with it.
 * Zeroed rules say nothing and allow everything. The game enforces them, in app/game/referee.h. */
#ifndef SCREE_RULES_H
#define SCREE_RULES_H

#include "base/geometry.h"
#include "base/status.h"

#include <stdint.h>

/* The longest texts, in characters. A character takes up to four bytes of UTF-8. */
enum { RULES_LONGEST_NAME = 40, RULES_LONGEST_LINE = 120 };
enum { RULES_NAME_SIZE = 4 * RULES_LONGEST_NAME + 1, RULES_LINE_SIZE = 4 * RULES_LONGEST_LINE + 1 };
enum { RULES_MOST_PROPS = 64, RULES_MOST_SIGNS = 16, RULES_MOST_SHELLS = 999 };
#define RULES_LEAST_DIGGING 1.0
#define RULES_MOST_DIGGING 1e9
#define RULES_LEAST_SECONDS 0.01
#define RULES_MOST_SECONDS 3600.0

/* The things that a player can use in play. A course's identity depends on these numbers. */
typedef enum play_tool {
    PLAY_DIG = 0,
    PLAY_PULL = 1,  /* Pulling ground up. */
    PLAY_CARRY = 2, /* Carrying the buggy, or a falling rock, with the pointer. */
    PLAY_CANNON = 3,
    PLAY_CRATES = 4, /* Dropping crates, and carrying them. */
    PLAY_BALLS = 5,
    PLAY_SCREE = 6,
    PLAY_WATER = 7,
    PLAY_AUTOPILOT = 8,
    PLAY_TOOLS
} play_tool;

/* A better medal has a greater number. */
typedef enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_KINDS } medal;

typedef enum prop_kind { PROP_CRATE, PROP_BALL } prop_kind;

typedef struct level_prop {
    prop_kind kind;
    vec position;
} level_prop;

/* A line that is shown while the buggy is near. It may name a key, as in "Hold {drive}". */
typedef struct level_sign {
    vec position;
    char text[RULES_LINE_SIZE];
} level_sign;

typedef struct rules {
    char title[RULES_NAME_SIZE], author[RULES_NAME_SIZE], hint[RULES_LINE_SIZE];
    char theme[RULES_NAME_SIZE]; /* The name of a built-in theme, or empty. */
    unsigned forbidden;          /* A bit for each play_tool. */
    double dig_budget;      /* The square units that may be dug or pulled up, or 0 for no limit. */
    int shell_budget;       /* 0 means no limit. */
    bool needs_checkpoints; /* The finish counts only once every checkpoint has been passed. */
    /* The longest time that earns each medal. They are all 0 in a level with no medals. */
    double medal_seconds[MEDAL_KINDS];
    level_prop props[RULES_MOST_PROPS];
    int prop_count;
    level_sign signs[RULES_MOST_SIGNS];
    int sign_count;
} rules;

/* These give the words that scripts, files and reports use, such as "cannon", "gold" and
 * "crate". */
const char *play_tool_word(play_tool tool);
const char *medal_word(medal medal);
const char *prop_kind_word(prop_kind kind);

static inline play_tool play_tool_of_prop(prop_kind kind) {
    return kind == PROP_CRATE ? PLAY_CRATES : PLAY_BALLS;
}

static inline bool rules_allow(const rules *rules, play_tool tool) {
    return !(rules->forbidden >> tool & 1);
}

/* Whether the maker has forbidden a tool or set a budget. */
static inline bool rules_limit_tools(const rules *rules) {
    return rules->forbidden != 0 || rules->dig_budget > 0 || rules->shell_budget > 0;
}

static inline bool rules_have_medals(const rules *rules) {
    return rules->medal_seconds[MEDAL_BRONZE] > 0;
}

/* Returns the best medal that a fair run of this length earns. */
medal rules_medal(const rules *rules, double seconds);

/* Fails, and changes nothing, if a better medal has a longer time. */
scree_status rules_set_medals(rules *rules, double gold, double silver, double bronze);

/* Copies a text into a field of `size` bytes, which is RULES_NAME_SIZE or RULES_LINE_SIZE. Fails,
 * and changes nothing, if it is too long, is not UTF-8 or has a control character. */
scree_status rules_set_text(char *field, size_t size, const char *text);

/* Each returns the index of the one that is nearest to a point, or -1 if none is within `range`. */
int rules_find_prop(const rules *rules, vec point, double range);
int rules_find_sign(const rules *rules, vec point, double range);

/* Each of these folds some of the rules into a hash, which stays as it was if none of those is set:
 * the props, all that bears on a race, and everything. */
uint64_t rules_props_hash(const rules *rules, uint64_t hash);
uint64_t rules_race_hash(const rules *rules, uint64_t hash);
uint64_t rules_hash(const rules *rules, uint64_t hash);

static inline bool rules_are_set(const rules *rules) {
    return rules_hash(rules, 0) != 0;
}

#endif
