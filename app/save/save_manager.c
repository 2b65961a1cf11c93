#include "app/save/save_manager.h"

#include "app/platform/console.h"
#include "app/save/autosave_folder.h"
#include "app/save/world_files.h"

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define QUIET_SECONDS 1.0    /* After an edit, before an autosave. */
#define LONGEST_SECONDS 10.0 /* Between autosaves, however busy the player is. */

static const world *world_of(const keeper *keeper) {
    return &keeper->session->stage->world;
}

static const char *source_of(const keeper *keeper) {
    return *keeper->opened_from ? keeper->opened_from : NULL;
}

static void look_for_offer(keeper *keeper) {
    hud *hud = &keeper->session->hud;
    struct stat info;
    if (autosaves_find(source_of(keeper), keeper->offered_path) &&
        stat(keeper->offered_path, &info) == 0) {
        strftime(hud->offer, sizeof hud->offer, "There are unsaved edits from %d %b, %H:%M.",
                 localtime_r(&info.st_mtime, &(struct tm){0}));
        say("unsaved edits were found in %s; press F9 to restore them", keeper->offered_path);
    }
}

static void adopt(keeper *adopting, session *session, const char *path) {
    const world *opened = &session->stage->world;
    const uint64_t clock = opened->terrain->clock;
    *adopting = (keeper){.session = session,
                         .saved_clock = clock,
                         .saved_hash = terrain_full_hash(opened->terrain),
                         .autosaved_clock = clock,
                         .seen_clock = clock};
    snprintf(adopting->opened_from, FILE_PATH_MAX, "%s", path ? path : "");
    if (path && !world_is_from_image(opened) && !file_has_extension(path, ".png")) {
        snprintf(adopting->save_path, FILE_PATH_MAX, "%s", path);
    }
    session->hud.offer[0] = '\0';
}

void keeper_start(keeper *keeper, session *session) {
    adopt(keeper, session, session->options->world);
    look_for_offer(keeper);
}

/* Beside the image, under a name that nothing has yet. */
static void choose_save_path(keeper *keeper) {
    const char *source = source_of(keeper) ? source_of(keeper) : "world";
    const char *dot = strrchr(file_name_of(source), '.');
    const int stem = min_int(dot ? (int)(dot - source) : (int)strlen(source), FILE_PATH_MAX - 32);
    snprintf(keeper->save_path, FILE_PATH_MAX, "%.*s" WORLD_EXTENSION, stem, source);
    for (int copy = 2; access(keeper->save_path, F_OK) == 0; copy++) {
        snprintf(keeper->save_path, FILE_PATH_MAX, "%.*s-%d" WORLD_EXTENSION, stem, source, copy);
    }
}

/* From its first save the world is that file, and that is where later edits must be offered. What
 * this run put aside earlier has been overtaken by the save. */
static void belong_to_saved_file(keeper *keeper) {
    if (*keeper->aside_path && !*keeper->session->hud.offer) {
        autosaves_decline(source_of(keeper), keeper->aside_path);
    }
    if (strcmp(keeper->opened_from, keeper->save_path) == 0) {
        return;
    }
    saver_finish(&keeper->autosaving, true);
    memcpy(keeper->opened_from, keeper->save_path, FILE_PATH_MAX);
    char renamed[FILE_PATH_MAX];
    if (*keeper->autosave_path && !autosaves_new_name(source_of(keeper), renamed).code &&
        rename(keeper->autosave_path, renamed) == 0) {
        memcpy(keeper->autosave_path, renamed, FILE_PATH_MAX);
    }
}

static void report_failed_save(keeper *keeper, scree_status status) {
    session_complain(keeper->session, status_about("Not saved", status));
}

static void tend_saving(keeper *keeper, bool wait) {
    saver *saving = &keeper->saving;
    if (saver_finish(saving, wait)) {
        report_failed_save(keeper, saving->worker.status);
        if (!saving->worker.status.code) {
            keeper->saved_clock = saving->clock;
            keeper->saved_hash = saving->hash;
            belong_to_saved_file(keeper);
            hud_say(&keeper->session->hud, false, "Saved %s", saving->path);
            say("saved %s", saving->path);
        }
    }
    if (keeper->save_wanted && !saving->worker.busy) {
        keeper->save_wanted = false;
        if (!*keeper->save_path) {
            choose_save_path(keeper);
        }
        report_failed_save(keeper,
                           saver_start(saving, keeper->session->stage->game, keeper->save_path));
    }
}

void keeper_save(keeper *keeper) {
    keeper->save_wanted = true;
    tend_saving(keeper, false);
}

static scree_status start_autosave(keeper *keeper) {
    if (!*keeper->autosave_path) {
        TRY(autosaves_new_name(source_of(keeper), keeper->autosave_path));
    }
    return saver_start(&keeper->autosaving, keeper->session->stage->game, keeper->autosave_path);
}

/* A failing autosave is retried, but complained about only once. */
static void note_autosave(keeper *keeper, scree_status status) {
    if (!keeper->autosave_failed) {
        session_complain(keeper->session, status_about("Cannot autosave", status));
    }
    keeper->autosave_failed = status.code != SCREE_OK;
}

static void remove_autosave(keeper *keeper) {
    if (*keeper->autosave_path) {
        unlink(keeper->autosave_path);
        keeper->autosave_path[0] = '\0';
    }
}

void keeper_update(keeper *keeper, double now) {
    session_complain(keeper->session,
                     records_update(&keeper->records, keeper->session->stage->game));
    tend_saving(keeper, false);
    const uint64_t clock = world_of(keeper)->terrain->clock;
    if (clock != keeper->seen_clock) {
        keeper->seen_clock = clock;
        keeper->edited_at = now;
        keeper->warned = false;
    }
    if (saver_finish(&keeper->autosaving, false)) {
        note_autosave(keeper, keeper->autosaving.worker.status);
        keeper->autosaved_clock =
            keeper->autosave_failed ? keeper->autosaved_clock : keeper->autosaving.clock;
        /* Undo or a reset may have brought back just what the world's own file holds. */
        keeper->saved_clock = keeper->autosaving.hash == keeper->saved_hash
                                  ? keeper->autosaving.clock
                                  : keeper->saved_clock;
    }
    if (keeper->autosaving.worker.busy) {
        return;
    }
    const bool quiet = now - keeper->edited_at > QUIET_SECONDS && !keeper->autosave_failed;
    if (!keeper_has_unsaved_edits(keeper)) {
        remove_autosave(keeper);
        keeper->autosaved_at = now;
    } else if (clock != keeper->autosaved_clock &&
               (quiet || now - keeper->autosaved_at > LONGEST_SECONDS)) {
        keeper->autosaved_at = now;
        const scree_status status = start_autosave(keeper);
        if (status.code) {
            note_autosave(keeper, status);
        }
    }
}

static scree_status write_aside(keeper *keeper) {
    while (keeper->saving.worker.busy) {
        tend_saving(keeper, true);
    }
    saver_finish(&keeper->autosaving, true);
    const scree_terrain *terrain = world_of(keeper)->terrain;
    if (terrain_full_hash(terrain) == keeper->saved_hash) {
        remove_autosave(keeper);
        return status_ok();
    }
    if (!*keeper->autosave_path && keeper->autosaved_clock == terrain->clock) {
        return status_ok(); /* They have been put aside already. */
    }
    TRY(start_autosave(keeper));
    saver_finish(&keeper->autosaving, true);
    TRY(keeper->autosaving.worker.status);
    say("unsaved edits are kept in %s, and will be offered when this world is next opened",
        keeper->autosave_path);
    keeper->autosaved_clock = terrain->clock;
    memcpy(keeper->aside_path, keeper->autosave_path, FILE_PATH_MAX);
    keeper->autosave_path[0] = '\0';
    return status_ok();
}

bool keeper_put_aside(keeper *keeper) {
    const scree_status status = write_aside(keeper);
    if (!status.code || keeper->warned) {
        return true;
    }
    keeper->warned = true;
    session_complain(
        keeper->session,
        status_fail(status.code,
                    "%s. Your edits are not saved: press Ctrl+S, or repeat this to lose them",
                    status.message));
    return false;
}

/* Reads the new world first, so that a bad file changes nothing. */
static bool replace_world(keeper *keeper, const char *path) {
    world opened;
    if (session_complain(keeper->session, files_open(path, &(import_options){0}, &opened))) {
        return false;
    }
    const bool had_edits = keeper_has_unsaved_edits(keeper);
    if (!keeper_put_aside(keeper)) {
        world_release(&opened);
        return false;
    }
    hud_say(&keeper->session->hud, false,
            had_edits && !keeper->warned ? "Opened %s. Your edits to the last world are autosaved."
                                         : "Opened %s",
            file_name_of(path));
    return !session_complain(keeper->session,
                             session_replace_world(keeper->session, &opened, path));
}

void keeper_open(keeper *keeper, const char *path) {
    if (replace_world(keeper, path)) {
        adopt(keeper, keeper->session, path);
        look_for_offer(keeper);
    }
}

void keeper_start_new(keeper *keeper, world *made, const command *order) {
    const bool had_edits = keeper_has_unsaved_edits(keeper);
    if (keeper_put_aside(keeper) &&
        !session_complain(keeper->session,
                          made ? session_replace_world(keeper->session, made, "the new world")
                               : session_apply(keeper->session, order))) {
        hud_say(&keeper->session->hud, false,
                had_edits && !keeper->warned
                    ? "A new world. Your edits to the last one are autosaved."
                    : "A new world.");
        adopt(keeper, keeper->session, NULL);
    }
    if (made) {
        world_release(made);
    }
}

void keeper_accept_offer(keeper *keeper) {
    hud *hud = &keeper->session->hud;
    if (!*hud->offer || !replace_world(keeper, keeper->offered_path)) {
        return;
    }
    /* The restored edits are still unsaved, so their file becomes this run's own autosave. */
    keeper->saved_clock = UINT64_MAX;
    keeper->seen_clock = keeper->autosaved_clock = world_of(keeper)->terrain->clock;
    if (autosaves_new_name(source_of(keeper), keeper->autosave_path).code ||
        rename(keeper->offered_path, keeper->autosave_path) != 0) {
        memcpy(keeper->autosave_path, keeper->offered_path, FILE_PATH_MAX);
    }
    keeper_decline_offer(keeper);
    hud_say(hud, false, "Your edits are back. Ctrl+S saves them.");
}

void keeper_decline_offer(keeper *keeper) {
    if (*keeper->session->hud.offer) {
        keeper->session->hud.offer[0] = '\0';
        autosaves_decline(source_of(keeper), keeper->offered_path);
    }
}

scree_status keeper_stop(keeper *keeper) {
    return status_about("the unsaved edits are lost", write_aside(keeper));
}
