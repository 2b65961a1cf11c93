/* autosaver.h: keeps an autosave of a game's unsaved edits up to date, in the background. */
#ifndef SCREE_AUTOSAVER_H
#define SCREE_AUTOSAVER_H

#include "app/save/autosave_folder.h"
#include "app/save/home_file.h"
#include "app/save/save_job.h"

/* It must not move while its job is busy. */
typedef struct autosaver {
    save_job job;
    autosave_claim claim;           /* The autosave that is being kept up to date, if any. */
    char aside_path[FILE_PATH_MAX]; /* The last one that this run put aside, or empty. */
    uint64_t written_clock;         /* The terrain's clock in the latest autosave. */
    uint64_t seen_clock;            /* The terrain's clock in the previous frame. */
    double edited_at, written_at;   /* Times of clock_seconds. */
    bool failing;                   /* The last attempt failed, and that has been reported. */
} autosaver;

void autosaver_init(autosaver *autosaver, const scree_terrain *terrain);

/* Waits for any write, and leaves the autosave to be offered. */
void autosaver_release(autosaver *autosaver);

/* Call every frame. A failing autosave is tried again and again, but only its first failure is
 * returned. */
scree_status autosaver_update(autosaver *autosaver, const game *game, home_file *home, double now);

/* Brings the autosave up to date now, and goes on keeping it so. */
scree_status autosaver_flush(autosaver *autosaver, const game *game, home_file *home);

/* Writes any unsaved edits now, to an autosave that later edits will not overwrite. */
scree_status autosaver_put_aside(autosaver *autosaver, const game *game, const home_file *home);

/* Call when the world has a new home file, because an autosave is named after that. */
void autosaver_follow_home(autosaver *autosaver, const home_file *home);

/* Makes the autosave at `path`, from which `terrain` has just been restored, this run's own. */
void autosaver_take_over(autosaver *autosaver, const char *path, const scree_terrain *terrain,
                         const home_file *home);

#endif
