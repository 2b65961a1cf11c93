#include "base/os/folder.h"

#include "base/os/folder_system.h"
#include "base/os/path_syntax.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static scree_status create(const char *path, bool is_private) {
    if (folder_system_make(path, is_private) != 0 && errno != EEXIST) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot create: %s", path, strerror(errno));
    }
    return status_ok();
}

scree_status folder_create(const char *path) {
    return create(path, false);
}

scree_status folder_create_private(const char *path) {
    for (const char *end = path; (end = strpbrk(end + 1, PATH_SEPARATORS));) {
        char above[FILE_PATH_MAX];
        snprintf(above, sizeof above, "%.*s", (int)(end - path), path);
        folder_system_make(above, true);
    }
    return create(path, true);
}

static scree_status list_name(void *context, const folder_item *item) {
    folder_listing *listing = context;
    char *name = strdup(item->name);
    if (!name || !ARRAY_PUSH(*listing, name)) {
        free(name);
        return status_no_memory();
    }
    return status_ok();
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

folder_listing folder_list(const char *path) {
    folder_listing listing = {0};
    folder_system_visit(path, list_name, &listing);
    if (listing.count > 1) {
        qsort(listing.items, (size_t)listing.count, sizeof *listing.items, compare_names);
    }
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

typedef struct reading {
    const char *const *extensions;
    folder_contents *out;
} reading;

static scree_status read_entry(void *context, const folder_item *item) {
    const reading *job = context;
    if (item->is_hidden || !(item->is_folder || (item->is_ordinary &&
                                                 has_any_extension(item->name, job->extensions)))) {
        return status_ok();
    }
    const folder_entry entry = {strdup(item->name), item->is_folder, item->modified};
    if (!entry.name || !ARRAY_PUSH(*job->out, entry)) {
        free(entry.name);
        return status_no_memory();
    }
    return status_ok();
}

scree_status folder_read(const char *path, const char *const *extensions, folder_contents *out) {
    *out = (folder_contents){0};
    const scree_status status = folder_system_visit(path, read_entry, &(reading){extensions, out});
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
