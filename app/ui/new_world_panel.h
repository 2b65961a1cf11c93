/* new_world_panel.h: the "new world" panel. The game waits while it is open. */
#ifndef SCREE_NEW_WORLD_PANEL_H
#define SCREE_NEW_WORLD_PANEL_H

#include "app/ui/ui.h"
#include "terrain/gen/recipe.h"

enum { NEW_WORLD_PREVIEW_WIDTH = 640, NEW_WORLD_PREVIEW_HEIGHT = 326 };

/* Zero-initialise. */
typedef struct new_world_panel {
    bool open, blank;
    bool accepted; /* Create has been pressed. */
    recipe recipe;
    picture preview; /* Borrowed; absent until there is one. */
    int revision;    /* Of the preview. */
    bool stale;      /* A newer one is being made. */
} new_world_panel;

/* What the GPU holds of the preview. Zero-initialise. */
typedef struct new_world_panel_texture {
    GLuint name;
    int revision;
} new_world_panel_texture;

void new_world_panel_toggle(new_world_panel *new_world_panel);

/* For a command to UI_WORKSHOP. */
void new_world_panel_apply(new_world_panel *new_world_panel, const command *command);

command new_world_panel_next_seed(const new_world_panel *new_world_panel, int step);

/* Call outside a batch. */
void new_world_panel_upload(const new_world_panel *new_world_panel,
                            new_world_panel_texture *texture);
void new_world_panel_draw(const new_world_panel *new_world_panel, ui *ui,
                          const new_world_panel_texture *texture);

#endif
