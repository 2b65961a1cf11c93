/* question_panel.h: a panel that asks the player to choose between two things, or to cancel. */
#ifndef SCREE_QUESTION_PANEL_H
#define SCREE_QUESTION_PANEL_H

#include "app/ui/ui.h"

enum { QUESTION_CHOICES = 2 };

typedef struct question {
    const char *title, *text;
    struct {
        const char *label, *detail;
    } choices[QUESTION_CHOICES]; /* The one that can lose nothing comes first. */
} question;

/* A choice's button sends UI_ANSWER. The one that is `selected` is lit, and shows Enter as its
 * key. */
void question_panel_draw(ui *ui, const question *question, int selected);

#endif
