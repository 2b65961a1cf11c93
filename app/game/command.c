#include "app/game/command.h"

#include "base/number.h"
#include "base/text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define BLANKS " \t\v\f"
enum { LONGEST_QUOTE = 40 }; /* A message repeats at most this many bytes of a bad word. */

static char *skip_blanks(char *at) {
    return at + strspn(at, BLANKS);
}

static size_t word_length(const char *at) {
    return strcspn(at, BLANKS "#");
}

/* Returns the text that follows `name`, or NULL if the line does not start with its words. */
static char *after_name(char *at, const char *name) {
    while (*name) {
        const size_t length = strcspn(name, " ");
        if (word_length(at) != length || !text_starts_alike(at, name, length)) {
            return NULL;
        }
        at = skip_blanks(at + length);
        name += length + (name[length] == ' ');
    }
    return at;
}

static scree_status misuse(verb verb, const char *problem) {
    char usage[GRAMMAR_USAGE_SIZE];
    grammar_usage(verb, usage, sizeof usage);
    return status_fail(SCREE_BAD_DATA, "%s; expected '%s'", problem, usage);
}

static scree_status parse_number(const parameter *wanted, const char *word, int length,
                                 double *value) {
    const bool whole = wanted->kind == PARAMETER_WHOLE;
    *value = number_parse(word, (size_t)length);
    if (number_is_within(*value, wanted->least, wanted->most, whole)) {
        return status_ok();
    }
    return status_fail(
        SCREE_BAD_DATA, "%s must be a %snumber from %.10g to %.10g, not '%.*s'%s", wanted->name,
        whole ? "whole " : "", wanted->least, wanted->most, min_int(length, LONGEST_QUOTE), word,
        memchr(word, ',', (size_t)length) ? " (write decimals with a point, and no commas)" : "");
}

static scree_status parse_choice(const parameter *wanted, const char *word, int length,
                                 double *value) {
    const char *known = NULL;
    int known_length = 0;
    for (int i = 0; (known = grammar_choice(wanted, i, &known_length)); i++) {
        if (known_length == length && text_starts_alike(word, known, (size_t)length)) {
            *value = i;
            return status_ok();
        }
    }
    char words[GRAMMAR_USAGE_SIZE] = "";
    grammar_append_parameter(wanted, words, sizeof words);
    return status_fail(SCREE_BAD_DATA, "'%.*s' is not one of %s", min_int(length, LONGEST_QUOTE),
                       word, words);
}

/* A file name without quotes runs to the line's end, or to a '#' that follows a blank. */
static scree_status parse_file(char **at, const char **name) {
    char *start = *at;
    char *end = start;
    if (*start == '"') {
        end = strchr(++start, '"');
        if (!end) {
            return status_fail(SCREE_BAD_DATA, "the file name's quote is not closed");
        }
        *at = end + 1;
    } else {
        for (char *next = start; *next && *next != '#'; next = skip_blanks(end)) {
            end = next + strcspn(next, BLANKS);
        }
        *at = end;
    }
    *end = '\0';
    *name = start;
    return *start ? status_ok() : status_fail(SCREE_BAD_DATA, "the file name is empty");
}

static scree_status parse_values(const syntax *form, char *at, command *out) {
    for (int i = 0; form->parameters[i].name; i++, at = skip_blanks(at)) {
        const parameter *wanted = &form->parameters[i];
        const int length = (int)word_length(at);
        if (length == 0) {
            return wanted->optional ? status_ok() : misuse(out->verb, "too few values");
        }
        if (wanted->kind == PARAMETER_FILE) {
            TRY(status_about(form->word, parse_file(&at, &out->text)));
            continue;
        }
        const bool choice = wanted->kind == PARAMETER_CHOICE;
        TRY(status_about(form->word, (choice ? parse_choice : parse_number)(wanted, at, length,
                                                                            &out->values[i])));
        at += length;
    }
    return word_length(at) == 0 ? status_ok() : misuse(out->verb, "too many values");
}

/* Returns how much of a line to quote as an unknown command. That is two words if the first one
 * begins some command's name, as "layer" does, and otherwise one. */
static int name_length(char *line) {
    const size_t first = word_length(line);
    char *second = skip_blanks(line + first);
    for (int i = 0; i < VERB_COUNT; i++) {
        if (strcspn(grammar[i].word, " ") == first &&
            text_starts_alike(line, grammar[i].word, first)) {
            return (int)(second - line + (ptrdiff_t)word_length(second));
        }
    }
    return (int)first;
}

scree_status command_parse(char *line, command *out) {
    *out = (command){.verb = VERB_NONE};
    line = skip_blanks(line);
    if (word_length(line) == 0) {
        return status_ok();
    }
    /* The longest name wins, so "camera follow" is not read as "camera". */
    char *values = line;
    for (int i = 0; i < VERB_COUNT; i++) {
        char *rest = after_name(line, grammar[i].word);
        if (rest && rest > values) {
            values = rest;
            out->verb = (verb)i;
        }
    }
    if (out->verb == VERB_NONE) {
        return status_fail(SCREE_BAD_DATA, "unknown command '%.*s'",
                           min_int(name_length(line), LONGEST_QUOTE), line);
    }
    return parse_values(&grammar[out->verb], values, out);
}

/* Fifteen digits read better, but some values need seventeen to come back unchanged. */
static void append_number(char *line, size_t size, double value) {
    char brief[32];
    snprintf(brief, sizeof brief, "%.15g", value);
    text_append(line, size, " %.*g", number_parse(brief, strlen(brief)) == value ? 15 : 17, value);
}

void command_format(const command *command, char *line, size_t size) {
    const syntax *form = &grammar[command->verb];
    snprintf(line, size, "%s", form->word);
    for (int i = 0; form->parameters[i].name; i++) {
        const parameter *each = &form->parameters[i];
        if (each->kind == PARAMETER_FILE) {
            text_append(line, size, strchr(command->text, '"') ? " %s" : " \"%s\"", command->text);
        } else if (each->kind == PARAMETER_CHOICE) {
            int length = 0;
            const char *word = grammar_choice(each, (int)command->values[i], &length);
            assert(word);
            text_append(line, size, " %.*s", length, word);
        } else {
            append_number(line, size, command->values[i]);
        }
    }
}
