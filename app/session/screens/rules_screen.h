/* rules_screen.h: the screen on which a maker sets a level's rules, or writes a sign.
 *
 * A button acts at once. What has been typed is set when the screen closes. */
#ifndef SCREE_RULES_SCREEN_H
#define SCREE_RULES_SCREEN_H

#include "app/session/session.h"
#include "app/ui/rules_panel.h"

typedef struct rules_screen {
    session *session;
    rules_form form;
} rules_screen;

/* `sign` is the index of the sign to write, or -1 for the rules. */
void rules_screen_open(rules_screen *screen, session *session, int sign);

#endif
