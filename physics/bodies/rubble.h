/* rubble.h: the life of a falling rock. Ground that an edit cuts loose becomes a body, and turns
 * back into ground where it comes to rest. A large one that lands hard breaks into smaller rocks.
 *
 * A rock belongs to the undo step that cut it loose. Undoing that step takes the rock away, and its
 * landing is added to that same step. */
#ifndef SCREE_RUBBLE_H
#define SCREE_RUBBLE_H

#include "physics/bodies/debris.h"
#include "physics/bodies/grab.h"
#include "terrain/edit/fracture.h"
#include "terrain/history.h"

enum { RUBBLE_MOST_ROCKS = 32 }; /* Further loose ground stays where it is. */

/* How a body is moving. */
typedef struct rock_motion {
    vec velocity;
    double spin;
} rock_motion;

typedef struct rock {
    debris debris; /* It is out of the space while the step that cut it loose is undone. */
    fragment fragment;
    vec centre;      /* Where the body's origin lies in the fragment. */
    int step;        /* The undo depth once the step that cut it loose is done. */
    uint64_t id;     /* No other rock of this rubble ever has the same one. */
    uint64_t cut_id; /* That of the rock that was cut loose, of which this may be a part. */
    fragment_build build;
    double spare_texels;  /* How much more ground it may lose by breaking. */
    bool is_felled;       /* It has lost the wedge from its foot already. */
    rock_motion before;   /* Its motion one tick ago. */
    double whole_seconds; /* The time since it broke off, or last tried to break. */
    double still_seconds, slow_seconds, wedged_seconds;
    bool is_new;   /* It has entered the space since the bodies were last parted. */
    bool is_stuck; /* It is inside another body with nowhere to go, so it is about to be laid. */
} rock;

/* What the rocks live in, all of it borrowed, and how its owner hears of them. The grab and each of
 * the callbacks may be NULL. */
typedef struct rubble_host {
    scree_terrain *terrain;
    history *history;
    cpSpace *space;
    grab *grab; /* A held rock does not come to rest, and one that is taken away is let go. */

    void *context;
    /* A loose piece is too small to be a rock, and vanishes. */
    void (*on_crumbled)(void *context, vec centre, double radius);
    /* A rock has struck something at a point, which changed its speed by `blow`. */
    void (*on_struck)(void *context, const rock *struck, vec point, double blow);
    /* A rock has broken, and the ground in `crack` has turned to dust. That ground lay at `home`
     * before it was cut loose. */
    void (*on_cracked)(void *context, capsule crack, vec home);
    /* A rock has come to rest by itself, and is about to be laid. */
    scree_status (*on_rest)(void *context, const rock *landed);
    /* A rock has become ground, somewhere within `area`. */
    void (*on_laid)(void *context, box area);
} rubble_host;

/* Zero-initialise, and then set the host. */
typedef struct rubble {
    rubble_host host;
    rock rocks[RUBBLE_MOST_ROCKS];
    int count;
    uint64_t made; /* How many rocks there have ever been. */
    /* How a rock breaks depends on how many were made between this count and itself. */
    uint64_t made_before;
} rubble;

/* Whether the rock is in the space, and not waiting for a redo. */
static inline bool rock_is_live(const rock *rock) {
    return cpBodyGetSpace(rock->debris.body) != NULL;
}

/* Adds the rock's ground to a terrain, at the place where its body is now. */
scree_status rock_lay(const rock *rock, scree_terrain *terrain);

/* Sets free what an edit in the open undo step has cut loose. `before` is as for loose_visit. */
scree_status rubble_cut_loose(rubble *rubble, const patch *before);

/* Call after each step of the space, which is step number `tick` and lasted `dt` seconds. It breaks
 * the rocks that have landed hard, and turns those that have come to rest back into ground. */
scree_status rubble_tick(rubble *rubble, uint64_t tick, double dt);

/* Moves each rock that is inside a larger one to the nearest free place. */
void rubble_part(rubble *rubble);

/* Returns a rock that reaches into a body, or NULL if none does. */
rock *rubble_intruder(rubble *rubble, cpBody *body);

/* Turns every rock into ground at once, wherever it is. */
scree_status rubble_settle_all(rubble *rubble);

/* Call after an undo or a redo, because a rock exists only while the step that cut it is done. */
void rubble_follow_history(rubble *rubble);

/* Frees the rocks that are waiting for a redo. Call at a new edit, which rules a redo out. */
void rubble_forget_undone(rubble *rubble);

/* Lays every live rock, where it is, into a snapshot of the terrain. */
scree_status rubble_lay_into(const rubble *rubble, scree_terrain *snapshot);

/* End the grab first. */
void rubble_release(rubble *rubble);

#endif
