/* play_state.h: everything that a player's actions can reach. */
#ifndef SCREE_PLAY_STATE_H
#define SCREE_PLAY_STATE_H

#include "app/save/progress.h"
#include "app/session/input/held_controls.h"
#include "app/session/input/world_fingers.h"
#include "app/session/runs/finish_line.h"
#include "app/session/screens/file_browser.h"
#include "app/session/screens/import_screen.h"
#include "app/session/screens/levels_screen.h"
#include "app/session/screens/menu_screen.h"
#include "app/session/screens/new_world_screen.h"
#include "app/session/screens/resize_screen.h"
#include "app/session/screens/rules_screen.h"
#include "app/session/screens/runs_screen.h"
#include "app/session/screens/save_question_screen.h"
#include "app/session/screens/settings_screen.h"

/* It must not move once it has been started. */
typedef struct play_state {
    session session;
    save_manager saves;
    progress progress;
    new_world_screen new_world;
    import_screen import;
    save_question_screen save_question;
    file_browser files;
    menu_screen menu;
    levels_screen levels;
    settings_screen settings;
    kept_runs runs;
    replay_screen watching;
    finish_line finish;
    rules_screen rules;
    resize_screen resize;
    held_controls held;
    world_pointer pointer;
    world_fingers fingers;
    double updated_at; /* When the previous frame began. */
    bool shows_help, folds_tools;
} play_state;

#endif
