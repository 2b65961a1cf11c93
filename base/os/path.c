#include "base/os/path.h"

#include "base/os/path_syntax.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_separator(char character) {
    return character && strchr(PATH_SEPARATORS, character);
}

static bool is_full(const char *path) {
    return path_drive_length(path) > 0 || is_separator(*path);
}

static const char *home_folder(void) {
    const char *home = getenv(PATH_HOME_VARIABLE);
    return home && is_full(home) ? home : "/";
}

/* Adds each part of `path` to `walked`, which has no separator at its end. So the root is just its
 * drive, if it has one. */
static bool walk(char walked[FILE_PATH_MAX], size_t drive, const char *path) {
    while (*path) {
        const size_t length = strcspn(path, PATH_SEPARATORS), used = strlen(walked);
        if (length == 2 && strncmp(path, "..", length) == 0) {
            walked[used > drive ? (size_t)(file_name_of(walked) - walked) - 1 : drive] = '\0';
        } else if (used + 1 + length >= FILE_PATH_MAX) {
            return false;
        } else if (strncmp(path, ".", length) != 0) {
            snprintf(walked + used, FILE_PATH_MAX - used, "%c%.*s", PATH_SEPARATORS[0], (int)length,
                     path);
        }
        path += length + (path[length] != '\0');
    }
    return true;
}

bool path_join(const char *folder, const char *name, char joined[FILE_PATH_MAX]) {
    const size_t drive = path_drive_length(folder);
    char walked[FILE_PATH_MAX];
    snprintf(walked, sizeof walked, "%.*s", (int)drive, folder);
    const bool fits = walk(walked, drive, folder + drive) && walk(walked, drive, name);
    return snprintf(joined, FILE_PATH_MAX, "%s%.*s", walked, strlen(walked) == drive,
                    PATH_SEPARATORS) < FILE_PATH_MAX &&
           fits;
}

/* A path that starts with a separator, but names no drive, is on the folder's drive. */
static bool follow(const char *folder, const char *path, char joined[FILE_PATH_MAX]) {
    if (path_drive_length(path) > 0) {
        return path_join(path, "", joined);
    }
    char drive[FILE_PATH_MAX];
    snprintf(drive, sizeof drive, "%.*s", (int)path_drive_length(folder), folder);
    return path_join(is_separator(*path) ? drive : folder, path, joined);
}

bool path_follow(const char *folder, const char *typed, char joined[FILE_PATH_MAX]) {
    if (typed[0] == '~' && (is_separator(typed[1]) || !typed[1])) {
        return path_join(home_folder(), typed + 1, joined);
    }
    return follow(folder, typed, joined);
}

bool path_make_full(const char *path, char full[FILE_PATH_MAX]) {
    char current[FILE_PATH_MAX];
    return follow(getcwd(current, sizeof current) ? current : home_folder(), path, full);
}

void path_folder_of(const char *path, char folder[FILE_PATH_MAX]) {
    path_join(path, "..", folder);
}

void path_shorten(const char *path, char shown[FILE_PATH_MAX]) {
    const char *home = home_folder();
    const size_t length = strlen(home);
    const bool inside = length > 1 && strncmp(path, home, length) == 0 &&
                        (is_separator(path[length]) || !path[length]);
    snprintf(shown, FILE_PATH_MAX, "%s%s", inside ? "~" : "", path + (inside ? length : 0));
}
