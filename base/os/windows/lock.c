#include "base/os/lock.h"

#include "base/os/folder.h"
#include "base/os/windows/handles.h"

#include <errno.h>
#include <io.h>
#include <string.h>

int lock_create(const char *path, lock *created) {
    HANDLE file = handle_create_locked(path);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_FILE_EXISTS ? EEXIST : EACCES;
    }
    const int descriptor = _open_osfhandle((intptr_t)file, 0);
    if (descriptor < 0) {
        CloseHandle(file);
        return EMFILE;
    }
    *created = (lock){true, descriptor};
    return 0;
}

void lock_release(lock *lock) {
    if (lock->held) {
        _close(lock->descriptor);
        lock->held = false;
    }
}

/* Opens a file to write and closes it again. Returns whether a lock stood in the way. */
static bool meets_lock(const char *path, DWORD flags) {
    HANDLE file = handle_open(path, GENERIC_WRITE, flags);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(file);
    return false;
}

bool lock_is_held(const char *path) {
    return meets_lock(path, 0);
}

void lock_remove_abandoned(const char *folder, const char *start, const char *end) {
    folder_listing names = folder_list(folder);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char path[FILE_PATH_MAX];
        if (strlen(name) > strlen(start) + strlen(end) &&
            strncmp(name, start, strlen(start)) == 0 && file_has_extension(name, end) &&
            snprintf(path, sizeof path, "%s/%s", folder, name) < FILE_PATH_MAX) {
            meets_lock(path, FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT);
        }
    }
    folder_listing_release(&names);
}
