#include "app/session/screens/play_screen.h"

#include "app/editor/rule_edits.h"
#include "app/game/preset_worlds.h"
#include "app/session/drawing.h"
#include "app/session/input/action_handlers.h"
#include "app/ui/analysis_panel.h"

#define PAN_VIEWS_PER_SECOND 1.2
#define LONGEST_PAN_SECONDS 0.25 /* After a stall the view moves no further than in this time. */

static void set_control(session *session, verb control, double present, double wanted) {
    if (wanted != present) {
        /* Adding zero turns -0 into 0. */
        session_try(session, &(command){control, .values = {wanted + 0.0}});
    }
}

static void update_controls(play_state *play) {
    session *session = &play->session;
    const buggy_controls now = session_game(session)->controls;
    buggy_controls wanted = held_buggy_controls(&play->held);
    /* In the editor the driving keys pan instead, and a panel may have its own use for them. */
    if (screens_hold_game(&session->screens)) {
        wanted = (buggy_controls){0};
    } else if (session_game(session)->editor.active) {
        wanted.throttle = wanted.lean = 0;
    }
    if (wanted.throttle != 0 && now.throttle == 0) {
        session_scene(session)->camera.mode = CAMERA_FOLLOW;
    }
    session->aim.stick = held_aim(&play->held);
    set_control(session, VERB_THROTTLE, now.throttle, wanted.throttle);
    set_control(session, VERB_LEAN, now.lean, wanted.lean);
    set_control(session, VERB_BRAKE, now.brake, wanted.brake);
}

/* A picture dropped on the layers' panel becomes a layer, and anything else is a world to open. */
static void drop_file(play_state *play, const input_event *event) {
    session *session = &play->session;
    world_pointer_release(&play->pointer, session);
    const editor *editor = &session_game(session)->editor;
    const layer_kind kind = editor->active ? editor_kind_of(editor->tool) : LAYER_KINDS;
    if (kind != LAYER_KINDS && !import_screen_is_open(&play->import) &&
        ui_button_at(&session->ui, event->position)) {
        session_try(session,
                    &(command){kind == LAYER_MATERIAL ? VERB_LAYER_ADD : VERB_DECORATION_ADD,
                               .text = event->path});
    } else {
        import_screen_open(&play->import, event->path);
    }
}

/* The sign tool only puts up a sign. Its words are typed on a screen of their own. */
static void write_pressed_sign(play_state *play) {
    const game *game = session_game(&play->session);
    const bool is_pressed = play->pointer.is_new;
    play->pointer.is_new = false;
    if (is_pressed && game->editor.active && tools[game->editor.tool].cursor == TOOL_CURSOR_SIGN) {
        const int sign =
            rules_find_sign(game_rules(game), play->pointer.pressed_at, RULE_EDIT_PICK_RANGE);
        world_pointer_release(&play->pointer, &play->session);
        if (sign >= 0) {
            rules_screen_open(&play->rules, &play->session, sign);
        }
    }
}

static bool handle_input(void *state, const input_event *event) {
    play_state *play = state;
    finish_line_note_input(&play->finish, event);
    if (event->kind == INPUT_PAD_AXES) {
        play->held.pads[event->device] = event->axes;
        return true;
    }
    if (event->kind == INPUT_DROP) {
        drop_file(play, event);
        return true;
    }
    if (event->is_touch) {
        world_fingers_handle(&play->fingers, &play->pointer, &play->session, event);
    }
    const bool taken =
        event->is_touch || world_pointer_handle(&play->pointer, &play->session, event);
    write_pressed_sign(play);
    return taken;
}

static bool receive(void *state, const ui_message *sent) {
    play_state *play = state;
    session *session = &play->session;
    const ui_message left = finish_line_receive(&play->finish, sent), *message = &left;
    if (message->kind == UI_ACTION) {
        action_perform(play, message->action);
    } else if (message->kind == UI_END_ACTION) {
        play->held.holders[message->action]--;
    } else if (message->kind == UI_COMMAND) {
        session_try(session, &message->command);
    } else if (message->kind == UI_LOOK_AT) {
        camera *camera = &session_scene(session)->camera;
        camera_pan(camera, vec_sub(message->point, camera->centre));
    } else {
        return analysis_panel_receive(&session->view_settings.region_filter, message);
    }
    /* A resize, or undoing one, puts another game in the same file's place. */
    play->saves.game = session_game(session);
    /* A press that is shorter than a frame must still reach the game. */
    if (actions[message->action].held) {
        update_controls(play);
    }
    return true;
}

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    const play_state *play = state;
    hud_facts facts = drawing_hud_facts(&play->session, shown);
    facts.is_covered = screens_hold_game(&play->session.screens);
    facts.shows_finish = finish_line_shows_panel(&play->finish);
    facts.shows_help = play->shows_help && !facts.shows_finish;
    facts.folds_tools = play->folds_tools;
    facts.offer = autosave_offer_is_open(&play->saves.offer) ? play->saves.offer.text : NULL;
    hud_draw(ui, frame, &facts);
    finish_line_draw(&play->finish, ui);
    if (!facts.is_covered) {
        const runs_news news = kept_runs_news(&play->runs);
        clip_panel_draw(ui, &news);
    }
}

static const screen_kind kind = {.handle_input = handle_input, .receive = receive, .draw = draw};

/* The built-in level stands in for an image that only the player can read, behind the panel. */
static scree_status open_first_world(session *session, scree_status *unread) {
    const session_def *def = &session->def;
    *unread = session_read_world(session, &def->import);
    if (!unread->code || !import_job_can_rescue(def->world, &def->import)) {
        return *unread;
    }
    world stand_in;
    TRY(preset_world_default(&(import_options){0}, &stand_in));
    return session_replace_world(session, &stand_in, NULL);
}

scree_status play_screen_open(play_state *play, const session_def *def, display *display) {
    session *session = &play->session;
    scree_status unread;
    session->has_player = true;
    play->runs = (kept_runs){session, &play->saves.home, .files = &play->files};
    play->watching.runs = &play->runs;
    play->finish = (finish_line){&play->runs, &play->saves, .progress = &play->progress};
    TRY(session_prepare(session, def, display));
    TRY(open_first_world(session, &unread));
    save_manager_start(&play->saves, session_game(session), unread.code ? NULL : def->world,
                       &session->notice);
    notice_report(&session->notice, progress_read(&play->progress));
    play->saves.is_attempt = def->level != NULL;
    play->import = (import_screen){session, .saves = &play->saves};
    play->files.session = session;
    play->menu = (menu_screen){session, &play->saves, &play->import, &play->files,
                               .progress = &play->progress};
    play->levels = (levels_screen){session, &play->saves, .progress = &play->progress};
    settings_screen_init(&play->settings, session);
    new_world_screen_init(&play->new_world, session, &play->saves);
    play->save_question = (save_question_screen){&session->screens, .saves = &play->saves};
    session->view_settings.shows_interface = play->shows_help = true;
    screens_push(&session->screens, &kind, play);
    const world *opened = session_game(session)->world;
    if (unread.code || (def->world && world_is_from_image(opened) && !opened->reading.sure)) {
        import_screen_open(&play->import, def->world);
        play->import.unread = unread;
    }
    return status_ok();
}

scree_status play_screen_close(play_state *play) {
    const scree_status kept = play->saves.game ? save_manager_stop(&play->saves) : status_ok();
    settings_screen_save(&play->settings);
    new_world_screen_release(&play->new_world);
    levels_screen_release(&play->levels);
    file_browser_release(&play->files);
    import_screen_release(&play->import);
    replay_screen_close(&play->watching);
    kept_runs_release(&play->runs);
    progress_release(&play->progress);
    const scree_status closed = session_close(&play->session);
    return kept.code ? kept : closed.code ? closed : play->import.unread;
}

void play_screen_forget_graphics(play_state *play) {
    drawing_forget_graphics(&play->session);
    /* With its world gone too, the panel makes both again. */
    new_world_screen_release(&play->new_world);
    import_screen_forget_pictures(&play->import);
    levels_screen_forget_pictures(&play->levels);
    clip_job_forget_painter(&play->runs.clip);
}

void play_screen_update(play_state *play) {
    session *session = &play->session;
    const double seconds = fmin(session->pacer.last - play->updated_at, LONGEST_PAN_SECONDS);
    play->updated_at = session->pacer.last;
    const vec pan = held_direction(&play->held);
    camera *camera = &session_scene(session)->camera;
    if (session_game(session)->editor.active && vec_length(pan) > 0 &&
        !screens_hold_game(&session->screens)) {
        camera_pan(camera, vec_scale(pan, PAN_VIEWS_PER_SECOND * camera->height * seconds));
    }
    menu_screen_update(&play->menu);
    file_browser_update(&play->files);
    aim_follow_rules(&session->aim, game_rules(session_game(session)));
    update_controls(play);
    world_fingers_update(&play->fingers, &play->pointer, session);
    write_pressed_sign(play);
    world_pointer_update(&play->pointer, session);
}

void play_screen_follow_runs(play_state *play) {
    finish_line_update(&play->finish);
    replay_screen_update(&play->watching);
    kept_runs_update(&play->runs);
}
