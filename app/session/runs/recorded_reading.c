#include "app/session/runs/recorded_reading.h"

#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* A name is quoted, so that it cannot be taken for on or off. Any byte that could end it or its
 * line, or that a script's reader would change, is written as % and two hexadecimal digits. */
static void append_name(char line[RECORDED_READING_SIZE], const char *name) {
    text_append(line, RECORDED_READING_SIZE, "\"");
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        const bool plain = *at >= ' ' && *at <= '~' && *at != '%' && *at != '"';
        text_append(line, RECORDED_READING_SIZE, plain ? "%c" : "%%%02X", *at);
    }
    text_append(line, RECORDED_READING_SIZE, "\"");
}

void recorded_reading_format(const import_options *asked, const image_reading *reading,
                             char line[RECORDED_READING_SIZE]) {
    snprintf(line, RECORDED_READING_SIZE, RECORDING_READING "--ground %s --texel-size %.17g",
             ground_rule_name(&reading->rule).text, reading->texel_size);
    if (asked->has_row) {
        text_append(line, RECORDED_READING_SIZE, " --row %d", asked->row);
    }
    text_append(line, RECORDED_READING_SIZE, " --art ");
    if (asked->art == ART_FILE) {
        append_name(line, asked->art_path);
    } else {
        text_append(line, RECORDED_READING_SIZE, reading->art ? "on" : "off");
    }
}

/* If the text starts with the option, this copies its value and moves past both. */
static bool take_option(const char **at, const char *option, char value[RULE_NAME_SIZE]) {
    if (strncmp(*at, option, strlen(option)) != 0) {
        return false;
    }
    *at += strlen(option);
    const int length = (int)strcspn(*at, " ");
    snprintf(value, RULE_NAME_SIZE, "%.*s", length, *at);
    *at += length;
    return length < RULE_NAME_SIZE;
}

static bool parse_name(const char *at, char name[FILE_PATH_MAX]) {
    int length = 0;
    for (; *at && *at != '"' && length < FILE_PATH_MAX - 1; length++) {
        const bool escaped = *at == '%' && strspn(at + 1, "0123456789ABCDEFabcdef") >= 2;
        name[length] = (char)(escaped ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at);
        at += escaped ? 3 : 1;
    }
    name[length] = '\0';
    return *name && *at == '"';
}

static bool parse_art(const char *at, import_options *out, char art_path[FILE_PATH_MAX]) {
    static const char named[] = " --art \"";
    if (strncmp(at, named, strlen(named)) == 0) {
        out->art = ART_FILE;
        out->art_path = art_path;
        return parse_name(at + strlen(named), art_path);
    }
    char word[RULE_NAME_SIZE] = "";
    const bool found = take_option(&at, " --art ", word);
    out->art = strcmp(word, "on") == 0 ? ART_ON : ART_OFF;
    return found && (out->art == ART_ON || strcmp(word, "off") == 0);
}

static scree_status misread(const char *option) {
    return status_fail(SCREE_BAD_DATA, "the recording's reading has no valid %s", option);
}

scree_status recorded_reading_parse(const char *line, import_options *out,
                                    char art_path[FILE_PATH_MAX]) {
    char word[RULE_NAME_SIZE];
    *out = (import_options){0};
    if (!take_option(&line, RECORDING_READING "--ground ", word) ||
        !ground_rule_parse(word, &out->rule)) {
        return misread("--ground");
    }
    if (take_option(&line, " --texel-size ", word)) {
        out->texel_size = number_parse(word, strlen(word));
    }
    if (!number_is_within(out->texel_size, TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE, false)) {
        return misread("--texel-size");
    }
    out->has_row = take_option(&line, " --row ", word);
    const double row = out->has_row ? number_parse(word, strlen(word)) : 0;
    if (!number_is_within(row, 0, TERRAIN_MAX_SIDE - 1, true)) {
        return misread("--row");
    }
    out->row = (int)row;
    return parse_art(line, out, art_path) ? status_ok() : misread("--art");
}
