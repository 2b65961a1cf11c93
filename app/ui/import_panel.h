/* import_panel.h: draws the panel in which the player chooses how an image is read. It fills the
 * window. */
#ifndef SCREE_IMPORT_PANEL_H
#define SCREE_IMPORT_PANEL_H

#include "app/ui/import_choices.h"
#include "app/ui/notice.h"
#include "app/ui/ui.h"
#include "app/view/sprites.h"

/* Zeroed, it is a picture that has yet to be painted. */
typedef struct panel_picture {
    GLuint texture;
    int width;     /* This is in texels. */
    double aspect; /* Its width over its height. */
} panel_picture;

typedef struct import_panel {
    const char *name;    /* The file's name. It is borrowed. */
    const char *verdict; /* Says how sure Scree is. It is NULL until the image has been read. */
    int width;           /* The image's width, in pixels. */
    import_choices choices;
    panel_picture thumbnails[IMPORT_MOST_READINGS];
    panel_picture large;
    vec stand; /* Where the buggy is drawn, in shares of the large picture's width and height. */
    bool accepted;
} import_panel;

/* Replaces one of the panel's pictures. Call it outside a batch. */
void panel_picture_set(panel_picture *shown, const picture *painted, double aspect);

/* Draws into the screen batch that `ui` was prepared with, in a framebuffer of the view's size. */
void import_panel_draw(ui *ui, const import_panel *panel, const notice *notice,
                       const sprites *sprites, const viewport *view);

/* Deletes the pictures, and leaves the panel zeroed. */
void import_panel_forget_pictures(import_panel *panel);
void import_panel_release(import_panel *panel);

#endif
