#include "app/platform/pad_mappings.h"

#include "base/os/folder.h"
#include "base/os/process.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_FILE = 16 << 20,
    LINE_SIZE = 2048,
    MAPPING_SIZE = 1024, /* GLFW's limits. */
    LONGEST_NAME = 127,
    GUID_LENGTH = 32,
};

typedef struct reading {
    pad_mapping_handler *handler;
    void *context;
    scree_status first_fault;
} reading;

static void note_fault(reading *reading, scree_status status) {
    if (!reading->first_fault.code) {
        reading->first_fault = status;
    }
}

/* Returns false if the line is not a mapping. */
static bool rewrite(const char *line, char mapping[MAPPING_SIZE]) {
    if (strspn(line, "0123456789abcdefABCDEF") != GUID_LENGTH || line[GUID_LENGTH] != ',') {
        return false;
    }
    const char *name = line + GUID_LENGTH + 1;
    const size_t name_length = strcspn(name, ",");
    /* Newer versions of SDL put a checksum of the name in the GUID's second four digits. */
    snprintf(mapping, MAPPING_SIZE, "%.4s0000%.24s,%.*s,", line, line + 8,
             name_length < LONGEST_NAME ? (int)name_length : LONGEST_NAME, name);
    for (const char *field = name + name_length; *(field += strspn(field, ", "));) {
        const size_t length = strcspn(field, ",");
        /* GLFW would refuse the whole pad for a field that maps half of a stick. */
        if (*field != '+' && *field != '-') {
            text_append(mapping, MAPPING_SIZE, "%.*s,", (int)length, field);
        }
        field += length;
    }
    return strchr(name + name_length, ':') != NULL;
}

static bool is_for_another_platform(const char *line) {
    static const char key[] = ",platform:";
    const char *field = strstr(line, key);
    return field &&
           strncmp(field + strlen(key), PROCESS_SYSTEM_NAME, strlen(PROCESS_SYSTEM_NAME)) != 0;
}

static void read_line(reading *reading, const char *line, const char *source, int number) {
    char mapping[MAPPING_SIZE];
    line += strspn(line, " ");
    if (!*line || *line == '#' || is_for_another_platform(line)) {
        return;
    }
    if (rewrite(line, mapping)) {
        reading->handler(reading->context, mapping);
    } else {
        note_fault(reading, status_fail(SCREE_BAD_ARGUMENT,
                                        "%s:%d: not a gamepad mapping, which is GUID,NAME,a:b0,...",
                                        source, number));
    }
}

/* Only printable ASCII matters in a mapping. Keeping nothing else takes care of tabs, of byte order
 * marks, and of the zeros in UTF-16. */
static void read_lines(reading *reading, const uint8_t *text, size_t size, const char *source) {
    char line[LINE_SIZE];
    int length = 0, number = 1;
    for (size_t i = 0; i <= size; i++) {
        const uint8_t byte = i < size ? text[i] : '\n';
        if (byte == '\n' || byte == '\r') {
            line[length] = '\0';
            read_line(reading, line, source, number);
            length = 0;
            number += byte == '\n';
        } else if (byte >= ' ' && byte <= '~' && length < LINE_SIZE - 1) {
            line[length++] = (char)byte;
        }
    }
}

static void read_file(reading *reading, const char *path) {
    blob file = {0};
    const scree_status status = file_read(path, LARGEST_FILE, &file);
    note_fault(reading, status);
    if (!status.code) {
        read_lines(reading, file.data, file.size, path);
        free(file.data);
    }
}

bool pad_mappings_user_file(char path[FILE_PATH_MAX]) {
    char config[FILE_PATH_MAX];
    return folder_of_user_config(config, sizeof config) &&
           snprintf(path, FILE_PATH_MAX, "%s/scree/gamecontrollerdb.txt", config) < FILE_PATH_MAX;
}

scree_status pad_mappings_read(pad_mapping_handler *handler, void *context) {
    reading reading = {handler, context, status_ok()};
    char user_file[FILE_PATH_MAX];
    if (pad_mappings_user_file(user_file) && file_exists(user_file)) {
        read_file(&reading, user_file);
    }
    const char *named_file = getenv("SDL_GAMECONTROLLERCONFIG_FILE");
    if (named_file && *named_file) {
        read_file(&reading, named_file);
    }
    const char *text = getenv("SDL_GAMECONTROLLERCONFIG");
    if (text) {
        read_lines(&reading, (const uint8_t *)text, strlen(text), "SDL_GAMECONTROLLERCONFIG");
    }
    return reading.first_fault;
}
