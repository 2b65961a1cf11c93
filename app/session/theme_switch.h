/* theme_switch.h: keeps a session drawn in the theme that it should have.
 *
 * Nothing sets the theme directly. In each frame this works out which one is wanted, and the old
 * one stays until that is ready. */
#ifndef SCREE_THEME_SWITCH_H
#define SCREE_THEME_SWITCH_H

#include "app/session/session.h"

/* Starts to get the wanted theme, unless that has been done. */
void theme_switch_ask(session *session);

/* Asks, and takes the theme if it is ready. With `wait` it waits for decoding, but never for a
 * download. Afterwards the session has some theme, and its painter may need warming up again.
 * A theme that cannot be had is a notice, and is tried again when another world opens. */
scree_status theme_switch_update(session *session, bool wait);

#endif
