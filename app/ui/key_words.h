/* key_words.h: the names of keys and of gamepad buttons, as a settings file spells them. */
#ifndef SCREE_KEY_WORDS_H
#define SCREE_KEY_WORDS_H

#include "app/ui/keymap.h"

/* As key_binding_name, but with whole words for the arrows and for shortened names. */
key_name key_words_spell(key_binding key);

/* Reads a name such as "ctrl+s", in any letter case. It is unbound if there is no such key. */
key_binding key_words_read(action action, const char *text);

const char *key_words_spell_button(pad_button button);

/* Gives PAD_BUTTONS if there is no such button. */
pad_button key_words_read_button(const char *text);

#endif
