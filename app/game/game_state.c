#include "app/game/game_state.h"

void game_emit(game *game, game_event event) {
    game->events[game->event_count++ % GAME_EVENT_RING] = event;
}

void game_commit(game *game) {
    if (history_commit(game->history)) {
        const int depth = history_depth(game->history);
        game->steps_made++;
        rubble_forget_undone(&game->rubble);
        reset_point_note_step(&game->reset_point, depth, game->editor.active);
        draft_note_step(&game->draft, depth);
        referee_note_step(&game->referee, depth);
        race_note_step(&game->race, depth);
    }
}
