#include "app/game/flow.h"

#include "app/game/landslide.h"
#include "app/game/level.h"
#include "terrain/flow/slide.h"
#include "terrain/flow/water.h"

scree_status flow_tick(game *game) {
    TRY(landslide_tick(game));
    /* A course's own water settles while it is being edited, so that it is kept as it was seen. */
    if (game->editor.active && level_draft(game)) {
        TRY(water_tick(level_draft(game)));
    }
    return water_tick(game->terrain);
}

bool flow_is_moving(const game *game) {
    return water_is_moving(game->terrain) || slide_would_move(game->terrain);
}
