/* This also holds the functions of folder.h that differ from one system to another. */
#include "base/os/folder_system.h"

#include "base/os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int folder_system_make(const char *path, bool is_private) {
    return mkdir(path, is_private ? 0700 : 0777);
}

scree_status folder_system_visit(const char *path, folder_visitor *visit, void *context) {
    DIR *folder = opendir(path);
    if (!folder) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot read: %s", path, strerror(errno));
    }
    scree_status status = status_ok();
    for (const struct dirent *each; !status.code && (each = readdir(folder));) {
        struct stat info;
        if (fstatat(dirfd(folder), each->d_name, &info, 0) == 0) {
            status = visit(
                context, &(folder_item){each->d_name, S_ISDIR(info.st_mode), S_ISREG(info.st_mode),
                                        .is_hidden = *each->d_name == '.', info.st_mtime});
        }
    }
    closedir(folder);
    return status;
}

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
