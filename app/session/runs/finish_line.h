/* finish_line.h: does what is due when the player finishes: it keeps the progress and the best run,
 * and shows a panel that does not stop the game. */
#ifndef SCREE_FINISH_LINE_H
#define SCREE_FINISH_LINE_H

#include "app/save/progress.h"
#include "app/save/save_manager.h"
#include "app/session/runs/kept_runs.h"

/* Zero-initialise, and then set the three pointers, which are borrowed. */
typedef struct finish_line {
    kept_runs *runs;
    save_manager *saves;
    progress *progress;
    bool is_closed; /* The player has closed the panel, or driven on. */
    uint64_t finished_at;
    const built_in_level *next;
    bool is_on_level;
    bool uses_pad; /* The last thing that the player touched was a gamepad. */
} finish_line;

/* Call every frame, after the ticks. */
void finish_line_update(finish_line *finish);

bool finish_line_shows_panel(const finish_line *finish);

/* The play screen calls these from its own. */
void finish_line_note_input(finish_line *finish, const input_event *event);
void finish_line_draw(const finish_line *finish, ui *ui);

/* Deals with a message that is for the panel. Returns what the play screen should do instead: the
 * same message, another one, or nothing. */
ui_message finish_line_receive(finish_line *finish, const ui_message *message);

#endif
