#include "app/save/save_manager.h"

#include "app/platform/console.h"
#include "app/platform/web_page.h"
#include "app/save/autosave_folder.h"

#include <string.h>

void save_manager_start(save_manager *saves, game *game, const char *path, notice *notice) {
    autosaver_release(&saves->autosaver);
    autosave_folder_tidy();
    if (path) {
        file_remove_temporaries_beside(path);
    }
    *saves =
        (save_manager){.game = game, .notice = notice, .home = home_file_of(game->world, path)};
    autosaver_init(&saves->autosaver, game->terrain);
}

static void note_saved(save_manager *saves) {
    home_file *home = &saves->home;
    saves->is_attempt = false;
    memcpy(home->save_path, saves->job.request.path, FILE_PATH_MAX);
    home->saved_clock = saves->job.clock;
    home->saved_hash = saves->job.written_hash;
    home->settled = saves->job.hashes;
    home->fingerprint = saves->job.fingerprint;
    /* The save has overtaken whatever this run put aside earlier. */
    if (*saves->autosaver.aside_path && !autosave_offer_is_open(&saves->offer)) {
        autosave_folder_decline(home_file_path(home), saves->autosaver.aside_path);
    }
    /* From its first save on, the world is that file, and later edits must be offered with it. */
    if (strcmp(home->path, home->save_path) != 0) {
        memcpy(home->path, home->save_path, FILE_PATH_MAX);
        autosaver_follow_home(&saves->autosaver, home);
    }
    notice_show(saves->notice, web_page_exists() ? "Saved %s in this browser" : "Saved %s",
                web_page_exists() ? file_name_of(home->path) : home->path);
    if (saves->download_wanted && !saves->save_wanted) {
        saves->download_wanted = false;
        web_page_download(home->path);
    }
    console_say("saved %s", saves->job.request.path);
}

static bool report_if_failed(save_manager *saves, scree_status status) {
    saves->download_wanted &= !status.code;
    return notice_report(saves->notice, status_about("Not saved", status));
}

static void start_wanted_save(save_manager *saves) {
    save_request request = {.part = saves->wanted_part, .checks_fingerprint = true};
    const bool goes_elsewhere = *saves->wanted_path;
    memcpy(request.path,
           goes_elsewhere ? saves->wanted_path : home_file_choose_save_path(&saves->home),
           FILE_PATH_MAX);
    request.fingerprint = goes_elsewhere ? saves->wanted_fingerprint : saves->home.fingerprint;
    saves->wanted_path[0] = '\0';
    saves->save_wanted = false;
    report_if_failed(saves, save_job_start(&saves->job, saves->game, &request));
}

static void advance_saving(save_manager *saves, bool wait) {
    const bool finished = save_job_finish(&saves->job, wait);
    if (finished && saves->job.met_other_file &&
        strcmp(saves->job.request.path, saves->home.save_path) == 0) {
        console_say("not saved yet: %s", saves->job.worker.status.message);
        saves->question = SAVE_ASKS_ABOUT_OTHER_FILE;
        saves->save_wanted = false;
    } else if (finished && !report_if_failed(saves, saves->job.worker.status)) {
        note_saved(saves);
    }
    if (saves->save_wanted && !saves->job.worker.busy) {
        start_wanted_save(saves);
    }
}

void save_manager_answer(save_manager *saves, save_answer answer) {
    saves->question = SAVE_ASKS_NOTHING;
    switch (answer) {
    case SAVE_NOTHING:
        saves->download_wanted = false;
        saves->wanted_path[0] = '\0';
        notice_show(saves->notice, "Nothing was saved.");
        return;
    case SAVE_THE_COURSE:
        saves->wanted_part = SAVE_COURSE_AS_MADE;
        break;
    case SAVE_THE_WORLD:
        saves->wanted_part = SAVE_WORLD_AS_IT_IS;
        break;
    case SAVE_A_COPY:
        home_file_choose_copy(&saves->home);
        break;
    case SAVE_OVER_IT:
        saves->home.fingerprint = file_fingerprint(saves->home.save_path);
        break;
    }
    saves->save_wanted = true;
    advance_saving(saves, false);
}

/* With nothing to ask, the course is what is saved. A shell that lands while the save waits its
 * turn then does not get into the file. */
void save_manager_save(save_manager *saves) {
    if (game_play_has_changed_course(saves->game)) {
        saves->question = SAVE_ASKS_WHICH_PART;
    } else {
        save_manager_answer(saves, SAVE_THE_COURSE);
    }
}

void save_manager_save_as(save_manager *saves, const char *path) {
    while (saves->job.worker.busy) {
        advance_saving(saves, true);
    }
    snprintf(saves->wanted_path, sizeof saves->wanted_path, "%s", path);
    saves->wanted_fingerprint = file_fingerprint(path);
    save_manager_save(saves);
}

void save_manager_update(save_manager *saves, double now) {
    notice_report(saves->notice, best_runs_update(&saves->best_runs, saves->game));
    advance_saving(saves, false);
    saves->is_attempt &= !saves->game->editor.active;
    if (saves->is_attempt) {
        return;
    }
    if (terrain_edit_clock(saves->game->terrain) != saves->autosaver.seen_clock) {
        saves->warned = false;
    }
    const scree_status status = autosaver_update(&saves->autosaver, saves->game, &saves->home, now);
    notice_report(saves->notice, status_about("Cannot autosave", status));
}

static void finish_saving(save_manager *saves) {
    while (saves->job.worker.busy) {
        advance_saving(saves, true);
    }
}

void save_manager_flush(save_manager *saves) {
    finish_saving(saves);
    if (!saves->is_attempt) {
        const scree_status status = autosaver_flush(&saves->autosaver, saves->game, &saves->home);
        notice_report(saves->notice, status_about("Cannot autosave", status));
    }
}

static scree_status write_aside(save_manager *saves) {
    finish_saving(saves);
    return saves->is_attempt ? status_ok()
                             : autosaver_put_aside(&saves->autosaver, saves->game, &saves->home);
}

bool save_manager_put_aside(save_manager *saves) {
    const scree_status status = write_aside(saves);
    if (!status.code || saves->warned) {
        return true;
    }
    saves->warned = true;
    notice_report(
        saves->notice,
        status_fail(status.code,
                    "%s. Your edits are not saved: save them, or repeat this to lose them",
                    status.message));
    return false;
}

void save_manager_resume(save_manager *saves, game *restored) {
    saves->game = restored;
    saves->home.saved_clock = UINT64_MAX;
    if (file_is_newer(saves->home.save_path, saves->offer.path)) {
        /* These edits were made to an older file than the one that is there. */
        saves->home.fingerprint = 0;
    }
    autosaver_take_over(&saves->autosaver, saves->offer.path, restored->terrain, &saves->home);
    autosave_offer_decline(&saves->offer, home_file_path(&saves->home));
}

scree_status save_manager_stop(save_manager *saves) {
    const scree_status status = write_aside(saves);
    autosaver_release(&saves->autosaver);
    return status_about("the unsaved edits are lost", status);
}

bool save_manager_has_unsaved_edits(const save_manager *saves) {
    return !saves->is_attempt &&
           terrain_edit_clock(saves->game->terrain) != saves->home.saved_clock;
}
