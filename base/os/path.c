#include "base/os/path.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    return home && *home == '/' ? home : "/";
}

/* Adds each part of `path` to `walked`, which has no slash at its end. So the root is empty. */
static bool walk(char walked[FILE_PATH_MAX], const char *path) {
    while (*path) {
        const size_t length = strcspn(path, "/"), used = strlen(walked);
        if (length == 2 && strncmp(path, "..", length) == 0) {
            walked[used > 0 ? file_name_of(walked) - walked - 1 : 0] = '\0';
        } else if (used + 1 + length >= FILE_PATH_MAX) {
            return false;
        } else if (strncmp(path, ".", length) != 0) {
            snprintf(walked + used, FILE_PATH_MAX - used, "/%.*s", (int)length, path);
        }
        path += length + (path[length] == '/');
    }
    return true;
}

bool path_join(const char *folder, const char *name, char joined[FILE_PATH_MAX]) {
    char walked[FILE_PATH_MAX] = "";
    const bool fits = walk(walked, folder) && walk(walked, name);
    snprintf(joined, FILE_PATH_MAX, "%s", *walked ? walked : "/");
    return fits;
}

bool path_follow(const char *folder, const char *typed, char joined[FILE_PATH_MAX]) {
    if (typed[0] == '~' && (typed[1] == '/' || !typed[1])) {
        return path_join(home_folder(), typed + 1, joined);
    }
    return path_join(*typed == '/' ? "/" : folder, typed, joined);
}

bool path_make_full(const char *path, char full[FILE_PATH_MAX]) {
    char current[FILE_PATH_MAX] = "/";
    const bool is_known = *path == '/' || getcwd(current, sizeof current);
    return path_join(is_known ? current : home_folder(), path, full);
}

void path_folder_of(const char *path, char folder[FILE_PATH_MAX]) {
    path_join(path, "..", folder);
}

void path_shorten(const char *path, char shown[FILE_PATH_MAX]) {
    const char *home = home_folder();
    const size_t length = strlen(home);
    const bool inside =
        length > 1 && strncmp(path, home, length) == 0 && (path[length] == '/' || !path[length]);
    snprintf(shown, FILE_PATH_MAX, "%s%s", inside ? "~" : "", path + (inside ? length : 0));
}
