#include "app/game/command.h"

#include "app/game/grammar.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\v\f"

/* Not strncasecmp, whose answer for 'I' depends on the locale. */
static bool same_word(const char *typed, const char *known, size_t length) {
    for (size_t i = 0; i < length; i++) {
        const bool capital = typed[i] >= 'A' && typed[i] <= 'Z';
        if (typed[i] + (capital ? 'a' - 'A' : 0) != known[i]) {
            return false;
        }
    }
    return true;
}

static char *skip_blanks(char *at) {
    return at + strspn(at, BLANKS);
}

static size_t word_length(const char *at) {
    return strcspn(at, BLANKS "#");
}

/* The text after `name`'s words if the line starts with them, or else NULL. */
static char *after_name(char *at, const char *name) {
    while (*name) {
        const size_t length = strcspn(name, " ");
        if (word_length(at) != length || !same_word(at, name, length)) {
            return NULL;
        }
        at = skip_blanks(at + length);
        name += length + (name[length] == ' ');
    }
    return at;
}

__attribute__((format(printf, 3, 4))) static void append(char *line, size_t size,
                                                         const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t used = strlen(line);
    vsnprintf(line + used, size - used, format, arguments);
    va_end(arguments);
}

static scree_status misuse(const syntax *form, const char *problem) {
    char usage[160] = "";
    for (const parameter *each = form->parameters; each->name; each++) {
        append(usage, sizeof usage, each->optional ? " [%s]" : " %s", each->name);
    }
    return status_fail(SCREE_BAD_DATA, "%s; expected '%s%s'", problem, form->name, usage);
}

static scree_status parse_number(const parameter *wanted, const char *word, int length,
                                 double *value) {
    char *end = NULL;
    *value = strtod(word, &end);
    /* strtod also takes "nan", "inf" and hexadecimal, none of which anyone means. */
    const bool plain = end == word + length && (int)strspn(word, "+-.0123456789eE") >= length;
    const bool whole = wanted->kind == PARAMETER_WHOLE;
    if (plain && *value >= wanted->least && *value <= wanted->most &&
        (!whole || *value == floor(*value))) {
        return status_ok();
    }
    return status_fail(
        SCREE_BAD_DATA, "%s must be a %snumber from %.10g to %.10g, not '%.*s'%s", wanted->name,
        whole ? "whole " : "", wanted->least, wanted->most, min_int(length, 40), word,
        memchr(word, ',', (size_t)length) ? " (write decimals with a point, and no commas)" : "");
}

/* The word at `index` in a choice, or NULL. */
static const char *choice_at(const char *words, int index) {
    for (; words && index > 0; index--) {
        words = strchr(words, '|');
        words = words ? words + 1 : NULL;
    }
    return words;
}

static scree_status parse_choice(const parameter *wanted, const char *word, int length,
                                 double *value) {
    const char *known = NULL;
    for (int i = 0; (known = choice_at(wanted->name, i)); i++) {
        if ((int)strcspn(known, "|") == length && same_word(word, known, (size_t)length)) {
            *value = i;
            return status_ok();
        }
    }
    return status_fail(SCREE_BAD_DATA, "'%.*s' is not one of %s", min_int(length, 40), word,
                       wanted->name);
}

/* A bare name runs to the line's end, or to a '#' that follows a blank. */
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
            return wanted->optional ? status_ok() : misuse(form, "too few values");
        }
        if (wanted->kind == PARAMETER_FILE) {
            TRY(status_about(form->name, parse_file(&at, &out->text)));
            continue;
        }
        const bool choice = wanted->kind == PARAMETER_CHOICE;
        TRY(status_about(form->name, (choice ? parse_choice : parse_number)(wanted, at, length,
                                                                            &out->values[i])));
        at += length;
    }
    return word_length(at) == 0 ? status_ok() : misuse(form, "too many values");
}

/* Of the words that should have named a command: two, if the first starts a name of two. */
static int name_length(char *line) {
    const size_t first = word_length(line);
    char *second = skip_blanks(line + first);
    for (int i = 0; i < VERB_COUNT; i++) {
        if (strcspn(grammar[i].name, " ") == first && same_word(line, grammar[i].name, first)) {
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
    /* The longest name wins: "camera follow" over "camera". */
    char *values = line;
    for (int i = VERB_NONE + 1; i < VERB_COUNT; i++) {
        char *rest = after_name(line, grammar[i].name);
        if (rest && rest > values) {
            values = rest;
            out->verb = (verb)i;
        }
    }
    if (out->verb == VERB_NONE) {
        return status_fail(SCREE_BAD_DATA, "unknown command '%.*s'", min_int(name_length(line), 40),
                           line);
    }
    return parse_values(&grammar[out->verb], values, out);
}

void command_format(const command *command, char *line, size_t size) {
    const syntax *form = &grammar[command->verb];
    snprintf(line, size, "%s", form->name);
    for (int i = 0; form->parameters[i].name; i++) {
        const double value = command->values[i];
        if (form->parameters[i].kind == PARAMETER_FILE) {
            append(line, size, strchr(command->text, '"') ? " %s" : " \"%s\"", command->text);
        } else if (form->parameters[i].kind == PARAMETER_CHOICE) {
            const char *word = choice_at(form->parameters[i].name, (int)value);
            append(line, size, " %.*s", (int)strcspn(word, "|"), word);
        } else {
            char brief[32];
            snprintf(brief, sizeof brief, "%.15g", value);
            append(line, size, " %.*g", strtod(brief, NULL) == value ? 15 : 17, value);
        }
    }
}
