/* file_replace.c: the part of file.h that replaces a file in one step. */
#include "base/os/file.h"
#include "base/os/lock.h"
#include "base/os/windows/handles.h"

#include <string.h>

#define TEMPORARY_START ".scree-"
#define TEMPORARY_END ".tmp"

enum {
    LARGEST_WRITE = 1 << 24,
    /* A virus scanner or an indexer may have the old file open for a moment. */
    MOVE_ATTEMPTS = 10,
    MOVE_PAUSE_MS = 50,
    TEMPORARY_PATH_MAX = FILE_PATH_MAX + 64,
};

/* The functions that return a DWORD give 0 or a Windows error code. */

static DWORD write_all(HANDLE file, const uint8_t *data, size_t size) {
    for (DWORD written = 0; size > 0; data += written, size -= written) {
        if (!WriteFile(file, data, size < LARGEST_WRITE ? (DWORD)size : LARGEST_WRITE, &written,
                       NULL)) {
            return GetLastError();
        }
    }
    return 0;
}

/* The result ends in a separator or a drive's colon, and then a dot. */
static void name_folder_of(const char *path, char folder[FILE_PATH_MAX]) {
    snprintf(folder, FILE_PATH_MAX, "%.*s.", (int)(file_name_of(path) - path), path);
}

void file_remove_temporaries(const char *folder) {
    lock_remove_abandoned(folder, TEMPORARY_START, TEMPORARY_END);
}

void file_remove_temporaries_beside(const char *path) {
    char resolved[FILE_PATH_MAX], folder[FILE_PATH_MAX];
    file_resolve(path, resolved);
    name_folder_of(resolved, folder);
    file_remove_temporaries(folder);
}

static DWORD create_temporary_beside(const char *path, char temporary[TEMPORARY_PATH_MAX],
                                     HANDLE *created) {
    DWORD error = ERROR_FILE_EXISTS;
    for (int attempt = 0; error == ERROR_FILE_EXISTS; attempt++) {
        snprintf(temporary, TEMPORARY_PATH_MAX, "%.*s" TEMPORARY_START "%lu-%d" TEMPORARY_END,
                 (int)(file_name_of(path) - path), path, GetCurrentProcessId(), attempt);
        *created = handle_create_locked(temporary);
        error = *created == INVALID_HANDLE_VALUE ? GetLastError() : 0;
    }
    return error;
}

static DWORD move_into_place(const char *temporary, const char *path) {
    for (int attempt = 1;; attempt++) {
        if (MoveFileExA(temporary, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return 0;
        }
        const DWORD error = GetLastError();
        if (attempt == MOVE_ATTEMPTS ||
            (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) {
            return error;
        }
        Sleep(MOVE_PAUSE_MS);
    }
}

/* Fails if the file may not be written. `device` is set if it is a device or a pipe, which is
 * written to and never replaced. */
static DWORD inspect(const char *path, HANDLE *device) {
    HANDLE old = handle_open(path, GENERIC_WRITE, 0);
    if (old == INVALID_HANDLE_VALUE) {
        const DWORD error = GetLastError();
        return error == ERROR_FILE_NOT_FOUND || error == ERROR_SHARING_VIOLATION ? 0 : error;
    }
    if (GetFileType(old) == FILE_TYPE_DISK) {
        CloseHandle(old);
    } else {
        *device = old;
    }
    return 0;
}

/* A trial goes as far as making the temporary file, and then removes it. */
static DWORD replace(const char *path, const uint8_t *data, size_t size, bool is_trial) {
    HANDLE file = NULL;
    DWORD error = inspect(path, &file);
    if (file) {
        error = write_all(file, data, size);
        CloseHandle(file);
        return error;
    }
    char temporary[TEMPORARY_PATH_MAX];
    error = error ? error : create_temporary_beside(path, temporary, &file);
    if (error) {
        return error;
    }
    error = write_all(file, data, size);
    if (!error && !is_trial) {
        error = FlushFileBuffers(file) ? move_into_place(temporary, path) : GetLastError();
    }
    if (error || is_trial) {
        DeleteFileA(temporary);
    }
    CloseHandle(file);
    return error;
}

static scree_status replace_or_explain(const char *path, const uint8_t *data, size_t size,
                                       bool is_trial) {
    char resolved[FILE_PATH_MAX];
    file_resolve(path, resolved);
    const DWORD error = strlen(path) < FILE_PATH_MAX ? replace(resolved, data, size, is_trial)
                                                     : ERROR_FILENAME_EXCED_RANGE;
    return error ? status_of_error(path, "write", error) : status_ok();
}

scree_status file_replace(const char *path, const uint8_t *data, size_t size) {
    file_remove_temporaries_beside(path);
    return replace_or_explain(path, data, size, false);
}

scree_status file_check_replaceable(const char *path) {
    return replace_or_explain(path, NULL, 0, true);
}
