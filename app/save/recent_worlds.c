#include "app/save/recent_worlds.h"

#include "app/save/state_folder.h"
#include "base/os/path.h"
#include "base/text.h"

#include <string.h>

#define LIST_NAME "recent.txt"
enum { LIST_SIZE = RECENT_WORLDS_MOST * FILE_PATH_MAX + 1 };

void recent_worlds_read(recent_worlds *recent) {
    char folder[STATE_FOLDER_MAX], path[FILE_PATH_MAX], text[LIST_SIZE] = "";
    if (state_folder_name("", folder) && path_join(folder, LIST_NAME, path)) {
        file_read_start(path, (uint8_t *)text, sizeof text - 1);
    }
    recent->count = 0;
    for (char *line = text, *end; recent->count < RECENT_WORLDS_MOST && (end = strchr(line, '\n'));
         line = end + 1) {
        *end = '\0';
        char *full = recent->items[recent->count].path;
        if (path_make_full(line, full) && strcmp(line, full) == 0) {
            recent->items[recent->count++].is_missing = !file_exists(full);
        }
    }
}

static scree_status rewrite(recent_worlds *recent, const char *path, bool puts_first) {
    char full[FILE_PATH_MAX], folder[STATE_FOLDER_MAX], list[FILE_PATH_MAX], text[LIST_SIZE] = "";
    if (!path_make_full(path, full) || strchr(full, '\n')) {
        return status_ok(); /* A line cannot hold it. */
    }
    recent_worlds_read(recent);
    if (puts_first) {
        text_append(text, sizeof text, "%s\n", full);
    }
    for (int i = 0, kept = puts_first; i < recent->count && kept < RECENT_WORLDS_MOST; i++) {
        if (strcmp(recent->items[i].path, full) != 0) {
            text_append(text, sizeof text, "%s\n", recent->items[i].path);
            kept++;
        }
    }
    TRY(state_folder_create("", folder));
    path_join(folder, LIST_NAME, list);
    TRY(file_replace(list, (const uint8_t *)text, strlen(text)));
    recent_worlds_read(recent);
    return status_ok();
}

scree_status recent_worlds_add(recent_worlds *recent, const char *path) {
    return rewrite(recent, path, true);
}

scree_status recent_worlds_forget(recent_worlds *recent, const char *path) {
    return rewrite(recent, path, false);
}
