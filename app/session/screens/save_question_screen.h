/* save_question_screen.h: puts the save manager's questions to the player. The game waits
 * meanwhile. */
#ifndef SCREE_SAVE_QUESTION_SCREEN_H
#define SCREE_SAVE_QUESTION_SCREEN_H

#include "app/save/save_manager.h"
#include "app/session/screens/screens.h"

/* Set the two pointers, which are borrowed. It must not move. */
typedef struct save_question_screen {
    screen_stack *screens;
    save_manager *saves;
    int selected; /* The choice that Enter takes. */
} save_question_screen;

/* Call every frame. It opens the screen while there is a question, and closes it afterwards. */
void save_question_screen_update(save_question_screen *screen);

#endif
