#include "app/save/save_manager.h"

#include "app/platform/console.h"
#include "app/save/autosave_folder.h"
#include "app/save/world_files.h"

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define QUIET_SECONDS 1.0    /* After an edit, before an autosave. */
#define LONGEST_SECONDS 10.0 /* Between autosaves, however busy the player is. */

static const world *world_of(const save_manager *save_manager) {
    return &save_manager->session->open_world->world;
}

static const char *source_of(const save_manager *save_manager) {
    return *save_manager->opened_from ? save_manager->opened_from : NULL;
}

static void look_for_offer(save_manager *save_manager) {
    hud *hud = &save_manager->session->hud;
    struct stat info;
    if (autosave_folder_find(source_of(save_manager), save_manager->offered_path) &&
        stat(save_manager->offered_path, &info) == 0) {
        strftime(hud->offer, sizeof hud->offer, "There are unsaved edits from %d %b, %H:%M.",
                 localtime_r(&info.st_mtime, &(struct tm){0}));
        console_say("unsaved edits were found in %s; press F9 to restore them",
                    save_manager->offered_path);
    }
}

static void adopt(save_manager *adopting, session *session, const char *path) {
    const world *opened = &session->open_world->world;
    const uint64_t clock = opened->terrain->clock;
    *adopting = (save_manager){.session = session,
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

void save_manager_start(save_manager *save_manager, session *session) {
    adopt(save_manager, session, session->options->world);
    look_for_offer(save_manager);
}

/* Beside the image, under a name that nothing has yet. */
static void choose_save_path(save_manager *save_manager) {
    const char *source = source_of(save_manager) ? source_of(save_manager) : "world";
    const char *dot = strrchr(file_name_of(source), '.');
    const int stem = min_int(dot ? (int)(dot - source) : (int)strlen(source), FILE_PATH_MAX - 32);
    snprintf(save_manager->save_path, FILE_PATH_MAX, "%.*s" WORLD_EXTENSION, stem, source);
    for (int copy = 2; access(save_manager->save_path, F_OK) == 0; copy++) {
        snprintf(save_manager->save_path, FILE_PATH_MAX, "%.*s-%d" WORLD_EXTENSION, stem, source,
                 copy);
    }
}

/* From its first save the world is that file, and that is where later edits must be offered. What
 * this run put aside earlier has been overtaken by the save. */
static void belong_to_saved_file(save_manager *save_manager) {
    if (*save_manager->aside_path && !*save_manager->session->hud.offer) {
        autosave_folder_decline(source_of(save_manager), save_manager->aside_path);
    }
    if (strcmp(save_manager->opened_from, save_manager->save_path) == 0) {
        return;
    }
    save_job_finish(&save_manager->autosaving, true);
    memcpy(save_manager->opened_from, save_manager->save_path, FILE_PATH_MAX);
    char renamed[FILE_PATH_MAX];
    if (*save_manager->autosave_path &&
        !autosave_folder_new_name(source_of(save_manager), renamed).code &&
        rename(save_manager->autosave_path, renamed) == 0) {
        memcpy(save_manager->autosave_path, renamed, FILE_PATH_MAX);
    }
}

static void report_failed_save(save_manager *save_manager, scree_status status) {
    session_complain(save_manager->session, status_about("Not saved", status));
}

static void tend_saving(save_manager *save_manager, bool wait) {
    save_job *saving = &save_manager->saving;
    if (save_job_finish(saving, wait)) {
        report_failed_save(save_manager, saving->worker.status);
        if (!saving->worker.status.code) {
            save_manager->saved_clock = saving->clock;
            save_manager->saved_hash = saving->hash;
            belong_to_saved_file(save_manager);
            hud_say(&save_manager->session->hud, false, "Saved %s", saving->path);
            console_say("saved %s", saving->path);
        }
    }
    if (save_manager->save_wanted && !saving->worker.busy) {
        save_manager->save_wanted = false;
        if (!*save_manager->save_path) {
            choose_save_path(save_manager);
        }
        report_failed_save(save_manager,
                           save_job_start(saving, save_manager->session->open_world->game,
                                          save_manager->save_path));
    }
}

void save_manager_save(save_manager *save_manager) {
    save_manager->save_wanted = true;
    tend_saving(save_manager, false);
}

static scree_status start_autosave(save_manager *save_manager) {
    if (!*save_manager->autosave_path) {
        TRY(autosave_folder_new_name(source_of(save_manager), save_manager->autosave_path));
    }
    return save_job_start(&save_manager->autosaving, save_manager->session->open_world->game,
                          save_manager->autosave_path);
}

/* A failing autosave is retried, but complained about only once. */
static void note_autosave(save_manager *save_manager, scree_status status) {
    if (!save_manager->autosave_failed) {
        session_complain(save_manager->session, status_about("Cannot autosave", status));
    }
    save_manager->autosave_failed = status.code != SCREE_OK;
}

static void remove_autosave(save_manager *save_manager) {
    if (*save_manager->autosave_path) {
        unlink(save_manager->autosave_path);
        save_manager->autosave_path[0] = '\0';
    }
}

void save_manager_update(save_manager *save_manager, double now) {
    session_complain(
        save_manager->session,
        best_runs_update(&save_manager->best_runs, save_manager->session->open_world->game));
    tend_saving(save_manager, false);
    const uint64_t clock = world_of(save_manager)->terrain->clock;
    if (clock != save_manager->seen_clock) {
        save_manager->seen_clock = clock;
        save_manager->edited_at = now;
        save_manager->warned = false;
    }
    if (save_job_finish(&save_manager->autosaving, false)) {
        note_autosave(save_manager, save_manager->autosaving.worker.status);
        save_manager->autosaved_clock = save_manager->autosave_failed
                                            ? save_manager->autosaved_clock
                                            : save_manager->autosaving.clock;
        /* Undo or a reset may have brought back just what the world's own file holds. */
        save_manager->saved_clock = save_manager->autosaving.hash == save_manager->saved_hash
                                        ? save_manager->autosaving.clock
                                        : save_manager->saved_clock;
    }
    if (save_manager->autosaving.worker.busy) {
        return;
    }
    const bool quiet =
        now - save_manager->edited_at > QUIET_SECONDS && !save_manager->autosave_failed;
    if (!save_manager_has_unsaved_edits(save_manager)) {
        remove_autosave(save_manager);
        save_manager->autosaved_at = now;
    } else if (clock != save_manager->autosaved_clock &&
               (quiet || now - save_manager->autosaved_at > LONGEST_SECONDS)) {
        save_manager->autosaved_at = now;
        const scree_status status = start_autosave(save_manager);
        if (status.code) {
            note_autosave(save_manager, status);
        }
    }
}

static scree_status write_aside(save_manager *save_manager) {
    while (save_manager->saving.worker.busy) {
        tend_saving(save_manager, true);
    }
    save_job_finish(&save_manager->autosaving, true);
    const scree_terrain *terrain = world_of(save_manager)->terrain;
    if (terrain_full_hash(terrain) == save_manager->saved_hash) {
        remove_autosave(save_manager);
        return status_ok();
    }
    if (!*save_manager->autosave_path && save_manager->autosaved_clock == terrain->clock) {
        return status_ok(); /* They have been put aside already. */
    }
    TRY(start_autosave(save_manager));
    save_job_finish(&save_manager->autosaving, true);
    TRY(save_manager->autosaving.worker.status);
    console_say("unsaved edits are kept in %s, and will be offered when this world is next opened",
                save_manager->autosave_path);
    save_manager->autosaved_clock = terrain->clock;
    memcpy(save_manager->aside_path, save_manager->autosave_path, FILE_PATH_MAX);
    save_manager->autosave_path[0] = '\0';
    return status_ok();
}

bool save_manager_put_aside(save_manager *save_manager) {
    const scree_status status = write_aside(save_manager);
    if (!status.code || save_manager->warned) {
        return true;
    }
    save_manager->warned = true;
    session_complain(
        save_manager->session,
        status_fail(status.code,
                    "%s. Your edits are not saved: press Ctrl+S, or repeat this to lose them",
                    status.message));
    return false;
}

/* Reads the new world first, so that a bad file changes nothing. */
static bool replace_world(save_manager *save_manager, const char *path) {
    world opened;
    if (session_complain(save_manager->session,
                         world_files_open(path, &(import_options){0}, &opened))) {
        return false;
    }
    const bool had_edits = save_manager_has_unsaved_edits(save_manager);
    if (!save_manager_put_aside(save_manager)) {
        world_release(&opened);
        return false;
    }
    hud_say(&save_manager->session->hud, false,
            had_edits && !save_manager->warned
                ? "Opened %s. Your edits to the last world are autosaved."
                : "Opened %s",
            file_name_of(path));
    return !session_complain(save_manager->session,
                             session_replace_world(save_manager->session, &opened, path));
}

void save_manager_open(save_manager *save_manager, const char *path) {
    if (replace_world(save_manager, path)) {
        adopt(save_manager, save_manager->session, path);
        look_for_offer(save_manager);
    }
}

void save_manager_start_new(save_manager *save_manager, world *made, const command *command) {
    const bool had_edits = save_manager_has_unsaved_edits(save_manager);
    if (save_manager_put_aside(save_manager) &&
        !session_complain(save_manager->session,
                          made ? session_replace_world(save_manager->session, made, "the new world")
                               : session_apply(save_manager->session, command))) {
        hud_say(&save_manager->session->hud, false,
                had_edits && !save_manager->warned
                    ? "A new world. Your edits to the last one are autosaved."
                    : "A new world.");
        adopt(save_manager, save_manager->session, NULL);
    }
    if (made) {
        world_release(made);
    }
}

void save_manager_accept_offer(save_manager *save_manager) {
    hud *hud = &save_manager->session->hud;
    if (!*hud->offer || !replace_world(save_manager, save_manager->offered_path)) {
        return;
    }
    /* The restored edits are still unsaved, so their file becomes this run's own autosave. */
    save_manager->saved_clock = UINT64_MAX;
    save_manager->seen_clock = save_manager->autosaved_clock =
        world_of(save_manager)->terrain->clock;
    if (autosave_folder_new_name(source_of(save_manager), save_manager->autosave_path).code ||
        rename(save_manager->offered_path, save_manager->autosave_path) != 0) {
        memcpy(save_manager->autosave_path, save_manager->offered_path, FILE_PATH_MAX);
    }
    save_manager_decline_offer(save_manager);
    hud_say(hud, false, "Your edits are back. Ctrl+S saves them.");
}

void save_manager_decline_offer(save_manager *save_manager) {
    if (*save_manager->session->hud.offer) {
        save_manager->session->hud.offer[0] = '\0';
        autosave_folder_decline(source_of(save_manager), save_manager->offered_path);
    }
}

scree_status save_manager_stop(save_manager *save_manager) {
    return status_about("the unsaved edits are lost", write_aside(save_manager));
}
