/* menu_panel.h: draws the menu. Each button sends UI_CHOOSE with its action. A recent world
 * has none, and has its index as its choice. */
#ifndef SCREE_MENU_PANEL_H
#define SCREE_MENU_PANEL_H

#include "app/ui/notice.h"
#include "app/ui/ui.h"
#include "base/os/file.h"

enum { MENU_DOWNLOAD = -1 }; /* The choice of the entry that a web page has in place of Quit. */

typedef struct recent_row {
    const char *path; /* A full path. */
    bool is_missing;
} recent_row;

typedef struct menu_panel {
    const char *world_name;
    bool has_unsaved_edits;
    bool is_in_page;
    const char *offer; /* Describes an autosave that can be restored, or is NULL. */
    int levels_finished, level_count;
    const recent_row *recent;
    int recent_count;
    const notice *notice;
} menu_panel;

void menu_panel_draw(ui *ui, const menu_panel *panel);

#endif
