#include "app/game/resume.h"

#include "app/game/fair_play.h"
#include "app/game/fresh_start.h"

scree_status game_resume_play(game *game, const scree_terrain *played) {
    const grid *course = game->terrain->density;
    if (played->density->width != course->width || played->density->height != course->height) {
        return status_fail(SCREE_BAD_DATA, "the autosave and its course differ in size");
    }
    const scree_status status = terrain_restore(game->terrain, played);
    game_commit(game);
    TRY(status);
    TRY(fresh_start(game));
    /* What that play had used is not known. */
    fair_play_spoil(game, "it went on from an autosave");
    return status_ok();
}
