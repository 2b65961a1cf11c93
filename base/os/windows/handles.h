/* handles.h: what the Windows versions of these modules share.
 *
 * Paths go to the functions that end in A, which read them in the process's code page. The
 * program's manifest makes that UTF-8. */
#ifndef SCREE_HANDLES_H
#define SCREE_HANDLES_H

#include "base/status.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string.h>
#include <time.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Opens a file that exists, and keeps nobody else from it. */
static inline HANDLE handle_open(const char *path, DWORD access, DWORD flags) {
    return CreateFileA(path, access, SHARE_ALL, NULL, OPEN_EXISTING, flags, NULL);
}

/* Creates a file that does not exist yet. Nobody else can open it to write, which is its lock. */
static inline HANDLE handle_create_locked(const char *path) {
    return CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, CREATE_NEW,
                       FILE_ATTRIBUTE_NORMAL, NULL);
}

/* Says that `path` could not be read or written, in the system's own words for `error`. */
static inline scree_status status_of_error(const char *path, const char *verb, DWORD error) {
    char reason[256] = "";
    FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, error, 0,
                   reason, sizeof reason, NULL);
    return status_fail(SCREE_IO_ERROR, "%s: cannot %s: %.*s", path, verb,
                       (int)strcspn(reason, ".\r"), reason);
}

/* Windows counts in tenths of a microsecond from 1601. */
static inline struct timespec date_of_file_time(FILETIME time) {
    const long long per_second = 10000000, seconds_to_1970 = 11644473600;
    const long long ticks = (long long)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (struct timespec){ticks / per_second - seconds_to_1970,
                             (long)(ticks % per_second) * 100};
}

#endif
