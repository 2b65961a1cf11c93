#include "app/game/command.h"

#include "base/number.h"
#include "base/text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define BLANKS " \t\v\f"
enum { LONGEST_QUOTE = 40 }; /* A message repeats at most this many bytes of a bad word. */
enum { MOST_SLIPS = 2 };     /* A word with more wrong letters is not taken for a command. */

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

/* Text without quotes ends where a file name does. */
static scree_status parse_text(char **at, const char **text) {
    if (**at != '"') {
        return parse_file(at, text);
    }
    char *from = *at + 1, *to = from;
    *text = from;
    while (*from != '"' || from[1] == '"') {
        if (!*from) {
            return status_fail(SCREE_BAD_DATA, "the text's quote is not closed");
        }
        from += *from == '"';
        *to++ = *from++;
    }
    *to = '\0';
    *at = from + 1;
    return status_ok();
}

static scree_status parse_values(const syntax *form, char *at, command *out) {
    for (int i = 0; form->parameters[i].name; i++, at = skip_blanks(at)) {
        const parameter *wanted = &form->parameters[i];
        const int length = (int)word_length(at);
        if (length == 0 && wanted->optional) {
            out->values[i] = wanted->usual;
            continue;
        }
        if (length == 0) {
            return misuse(out->verb, "too few values");
        }
        if (wanted->kind == PARAMETER_FILE || wanted->kind == PARAMETER_TEXT) {
            TRY(status_about(form->word, (wanted->kind == PARAMETER_FILE ? parse_file : parse_text)(
                                             &at, &out->text)));
            continue;
        }
        const bool choice = wanted->kind == PARAMETER_CHOICE;
        TRY(status_about(form->word, (choice ? parse_choice : parse_number)(wanted, at, length,
                                                                            &out->values[i])));
        at += length;
    }
    return word_length(at) == 0 ? status_ok() : misuse(out->verb, "too many values");
}

static bool name_starts_with(verb verb, const char *word, size_t length) {
    const char *name = grammar[verb].word;
    return strcspn(name, " ") == length && text_starts_alike(name, word, length);
}

/* Counts the letters that must be added, removed or changed to turn a name into the word, in
 * either case. This is Levenshtein's distance, worked out a row at a time. */
static int slips_between(const char *name, int name_length, const char *word, int length) {
    int row[LONGEST_QUOTE + 1] = {0};
    for (int j = 1; j <= length; j++) {
        row[j] = j;
    }
    for (int i = 0; i < name_length; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            const int changed = diagonal + !text_starts_alike(name + i, word + j - 1, 1);
            diagonal = row[j];
            row[j] = min_int(changed, 1 + min_int(row[j], row[j - 1]));
        }
    }
    return row[length];
}

/* The commands are too many to list in a message, so it offers the likeliest. */
static scree_status unknown_word(const char *word, int length) {
    char guess[GRAMMAR_USAGE_SIZE] = "";
    int fewest = min_int(MOST_SLIPS, length / 2) + 1;
    for (verb each = 0; each < VERB_COUNT; each++) {
        const char *name = grammar[each].word;
        const int name_length = (int)strcspn(name, " ");
        const int slips = slips_between(name, name_length, word, length);
        if (slips < fewest) {
            fewest = slips;
            snprintf(guess, sizeof guess, " did you mean '%.*s'?", name_length, name);
        }
    }
    return status_fail(SCREE_BAD_DATA, "unknown command '%.*s';%s 'scree --help' lists them all",
                       length, word, guess);
}

/* If the first word begins some commands' names, as "layer" does, the message quotes two words and
 * lists those that may come second. */
static scree_status unknown(char *line) {
    const size_t first = word_length(line);
    char words[GRAMMAR_USAGE_SIZE] = "";
    for (verb each = 0; each < VERB_COUNT; each++) {
        if (name_starts_with(each, line, first)) {
            text_append(words, sizeof words, "%s%s", *words ? "|" : "",
                        grammar[each].word + first + 1);
        }
    }
    if (!*words) {
        return unknown_word(line, min_int((int)first, LONGEST_QUOTE));
    }
    const char *second = skip_blanks(line + first);
    const size_t both = word_length(second) ? (size_t)(second - line) + word_length(second) : first;
    return status_fail(SCREE_BAD_DATA, "unknown command '%.*s'; expected '%.*s %s'",
                       min_int((int)both, LONGEST_QUOTE), line, (int)first, line, words);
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
        return unknown(line);
    }
    return parse_values(&grammar[out->verb], values, out);
}

void command_upgrade(command *command) {
    const parameter *parameters = grammar[command->verb].parameters;
    for (int i = 0; parameters[i].name; i++) {
        if (parameters[i].optional && command->values[i] == 0) {
            command->values[i] = parameters[i].usual;
        }
    }
}

/* Fifteen digits read better, but some values need seventeen to come back unchanged. */
static void append_number(char *line, size_t size, double value) {
    char brief[32];
    snprintf(brief, sizeof brief, "%.15g", value);
    text_append(line, size, " %.*g", number_parse(brief, strlen(brief)) == value ? 15 : 17, value);
}

static void append_quoted(char *line, size_t size, const char *text) {
    text_append(line, size, " \"");
    for (; *text; text++) {
        text_append(line, size, *text == '"' ? "\"%c" : "%c", *text);
    }
    text_append(line, size, "\"");
}

void command_format(const command *command, char *line, size_t size) {
    const syntax *form = &grammar[command->verb];
    snprintf(line, size, "%s", form->word);
    for (int i = 0; form->parameters[i].name; i++) {
        const parameter *each = &form->parameters[i];
        if (each->kind == PARAMETER_FILE) {
            text_append(line, size, strchr(command->text, '"') ? " %s" : " \"%s\"", command->text);
        } else if (each->kind == PARAMETER_TEXT) {
            append_quoted(line, size, command->text);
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
