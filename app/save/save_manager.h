/* save_manager.h: sees to it that a player's edits to the open world are never lost.
 *
 * It runs the saves that the player asks for, and tells the autosaver, the offer of an old autosave
 * and the best runs when to act. */
#ifndef SCREE_SAVE_MANAGER_H
#define SCREE_SAVE_MANAGER_H

#include "app/save/autosave_offer.h"
#include "app/save/autosaver.h"
#include "app/save/best_runs.h"
#include "app/ui/notice.h"

/* What the player must answer before a save can go on. */
typedef enum save_question {
    SAVE_ASKS_NOTHING,
    SAVE_ASKS_WHICH_PART,
    SAVE_ASKS_ABOUT_OTHER_FILE
} save_question;

typedef enum save_answer {
    SAVE_NOTHING,
    SAVE_THE_COURSE,
    SAVE_THE_WORLD,
    SAVE_A_COPY,
    SAVE_OVER_IT
} save_answer;

/* Zero-initialise. It must not move. */
typedef struct save_manager {
    game *game;     /* Borrowed. */
    notice *notice; /* Borrowed. Successes and failures are shown here. */
    home_file home;
    save_job job;
    bool save_wanted;     /* A save was asked for, and waits for the one before it to end. */
    bool download_wanted; /* Set this just before a save, and a page downloads the file too. */
    save_part wanted_part;
    /* Unless this is empty, the next save goes here. It becomes the home file if that succeeds. */
    char wanted_path[FILE_PATH_MAX];
    uint64_t wanted_fingerprint;
    save_question question;
    autosaver autosaver;
    autosave_offer offer;
    best_runs best_runs;
    /* Set this for a built-in level. What play does to one is an attempt at it, and not work to
     * keep, so nothing is autosaved until the editor opens or the player saves. */
    bool is_attempt;
    bool warned; /* The player has been told that going on will lose the edits. */
} save_manager;

/* Starts to look after a game that was opened from `path`, which is NULL if it has no file. */
void save_manager_start(save_manager *saves, game *game, const char *path, notice *notice);

/* Waits for saves, and puts unsaved edits aside. Fails if they could not be kept. */
scree_status save_manager_stop(save_manager *saves);

/* Call every frame, with the time of clock_seconds. */
void save_manager_update(save_manager *saves, double now);

/* Waits for saves, and brings the autosave up to date now, because the run may be ended at any
 * time. */
void save_manager_flush(save_manager *saves);

/* Starts a save, or sets `question`. A save that is under way may set it too. */
void save_manager_save(save_manager *saves);

/* Does the same for another file, which the player has agreed to replace if it exists. */
void save_manager_save_as(save_manager *saves, const char *path);
void save_manager_answer(save_manager *saves, save_answer answer);

/* Call before anything that would lose unsaved edits. It writes them to an autosave that later
 * edits will not overwrite. If that fails it warns and returns false, but only once, so that a
 * player who repeats the request goes ahead. */
bool save_manager_put_aside(save_manager *saves);

/* Call once `restored` has been opened from the autosave on offer. Its edits count as unsaved. */
void save_manager_resume(save_manager *saves, game *restored);

bool save_manager_has_unsaved_edits(const save_manager *saves);

#endif
