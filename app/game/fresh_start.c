#include "app/game/fresh_start.h"

#include "app/game/placement.h"

scree_status fresh_start(game *game) {
    simulation *fresh = NULL;
    TRY(simulation_create(game->terrain, &fresh));
    grab_end(&game->grab);
    props_remove_all(&game->props);
    buggy_destroy(game->buggy);
    game->buggy = NULL;
    simulation_destroy(game->simulation);
    game->simulation = game->props.simulation = fresh;
    game->rubble.host.space = fresh->space;
    game->rubble.made_before = game->rubble.made;
    autopilot_release(&game->autopilot);
    game->cannon.count = 0;
    referee_restart(&game->referee, history_depth(game->history));
    game->started_at = game->tick;
    game->fresh_starts++;
    TRY(placement_respawn(game));
    return props_follow_rules(&game->props, game_rules(game));
}
