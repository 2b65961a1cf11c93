/* runs_panel.h: draws the list of runs, the controls of a replay, and a clip's progress.
 *
 * A run's buttons send UI_CHOOSE, with a run_deed as the choice and a run_choice as the amount. */
#ifndef SCREE_RUNS_PANEL_H
#define SCREE_RUNS_PANEL_H

#include "app/ui/notice.h"
#include "app/ui/ui.h"

typedef enum run_choice {
    RUN_LAST, /* The one that reached the finish last. */
    RUN_BEST,
    RUN_ATTEMPT, /* All that has happened since the last reset. */
    RUN_CHOICES
} run_choice;

typedef enum run_deed { RUN_WATCH, RUN_SAVE_CLIP, RUN_SAVE_RECORDING } run_deed;

typedef struct run_summary {
    bool exists;
    double seconds;
    bool by_autopilot;
} run_summary;

/* How saving is getting on. */
typedef struct runs_news {
    bool makes_clip;
    double clip_share; /* From 0 to 1. */
    const notice *notice;
} runs_news;

typedef struct runs_panel {
    run_summary runs[RUN_CHOICES];
    int clip_most_seconds;
    runs_news news;
} runs_panel;

void runs_panel_draw(ui *ui, const runs_panel *panel);

typedef struct replay_panel {
    run_choice which;
    double seconds; /* The time on its clock. */
    double share;   /* How much has been played, from 0 to 1. */
    bool is_winding, is_paused, has_ended, has_strayed;
    runs_news news;
} replay_panel;

void replay_panel_draw(ui *ui, const replay_panel *panel);

/* Draws a clip's progress over the game, where the HUD has left room. */
void clip_panel_draw(ui *ui, const runs_news *news);

#endif
