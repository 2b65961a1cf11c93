#include "app/save/autosave_folder.h"

#include "app/save/state_folder.h"
#include "base/os/clock.h"
#include "base/os/folder.h"
#include "base/os/process.h"
#include "base/random.h"
#include "terrain/io/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define LOCK_ENDING ".lock"
#define COURSE_ENDING ".course"
enum { SUFFIX_MAX = 96 };

static void name_companion(const char *autosave, const char *ending, char path[FILE_PATH_MAX]) {
    snprintf(path, FILE_PATH_MAX, "%.*s%s", FILE_PATH_MAX - 16, autosave, ending);
}

void autosave_folder_name_course(const char *autosave, char course[FILE_PATH_MAX]) {
    name_companion(autosave, COURSE_ENDING, course);
}

/* Every autosave of one world ends alike: with the world's name, and a hash of where it lies. */
static void name_suffix(const char *world_path, char suffix[SUFFIX_MAX]) {
    char path[FILE_PATH_MAX] = "built-in";
    if (world_path) {
        file_resolve(world_path, path);
    }
    const char *name = file_name_of(path);
    snprintf(suffix, SUFFIX_MAX, "-%.*s-%08" PRIx32 WORLD_EXTENSION,
             min_int((int)strcspn(name, "."), 60), name,
             (uint32_t)hash_bytes(0, (const uint8_t *)path, strlen(path)));
}

scree_status autosave_folder_claim(const char *world_path, autosave_claim *claim) {
    char folder[STATE_FOLDER_MAX];
    TRY(state_folder_create("", folder));
    const struct timespec now = clock_date();
    const struct tm fields = clock_universal_fields(now.tv_sec);
    char stamp[32];
    char suffix[SUFFIX_MAX];
    strftime(stamp, sizeof stamp, "%Y%m%dT%H%M%S", &fields);
    name_suffix(world_path, suffix);
    snprintf(claim->path, FILE_PATH_MAX, "%s/%s.%06ldZ-%ld%s", folder, stamp, now.tv_nsec / 1000,
             process_id(), suffix);
    /* If the lock cannot be made, writing the autosave will fail too, and will say why. */
    char lock_path[FILE_PATH_MAX];
    name_companion(claim->path, LOCK_ENDING, lock_path);
    lock_create(lock_path, &claim->lock);
    return status_ok();
}

void autosave_folder_give_up(autosave_claim *claim) {
    if (claim->lock.held) {
        char lock_path[FILE_PATH_MAX];
        name_companion(claim->path, LOCK_ENDING, lock_path);
        file_remove(lock_path);
        lock_release(&claim->lock);
    }
    claim->path[0] = '\0';
}

bool autosave_folder_move(const char *from, const char *to) {
    if (!file_rename(from, to)) {
        return false;
    }
    char old_course[FILE_PATH_MAX], new_course[FILE_PATH_MAX];
    autosave_folder_name_course(from, old_course);
    autosave_folder_name_course(to, new_course);
    file_rename(old_course, new_course);
    return true;
}

bool autosave_folder_remove(const char *autosave) {
    const bool removed = file_remove(autosave);
    char course[FILE_PATH_MAX];
    autosave_folder_name_course(autosave, course);
    file_remove(course);
    return removed;
}

static bool is_in_use(const char *autosave) {
    char lock_path[FILE_PATH_MAX];
    name_companion(autosave, LOCK_ENDING, lock_path);
    return lock_is_held(lock_path);
}

/* Finds the file that ends in `suffix` and has `newer` such files after it. Names sort by time. */
static bool find_in(const char *folder, const char *suffix, int newer, char path[FILE_PATH_MAX]) {
    folder_listing names = folder_list(folder);
    bool found = false;
    for (int i = names.count - 1; i >= 0 && !found; i--) {
        const char *name = names.items[i];
        found = file_has_extension(name, suffix) &&
                snprintf(path, FILE_PATH_MAX, "%s/%s", folder, name) < FILE_PATH_MAX &&
                !is_in_use(path) && newer-- == 0;
    }
    folder_listing_release(&names);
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
        going = autosave_folder_move(path, moved);
    }
    while (going && find_in(declined, WORLD_EXTENSION, AUTOSAVES_DECLINED_KEPT, path)) {
        going = autosave_folder_remove(path);
    }
}

void autosave_folder_tidy(void) {
    char folder[STATE_FOLDER_MAX];
    if (state_folder_name("", folder)) {
        lock_remove_abandoned(folder, "", WORLD_EXTENSION LOCK_ENDING);
        file_remove_temporaries(folder);
    }
}
