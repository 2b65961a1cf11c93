/* folder_facts.c: the part of folder.h that asks the system about a folder. */
#include "base/os/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool folder_exists(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

scree_status folder_check_writable(const char *path) {
    return access(path, W_OK | X_OK) == 0
               ? status_ok()
               : status_fail(SCREE_IO_ERROR, "%s: cannot write: %s", path, strerror(errno));
}

/* The XDG specification says to ignore a variable that holds a relative path. */
static bool name_user_folder(const char *variable, const char *in_home, char *path, size_t size) {
    const char *chosen = getenv(variable), *home = getenv("HOME");
    if (chosen && *chosen == '/') {
        return (size_t)snprintf(path, size, "%s", chosen) < size;
    }
    return home && (size_t)snprintf(path, size, "%s/%s", home, in_home) < size;
}

bool folder_of_user_state(char *path, size_t size) {
    return name_user_folder("XDG_STATE_HOME", ".local/state", path, size);
}

bool folder_of_user_config(char *path, size_t size) {
    return name_user_folder("XDG_CONFIG_HOME", ".config", path, size);
}
