/* file_facts.c: the part of file.h that asks the system about a file, or renames it. */
#include "base/os/file.h"
#include "base/os/windows/handles.h"

#include <string.h>

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *info) {
    HANDLE file = handle_open(path, 0, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const bool is_known =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, info);
    CloseHandle(file);
    return is_known;
}

bool file_is_ordinary(const char *path) {
    BY_HANDLE_FILE_INFORMATION info;
    return describe(path, &info) && !(info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool file_modified_at(const char *path, struct timespec *when) {
    BY_HANDLE_FILE_INFORMATION info;
    if (!describe(path, &info)) {
        return false;
    }
    *when = date_of_file_time(info.ftLastWriteTime);
    return true;
}

bool file_is_same(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return a && b && file_is_ordinary(a) && describe(a, &first) && describe(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

bool file_rename(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

void file_resolve(const char *path, char resolved[FILE_PATH_MAX]) {
    static const char drive[] = "\\\\?\\", server[] = "\\\\?\\UNC\\";
    char full[FILE_PATH_MAX];
    HANDLE file = handle_open(path, 0, FILE_FLAG_BACKUP_SEMANTICS);
    DWORD length = 0;
    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleA(file, full, sizeof full, 0);
        CloseHandle(file);
    }
    if (length == 0 || length >= sizeof full) {
        snprintf(resolved, FILE_PATH_MAX, "%s", path);
    } else if (strncmp(full, server, strlen(server)) == 0) {
        snprintf(resolved, FILE_PATH_MAX, "\\\\%s", full + strlen(server));
    } else {
        snprintf(resolved, FILE_PATH_MAX, "%s", full + strlen(drive));
    }
}
