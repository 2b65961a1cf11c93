/* button_list.h: writes the buttons that are on the screen to a file, so that a test of the real
 * window can click them by their captions.
 *
 * The environment variable SCREE_BUTTON_LIST names the file. Each line holds a button's left, top,
 * right and bottom in pixels, and then its caption. */
#ifndef SCREE_BUTTON_LIST_H
#define SCREE_BUTTON_LIST_H

#include "app/ui/ui.h"

/* Zero-initialise. */
typedef struct button_list {
    uint64_t written_hash;
} button_list;

/* Call after each frame. The file is written only if the buttons have changed or it is gone. */
scree_status button_list_update(button_list *list, const ui *ui);

#endif
