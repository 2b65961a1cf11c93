#include "app/save/state_folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool state_folder_name(const char *inner, char folder[STATE_FOLDER_MAX]) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    const bool named = state && *state == '/';
    return (named || home) &&
           snprintf(folder, STATE_FOLDER_MAX, "%s%s/scree%s", named ? state : home,
                    named ? "" : "/.local/state", inner) < STATE_FOLDER_MAX;
}

static bool make_folders(char *folder) {
    for (char *slash = folder; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(folder, 0700);
    }
    return mkdir(folder, 0700) == 0 || errno == EEXIST;
}

scree_status state_folder_create(const char *inner, char folder[STATE_FOLDER_MAX]) {
    if (!state_folder_name(inner, folder)) {
        return status_fail(SCREE_IO_ERROR, "neither XDG_STATE_HOME nor HOME names a folder");
    }
    return make_folders(folder)
               ? status_ok()
               : status_fail(SCREE_IO_ERROR, "%s: cannot create: %s", folder, strerror(errno));
}
