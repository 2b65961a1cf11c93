#include "app/session/world_switch.h"

#include "app/game/resume.h"
#include "app/platform/console.h"
#include "app/save/world_files.h"
#include "app/ui/bindings.h"

/* Keeps the edits to the world that is about to give way to the one in a file, and says so. */
static bool make_way_for(session *session, save_manager *saves, const char *path) {
    const bool had_edits = save_manager_has_unsaved_edits(saves);
    if (!save_manager_put_aside(saves)) {
        return false;
    }
    notice_show(&session->notice,
                had_edits && !saves->warned
                    ? "Opened %s. Your edits to the last world are autosaved."
                    : "Opened %s",
                path ? file_name_of(path) : "the sandbox");
    return true;
}

/* The new world is read first, so that a bad file changes nothing. */
static bool replace_from_file(session *session, save_manager *saves, const char *path) {
    world opened;
    if (notice_report(&session->notice, world_files_open(path, &(import_options){0}, &opened))) {
        return false;
    }
    const bool replaced =
        make_way_for(session, saves, path) &&
        !notice_report(&session->notice, session_replace_world(session, &opened, path));
    world_release(&opened);
    return replaced;
}

static void welcome_file(session *session, save_manager *saves, const char *path) {
    save_manager_start(saves, session_game(session), path, &session->notice);
    autosave_offer_find(&saves->offer, path);
}

bool world_switch_to_file(session *session, save_manager *saves, const char *path) {
    const bool replaced = replace_from_file(session, saves, path);
    if (replaced) {
        welcome_file(session, saves, path);
    }
    return replaced;
}

bool world_switch_to_sandbox(session *session, save_manager *saves) {
    return world_switch_to_file(session, saves, NULL);
}

bool world_switch_to_image(session *session, save_manager *saves, world *made, const char *path,
                           const import_options *options) {
    const bool replaced =
        make_way_for(session, saves, path) &&
        !notice_report(&session->notice, session_replace_image(session, made, path, options));
    world_release(made);
    if (replaced) {
        const world *opened = session_game(session)->world;
        console_say("%s: opened with --ground %s --texel-size %g; %.1f%% is ground", path,
                    opened->rule, opened->terrain->texel_size,
                    100 * terrain_ground_share(opened->terrain));
        welcome_file(session, saves, path);
    }
    return replaced;
}

/* A world with no file is looked after as the sandbox is. */
static void welcome_new_world(session *session, save_manager *saves, bool had_edits) {
    notice_show(&session->notice, had_edits && !saves->warned
                                      ? "A new world. Your edits to the last one are autosaved."
                                      : "A new world.");
    save_manager_start(saves, session_game(session), NULL, &session->notice);
}

void world_switch_to_generated(session *session, save_manager *saves, world *made) {
    const bool had_edits = save_manager_has_unsaved_edits(saves);
    if (save_manager_put_aside(saves) &&
        !notice_report(&session->notice, session_replace_world(session, made, "the new world"))) {
        welcome_new_world(session, saves, had_edits);
    }
    world_release(made);
}

bool world_switch_to_level(session *session, save_manager *saves, const built_in_level *level) {
    const bool had_edits = save_manager_has_unsaved_edits(saves);
    if (!save_manager_put_aside(saves) ||
        notice_report(&session->notice, session_open_level(session, level))) {
        return false;
    }
    if (had_edits && !saves->warned) {
        notice_show(&session->notice, "Your edits to the last world are autosaved.");
    }
    save_manager_start(saves, session_game(session), NULL, &session->notice);
    saves->is_attempt = true;
    return true;
}

void world_switch_to_blank(session *session, save_manager *saves, int width, int height) {
    const bool had_edits = save_manager_has_unsaved_edits(saves);
    const command blank = {VERB_NEW, .values = {width, height}};
    if (save_manager_put_aside(saves) &&
        !notice_report(&session->notice, session_apply(session, &blank))) {
        /* A script's new world keeps the last one's file, but a player's has nothing to do with
         * it. */
        session->open_world->world.rule[0] = '\0';
        welcome_new_world(session, saves, had_edits);
    }
}

/* Opens the autosave's course, and does to it again what play had done. */
static bool replace_from_autosave(session *session, save_manager *saves) {
    char course[FILE_PATH_MAX];
    autosave_folder_name_course(saves->offer.path, course);
    if (!file_exists(course)) {
        return replace_from_file(session, saves, saves->offer.path);
    }
    world played;
    if (notice_report(&session->notice,
                      world_files_open(saves->offer.path, &(import_options){0}, &played))) {
        return false;
    }
    const bool replaced = replace_from_file(session, saves, course);
    if (replaced) {
        notice_report(&session->notice, game_resume_play(session_game(session), played.terrain));
        scene_sync(session_scene(session));
    }
    world_release(&played);
    return replaced;
}

void world_switch_to_autosave(session *session, save_manager *saves) {
    if (autosave_offer_is_open(&saves->offer) && replace_from_autosave(session, saves)) {
        save_manager_resume(saves, session_game(session));
        if (!session->notice.is_error) {
            notice_show(&session->notice, "Your edits are back. %s saves them.",
                        binding_advice(ACTION_SAVE, &session->ui.keys).text);
        }
    }
}
