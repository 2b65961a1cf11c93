#include "app/session/input/action_handlers.h"

#include "app/platform/console.h"
#include "app/platform/web_page.h"
#include "app/session/drawing.h"
#include "app/ui/bindings.h"
#include "base/os/clock.h"

#include <assert.h>

#define ZOOM_STEPS_PER_PRESS 2
#define RADIUS_PER_PRESS 1.25

/* Every handler has the same parameters, and most need only some of them. */
#define HANDLER(name)                                                                              \
    static void name(__attribute__((unused)) play_state *play, __attribute__((unused)) action asked)

static void give(play_state *play, command command) {
    session_try(&play->session, &command);
}

static camera *camera_of(const play_state *play) {
    return &session_scene(&play->session)->camera;
}

HANDLER(hold) {
    play->held.holders[asked]++;
}

HANDLER(set_upright) {
    give(play, (command){.verb = VERB_UPRIGHT});
}

HANDLER(toggle_autopilot) {
    give(play, (command){VERB_AUTOPILOT, .values = {!session_game(&play->session)->autopilot.on}});
}

HANDLER(reset) {
    if (!save_manager_put_aside(&play->saves)) {
        return;
    }
    const game *game = session_game(&play->session);
    const uint64_t clock = game->terrain->clock;
    give(play, (command){.verb = VERB_RESET});
    camera_cut_to(camera_of(play), scene_subject(session_scene(&play->session)));
    /* Undoing a retry would only spoil the run. */
    const bool is_retry = !game->editor.active && referee_is_needed(game_rules(game));
    if (game->terrain->clock != clock && !is_retry) {
        notice_show(&play->session.notice, "The world is reset. %s brings your edits back.",
                    binding_advice(ACTION_UNDO, &play->session.ui.keys).text);
    }
}

HANDLER(fire) {
    world_pointer_fire(&play->session);
}

HANDLER(choose_hand) {
    if (hand_is_allowed(actions[asked].hand, game_rules(session_game(&play->session)))) {
        play->session.aim.hand = actions[asked].hand;
    } else {
        notice_show(&play->session.notice, "This level does not allow the %s tool.",
                    actions[asked].label);
    }
}

HANDLER(zoom_in) {
    camera_zoom(camera_of(play), ZOOM_STEPS_PER_PRESS, camera_of(play)->centre);
}

HANDLER(zoom_out) {
    camera_zoom(camera_of(play), -ZOOM_STEPS_PER_PRESS, camera_of(play)->centre);
}

HANDLER(follow_buggy) {
    camera *camera = camera_of(play);
    camera->mode = CAMERA_FOLLOW;
    camera->wanted_zoom = 1;
    camera_catch_up(camera, scene_subject(session_scene(&play->session)));
}

HANDLER(toggle_shake) {
    const bool shake = play->session.view_settings.no_shake;
    settings_screen_set_shake(&play->settings, shake);
    notice_show(&play->session.notice, "Screen shake is %s.", shake ? "on" : "off");
}

static void toggle_view(scene *scene, view_mode mode) {
    scene->mode = scene->mode == mode ? VIEW_GAME : mode;
}

HANDLER(toggle_analysis) {
    toggle_view(session_scene(&play->session), VIEW_ANALYSIS);
}

HANDLER(toggle_debug) {
    toggle_view(session_scene(&play->session), VIEW_DEBUG);
}

HANDLER(undo) {
    give(play, (command){.verb = VERB_UNDO});
}

HANDLER(redo) {
    give(play, (command){.verb = VERB_REDO});
}

HANDLER(toggle_editor) {
    const bool editing = !session_game(&play->session)->editor.active;
    give(play, (command){VERB_EDIT, .values = {editing}});
    if (editing) {
        /* Panning frees the camera, so that the view does not drift when the buggy rolls. */
        camera_pan(camera_of(play), (vec){0, 0});
        play->shows_help = false;
    } else {
        camera_return_to_drive(camera_of(play));
    }
}

HANDLER(fold_tools) {
    play->folds_tools ^= session_game(&play->session)->editor.active;
}

HANDLER(open_rules) {
    if (!session_game(&play->session)->editor.active) {
        toggle_editor(play, asked);
    }
    world_pointer_release(&play->pointer, &play->session);
    rules_screen_open(&play->rules, &play->session, -1);
}

HANDLER(open_resize) {
    if (!session_game(&play->session)->editor.active) {
        toggle_editor(play, asked);
    }
    world_pointer_release(&play->pointer, &play->session);
    resize_screen_open(&play->resize, &play->session);
}

static void set_brush_radius(play_state *play, double radius) {
    const game *game = session_game(&play->session);
    const editor *editor = &game->editor;
    const double least = ceil(editor_least_radius_of_tool(editor, game->terrain));
    if (editor->active) {
        give(play,
             (command){VERB_BRUSH, .values = {clamp(radius, least, EDITOR_MOST_RADIUS),
                                              editor->brush.falloff, editor->brush.strength}});
    }
}

HANDLER(shrink_brush) {
    set_brush_radius(play,
                     floor(session_game(&play->session)->editor.brush.radius / RADIUS_PER_PRESS));
}

HANDLER(grow_brush) {
    set_brush_radius(play,
                     ceil(session_game(&play->session)->editor.brush.radius * RADIUS_PER_PRESS));
}

HANDLER(open_levels) {
    levels_screen_open(&play->levels);
}

HANDLER(open_file) {
    menu_screen_ask_to_open(&play->menu);
}

HANDLER(open_new_world_panel) {
    new_world_screen_open(&play->new_world);
}

/* An open panel takes such an action before it gets here. With none open, it means nothing. */
HANDLER(leave_to_panels) {
}

HANDLER(save) {
    save_manager_save(&play->saves);
    save_question_screen_update(&play->save_question);
}

HANDLER(save_as) {
    menu_screen_ask_to_save(&play->menu);
}

HANDLER(restore_autosave) {
    world_switch_to_autosave(&play->session, &play->saves);
}

HANDLER(decline_autosave) {
    autosave_offer_decline(&play->saves.offer, home_file_path(&play->saves.home));
}

/* With no finish behind the player, the run that is under way is the last. */
HANDLER(watch_last_run) {
    world_pointer_release(&play->pointer, &play->session);
    replay_screen_open(&play->watching,
                       kept_runs_describe(&play->runs, RUN_LAST).exists ? RUN_LAST : RUN_ATTEMPT);
}

HANDLER(open_runs) {
    world_pointer_release(&play->pointer, &play->session);
    runs_screen_open(&play->watching);
}

HANDLER(cancel_clip) {
    kept_runs_cancel_clip(&play->runs);
}

HANDLER(toggle_pause) {
    play->session.pacer.paused = !play->session.pacer.paused;
}

HANDLER(toggle_mute) {
    play->session.sound.muted = !play->session.sound.muted;
}

HANDLER(toggle_full_screen) {
    desktop_toggle_full_screen(play->session.display->desktop);
}

HANDLER(take_screenshot) {
    session *session = &play->session;
    const struct tm now = clock_local_fields(clock_date().tv_sec);
    char stem[48];
    char path[FILE_PATH_MAX];
    strftime(stem, sizeof stem, "scree-%Y%m%d-%H%M%S", &now);
    file_choose_free_name(stem, ".png", path);
    session->notice.seconds_left = 0; /* It should not be in the picture. */
    if (!notice_report(&session->notice, drawing_screenshot(session, session->view.width,
                                                            session->view.height, path))) {
        notice_show(&session->notice, "Saved %s", path);
        console_say("saved %s", path);
        web_page_hand_over(path);
    }
}

HANDLER(toggle_help) {
    play->shows_help = !play->shows_help;
}

HANDLER(quit) {
    play->session.quit = !web_page_exists() && kept_runs_let_quit(&play->runs) &&
                         save_manager_put_aside(&play->saves);
}

HANDLER(open_settings) {
    settings_screen_open(&play->settings);
}

HANDLER(open_menu) {
    menu_screen_open(&play->menu);
}

HANDLER(go_back) {
    if (session_game(&play->session)->editor.active) {
        toggle_editor(play, asked);
    } else {
        open_menu(play, asked);
    }
}

static void (*const handlers[ACTION_COUNT])(play_state *, action) = {
#define ACTION(name, function, ...) [name] = (function),
#include "app/ui/actions.def"
};

void action_perform(play_state *play, action action) {
    assert(handlers[action]);
    handlers[action](play, action);
}
