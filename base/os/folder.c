#include "base/os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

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

static int compare_entries(const void *first, const void *second) {
    const folder_entry *a = first, *b = second;
    const int by_letters = strcasecmp(a->name, b->name);
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
           : by_letters                 ? by_letters
                                        : strcmp(a->name, b->name);
}

static bool has_any_extension(const char *name, const char *const *extensions) {
    while (*extensions && !file_has_extension(name, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

static scree_status read_entries(DIR *folder, const char *const *extensions, folder_contents *out) {
    for (const struct dirent *each; (each = readdir(folder));) {
        struct stat info;
        if (*each->d_name == '.' || fstatat(dirfd(folder), each->d_name, &info, 0) != 0 ||
            !(S_ISDIR(info.st_mode) ||
              (S_ISREG(info.st_mode) && has_any_extension(each->d_name, extensions)))) {
            continue;
        }
        const folder_entry entry = {strdup(each->d_name), S_ISDIR(info.st_mode), info.st_mtime};
        if (!entry.name || !ARRAY_PUSH(*out, entry)) {
            free(entry.name);
            return status_no_memory();
        }
    }
    return status_ok();
}

scree_status folder_read(const char *path, const char *const *extensions, folder_contents *out) {
    *out = (folder_contents){0};
    DIR *folder = opendir(path);
    if (!folder) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot read: %s", path, strerror(errno));
    }
    const scree_status status = read_entries(folder, extensions, out);
    closedir(folder);
    if (out->count > 1) {
        qsort(out->items, (size_t)out->count, sizeof *out->items, compare_entries);
    }
    return status;
}

void folder_contents_release(folder_contents *contents) {
    for (int i = 0; i < contents->count; i++) {
        free(contents->items[i].name);
    }
    free(contents->items);
    *contents = (folder_contents){0};
}

scree_status folder_check_writable(const char *path) {
    return access(path, W_OK | X_OK) == 0
               ? status_ok()
               : status_fail(SCREE_IO_ERROR, "%s: cannot write: %s", path, strerror(errno));
}

static bool name_user_folder(const char *variable, const char *usual, char *path, size_t size) {
    const char *named = getenv(variable);
    const char *home = getenv("HOME");
    if (named && *named == '/') {
        return (size_t)snprintf(path, size, "%s", named) < size;
    }
    return home && (size_t)snprintf(path, size, "%s/%s", home, usual) < size;
}

bool folder_of_user_state(char *path, size_t size) {
    return name_user_folder("XDG_STATE_HOME", ".local/state", path, size);
}

bool folder_of_user_config(char *path, size_t size) {
    return name_user_folder("XDG_CONFIG_HOME", ".config", path, size);
}
