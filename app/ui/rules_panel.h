/* rules_panel.h: the editor's dialogs for a level's rules and for one of its signs.
 *
 * Their buttons stand for commands. What is typed stays in the form until its owner asks for the
 * commands that it comes to. */
#ifndef SCREE_RULES_PANEL_H
#define SCREE_RULES_PANEL_H

#include "app/ui/text_field.h"

typedef enum rules_field {
    RULES_FIELD_TITLE,
    RULES_FIELD_AUTHOR,
    RULES_FIELD_HINT,
    RULES_FIELD_DIGGING,
    RULES_FIELD_SHELLS,
    RULES_FIELD_GOLD,
    RULES_FIELD_SILVER,
    RULES_FIELD_BRONZE,
    RULES_FIELD_SIGN,
    RULES_FIELDS
} rules_field;

/* The `choice` of the dialogs' UI_CHOOSE messages. */
enum { RULES_DONE, RULES_REMOVE_SIGN, RULES_MEDALS_FROM_BEST };

typedef struct rules_form {
    text_field fields[RULES_FIELDS];
    int sign;             /* The index of the sign that is being written, or -1 for the rules. */
    scree_status problem; /* Says why something that was typed cannot be used. */
} rules_form;

void rules_form_fill(rules_form *form, const rules *rules, int sign);

/* Types in medal times that suit a best run of this length. */
void rules_form_suggest_medals(rules_form *form, double best_seconds);

/* Gives the command that sets a field's rule, or VERB_NONE for a field that has none of its own.
 * Its text is borrowed from the form. */
scree_status rules_form_command(const rules_form *form, const rules *rules, rules_field field,
                                command *out);

void rules_panel_draw(rules_form *form, ui *ui, const game *game);

#endif
