#include "app/game/game_state.h"

void game_emit(game *game, game_event event) {
    game->events[game->event_count++ % GAME_EVENT_RING] = event;
}

void game_commit(game *game) {
    if (history_commit(game->history)) {
        rubble_forget_undone(&game->rubble);
    }
}

scree_status game_move_reset_point(game *game) {
    TRY(reset_point_take(&game->reset_point, game->terrain, game->history));
    game->race.ground_known = false;
    if (game->race.phase == RACE_RUNNING) {
        game->race.helped = true;
    }
    return status_ok();
}
