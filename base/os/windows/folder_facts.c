/* folder_facts.c: the part of folder.h that asks the system about a folder. */
#include "base/os/folder.h"
#include "base/os/windows/handles.h"

#include <stdlib.h>

bool folder_exists(const char *path) {
    const DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

scree_status folder_check_writable(const char *path) {
    HANDLE folder = handle_open(path, FILE_ADD_FILE, FILE_FLAG_BACKUP_SEMANTICS);
    if (folder == INVALID_HANDLE_VALUE) {
        return status_of_error(path, "write", GetLastError());
    }
    CloseHandle(folder);
    return status_ok();
}

static bool name_user_folder(const char *variable, char *path, size_t size) {
    const char *folder = getenv(variable);
    return folder && (size_t)snprintf(path, size, "%s", folder) < size;
}

bool folder_of_user_state(char *path, size_t size) {
    return name_user_folder("LOCALAPPDATA", path, size);
}

bool folder_of_user_config(char *path, size_t size) {
    return name_user_folder("APPDATA", path, size);
}
