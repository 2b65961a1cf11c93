#include "app/session/runs/kept_runs.h"

#include "app/platform/console.h"
#include "app/platform/web_page.h"
#include "app/save/best_runs.h"
#include "base/os/clock.h"

#include <string.h>

#define EXTENSION ".txt"

static const run_log *log_of(const kept_runs *runs) {
    return &runs->session->open_world->log;
}

static void report_failure(kept_runs *runs, scree_status status) {
    notice_report(
        &runs->session->notice,
        status_about(runs->is_for_player ? "Not saved" : "The best run is not kept", status));
}

static void announce(kept_runs *runs, const char *path, const char *more) {
    notice_show(&runs->session->notice, "Saved %s%s", path, more);
    console_say("saved %s%s", path, more);
    web_page_hand_over(path);
}

static void end_writing(kept_runs *runs, bool wait) {
    if (!worker_finish(&runs->worker, wait)) {
        return;
    }
    run_release(&runs->written);
    report_failure(runs, runs->worker.status);
    if (runs->is_for_player && !runs->worker.status.code) {
        announce(runs, runs->path, runs->wrote_world ? ", and its world beside it" : "");
        if (runs->wrote_world) {
            web_page_hand_over(runs->world_path);
        }
    }
}

static run_summary describe_best(const game *game) {
    const ghost *best = race_ghost(game);
    return best ? (run_summary){true, best->seconds, best->by_autopilot} : (run_summary){0};
}

run_summary kept_runs_describe(const kept_runs *runs, run_choice which) {
    const run_log *log = log_of(runs);
    const game *game = session_game(runs->session);
    if (which == RUN_BEST) {
        return describe_best(game);
    }
    if (which == RUN_LAST) {
        return (run_summary){run_exists(&log->last) || log->last_fault.code,
                             .seconds = log->last.race_ticks * TICK_SECONDS};
    }
    const uint64_t ticks = game_ticks_since_start(game) - log->attempt.shown_from;
    return (run_summary){run_log_has_attempt(log, game), .seconds = (double)ticks * TICK_SECONDS};
}

static scree_status read_best(const game *game, const ghost *best, recorded_run *out) {
    char path[FILE_PATH_MAX];
    if (!best_runs_name_file(best->course, EXTENSION, path) || !file_exists(path)) {
        return status_fail(SCREE_BAD_DATA, "only its ghost is kept");
    }
    /* The reset point's own flags are those that it had at the last reset. */
    world level = *game->world, course;
    level.terrain = game->reset_point.level;
    level.best = NULL;
    TRY(world_snapshot(&level, &course));
    layout_copy_course(&course.terrain->layout, &game->terrain->layout);
    const scree_status status = run_file_read(path, &course, out);
    world_release(&course);
    TRY(status);
    if (out->race_ticks * TICK_SECONDS != best->seconds) {
        run_release(out);
        return status_fail(SCREE_BAD_DATA, "only its ghost is kept");
    }
    return status_ok();
}

scree_status kept_runs_copy(kept_runs *runs, run_choice which, recorded_run *copy) {
    const run_log *log = log_of(runs);
    const game *game = session_game(runs->session);
    if (!kept_runs_describe(runs, which).exists) {
        return status_fail(SCREE_BAD_DATA, "There is no run to watch yet.");
    }
    if (which == RUN_ATTEMPT) {
        return run_log_copy_attempt(log, game, copy);
    }
    if (which == RUN_LAST) {
        TRY(log->last_fault);
        return run_copy(&log->last, copy);
    }
    if (run_exists(&log->best) && log->best_ghost == race_ghost(game)) {
        return run_copy(&log->best, copy);
    }
    end_writing(runs, true);
    return status_about("The best run cannot be played again",
                        read_best(game, race_ghost(game), copy));
}

/* A generated world has no file, and only the player could say how a dropped image was read. */
static void describe_source(const kept_runs *runs, run_source *out) {
    const session *session = runs->session;
    const open_world *open = session->open_world;
    const char *path = home_file_path(runs->home);
    const bool is_image = path && world_is_from_image(&open->world) && !*runs->home->save_path;
    *out = (run_source){.hash = runs->home->saved_hash};
    if (is_image && file_is_same(path, session->def.world)) {
        recorded_reading_format(&session->read_with, &open->world.reading, out->heading);
    } else if (is_image || (!path && !open->level && !world_is_from_image(&open->world))) {
        out->hash = 0;
    }
    /* A world that a browser holds has to go along with the download. */
    if (path && web_page_exists()) {
        out->hash = 0;
    }
    if (path) {
        snprintf(out->arguments, sizeof out->arguments, "%s", file_name_of(path));
    } else if (open->level) {
        snprintf(out->arguments, sizeof out->arguments, "--level %s", open->level->name);
        snprintf(out->heading, sizeof out->heading, RECORDING_LEVEL "%s", open->level->name);
    }
}

static scree_status write_recording(void *context) {
    kept_runs *runs = context;
    TRY(run_file_write(&runs->written, &runs->source, runs->path, runs->world_path,
                       &runs->wrote_world));
    if (!runs->is_for_player && !runs->wrote_world) {
        file_remove(runs->world_path);
    }
    return status_ok();
}

static void start_writing(kept_runs *runs, const recorded_run *run) {
    scree_status status = run_copy(run, &runs->written);
    status = status.code ? status : worker_start(&runs->worker, write_recording, runs);
    if (status.code) {
        run_release(&runs->written);
        report_failure(runs, status);
    }
}

void kept_runs_keep_best(kept_runs *runs) {
    const run_log *log = log_of(runs);
    end_writing(runs, true);
    if (run_exists(&log->best) &&
        best_runs_name_file(log->best_ghost->course, EXTENSION, runs->path) &&
        !best_runs_create_folder().code) {
        runs->is_for_player = false;
        run_file_name_world(runs->path, runs->world_path);
        /* The course is at hand whenever its best run is asked for. */
        runs->source = (run_source){.hash = runs->home->saved_hash};
        start_writing(runs, &log->best);
    }
}

static void save_clip(void *context, const char *path) {
    kept_runs *runs = context;
    session *session = runs->session;
    session->notice.seconds_left = 0;
    runs->has_warned_of_clip = false;
    notice_report(&session->notice,
                  status_about("Not saved",
                               clip_job_start(&runs->clip, &runs->to_save, &session->theme, path)));
    run_release(&runs->to_save);
}

static void save_recording(void *context, const char *path) {
    kept_runs *runs = context;
    end_writing(runs, true);
    runs->is_for_player = true;
    describe_source(runs, &runs->source);
    snprintf(runs->path, sizeof runs->path, "%s", path);
    /* A world of the recording's name may well be the player's own level. */
    char stem[FILE_PATH_MAX];
    snprintf(stem, sizeof stem, "%.*s", (int)(strlen(path) - strlen(EXTENSION)), path);
    file_choose_free_name(stem, WORLD_EXTENSION, runs->world_path);
    start_writing(runs, &runs->to_save);
    run_release(&runs->to_save);
}

/* The name holds the level's and the time. */
static void suggest_name(const kept_runs *runs, char *name, size_t size) {
    const built_in_level *level = runs->session->open_world->level;
    const struct tm now = clock_local_fields(clock_date().tv_sec);
    char date[32];
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", &now);
    snprintf(name, size, "scree-%s%s%s", level ? level->name : "", level ? "-" : "", date);
}

void kept_runs_save(kept_runs *runs, const recorded_run *run, run_deed deed) {
    static const char *const clips[] = {".webp", NULL}, *const recordings[] = {EXTENSION, NULL};
    const file_request clip = {"Save a clip", clips, .kind = OUTPUT_CLIP, .chosen = save_clip};
    const file_request recording = {"Save a recording", recordings, .kind = OUTPUT_RECORDING,
                                    .chosen = save_recording};
    notice *notice = &runs->session->notice;
    if (deed == RUN_SAVE_CLIP && clip_job_is_busy(&runs->clip)) {
        notice_warn(notice, "One clip is being made already. Wait for it, or cancel it.");
        return;
    }
    run_release(&runs->to_save);
    if (notice_report(notice, status_about("Not saved", run_copy(run, &runs->to_save)))) {
        return;
    }
    char name[128], path[FILE_PATH_MAX];
    suggest_name(runs, name, sizeof name);
    file_request request = deed == RUN_SAVE_CLIP ? clip : recording;
    request.saves = true;
    request.name = name;
    request.context = runs;
    /* A web browser has its own way to ask where a download should go. */
    if (web_page_exists()) {
        file_choose_free_name(name, request.extensions[0], path);
        request.chosen(runs, path);
    } else {
        file_browser_ask(runs->files, &request);
    }
}

/* A clip that is being written is as good as done. */
static bool is_filming(const kept_runs *runs) {
    return clip_job_is_busy(&runs->clip) && !runs->clip.is_writing;
}

bool kept_runs_let_quit(kept_runs *runs) {
    if (!is_filming(runs) || runs->has_warned_of_clip) {
        return true;
    }
    runs->has_warned_of_clip = true;
    notice_warn(&runs->session->notice,
                "The clip is not finished. Wait for it, or quit again to do without it.");
    return false;
}

void kept_runs_cancel_clip(kept_runs *runs) {
    if (is_filming(runs)) {
        clip_job_stop(&runs->clip);
        notice_show(&runs->session->notice, "The clip is cancelled.");
    }
}

runs_news kept_runs_news(const kept_runs *runs) {
    const bool is_busy = clip_job_is_busy(&runs->clip);
    return (runs_news){is_busy, is_busy ? clip_job_share_done(&runs->clip) : 0,
                       &runs->session->notice};
}

static void advance_clip(kept_runs *runs) {
    session *session = runs->session;
    bool is_written = false;
    const scree_status status =
        clip_job_advance(&runs->clip, session->painter, font_solid(session->ui.font), &is_written);
    if (notice_report(&session->notice, status_about("Not saved", status))) {
        clip_job_stop(&runs->clip);
    } else if (is_written) {
        announce(runs, clip_file_path(runs->clip.file), "");
        clip_job_stop(&runs->clip);
    }
}

void kept_runs_update(kept_runs *runs) {
    end_writing(runs, false);
    if (clip_job_is_busy(&runs->clip)) {
        advance_clip(runs);
    }
}

void kept_runs_release(kept_runs *runs) {
    end_writing(runs, true);
    run_release(&runs->to_save);
    if (is_filming(runs)) {
        console_say("%s: the clip was not finished, so it is not saved",
                    clip_file_path(runs->clip.file));
    }
    clip_job_stop(&runs->clip);
}
