/* kept_runs.h: finds the runs of the open world that a player can watch, and saves them as
 * recordings and clips. The best one is kept in the state folder, beside its ghost. */
#ifndef SCREE_KEPT_RUNS_H
#define SCREE_KEPT_RUNS_H

#include "app/save/home_file.h"
#include "app/session/jobs/clip_job.h"
#include "app/session/runs/run_file.h"
#include "app/session/screens/file_browser.h"
#include "app/session/session.h"
#include "app/ui/runs_panel.h"

/* Zero-initialise, and then set the three pointers, which are borrowed. It must not move. */
typedef struct kept_runs {
    session *session;
    const home_file *home;
    file_browser *files;
    recorded_run to_save; /* The run that the player has been asked to name. */
    clip_job clip;
    bool has_warned_of_clip;

    /* The recording that another thread is writing. */
    worker worker;
    recorded_run written;
    run_source source;
    char path[FILE_PATH_MAX], world_path[FILE_PATH_MAX];
    bool is_for_player, wrote_world;
} kept_runs;

/* Says whether there is such a run, and how long it is. It reads no file. */
run_summary kept_runs_describe(const kept_runs *runs, run_choice which);

/* Gives a copy of a run. A failure's message is for the player. */
scree_status kept_runs_copy(kept_runs *runs, run_choice which, recorded_run *copy);

/* Call when the last run has become the best. */
void kept_runs_keep_best(kept_runs *runs);

/* Asks the player where to save a clip or a recording, and then starts to save it. */
void kept_runs_save(kept_runs *runs, const recorded_run *run, run_deed deed);
void kept_runs_cancel_clip(kept_runs *runs);

/* Refuses the first time that it is asked while a clip is being filmed, and tells the player. */
bool kept_runs_let_quit(kept_runs *runs);

runs_news kept_runs_news(const kept_runs *runs);

/* Call every frame. It goes on with the saving, and tells the player how that ends. */
void kept_runs_update(kept_runs *runs);

/* Waits for a recording, and abandons a clip. Call it while the OpenGL context lasts. */
void kept_runs_release(kept_runs *runs);

#endif
