/* save_manager.h: sees to it that a player's edits are never lost: saving, autosaving, offering an
 * autosave back, and putting edits safely aside before quitting, resetting or opening a world. */
#ifndef SCREE_SAVE_MANAGER_H
#define SCREE_SAVE_MANAGER_H

#include "app/save/best_runs.h"
#include "app/save/save_job.h"
#include "app/session/session.h"

typedef struct save_manager {
    session *session;
    char opened_from[FILE_PATH_MAX]; /* Or last saved to; empty for the built-in level. */
    char save_path[FILE_PATH_MAX];   /* Empty until the first save picks one. */
    char autosave_path[FILE_PATH_MAX], offered_path[FILE_PATH_MAX];
    char aside_path[FILE_PATH_MAX]; /* The last autosave that this run put aside. */
    best_runs best_runs;
    save_job saving, autosaving;
    bool save_wanted;
    uint64_t saved_clock, saved_hash; /* Of the terrain as its own file has it. */
    uint64_t autosaved_clock, seen_clock;
    double edited_at, autosaved_at;
    bool autosave_failed; /* And the player has been told. */
    bool warned;          /* That going on will lose the edits. */
} save_manager;

/* For the world that the session has open. Offers its autosave, if one was left behind. */
void save_manager_start(save_manager *save_manager, session *session);

/* Call every frame. */
void save_manager_update(save_manager *save_manager, double now);

void save_manager_save(save_manager *save_manager);

/* Writes any unsaved edits to an autosave that later edits will not overwrite. If that fails it
 * warns and returns false, once: asking again goes ahead. */
bool save_manager_put_aside(save_manager *save_manager);

/* Replaces the session's world, unless the file is bad. */
void save_manager_open(save_manager *save_manager, const char *path);

/* Takes a world that has no file yet, and keeps it as the built-in level is. Without one, `order`
 * is the `new` command that makes it. */
void save_manager_start_new(save_manager *save_manager, world *made, const command *command);

void save_manager_accept_offer(save_manager *save_manager);
void save_manager_decline_offer(save_manager *save_manager);

/* Waits for saves and puts edits aside. Fails if they could not be kept. */
scree_status save_manager_stop(save_manager *save_manager);

static inline bool save_manager_has_unsaved_edits(const save_manager *save_manager) {
    return save_manager->session->open_world->world.terrain->clock != save_manager->saved_clock;
}

#endif
