#include "app/save/autosave_folder.h"

#include "app/save/state_folder.h"
#include "base/random.h"
#include "terrain/io/world.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { SUFFIX_MAX = 96 };

/* How every autosave of one world ends: with its name, and a hash of where it lies. */
static void name_suffix(const char *world_path, char suffix[SUFFIX_MAX]) {
    char *resolved = world_path ? realpath(world_path, NULL) : NULL;
    const char *path = resolved ? resolved : world_path ? world_path : "built-in";
    const char *name = file_name_of(path);
    snprintf(suffix, SUFFIX_MAX, "-%.*s-%08" PRIx32 WORLD_EXTENSION,
             min_int((int)strcspn(name, "."), 60), name,
             (uint32_t)hash_bytes(0, (const uint8_t *)path, strlen(path)));
    free(resolved);
}

scree_status autosave_folder_new_name(const char *world_path, char path[FILE_PATH_MAX]) {
    char folder[STATE_FOLDER_MAX];
    TRY(state_folder_create("", folder));
    struct timespec now;
    char stamp[32];
    char suffix[SUFFIX_MAX];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y%m%dT%H%M%S", gmtime_r(&now.tv_sec, &(struct tm){0}));
    name_suffix(world_path, suffix);
    snprintf(path, FILE_PATH_MAX, "%s/%s.%06ldZ-%ld%s", folder, stamp, now.tv_nsec / 1000,
             (long)getpid(), suffix);
    return status_ok();
}

static bool is_in_use(const char *name) {
    const char *dash = strchr(name, '-');
    const long owner = dash ? strtol(dash + 1, NULL, 10) : 0;
    return owner > 0 && owner != getpid() && kill((pid_t)owner, 0) == 0;
}

/* Finds the file that ends in `suffix` and has `newer` such files after it. Names sort by time. */
static bool find_in(const char *folder, const char *suffix, int newer, char path[FILE_PATH_MAX]) {
    struct dirent **entries = NULL;
    bool found = false;
    for (int i = scandir(folder, &entries, NULL, alphasort) - 1; i >= 0; i--) {
        const char *name = entries[i]->d_name;
        if (!found && file_has_extension(name, suffix) && !is_in_use(name) && newer-- == 0) {
            found = snprintf(path, FILE_PATH_MAX, "%s/%s", folder, name) < FILE_PATH_MAX;
        }
        free(entries[i]);
    }
    free(entries);
    return found;
}

bool autosave_folder_find(const char *world_path, char path[FILE_PATH_MAX]) {
    char folder[STATE_FOLDER_MAX];
    char suffix[SUFFIX_MAX];
    name_suffix(world_path, suffix);
    return state_folder_name("", folder) && find_in(folder, suffix, 0, path);
}

void autosave_folder_decline(const char *world_path, const char *offered) {
    char declined[STATE_FOLDER_MAX];
    char path[FILE_PATH_MAX];
    char folder[STATE_FOLDER_MAX];
    char suffix[SUFFIX_MAX];
    name_suffix(world_path, suffix);
    bool going = state_folder_name("", folder) && !state_folder_create("/declined", declined).code;
    for (int newer = 0; going && find_in(folder, suffix, newer, path);) {
        if (strcmp(path, offered) > 0) {
            newer++;
            continue;
        }
        char moved[FILE_PATH_MAX];
        snprintf(moved, sizeof moved, "%s/%.255s", declined, file_name_of(path));
        going = rename(path, moved) == 0;
    }
    while (going && find_in(declined, WORLD_EXTENSION, AUTOSAVES_DECLINED_KEPT, path)) {
        going = unlink(path) == 0;
    }
}
