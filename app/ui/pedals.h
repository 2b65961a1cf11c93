/* pedals.h: the buttons in the bottom corners of the window, which are held to drive.
 *
 * For touch, the left thumb drives and the right one leans, which leaves the right hand free for
 * the road ahead. */
#ifndef SCREE_PEDALS_H
#define SCREE_PEDALS_H

#include "app/ui/ui.h"

/* Lights those that `controls` has down. Returns the room between the two corners. */
box pedals_draw(ui *ui, buggy_controls controls);

/* The sign on the pedal that holds an action, or NULL if there is no such pedal. */
const char *pedal_sign(action action);

#endif
