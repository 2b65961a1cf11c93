#include "base/os/folder_system.h"

#include "base/array.h"
#include "base/os/file.h"
#include "base/os/windows/handles.h"

#include <direct.h>

/* A folder takes its permissions from the one above it, and the user's own are private. */
int folder_system_make(const char *path, bool is_private) {
    (void)is_private;
    return _mkdir(path);
}

/* The wide functions are used because the others cut off a name that is long in UTF-8. */
static scree_status visit_found(const WIN32_FIND_DATAW *found, folder_visitor *visit,
                                void *context) {
    char name[3 * MAX_PATH] = "";
    WideCharToMultiByte(CP_ACP, 0, found->cFileName, -1, name, sizeof name, NULL, NULL);
    const bool is_folder = found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    const bool is_hidden = *name == '.' || (found->dwFileAttributes & FILE_ATTRIBUTE_HIDDEN);
    return visit(context, &(folder_item){name, is_folder, .is_ordinary = !is_folder, is_hidden,
                                         date_of_file_time(found->ftLastWriteTime).tv_sec});
}

scree_status folder_system_visit(const char *path, folder_visitor *visit, void *context) {
    char pattern[FILE_PATH_MAX + 2];
    wchar_t wide[COUNT_OF(pattern)] = L"";
    snprintf(pattern, sizeof pattern, "%s/*", path);
    MultiByteToWideChar(CP_ACP, 0, pattern, -1, wide, COUNT_OF(wide));
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide, &found);
    if (search == INVALID_HANDLE_VALUE) {
        /* The root of an empty drive has not even a dot in it. */
        const DWORD error = GetLastError();
        return error == ERROR_FILE_NOT_FOUND ? status_ok() : status_of_error(path, "read", error);
    }
    scree_status status;
    do {
        status = visit_found(&found, visit, context);
    } while (!status.code && FindNextFileW(search, &found));
    FindClose(search);
    return status;
}
