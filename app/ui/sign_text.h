/* sign_text.h: fills in the controls that a sign or a hint names in braces, such as {drive}, so
 * that the text follows the player's own bindings, or speaks of fingers. */
#ifndef SCREE_SIGN_TEXT_H
#define SCREE_SIGN_TEXT_H

#include "app/ui/keymap.h"

#include <stddef.h>

enum { SIGN_TEXT_SIZE = 1024 };

/* Braces round anything that is not the name of a control are left as they are. */
void sign_text_fill(const char *text, const keymap *map, char out[SIGN_TEXT_SIZE]);

#endif
