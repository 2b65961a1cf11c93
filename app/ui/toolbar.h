/* toolbar.h: a row of buttons for actions. Where it is too long it first stops showing their keys,
 * then leaves out those that can be spared, and at last wraps. */
#ifndef SCREE_TOOLBAR_H
#define SCREE_TOOLBAR_H

#include "app/ui/ui.h"

enum { TOOLBAR_MOST_BUTTONS = 12 };

typedef struct toolbar_button {
    action action, shortcut; /* It shows the key of the second. */
    const char *label;
    bool lit, is_spare;
} toolbar_button;

/* Zeroed, it is empty. */
typedef struct toolbar {
    toolbar_button buttons[TOOLBAR_MOST_BUTTONS];
    int count;
} toolbar;

toolbar_button *toolbar_add(toolbar *bar, action action, bool lit);

double toolbar_height(const ui *ui);

/* Whether it needs only one row at this width. */
bool toolbar_fits(const ui *ui, const toolbar *bar, double width);

/* Starts at the top of `room`. `align` is 0 for its left side and 1 for its right. The last button
 * stays in the first row. */
void toolbar_draw(ui *ui, const toolbar *bar, box room, double align);

#endif
