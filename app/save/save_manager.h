/* save_manager.h: sees to it that a player's edits are never lost: saving, autosaving, offering an
 * autosave back, and putting edits safely aside before quitting, resetting or opening a world. */
#ifndef SCREE_SAVE_MANAGER_H
#define SCREE_SAVE_MANAGER_H

#include "app/save/best_runs.h"
#include "app/save/save_job.h"
#include "app/session/session.h"

typedef struct keeper {
    session *session;
    char opened_from[FILE_PATH_MAX]; /* Or last saved to; empty for the built-in level. */
    char save_path[FILE_PATH_MAX];   /* Empty until the first save picks one. */
    char autosave_path[FILE_PATH_MAX], offered_path[FILE_PATH_MAX];
    char aside_path[FILE_PATH_MAX]; /* The last autosave that this run put aside. */
    records records;
    saver saving, autosaving;
    bool save_wanted;
    uint64_t saved_clock, saved_hash; /* Of the terrain as its own file has it. */
    uint64_t autosaved_clock, seen_clock;
    double edited_at, autosaved_at;
    bool autosave_failed; /* And the player has been told. */
    bool warned;          /* That going on will lose the edits. */
} keeper;

/* For the world that the session has open. Offers its autosave, if one was left behind. */
void keeper_start(keeper *keeper, session *session);

/* Call every frame. */
void keeper_update(keeper *keeper, double now);

void keeper_save(keeper *keeper);

/* Writes any unsaved edits to an autosave that later edits will not overwrite. If that fails it
 * warns and returns false, once: asking again goes ahead. */
bool keeper_put_aside(keeper *keeper);

/* Replaces the session's world, unless the file is bad. */
void keeper_open(keeper *keeper, const char *path);

/* Takes a world that has no file yet, and keeps it as the built-in level is. Without one, `order`
 * is the `new` command that makes it. */
void keeper_start_new(keeper *keeper, world *made, const command *order);

void keeper_accept_offer(keeper *keeper);
void keeper_decline_offer(keeper *keeper);

/* Waits for saves and puts edits aside. Fails if they could not be kept. */
scree_status keeper_stop(keeper *keeper);

static inline bool keeper_has_unsaved_edits(const keeper *keeper) {
    return keeper->session->stage->world.terrain->clock != keeper->saved_clock;
}

#endif
