#include "app/session/actions.h"

#include "app/platform/console.h"
#include "app/ui/analysis_panel.h"

#include <time.h>
#include <unistd.h>

#define ZOOM_STEPS_PER_PRESS 2
#define RADIUS_PER_PRESS 1.25

void actions_apply(session *session, const command *command) {
    if (command->verb == VERB_NONE && command->values[2] == UI_LEGEND) {
        analysis_panel_apply(&session->hud.filter, command);
    } else if (command->verb == VERB_NONE) {
        new_world_panel_apply(&session->hud.new_world_panel, command);
    } else {
        session_complain(session, session_apply(session, command));
    }
}

static void take_screenshot(session *session) {
    char stamp[32];
    const time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&now, &(struct tm){0}));
    char path[64];
    snprintf(path, sizeof path, "scree-%s.png", stamp);
    for (int copy = 2; access(path, F_OK) == 0; copy++) {
        snprintf(path, sizeof path, "scree-%s-%d.png", stamp, copy);
    }
    session->hud.message_seconds = 0;
    if (!session_complain(session, session_screenshot(session, session->view.width,
                                                      session->view.height, path))) {
        hud_say(&session->hud, false, "Saved %s", path);
        console_say("saved %s", path);
    }
}

static void reset(session *session, save_manager *save_manager) {
    if (!save_manager_put_aside(save_manager)) {
        return;
    }
    const uint64_t clock = session->open_world->game->terrain->clock;
    actions_apply(session, &(command){.verb = VERB_RESET});
    camera_cut_to(&session->open_world->scene.camera, scene_subject(&session->open_world->scene));
    if (session->open_world->game->terrain->clock != clock) {
        hud_say(&session->hud, false, "The world is reset. Ctrl+Z brings your edits back.");
    }
}

static void perform_with_files(session *session, save_manager *save_manager, action action) {
    switch (action) {
    case ACTION_RESET:
        reset(session, save_manager);
        break;
    case ACTION_SCREENSHOT:
        take_screenshot(session);
        break;
    case ACTION_SAVE:
        save_manager_save(save_manager);
        break;
    case ACTION_RESTORE:
        save_manager_accept_offer(save_manager);
        break;
    case ACTION_DECLINE:
        save_manager_decline_offer(save_manager);
        break;
    case ACTION_QUIT:
        session->quit = !session->hud.new_world_panel.open && save_manager_put_aside(save_manager);
        session->hud.new_world_panel.open = false;
        break;
    case ACTION_NEW_WORLD:
        new_world_panel_toggle(&session->hud.new_world_panel);
        break;
    case ACTION_CREATE:
        session->hud.new_world_panel.accepted = true;
        break;
    default:
        break;
    }
}

static void toggle_editor(session *session) {
    const bool editing = !session->open_world->game->editor.active;
    actions_apply(session, &(command){VERB_EDIT, .values = {editing}});
    session->open_world->scene.camera.mode = CAMERA_FOLLOW;
    if (editing) {
        /* The view must not drift under the brush when the buggy rolls. */
        camera_pan(&session->open_world->scene.camera, (vec){0, 0});
        session->hud.help = false;
    }
}

static void perform_in_editor(session *session, action action) {
    const editor *editor = &session->open_world->game->editor;
    if (action == ACTION_EDIT) {
        toggle_editor(session);
    } else if (editor->active && action >= ACTION_FIRST_TOOL) {
        actions_apply(session, &(command){VERB_TOOL, .values = {action - ACTION_FIRST_TOOL}});
    } else if (action >= ACTION_FIRST_TOOL && (int)action < ACTION_FIRST_TOOL + HANDS) {
        session->hud.hand = (hand)(action - ACTION_FIRST_TOOL);
    } else if (editor->active &&
               (action == ACTION_SMALLER_BRUSH || action == ACTION_LARGER_BRUSH)) {
        const double radius = action == ACTION_LARGER_BRUSH
                                  ? ceil(editor->brush.radius * RADIUS_PER_PRESS)
                                  : floor(editor->brush.radius / RADIUS_PER_PRESS);
        actions_apply(session,
                      &(command){VERB_BRUSH,
                                 .values = {clamp(radius, EDITOR_LEAST_RADIUS, EDITOR_MOST_RADIUS),
                                            editor->brush.falloff, editor->brush.strength}});
    }
}

static void fire(session *session) {
    const game *game = session->open_world->game;
    if (game->buggy && !game->editor.active && !session->hud.paused) {
        const double angle = degrees(hud_aim(&session->hud, game, &session->view));
        actions_apply(session,
                      &(command){VERB_FIRE, .values = {round(angle * 100) / 100, CANNON_SPEED}});
    }
}

static void follow(scene *scene) {
    scene->camera.mode = CAMERA_FOLLOW;
    scene->camera.wanted_zoom = 1;
    camera_catch_up(&scene->camera, scene_subject(scene));
}

static void toggle_view(scene *scene, view_mode mode) {
    scene->mode = scene->mode == mode ? VIEW_GAME : mode;
}

void actions_perform(session *session, save_manager *save_manager, action action) {
    scene *scene = &session->open_world->scene;
    hud *hud = &session->hud;
    switch (action) {
    case ACTION_UPRIGHT:
        actions_apply(session, &(command){.verb = VERB_UPRIGHT});
        break;

    case ACTION_FIRE:
        fire(session);
        break;
    case ACTION_STEADY:
        hud->no_shake = !hud->no_shake;
        hud_say(hud, false, hud->no_shake ? "Screen shake is off." : "Screen shake is on.");
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        actions_apply(session, &(command){.verb = action == ACTION_UNDO ? VERB_UNDO : VERB_REDO});
        break;
    case ACTION_FOLLOW:
        follow(scene);
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        camera_zoom(&scene->camera,
                    action == ACTION_ZOOM_IN ? ZOOM_STEPS_PER_PRESS : -ZOOM_STEPS_PER_PRESS,
                    scene->camera.centre);
        break;
    case ACTION_DEBUG:
    case ACTION_ANALYSIS:
        toggle_view(scene, action == ACTION_DEBUG ? VIEW_DEBUG : VIEW_ANALYSIS);
        break;
    case ACTION_AUTOPILOT:
        actions_apply(session, &(command){VERB_AUTOPILOT, .values = {!scene->game->autopilot.on}});
        break;
    case ACTION_HELP:
        hud->help = !hud->help;
        break;
    case ACTION_PAUSE:
        hud->paused = !hud->paused;
        break;
    case ACTION_MUTE:
        hud->muted = !hud->muted;
        break;

    case ACTION_FULL_SCREEN:
        desktop_toggle_full_screen(session->display.desktop);
        break;
    default:
        perform_with_files(session, save_manager, action);
        perform_in_editor(session, action);
    }
}
