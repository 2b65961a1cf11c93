#include "app/session/typed_json.h"

#include "app/session/line_reader.h"

#include <stdlib.h>
#include <string.h>

static scree_status read_lines(FILE *file, char text[TYPED_JSON_LIMIT]) {
    line_reader reader = {.file = file};
    for (size_t used = 0; !reader.ended;) {
        TRY(line_reader_next(&reader));
        used += (size_t)snprintf(text + used, TYPED_JSON_LIMIT - used, "%s\n", reader.text);
        if (used >= TYPED_JSON_LIMIT) {
            return status_fail(SCREE_BAD_DATA, "it is longer than %d bytes", TYPED_JSON_LIMIT);
        }
    }
    return status_ok();
}

/* Returns the length of the comment that starts here, or 0. A Markdown fence counts as one. */
static size_t comment_length(const char *at) {
    if (strncmp(at, "//", 2) == 0 || strncmp(at, "```", 3) == 0) {
        return strcspn(at, "\n");
    }
    const char *end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
    return end ? (size_t)(end + 2 - at) : 0;
}

static void blank_extras(char *text) {
    char *comma = NULL;
    bool in_string = false;
    for (char *at = text; *at; at++) {
        for (size_t i = in_string ? 0 : comment_length(at); i > 0; i--) {
            at[i - 1] = at[i - 1] == '\n' ? '\n' : ' ';
        }
        if (in_string && *at == '\\' && at[1]) {
            at++;
        } else if (!strchr(" \t\n", *at)) {
            in_string ^= *at == '"';
            if (comma && (*at == '}' || *at == ']')) {
                *comma = ' ';
            }
            comma = !in_string && *at == ',' ? at : NULL;
        }
    }
}

scree_status typed_json_read(const char *path, blob *out) {
    FILE *file = NULL;
    TRY(file_open_to_read(path, &file));
    char *text = malloc(TYPED_JSON_LIMIT);
    const scree_status status = text ? read_lines(file, text) : status_no_memory();
    fclose(file);
    if (!text || status.code) {
        free(text);
        return status.code == SCREE_BAD_DATA ? status : status_about(path, status);
    }
    blank_extras(text);
    *out = (blob){(uint8_t *)text, strlen(text)};
    return status;
}
