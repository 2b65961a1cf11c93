#include "app/save/home_file.h"

#include <string.h>

enum { ROOM_FOR_ENDING = 32 }; /* Bytes kept for a copy's number and the extension. */

home_file home_file_of(const world *opened, const char *path) {
    home_file home = {.saved_clock = terrain_edit_clock(opened->terrain),
                      .saved_hash = terrain_full_hash(opened->terrain)};
    snprintf(home.path, sizeof home.path, "%s", path ? path : "");
    if (path && !world_is_from_image(opened) && !file_has_extension(path, ".png")) {
        memcpy(home.save_path, home.path, sizeof home.path);
        home.fingerprint = file_fingerprint(path);
    }
    home.settled = (game_hashes){home.saved_hash, home.saved_hash};
    return home;
}

const char *home_file_path(const home_file *home) {
    return *home->path ? home->path : NULL;
}

bool home_file_holds(const home_file *home, game_hashes hashes) {
    return (hashes.as_it_is == home->saved_hash && hashes.course == home->saved_hash) ||
           (hashes.as_it_is == home->settled.as_it_is && hashes.course == home->settled.course);
}

void home_file_choose_copy(home_file *home) {
    const char *source = *home->path ? home->path : "world";
    const char *dot = strrchr(file_name_of(source), '.');
    char stem[FILE_PATH_MAX - ROOM_FOR_ENDING];
    snprintf(stem, sizeof stem, "%.*s", dot ? (int)(dot - source) : (int)strlen(source), source);
    file_choose_free_name(stem, WORLD_EXTENSION, home->save_path);
    home->fingerprint = 0;
}

const char *home_file_choose_save_path(home_file *home) {
    if (!*home->save_path) {
        home_file_choose_copy(home);
    }
    return home->save_path;
}
