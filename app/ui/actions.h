/* actions.h: the table of what the player can ask for. Its rows are in actions.def. */
#ifndef SCREE_ACTIONS_H
#define SCREE_ACTIONS_H

#include "app/platform/input_event.h"
#include "app/view/aim.h"

typedef enum action {
    ACTION_NONE,
#define ACTION(name, ...) name,
#include "app/ui/actions.def"
    ACTION_COUNT
} action;

enum { ACTION_MOST_KEYS = 3, KEY_NAME_SIZE = 24 };

typedef enum key_rule {
    UNBOUND,
    BY_POSITION,       /* The key at this place, whatever the layout prints on it. */
    BY_LABEL,          /* The key on which the layout prints this character. */
    BY_SPARE_POSITION, /* As BY_LABEL, and also the key at this place if nothing else wants it. */
} key_rule;

typedef struct key_binding {
    key_rule rule;
    int code; /* A key_code, or a character. */
    bool control, shift;
} key_binding;

typedef struct action_def {
    const char *word;                   /* Names it in --help. */
    const char *label;                  /* The caption of its button. */
    const char *help;                   /* One sentence, for --help. */
    const char *hint;                   /* Its few words in the help panel, or NULL. */
    key_binding keys[ACTION_MOST_KEYS]; /* A button shows the first. */
    pad_button pad;
    hand hand;               /* The hand that it chooses, if it chooses one. */
    bool held;               /* It lasts until its key is released. */
    bool fixed;              /* It cannot be rebound, so that the menu can always be reached. */
    bool works_under_panels; /* It works even while a panel holds the game. */
    bool shares_hint;        /* Its hint joins that of the row before it. */
} action_def;

extern const action_def actions[ACTION_COUNT];

typedef struct key_name {
    char text[KEY_NAME_SIZE];
} key_name;

/* Spells a binding as the player is shown it, such as "Ctrl+S". An unbound one is empty. */
key_name key_binding_name(key_binding key);

#endif
