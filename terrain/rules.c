#include "terrain/rules.h"

#include "base/random.h"
#include "base/utf8.h"

/* A time is shown cut to the hundredth of a second, and one that reads as the medal's earns it. */
#define SHOWN_SLACK 0.0099

const char *play_tool_word(play_tool tool) {
    static const char *const words[PLAY_TOOLS] = {
        [PLAY_DIG] = "dig",       [PLAY_PULL] = "pull",     [PLAY_CARRY] = "carry",
        [PLAY_CANNON] = "cannon", [PLAY_CRATES] = "crates", [PLAY_BALLS] = "balls",
        [PLAY_SCREE] = "scree",   [PLAY_WATER] = "water",   [PLAY_AUTOPILOT] = "autopilot"};
    return words[tool];
}

const char *medal_word(medal medal) {
    static const char *const words[MEDAL_KINDS] = {[MEDAL_NONE] = "none",
                                                   [MEDAL_BRONZE] = "bronze",
                                                   [MEDAL_SILVER] = "silver",
                                                   [MEDAL_GOLD] = "gold"};
    return words[medal];
}

const char *prop_kind_word(prop_kind kind) {
    return kind == PROP_CRATE ? "crate" : "ball";
}

medal rules_medal(const rules *rules, double seconds) {
    medal earned = rules_have_medals(rules) ? MEDAL_GOLD : MEDAL_NONE;
    while (earned != MEDAL_NONE && seconds > rules->medal_seconds[earned] + SHOWN_SLACK) {
        earned--;
    }
    return earned;
}

scree_status rules_set_medals(rules *rules, double gold, double silver, double bronze) {
    if (gold > silver || silver > bronze) {
        return status_fail(
            SCREE_BAD_DATA,
            "gold must take no longer than silver, and silver no longer than bronze");
    }
    rules->medal_seconds[MEDAL_GOLD] = gold;
    rules->medal_seconds[MEDAL_SILVER] = silver;
    rules->medal_seconds[MEDAL_BRONZE] = bronze;
    return status_ok();
}

scree_status rules_set_text(char *field, size_t size, const char *text) {
    const size_t longest = (size - 1) / UTF8_MOST_BYTES;
    size_t count = 0;
    for (const char *at = text; *at; count++) {
        const char *start = at;
        const uint32_t code = utf8_next(&at);
        if (code == UTF8_REPLACEMENT && at == start + 1) {
            return status_fail(SCREE_BAD_DATA, "the text is not valid UTF-8");
        }
        if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
            return status_fail(SCREE_BAD_DATA, "the text has the control character U+%04X",
                               (unsigned)code);
        }
    }
    if (count > longest) {
        return status_fail(SCREE_TOO_LARGE, "the text has %zu characters, and the limit is %zu",
                           count, longest);
    }
    memmove(field, text, strlen(text) + 1);
    return status_ok();
}

/* Narrows the range to the place, if that is within it. */
static bool is_nearer(vec point, vec place, double *range) {
    const double distance = vec_distance(point, place);
    *range = fmin(*range, distance);
    return distance == *range;
}

int rules_find_prop(const rules *rules, vec point, double range) {
    int nearest = -1;
    for (int i = 0; i < rules->prop_count; i++) {
        nearest = is_nearer(point, rules->props[i].position, &range) ? i : nearest;
    }
    return nearest;
}

int rules_find_sign(const rules *rules, vec point, double range) {
    int nearest = -1;
    for (int i = 0; i < rules->sign_count; i++) {
        nearest = is_nearer(point, rules->signs[i].position, &range) ? i : nearest;
    }
    return nearest;
}

/* `slot` tells one field from another that has the same text. */
static uint64_t hash_text(uint64_t hash, uint64_t slot, const char *text) {
    return *text ? hash_bytes(hash_mix(hash, slot), (const uint8_t *)text, strlen(text)) : hash;
}

uint64_t rules_props_hash(const rules *rules, uint64_t hash) {
    for (int i = 0; i < rules->prop_count; i++) {
        hash = hash_vec(hash_mix(hash, rules->props[i].kind), rules->props[i].position);
    }
    return hash;
}

uint64_t rules_race_hash(const rules *rules, uint64_t hash) {
    if (rules_limit_tools(rules) || rules->needs_checkpoints) {
        hash = hash_double(hash_mix(hash, rules->forbidden), rules->dig_budget);
        hash = hash_point(hash, rules->shell_budget, rules->needs_checkpoints);
    }
    return rules_props_hash(rules, hash);
}

uint64_t rules_hash(const rules *rules, uint64_t hash) {
    hash = hash_text(hash_text(rules_race_hash(rules, hash), 1, rules->title), 2, rules->author);
    hash = hash_text(hash_text(hash, 3, rules->hint), 4, rules->theme);
    for (int i = 0; rules_have_medals(rules) && i < MEDAL_KINDS; i++) {
        hash = hash_double(hash, rules->medal_seconds[i]);
    }
    for (int i = 0; i < rules->sign_count; i++) {
        hash = hash_text(hash_vec(hash, rules->signs[i].position), 5, rules->signs[i].text);
    }
    return hash;
}
