#include "app/session/play.h"

#include "app/platform/web_page.h"
#include "app/session/real_time.h"
#include "app/session/screens/play_screen.h"
#include "app/ui/button_list.h"

#include <string.h>

/* The help has done its job once the player has driven this far from the start. */
#define HELP_DISTANCE 2500.0
enum { TITLE_SIZE = 256 + RULES_NAME_SIZE };

typedef struct player_window {
    const session_def *def;
    play_state play;
    char title[TITLE_SIZE];
    bool has_driven_off; /* The help has hidden itself, which it does only once. */
    bool has_started_recording;
    const open_world *generated; /* The world that the command line generated, while it is open. */
    button_list button_list;
} player_window;

/* The title names the level and its file, with a star while it has unsaved edits. */
static void update_title(player_window *window) {
    const save_manager *saves = &window->play.saves;
    const char *path = *saves->home.save_path ? saves->home.save_path : saves->home.path;
    char title[TITLE_SIZE];
    const char *named = game_rules(session_game(&window->play.session))->title;
    snprintf(title, sizeof title, "%s%s%s%.200s%sScree",
             save_manager_has_unsaved_edits(saves) ? "*" : "", named, *named ? " - " : "",
             file_name_of(path), *path ? " - " : "");
    if (strcmp(title, window->title) != 0) {
        memcpy(window->title, title, sizeof title);
        desktop_set_title(window->play.session.display->desktop, title);
    }
}

static void update_address(player_window *window) {
    const save_manager *saves = &window->play.saves;
    const open_world *shown = window->play.session.open_world;
    if (shown != window->generated || *saves->home.path) {
        window->generated = NULL;
        web_page_set_address(saves->home.path,
                             saves->is_attempt && shown->level ? shown->level->name : "");
    }
}

static void hide_help_when_under_way(player_window *window) {
    const scene *scene = session_scene(&window->play.session);
    /* A level with signs teaches the controls itself. */
    if (!window->has_driven_off &&
        (game_rules(scene->game)->sign_count > 0 ||
         (scene->game->has_spawn && vec_distance(scene->drawn_buggy.chassis.position,
                                                 scene->game->spawn.position) > HELP_DISTANCE))) {
        window->has_driven_off = true;
        window->play.shows_help = false;
    }
}

static scree_status init(void *state, display *display) {
    player_window *window = state;
    play_state *play = &window->play;
    TRY(play_screen_open(play, window->def, display));
    settings_screen_load(&play->settings);
    const scree_status started = real_time_start(&play->session);
    /* With no window to ask in, an image that could not be read is the first thing to put right. */
    if (play->import.unread.code) {
        return started.code ? play->import.unread : started;
    }
    TRY(started);
    window->generated = window->def->recipe ? play->session.open_world : NULL;
    if (!window->def->level) {
        autosave_offer_find(&play->saves.offer, window->def->world);
    }
    return status_ok();
}

/* A recording waits for the player's own world, so that a failed start overwrites no file. */
static scree_status start_recording_when_ready(player_window *window) {
    play_state *play = &window->play;
    if (window->has_started_recording || play->session.loading.is_under_way ||
        play->import.unread.code) {
        return status_ok();
    }
    window->has_started_recording = true;
    return session_start_recording(&play->session);
}

/* There is no painter once the graphics have been lost, and the loading then starts again. */
static bool is_loading(const session *session) {
    return session->loading.is_under_way || !session->painter;
}

static scree_status run_frame(void *state, next_frame *next) {
    player_window *window = state;
    play_state *play = &window->play;
    session *session = &play->session;
    if (is_loading(session)) {
        TRY(real_time_present(session, next));
        next->never = !session_is_running(session);
        return start_recording_when_ready(window);
    }
    real_time_begin_frame(session);
    play_screen_update(play);
    TRY(real_time_advance(session, UINT64_MAX));
    play_screen_follow_runs(play);
    hide_help_when_under_way(window);
    new_world_screen_update(&play->new_world);
    import_screen_update(&play->import);
    levels_screen_update(&play->levels);
    TRY(start_recording_when_ready(window));
    save_manager_update(&play->saves, session->pacer.last);
    settings_screen_update(&play->settings);
    save_question_screen_update(&play->save_question);
    update_title(window);
    update_address(window);
    TRY(real_time_present(session, next));
    next->never = !session_is_running(session);
    return button_list_update(&window->button_list, &session->ui);
}

/* A key or a click must not change a world that cannot be seen, but what was held can be let go. */
static bool counts_while_loading(const input_event *event) {
    const input_kind kind = event->kind;
    const bool is_button = kind == INPUT_KEY || kind == INPUT_POINTER_BUTTON ||
                           kind == INPUT_POINTER_PAN || kind == INPUT_PAD_BUTTON;
    return is_button ? !event->down
                     : kind == INPUT_CLOSE || kind == INPUT_WARNING || kind == INPUT_POINTER_MOVE ||
                           kind == INPUT_PAD_AXES;
}

static void handle_input(void *state, const input_event *event) {
    player_window *window = state;
    session *session = &window->play.session;
    if (event->kind == INPUT_HIDDEN || event->kind == INPUT_GRAPHICS_LOST) {
        save_manager_flush(&window->play.saves);
    }
    if (event->kind == INPUT_GRAPHICS_LOST) {
        play_screen_forget_graphics(&window->play);
    } else if (!is_loading(session) || counts_while_loading(event)) {
        session_handle_input(session, event);
    }
}

static scree_status shut_down(void *state) {
    player_window *window = state;
    return play_screen_close(&window->play);
}

scree_status play_run(const session_def *def) {
    static const program program = {init, run_frame, handle_input, shut_down};
    return platform_run(&program, &(player_window){.def = def});
}
