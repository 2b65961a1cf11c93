/* referee.h: keeps count of what a player has used since the last reset, refuses what a level's
 * rules do not allow, and notices a run that has gone round them.
 *
 * A refused command does nothing and does not fail, so a recording replays it in the same way.
 * Digging is counted by undo step, so undoing a step gives its digging back. A shell is never given
 * back, because undoing its crater does not undo all that it threw. */
#ifndef SCREE_REFEREE_H
#define SCREE_REFEREE_H

#include "base/array.h"
#include "terrain/rules.h"

/* Zero-initialise. */
typedef struct referee {
    double dug; /* Square units. */
    int fired;
    bool has_used_tools;
    bool spoiled; /* No run counts until the next reset. */
    /* The player's own undo steps are those just after this depth. The array has what had been dug
     * by the end of each, and includes any that wait for a redo. */
    int first_depth;
    ARRAY(double) dug_by_step;
    unsigned refusals;   /* It rises with each refusal. */
    const char *refusal; /* Tells the player why the latest was made. It is a constant. */
} referee;

/* Refills the budgets, and forgives everything up to this undo depth. */
void referee_restart(referee *referee, int depth);
void referee_release(referee *referee);

/* Whether a world has rules that a run could go round. Any other world is not refereed. */
static inline bool referee_is_needed(const rules *rules) {
    return rules_limit_tools(rules) || rules_have_medals(rules);
}

/* These are INFINITY where there is no limit. */
double referee_digging_left(const referee *referee, const rules *rules);
double referee_shells_left(const referee *referee, const rules *rules);

/* Returns why a tool cannot be used now, as a sentence for the player, or NULL if it can. */
const char *referee_objection(const referee *referee, const rules *rules, play_tool tool);

/* Call as a tool is about to be used. Returns false, and notes a refusal, if it may not be. */
bool referee_permit(referee *referee, const rules *rules, play_tool tool);

/* Call when a new undo step has been committed at this depth. */
void referee_note_step(referee *referee, int depth);

/* Call when a step has been undone or redone, which has led to `depth`. Returns whether it was one
 * of the player's own. */
bool referee_follow_history(referee *referee, int step, int depth);

#endif
