#include "app/save/state_folder.h"

#include "base/os/folder.h"

bool state_folder_name(const char *inner, char folder[STATE_FOLDER_MAX]) {
    char state[STATE_FOLDER_MAX];
    return folder_of_user_state(state, sizeof state) &&
           snprintf(folder, STATE_FOLDER_MAX, "%s/scree%s", state, inner) < STATE_FOLDER_MAX;
}

scree_status state_folder_create(const char *inner, char folder[STATE_FOLDER_MAX]) {
    if (!state_folder_name(inner, folder)) {
        return status_fail(SCREE_IO_ERROR, "neither XDG_STATE_HOME nor HOME names a folder");
    }
    return folder_create_private(folder);
}
