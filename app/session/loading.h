/* loading.h: gets every shader ready before play begins, a step in each of the platform's frames.
 *
 * A progress bar is shown only if that is going to take long enough for it to be read. */
#ifndef SCREE_LOADING_H
#define SCREE_LOADING_H

#include "app/platform/display.h"
#include "app/ui/ui.h"
#include "app/view/painter.h"

/* Zeroed, it has nothing to do. */
typedef struct loading {
    bool is_under_way;
    double started_at;
    double shown_at; /* When the bar was last shown, or 0 if it has not been. */
    region icon;
    int icon_width;
} loading;

/* Everything in it is borrowed. */
typedef struct loading_tools {
    const display *display;
    painter *painter;
    ui *ui;
    const view_settings *settings;
    viewport view;
} loading_tools;

/* Release it even if this fails. */
scree_status loading_start(loading *loading, const picture *icon);

/* Takes one step. After the last, the loading has been released and is no longer under way. */
scree_status loading_step(loading *loading, const loading_tools *with);

/* Takes the place of a step while the theme is on its way. `share_done` is how much has come. */
scree_status loading_await_theme(loading *loading, const loading_tools *with, double share_done);

void loading_release(loading *loading);

#endif
