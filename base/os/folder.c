#include "base/os/folder.h"

#include "base/os/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool folder_exists(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

static scree_status create(const char *path, mode_t permissions) {
    if (mkdir(path, permissions) != 0 && errno != EEXIST) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot create: %s", path, strerror(errno));
    }
    return status_ok();
}

scree_status folder_create(const char *path) {
    return create(path, 0777);
}

scree_status folder_create_private(const char *path) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        char above[FILE_PATH_MAX];
        snprintf(above, sizeof above, "%.*s", (int)(slash - path), path);
        mkdir(above, 0700);
    }
    return create(path, 0700);
}

folder_listing folder_list(const char *path) {
    folder_listing listing = {0};
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char *name = strdup(entries[i]->d_name);
        if (name && !ARRAY_PUSH(listing, name)) {
            free(name);
        }
        free(entries[i]);
    }
    free(entries);
    return listing;
}

void folder_listing_release(folder_listing *listing) {
    for (int i = 0; i < listing->count; i++) {
        free(listing->items[i]);
    }
    free(listing->items);
    *listing = (folder_listing){0};
}

bool folder_of_user_state(char *path, size_t size) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && *state == '/') {
        return (size_t)snprintf(path, size, "%s", state) < size;
    }
    return home && (size_t)snprintf(path, size, "%s/.local/state", home) < size;
}
