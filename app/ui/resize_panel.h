/* resize_panel.h: the dialog in which a maker chooses a world's new size, and its anchor. */
#ifndef SCREE_RESIZE_PANEL_H
#define SCREE_RESIZE_PANEL_H

#include "app/ui/ui.h"

typedef struct resize_form {
    int sides[2]; /* The width and the height, in texels. */
    int anchor;
} resize_form;

/* Returns whether the message was one of the panel's changes to the form. */
bool resize_panel_receive(resize_form *form, const ui_message *message);

void resize_panel_draw(ui *ui, const resize_form *form, const scree_terrain *terrain);

#endif
