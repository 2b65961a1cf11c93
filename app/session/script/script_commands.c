#include "app/session/script/script_commands.h"

#include "app/platform/console.h"
#include "app/save/world_files.h"
#include "app/session/drawing.h"
#include "app/session/script/reports.h"

static const scree_terrain *terrain_of(const script_target *target) {
    return session_game(&target->session)->terrain;
}

static scree_status command_wait(script_target *target, const command *command) {
    target->waits_until = session_game(&target->session)->tick + (uint64_t)command->values[0];
    return script_clip_check_length(&target->clip, target->waits_until);
}

static scree_status command_camera(script_target *target, const command *command) {
    camera_fix(&session_scene(&target->session)->camera, command_point(command, 0),
               command->values[2]);
    return status_ok();
}

static scree_status command_camera_follow(script_target *target, const command *command) {
    (void)command;
    scene *scene = session_scene(&target->session);
    camera_cut_to(&scene->camera, scene_subject(scene));
    return status_ok();
}

static scree_status command_view(script_target *target, const command *command) {
    /* These stand in the order of the command's words. */
    static const view_mode modes[] = {VIEW_GAME, VIEW_MASK, VIEW_DEBUG, VIEW_ANALYSIS};
    session_scene(&target->session)->mode = modes[(int)command->values[0]];
    return status_ok();
}

static scree_status command_hud(script_target *target, const command *command) {
    target->session.view_settings.shows_interface = command->values[0] != 0;
    return status_ok();
}

static scree_status command_shake(script_target *target, const command *command) {
    target->session.view_settings.no_shake = command->values[0] == 0;
    return status_ok();
}

static scree_status command_screenshot(script_target *target, const command *command) {
    session *session = &target->session;
    return drawing_screenshot(session, session->def.width, session->def.height, command->text);
}

static scree_status command_clip(script_target *target, const command *command) {
    return script_clip_start(&target->clip, &target->session, command->text);
}

static scree_status command_clip_end(script_target *target, const command *command) {
    (void)command;
    return script_clip_end(&target->clip, &target->session);
}

static scree_status command_save(script_target *target, const command *command) {
    world whole;
    TRY(game_snapshot(session_game(&target->session), &whole));
    const scree_status status = world_files_write(&whole, target->session.def.world, command->text);
    world_release(&whole);
    return status;
}

static scree_status command_state(script_target *target, const command *command) {
    (void)command;
    return console_print_json(report_state(session_game(&target->session)));
}

static scree_status command_bodies(script_target *target, const command *command) {
    (void)command;
    return console_print_json(report_bodies(session_game(&target->session)));
}

static scree_status command_probe(script_target *target, const command *command) {
    return console_print_json(report_probe(terrain_of(target), command_point(command, 0)));
}

static scree_status command_raycast(script_target *target, const command *command) {
    return console_print_json(
        report_raycast(terrain_of(target), command_point(command, 0), command_point(command, 2)));
}

static scree_status command_segments(script_target *target, const command *command) {
    const box area = box_around(command_point(command, 0), command_point(command, 2), 0);
    return console_print_json(report_segments(terrain_of(target), area));
}

static scree_status (*const handlers[VERB_COUNT])(script_target *, const command *) = {
#define SCRIPT_COMMAND(verb, function, ...) [verb] = (function),
#include "app/game/commands.def"
};

scree_status script_commands_apply(script_target *target, const command *command) {
    if (command->verb == VERB_NONE) {
        return status_ok();
    }
    return handlers[command->verb] ? handlers[command->verb](target, command)
                                   : session_apply(&target->session, command);
}
