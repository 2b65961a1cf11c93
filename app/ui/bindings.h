/* bindings.h: finds what a key asks for, in a keymap and among the tools. */
#ifndef SCREE_BINDINGS_H
#define SCREE_BINDINGS_H

#include "app/ui/keymap.h"
#include "app/ui/message.h"

/* While `editing`, the tools' keys come before the shortcuts that go by label. */
ui_message binding_for_key(const keymap *map, key_press key, bool editing);

/* Says what to press on a layout, for key_binding_name to spell. A driving key gets the label that
 * it has there, and a letter that lies on a driving key gets Shift. */
key_binding binding_on_layout(key_binding bound, const keymap *map);

/* Spells what to press. In a web page, a shortcut that the browser keeps has Alt for Ctrl. */
key_name binding_name(key_binding bound, const keymap *map);

/* These spell the key that a button shows. They are empty for a player who uses fingers. */
key_name binding_name_of_action(action action, const keymap *map);
key_name binding_name_of_tool(int tool, const keymap *map);

/* Names an action's key in a sentence. One that has no key is named by its label. */
key_name binding_advice(action action, const keymap *map);

#endif
