/* bindings.h: finds what a key or a gamepad button asks for, in the tables of actions and tools. */
#ifndef SCREE_BINDINGS_H
#define SCREE_BINDINGS_H

#include "app/ui/message.h"

/* While `editing`, the tools' keys come before the shortcuts that go by label. */
ui_message binding_for_key(key_press key, bool editing);

ui_message binding_for_pad_button(pad_button button);

#endif
