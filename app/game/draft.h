/* draft.h: a course as it was made, without the craters, digs and fallen rocks of play.
 *
 * The draft is a second terrain. The editor makes each edit in both, play changes only the first,
 * and one history records the two. Its spawn, flags, lamps and floor mean nothing: the game's
 * terrain has the real ones. In a world that is no course the draft is left to go stale. */
#ifndef SCREE_DRAFT_H
#define SCREE_DRAFT_H

#include "terrain/history.h"

/* Zero-initialise. */
typedef struct draft {
    scree_terrain *terrain;
    /* The undo depth at which the finish was removed, or 0. The world stays a course until the
     * editor closes without one, so that moving the finish in two steps takes in no craters. */
    int finish_removed_at;
    /* The rocks with ids up to this were cut loose before the world became a course. */
    uint64_t last_rock;
} draft;

/* Destroy the history before releasing the draft. */
scree_status draft_start(draft *draft, const scree_terrain *terrain, history *history);
void draft_release(draft *draft);

/* Whether the world is a course, so that the draft is up to date and must be kept so. */
bool draft_is_in_use(const draft *draft, const scree_terrain *terrain, const history *history);

/* Call when a new undo step has been committed, at this depth. */
void draft_note_step(draft *draft, int depth);

#endif
