/* game.h: the rules of a duel with grenades. The level is 1,200 by 500 units, and y runs down.
 *
 * Walkers and grenades move by asking the terrain. Only falling pieces need a physics engine. */
#ifndef GAME_H
#define GAME_H

#include <scree/collider.h>
#include <scree/piece.h>

enum { LEVEL_WIDTH = 1200, LEVEL_HEIGHT = 500, PLAYERS = 2, MOST_ROCKS = 32 };
enum { WALKER_RADIUS = 11, GRENADE_RADIUS = 4, BLAST_RADIUS = 38, GIRDER_LENGTH = 110 };
#define TICK (1.0 / 240)

typedef struct walker {
    cpVect at, velocity;
    double health; /* From 0 to 1. */
    bool standing;
} walker;

typedef struct rock {
    scree_piece *piece;
    cpBody *body;
    double still_seconds;
} rock;

typedef struct game {
    scree_terrain *terrain;
    /* This stands for another player's machine. It hears of edits only as bytes. */
    scree_terrain *remote;
    uint64_t sent_revision;
    size_t sent_bytes;
    bool in_step; /* Whether the two had the same hash after the last message. */

    cpSpace *space;
    scree_collider *collider;
    rock rocks[MOST_ROCKS];
    int rock_count, rocks_landed;

    walker walkers[PLAYERS];
    int turn;
    cpVect grenade, grenade_velocity; /* After a blast, `grenade` is where that was. */
    double fuse, since_blast;         /* In seconds. There is a grenade while `fuse` is above 0. */
} game;

/* Ends the program with the message if a call has failed. */
void check(scree_status status);

static inline scree_vec to_scree(cpVect point) {
    return (scree_vec){point.x, point.y};
}

static inline scree_pose rock_pose(const rock *falling) {
    return (scree_pose){to_scree(cpBodyGetPosition(falling->body)), cpBodyGetAngle(falling->body)};
}

void game_start(game *duel, const char *level_path);
void game_end(game *duel);

/* Moves everything on by TICK. `walk` is from -1 to 1. */
void game_tick(game *duel, double walk, bool jump);

void game_throw(game *duel, cpVect towards);
void game_place_girder(game *duel, scree_pose where);

/* A file keeps the level and where the walkers stand. */
scree_status game_save(game *duel, const char *path);
scree_status game_load(game *duel, const char *path);

/* Sends the remote terrain whatever has changed. */
void game_send_changes(game *duel);

#endif
