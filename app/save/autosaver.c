#include "app/save/autosaver.h"

#include "app/platform/console.h"

#include <string.h>

#define QUIET_SECONDS 1.0    /* An autosave waits this long after the last edit. */
#define LONGEST_SECONDS 10.0 /* One is written this often however busy the player is. */

void autosaver_init(autosaver *started, const scree_terrain *terrain) {
    *started = (autosaver){.written_clock = terrain_edit_clock(terrain),
                           .seen_clock = terrain_edit_clock(terrain)};
}

static scree_status start_writing(autosaver *autosaver, const game *game, const home_file *home) {
    if (!*autosaver->claim.path) {
        TRY(autosave_folder_claim(home_file_path(home), &autosaver->claim));
    }
    save_request request = {.part = SAVE_BOTH};
    memcpy(request.path, autosaver->claim.path, FILE_PATH_MAX);
    return save_job_start(&autosaver->job, game, &request);
}

static void remove_autosave(autosaver *autosaver) {
    if (*autosaver->claim.path) {
        autosave_folder_remove(autosaver->claim.path);
        autosave_folder_give_up(&autosaver->claim);
    }
}

/* Passes a failure on unless the attempt before it failed too. */
static scree_status note_attempt(autosaver *autosaver, scree_status status) {
    const bool was_failing = autosaver->failing;
    autosaver->failing = status.code != SCREE_OK;
    return was_failing ? status_ok() : status;
}

static scree_status collect_job(autosaver *autosaver, home_file *home) {
    const save_job *job = &autosaver->job;
    if (!job->worker.status.code) {
        autosaver->written_clock = job->clock;
    }
    /* An undo or a reset may have brought back exactly what the world's own file holds. */
    if (home_file_holds(home, job->hashes)) {
        home->saved_clock = job->clock;
    }
    return note_attempt(autosaver, job->worker.status);
}

static bool is_due(const autosaver *autosaver, double now) {
    const bool quiet = now - autosaver->edited_at > QUIET_SECONDS && !autosaver->failing;
    return quiet || now - autosaver->written_at > LONGEST_SECONDS;
}

scree_status autosaver_update(autosaver *autosaver, const game *game, home_file *home, double now) {
    const uint64_t clock = terrain_edit_clock(game->terrain);
    if (clock != autosaver->seen_clock) {
        autosaver->seen_clock = clock;
        autosaver->edited_at = now;
    }
    if (save_job_finish(&autosaver->job, false)) {
        TRY(collect_job(autosaver, home));
    }
    if (autosaver->job.worker.busy) {
        return status_ok();
    }
    if (clock == home->saved_clock) {
        remove_autosave(autosaver);
        autosaver->written_at = now;
    } else if (clock != autosaver->written_clock && is_due(autosaver, now)) {
        autosaver->written_at = now;
        const scree_status status = start_writing(autosaver, game, home);
        return status.code ? note_attempt(autosaver, status) : status;
    }
    return status_ok();
}

scree_status autosaver_flush(autosaver *autosaver, const game *game, home_file *home) {
    if (save_job_finish(&autosaver->job, true)) {
        TRY(collect_job(autosaver, home));
    }
    const uint64_t clock = terrain_edit_clock(game->terrain);
    if (clock != home->saved_clock && clock != autosaver->written_clock) {
        TRY(start_writing(autosaver, game, home));
        save_job_finish(&autosaver->job, true);
        TRY(collect_job(autosaver, home));
    }
    if (clock == home->saved_clock) {
        remove_autosave(autosaver);
    }
    return status_ok();
}

scree_status autosaver_put_aside(autosaver *autosaver, const game *game, const home_file *home) {
    save_job_finish(&autosaver->job, true);
    game_hashes now;
    TRY(save_job_hash(game, &now));
    if (home_file_holds(home, now)) {
        remove_autosave(autosaver);
        return status_ok();
    }
    if (!*autosaver->claim.path && autosaver->written_clock == terrain_edit_clock(game->terrain)) {
        return status_ok(); /* These edits have been put aside already. */
    }
    TRY(start_writing(autosaver, game, home));
    save_job_finish(&autosaver->job, true);
    TRY(autosaver->job.worker.status);
    console_say("unsaved edits are kept in %s, and will be offered when this world is next opened",
                autosaver->claim.path);
    autosaver->written_clock = terrain_edit_clock(game->terrain);
    memcpy(autosaver->aside_path, autosaver->claim.path, FILE_PATH_MAX);
    autosave_folder_give_up(&autosaver->claim);
    return status_ok();
}

/* Moves an autosave to a new name of this run's. If that fails, it goes on under its old name. */
static void claim_under_new_name(autosaver *autosaver, const char *path, const home_file *home) {
    autosave_claim fresh = {0};
    if (autosave_folder_claim(home_file_path(home), &fresh).code ||
        !autosave_folder_move(path, fresh.path)) {
        autosave_folder_give_up(&fresh);
        snprintf(fresh.path, sizeof fresh.path, "%s", path);
    }
    autosave_folder_give_up(&autosaver->claim);
    autosaver->claim = fresh;
}

void autosaver_follow_home(autosaver *autosaver, const home_file *home) {
    save_job_finish(&autosaver->job, true);
    if (*autosaver->claim.path) {
        claim_under_new_name(autosaver, autosaver->claim.path, home);
    }
}

void autosaver_take_over(autosaver *autosaver, const char *path, const scree_terrain *terrain,
                         const home_file *home) {
    autosaver->seen_clock = autosaver->written_clock = terrain_edit_clock(terrain);
    claim_under_new_name(autosaver, path, home);
}

void autosaver_release(autosaver *autosaver) {
    save_job_finish(&autosaver->job, true);
    autosave_folder_give_up(&autosaver->claim);
}
