/* game.h: the state that commands and ticks change, and nothing else does.
 *
 * It knows no clock, window or camera, so the same commands at the same ticks always give the same
 * state. The fields are open for the view and the reports to read. */
#ifndef SCREE_GAME_H
#define SCREE_GAME_H

#include "app/editor/editor.h"
#include "app/game/assist.h"
#include "app/game/autopilot.h"
#include "app/game/cannon.h"
#include "app/game/command.h"
#include "app/game/props.h"
#include "app/game/race.h"
#include "app/game/rubble.h"
#include "physics/bodies/grab.h"
#include "physics/bodies/simulation.h"
#include "terrain/history.h"
#include "terrain/io/world.h"

enum { TICKS_PER_SECOND = 240, GAME_EVENT_RING = 64 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

typedef enum event_kind {
    EVENT_GROUND_MOVED,
    EVENT_RESCUED,
    EVENT_BLAST,
    EVENT_CRUMBLED,
    EVENT_FIRED
} event_kind;

/* Something for the view to show or sound. */
typedef struct game_event {
    event_kind kind;
    capsule where;
} game_event;

typedef struct game {
    world *world;              /* Borrowed. */
    scree_terrain *terrain;    /* The world's. */
    scree_terrain *original;   /* What a reset goes back to. */
    int original_depth;        /* The history's, when that was taken. */
    uint64_t clock_on_editing; /* The terrain's, when the editor was last turned on. */
    history *history;
    simulation *simulation;

    hull outline;
    buggy *buggy; /* NULL in a world with no room for it. */
    bool has_spawn;
    pose spawn;
    bool buried; /* There is no free spot left, so it is held still until an edit makes one. */
    buggy_controls controls;
    autopilot autopilot;
    assist assist;

    grab grab;
    stroke stroke;
    editor editor;

    cannon cannon;
    rubble rubble;
    props props;
    race race;
    double wind; /* Units per second, to the right. */

    uint64_t tick;
    int rescues, falls;
    int teleports; /* Rises when the buggy is moved in a way that the view should not smooth. */
    uint64_t event_count;
    game_event events[GAME_EVENT_RING]; /* Event n is at n % GAME_EVENT_RING. */
} game;

scree_status game_create(world *world, game **made);
void game_destroy(game *game);

/* Takes effect at once. For commands that `command_changes_game`. */
scree_status game_apply(game *game, const command *command);

scree_status game_tick(game *game);

/* The player's, or the autopilot's while it is on. */
static inline buggy_controls game_controls(const game *game) {
    return game->autopilot.on ? game->autopilot.controls : game->controls;
}

/* Of the tick, the terrain and every body's motion. */
uint64_t game_hash(const game *game);

/* A copy of the world to save, in which the rocks that are in the air are ground. */
scree_status game_snapshot(const game *game, world *out);

/* Ends the open undo step. */
void game_commit(game *game);

/* Call before taking a body out of the space. */
void game_let_go_of(game *game, const cpBody *body);

void game_emit(game *game, game_event event);

/* The collision outline of the chassis sprite. */
scree_status game_trace_outline(hull *outline);

/* The free spot nearest to the world's own spawn if it has one. False if there is no room. */
bool game_find_spawn(const world *world, const hull *outline, pose *found);

#endif
