#include "app/game/grammar.h"

#include "app/editor/tools.h"
#include "base/text.h"
#include "data/built_in.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const char *tool_word(int index) {
    return index < tool_count ? tools[index].word : NULL;
}

static const char *play_tool_or_all(int index) {
    return index < PLAY_TOOLS    ? play_tool_word((play_tool)index)
           : index == PLAY_TOOLS ? "all"
                                 : NULL;
}

static const char *theme_or_none(int index) {
    return index == 0 ? "none" : built_in_theme_name(index - 1);
}

/* These are the shorthands that the rows of commands.def use. */
/* clang-format off */
#define TAKES(...) .parameters = {__VA_ARGS__}
#define NOTHING .parameters = {{0}}
#define NUMBER(label, from, to) {label, PARAMETER_NUMBER, from, to, .optional = false}
#define OPTIONAL(label, from, to, usual) {label, PARAMETER_NUMBER, from, to, true, usual, .word_at = NULL}
#define WHOLE(label, from, to) {label, PARAMETER_WHOLE, from, to, .optional = false}
#define CHOICE(words) {words, .kind = PARAMETER_CHOICE}
#define CHOICE_FROM(label, function) {label, PARAMETER_CHOICE, .word_at = (function)}
#define FILE_NAME(label) {label, .kind = PARAMETER_FILE}
#define TEXT {"TEXT", .kind = PARAMETER_TEXT}
#define SECONDS(label) NUMBER(label, RULES_LEAST_SECONDS, RULES_MOST_SECONDS)
#define COLOUR WHOLE("R", 0, 255), WHOLE("G", 0, 255), WHOLE("B", 0, 255)
#define COORDINATE(label) NUMBER(label, -COMMAND_MAX_COORDINATE, COMMAND_MAX_COORDINATE)
#define POINT COORDINATE("X"), COORDINATE("Y")
#define TWO_POINTS COORDINATE("X0"), COORDINATE("Y0"), COORDINATE("X1"), COORDINATE("Y1")
#define RADIUS NUMBER("R", 0, 1e6)
#define ARC POINT, NUMBER("RADIUS", 0, 1e6), NUMBER("FROM", -720, 720), NUMBER("TO", -720, 720)
#define OPTIONAL_ANGLE OPTIONAL("ANGLE", -36000, 36000, 0)
#define SETS_RULE .sets_rule = true, .ends_drag = true, .is_undo_step = true
#define EDITS_STACK(kind) .stack = (kind), .ends_drag = true, .is_undo_step = true

const syntax grammar[VERB_COUNT] = {
    [VERB_NONE] = {.word = "", .help = ""},
#define GAME_COMMAND(verb, function, ...) [verb] = {__VA_ARGS__, .changes_game = true},
#define SESSION_COMMAND(verb, function, ...) [verb] = {__VA_ARGS__, .changes_game = true},
#define SCRIPT_COMMAND(verb, function, ...) [verb] = {__VA_ARGS__},
#include "app/game/commands.def"
};
/* clang-format on */

const char *grammar_choice(const parameter *choice, int index, int *length) {
    assert(choice->kind == PARAMETER_CHOICE);
    assert(index >= 0);
    const char *word = choice->name;
    if (choice->word_at) {
        word = choice->word_at(index);
    } else {
        for (int i = 0; word && i < index; i++) {
            const char *bar = strchr(word, '|');
            word = bar ? bar + 1 : NULL;
        }
    }
    *length = word ? (int)strcspn(word, "|") : 0;
    return word;
}

void grammar_append_parameter(const parameter *described, char *text, size_t size) {
    if (!described->word_at) {
        text_append(text, size, "%s", described->name);
        return;
    }
    for (int i = 0; described->word_at(i); i++) {
        text_append(text, size, "%s%s", i > 0 ? "|" : "", described->word_at(i));
    }
}

void grammar_usage(verb verb, char *line, size_t size) {
    snprintf(line, size, "%s", grammar[verb].word);
    for (const parameter *each = grammar[verb].parameters; each->name; each++) {
        text_append(line, size, "%s", each->optional ? " [" : " ");
        grammar_append_parameter(each, line, size);
        text_append(line, size, "%s", each->optional ? "]" : "");
    }
}
