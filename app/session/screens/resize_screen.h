/* resize_screen.h: the screen on which a maker resizes the open world. */
#ifndef SCREE_RESIZE_SCREEN_H
#define SCREE_RESIZE_SCREEN_H

#include "app/session/session.h"
#include "app/ui/resize_panel.h"

typedef struct resize_screen {
    session *session;
    resize_form form;
} resize_screen;

void resize_screen_open(resize_screen *screen, session *session);

#endif
