#include "terrain/io/rules_file.h"

#include <string.h>

static void read_text(doc_node node, char *field, size_t size) {
    if (doc_present(node)) {
        doc_fault(node, rules_set_text(field, size, doc_string(node)));
    }
}

static int length_of(doc_node list, int most) {
    return doc_present(list) ? doc_length(list, 0, most) : 0;
}

static void read_forbidden(doc_node list, rules *out) {
    for (int i = 0; i < length_of(list, PLAY_TOOLS); i++) {
        const doc_node item = doc_item(list, i);
        play_tool tool = 0;
        while (tool < PLAY_TOOLS && strcmp(play_tool_word(tool), doc_string(item)) != 0) {
            tool++;
        }
        if (tool == PLAY_TOOLS) {
            doc_fault(item, status_fail(SCREE_BAD_DATA, "is not the name of a tool"));
        }
        out->forbidden |= 1U << tool;
    }
}

static void read_medals(doc_node object, rules *out) {
    if (!doc_present(object)) {
        return;
    }
    doc_allow_keys(object, (const char *const[]){"gold", "silver", "bronze", NULL});
    double times[MEDAL_KINDS] = {0};
    for (medal each = MEDAL_GOLD; each > MEDAL_NONE; each--) {
        times[each] =
            doc_number(doc_key(object, medal_word(each)), RULES_LEAST_SECONDS, RULES_MOST_SECONDS);
    }
    doc_fault(object,
              rules_set_medals(out, times[MEDAL_GOLD], times[MEDAL_SILVER], times[MEDAL_BRONZE]));
}

static void read_props(doc_node list, box frame, rules *out) {
    out->prop_count = length_of(list, RULES_MOST_PROPS);
    for (int i = 0; i < out->prop_count; i++) {
        const doc_node item = doc_item(list, i);
        doc_allow_keys(item, (const char *const[]){"kind", "x", "y", NULL});
        const doc_node word = doc_key(item, "kind");
        const prop_kind kind =
            strcmp(doc_string(word), prop_kind_word(PROP_BALL)) == 0 ? PROP_BALL : PROP_CRATE;
        if (strcmp(doc_string(word), prop_kind_word(kind)) != 0) {
            doc_fault(word, status_fail(SCREE_BAD_DATA, "must be \"crate\" or \"ball\""));
        }
        out->props[i] = (level_prop){kind, doc_point(item, frame)};
    }
}

static void read_signs(doc_node list, box frame, rules *out) {
    out->sign_count = length_of(list, RULES_MOST_SIGNS);
    for (int i = 0; i < out->sign_count; i++) {
        const doc_node item = doc_item(list, i);
        doc_allow_keys(item, (const char *const[]){"x", "y", "text", NULL});
        level_sign *each = &out->signs[i];
        each->position = doc_point(item, frame);
        const doc_node text = doc_key(item, "text");
        doc_fault(text, rules_set_text(each->text, sizeof each->text, doc_string(text)));
    }
}

void rules_file_read(doc_node object, scree_terrain *terrain) {
    if (!doc_present(object)) {
        return;
    }
    doc_allow_keys(object, (const char *const[]){"title", "author", "hint", "theme", "forbidden",
                                                 "dig_budget", "shell_budget", "needs_checkpoints",
                                                 "medals", "props", "signs", NULL});
    rules *out = &terrain->layout.rules;
    read_text(doc_key(object, "title"), out->title, sizeof out->title);
    read_text(doc_key(object, "author"), out->author, sizeof out->author);
    read_text(doc_key(object, "hint"), out->hint, sizeof out->hint);
    read_text(doc_key(object, "theme"), out->theme, sizeof out->theme);
    read_forbidden(doc_key(object, "forbidden"), out);
    const doc_node dig = doc_key(object, "dig_budget");
    out->dig_budget =
        doc_present(dig) ? doc_number(dig, RULES_LEAST_DIGGING, RULES_MOST_DIGGING) : 0;
    const doc_node shells = doc_key(object, "shell_budget");
    out->shell_budget = doc_present(shells) ? doc_integer(shells, 1, RULES_MOST_SHELLS) : 0;
    const doc_node checkpoints = doc_key(object, "needs_checkpoints");
    out->needs_checkpoints = doc_present(checkpoints) && doc_boolean(checkpoints);
    read_medals(doc_key(object, "medals"), out);
    read_props(doc_key(object, "props"), terrain_bounds(terrain), out);
    read_signs(doc_key(object, "signs"), terrain_bounds(terrain), out);
}

static const char *text_or_null(const char *text) {
    return *text ? text : NULL;
}

static json_t *describe_medals(const rules *source) {
    const double *times = source->medal_seconds;
    return rules_have_medals(source) ? json_pack("{sf sf sf}", "gold", times[MEDAL_GOLD], "silver",
                                                 times[MEDAL_SILVER], "bronze", times[MEDAL_BRONZE])
                                     : json_null();
}

json_t *rules_file_describe(const rules *source) {
    json_t *forbidden = json_array(), *props = json_array(), *signs = json_array();
    int failed = 0;
    for (play_tool tool = 0; tool < PLAY_TOOLS; tool++) {
        if (!rules_allow(source, tool)) {
            failed |= json_array_append_new(forbidden, json_string(play_tool_word(tool)));
        }
    }
    for (int i = 0; i < source->prop_count; i++) {
        const level_prop *each = &source->props[i];
        failed |=
            json_array_append_new(props, json_pack("{ss sf sf}", "kind", prop_kind_word(each->kind),
                                                   "x", each->position.x, "y", each->position.y));
    }
    for (int i = 0; i < source->sign_count; i++) {
        const level_sign *each = &source->signs[i];
        failed |= json_array_append_new(signs, json_pack("{sf sf ss}", "x", each->position.x, "y",
                                                         each->position.y, "text", each->text));
    }
    json_t *whole = json_pack(
        "{ss? ss? ss? ss? so so so sb so so so}", "title", text_or_null(source->title), "author",
        text_or_null(source->author), "hint", text_or_null(source->hint), "theme",
        text_or_null(source->theme), "forbidden", forbidden, "dig_budget",
        source->dig_budget > 0 ? json_real(source->dig_budget) : json_null(), "shell_budget",
        source->shell_budget > 0 ? json_integer(source->shell_budget) : json_null(),
        "needs_checkpoints", source->needs_checkpoints, "medals", describe_medals(source), "props",
        props, "signs", signs);
    if (failed) {
        json_decref(whole);
    }
    return failed ? NULL : whole;
}

scree_status rules_file_write(const rules *source, json_t *object) {
    return !rules_are_set(source) ||
                   json_object_set_new(object, "rules", rules_file_describe(source)) == 0
               ? status_ok()
               : status_no_memory();
}
