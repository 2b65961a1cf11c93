/* new_world_panel.h: the panel in which the player chooses a world to generate. */
#ifndef SCREE_NEW_WORLD_PANEL_H
#define SCREE_NEW_WORLD_PANEL_H

#include "app/ui/ui.h"
#include "terrain/gen/recipe.h"

enum { NEW_WORLD_PREVIEW_WIDTH = 640, NEW_WORLD_PREVIEW_HEIGHT = 326 };

typedef struct new_world_panel {
    recipe recipe;
    bool blank;     /* Only the recipe's size counts. */
    bool accepted;  /* Create has been pressed. */
    bool stale;     /* The preview shows an earlier recipe, and a newer one is being made. */
    GLuint preview; /* A texture, or 0 until there is one. */
} new_world_panel;

/* Changes the recipe as a message asks. Returns false if it is not one of this panel's. */
bool new_world_panel_receive(new_world_panel *panel, const ui_message *message);

/* Replaces the preview. Call it outside a batch. */
void new_world_panel_set_preview(new_world_panel *panel, const picture *preview);

void new_world_panel_draw(ui *ui, const new_world_panel *panel);
void new_world_panel_release(new_world_panel *panel);

#endif
