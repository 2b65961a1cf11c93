#include "app/save/typed_path.h"

#include "base/os/folder.h"
#include "base/os/path.h"
#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

enum { OFFERED_MOST_BYTES = 120 };

static void trim(const char *text, char trimmed[FILE_PATH_MAX]) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    snprintf(trimmed, FILE_PATH_MAX, "%.*s", (int)length, text);
}

scree_status typed_path_follow(const char *folder, const char *typed, char path[FILE_PATH_MAX]) {
    char text[FILE_PATH_MAX];
    trim(typed, text);
    if (!*text) {
        return status_fail(SCREE_BAD_ARGUMENT, "Type a name, or choose a file from the list.");
    }
    return path_follow(folder, text, path)
               ? status_ok()
               : status_fail(SCREE_BAD_ARGUMENT, "That path is too long.");
}

bool typed_path_is_name(const char *typed) {
    char text[FILE_PATH_MAX];
    trim(typed, text);
    return file_name_of(text) == text && text[strspn(text, ".~")] != '\0';
}

scree_status typed_path_to_open(const char *extension, char path[FILE_PATH_MAX]) {
    const size_t length = strlen(path);
    if (!file_exists(path)) {
        text_append(path, FILE_PATH_MAX, "%s", extension);
    }
    if (!file_exists(path)) {
        path[length] = '\0';
        return status_fail(SCREE_IO_ERROR, "There is no such file as %s.", file_name_of(path));
    }
    return status_ok();
}

scree_status typed_path_to_save(const char *typed, const char *extension,
                                char path[FILE_PATH_MAX]) {
    char text[FILE_PATH_MAX], folder[FILE_PATH_MAX];
    trim(typed, text);
    path_folder_of(path, folder);
    if (file_name_of(text) != text && (!*file_name_of(text) || !folder_exists(folder))) {
        return status_fail(SCREE_IO_ERROR,
                           "A slash in a name means a folder, and there is no folder %.*s.",
                           (int)(file_name_of(text) - text), text);
    }
    if (!file_has_extension(path, extension)) {
        text_append(path, FILE_PATH_MAX, "%s", extension);
    }
    if (strlen(file_name_of(path)) > PATH_NAME_MOST_BYTES || !file_has_extension(path, extension)) {
        return status_fail(SCREE_BAD_ARGUMENT, "That name is too long. The limit is %d bytes.",
                           PATH_NAME_MOST_BYTES);
    }
    if (*file_name_of(path) == '.') {
        return status_fail(SCREE_BAD_ARGUMENT, "A name that starts with a dot would be hidden.");
    }
    if (folder_exists(path)) {
        return status_fail(SCREE_BAD_ARGUMENT, "A folder has that name already.");
    }
    return folder_check_writable(folder);
}

void typed_path_offer_name(const char *folder, const char *text, const char *extension, char *name,
                           size_t size) {
    char plain[OFFERED_MOST_BYTES + UTF8_MOST_BYTES + 1] = "", stem[FILE_PATH_MAX];
    text = text ? text + strspn(text, ". ~") : "";
    for (int used = 0; *text && used < OFFERED_MOST_BYTES;) {
        /* Some system or other refuses each of these in a name. */
        const uint32_t character = utf8_next(&text);
        const bool is_refused =
            character < ' ' || (character < 0x80 && strchr("/\\:*?\"<>|", (int)character));
        used += utf8_write(is_refused ? '-' : character, plain + used);
    }
    char path[FILE_PATH_MAX];
    trim(plain, path);
    path_join(folder, *path ? path : "Untitled", stem);
    file_choose_free_name(stem, extension, path);
    const char *found = file_name_of(path);
    snprintf(name, size, "%.*s", (int)strlen(found) - (int)strlen(extension), found);
}
