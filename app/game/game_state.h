/* game_state.h: the state that commands and ticks change, and that nothing else does.
 *
 * It knows no clock, window or camera, so the same commands at the same ticks always give the same
 * state. The fields are open for the view and the reports to read. game.h creates and runs it. */
#ifndef SCREE_GAME_STATE_H
#define SCREE_GAME_STATE_H

#include "app/editor/editor_state.h"
#include "app/game/assist.h"
#include "app/game/autopilot.h"
#include "app/game/cannon.h"
#include "app/game/draft.h"
#include "app/game/props.h"
#include "app/game/race.h"
#include "app/game/referee.h"
#include "app/game/reset_point.h"
#include "app/game/stroke.h"
#include "app/game/tick.h"
#include "physics/bodies/grab.h"
#include "physics/bodies/rubble.h"
#include "physics/bodies/simulation.h"
#include "terrain/flow/slide.h"
#include "terrain/history.h"
#include "terrain/io/world.h"

enum { GAME_EVENT_RING = 64 };

typedef enum event_kind {
    EVENT_GROUND_MOVED,
    EVENT_RESCUED,
    EVENT_BLAST,
    EVENT_CRUMBLED,
    EVENT_ROCK_STRUCK, /* Its radius grows with the rock's size and with the blow. */
    EVENT_ROCK_CRACKED,
    EVENT_FIRED
} event_kind;

/* Something that has happened, for the view to show or sound. */
typedef struct game_event {
    event_kind kind;
    capsule where;
} game_event;

typedef struct game {
    world *world;           /* The game borrows it. */
    scree_terrain *terrain; /* This is short for world->terrain. */
    history *history;
    reset_point reset_point;
    draft draft;
    simulation *simulation;

    hull outline; /* The collision shape of the chassis. */
    buggy *buggy; /* NULL in a world with no room for it. */
    bool has_spawn;
    pose spawn;
    bool buried; /* The buggy has no free spot left, so it is held still until an edit makes one. */
    buggy_controls controls; /* What the player is holding. */
    autopilot autopilot;
    assist assist;

    grab grab;     /* The body that the mouse is holding. */
    stroke stroke; /* The drag that is digging or filling in play. */
    editor editor;

    cannon cannon;
    rubble rubble;
    props props;
    slide slide, draft_slide;
    race race;
    referee referee;
    bool favours_player; /* The autopilot's time never replaces the player's own best. */
    double wind;         /* Units per second, to the right. */

    uint64_t tick;
    uint64_t started_at; /* The tick at which the game was opened or last reset. */
    int fresh_starts;    /* How often either has happened. */
    int steps_made;      /* How many undo steps there have ever been, undone ones included. */
    int rescues, falls;
    int teleports;    /* Rises when the buggy is moved in a way that the view should not smooth. */
    vec cracked_home; /* Where the last rock that cracked came from, which tells its colours. */
    uint64_t event_count;
    game_event events[GAME_EVENT_RING]; /* Event n is at n % GAME_EVENT_RING. */
} game;

/* Whatever happens only in some ticks goes by this count, so that every start is alike. */
static inline uint64_t game_ticks_since_start(const game *game) {
    return game->tick - game->started_at;
}

static inline const rules *game_rules(const game *game) {
    return &game->terrain->layout.rules;
}

/* Returns the autopilot's controls while it is on, and otherwise the player's. */
static inline buggy_controls game_controls(const game *game) {
    return game->autopilot.on ? game->autopilot.controls : game->controls;
}

static inline autopilot_senses game_autopilot_senses(const game *game) {
    return (autopilot_senses){game->terrain, game->buggy, game->teleports,
                              game->race.phase == RACE_FINISHED};
}

void game_emit(game *game, game_event event);

/* Ends the open undo step. */
void game_commit(game *game);

#endif
