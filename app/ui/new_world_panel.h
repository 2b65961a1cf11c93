/* new_world_panel.h: the "new world" panel. The game waits while it is open. */
#ifndef SCREE_NEW_WORLD_PANEL_H
#define SCREE_NEW_WORLD_PANEL_H

#include "app/ui/ui.h"
#include "terrain/gen/recipe.h"

enum { WORKSHOP_PREVIEW_WIDTH = 640, WORKSHOP_PREVIEW_HEIGHT = 326 };

/* Zero-initialise. */
typedef struct workshop {
    bool open, blank;
    bool accepted; /* Create has been pressed. */
    recipe recipe;
    picture preview; /* Borrowed; absent until there is one. */
    int revision;    /* Of the preview. */
    bool stale;      /* A newer one is being made. */
} workshop;

/* What the GPU holds of the preview. Zero-initialise. */
typedef struct workshop_texture {
    GLuint name;
    int revision;
} workshop_texture;

void workshop_toggle(workshop *workshop);

/* For a command to UI_WORKSHOP. */
void workshop_apply(workshop *workshop, const command *order);

command workshop_next_seed(const workshop *workshop, int step);

/* Call outside a batch. */
void workshop_upload(const workshop *workshop, workshop_texture *texture);
void workshop_draw(const workshop *workshop, ui *ui, const workshop_texture *texture);

#endif
