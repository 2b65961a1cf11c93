#include "terrain/io/ground_rule.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char *const words[] = {
    [RULE_AUTO] = "auto",     [RULE_LIGHT] = "light", [RULE_DARK] = "dark",
    [RULE_OPAQUE] = "opaque", [RULE_NOT] = "not=",    [RULE_UNLIKE] = "unlike=",
    [RULE_HEIGHT] = "height", [RULE_INK] = "ink",     [RULE_SKY] = "sky"};

bool ground_rule_add_air(ground_rule *rule, const uint8_t rgb[3]) {
    if (rule->air_count == RULE_MOST_COLOURS) {
        return false;
    }
    memcpy(rule->air[rule->air_count++], rgb, 3);
    return true;
}

static bool parse_colours(const char *text, ground_rule *rule) {
    for (;; text += 7) {
        text += *text == '#';
        if (strspn(text, "0123456789abcdefABCDEF") != 6) {
            return false;
        }
        const unsigned long rgb = strtoul(text, NULL, 16);
        if (!ground_rule_add_air(
                rule, (uint8_t[]){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb})) {
            return false;
        }
        if (text[6] != ',') {
            return text[6] == '\0';
        }
    }
}

bool ground_rule_parse(const char *text, ground_rule *out) {
    for (int kind = 0; kind < COUNT_OF(words); kind++) {
        *out = (ground_rule){.kind = (rule_kind)kind};
        const size_t length = strlen(words[kind]);
        if (text_starts_alike(text, words[kind], length)) {
            return ground_rule_lists_colours(out) ? parse_colours(text + length, out)
                                                  : text[length] == '\0';
        }
    }
    return false;
}

rule_name ground_rule_name(const ground_rule *rule) {
    rule_name name = {""};
    text_append(name.text, sizeof name.text, "%s", words[rule->kind]);
    for (int i = 0; i < rule->air_count; i++) {
        text_append(name.text, sizeof name.text, "%s%02x%02x%02x", i ? "," : "", rule->air[i][0],
                    rule->air[i][1], rule->air[i][2]);
    }
    return name;
}
