#include "app/game/referee.h"

#include <stdlib.h>

void referee_restart(referee *referee, int depth) {
    referee->dug = 0;
    referee->fired = referee->dug_by_step.count = 0;
    referee->has_used_tools = referee->spoiled = false;
    referee->first_depth = depth;
}

void referee_release(referee *released) {
    free(released->dug_by_step.items);
    *released = (referee){0};
}

double referee_digging_left(const referee *referee, const rules *rules) {
    return rules->dig_budget > 0 ? fmax(0, rules->dig_budget - referee->dug) : INFINITY;
}

double referee_shells_left(const referee *referee, const rules *rules) {
    return rules->shell_budget > 0 ? fmax(0, rules->shell_budget - referee->fired) : INFINITY;
}

const char *referee_objection(const referee *referee, const rules *rules, play_tool tool) {
    static const char *const forbidden[PLAY_TOOLS] = {
        [PLAY_DIG] = "This level does not allow digging.",
        [PLAY_PULL] = "This level does not allow pulling ground up.",
        [PLAY_CARRY] = "This level does not allow carrying.",
        [PLAY_CANNON] = "This level does not allow the cannon.",
        [PLAY_CRATES] = "This level does not allow dropping or carrying crates.",
        [PLAY_BALLS] = "This level does not allow dropping or carrying balls.",
        [PLAY_SCREE] = "This level does not allow pouring scree.",
        [PLAY_WATER] = "This level does not allow pouring water.",
        [PLAY_AUTOPILOT] = "This level does not allow the autopilot."};
    const bool drags = tool == PLAY_DIG || tool == PLAY_PULL;
    if (drags && rules_allow(rules, PLAY_DIG) != rules_allow(rules, PLAY_PULL) &&
        !rules_allow(rules, tool)) {
        return tool == PLAY_DIG ? "No digging here. To pull ground up, start the drag inside it."
                                : "No pulling up here. To dig, start the drag in the air.";
    }
    if (!rules_allow(rules, tool)) {
        return forbidden[tool];
    }
    if (drags && referee_digging_left(referee, rules) == 0) {
        return "You have moved all the ground that you may. Undo or reset to try again.";
    }
    if (tool == PLAY_CANNON && referee_shells_left(referee, rules) == 0) {
        return "There are no shells left. Reset to try again.";
    }
    return NULL;
}

bool referee_permit(referee *referee, const rules *rules, play_tool tool) {
    const char *objection = referee_objection(referee, rules, tool);
    if (objection) {
        referee->refusal = objection;
        referee->refusals++;
        return false;
    }
    referee->has_used_tools = true;
    referee->fired += tool == PLAY_CANNON;
    return true;
}

void referee_note_step(referee *referee, int depth) {
    const int earlier = depth - 1 - referee->first_depth;
    if (earlier >= 0 && earlier <= referee->dug_by_step.count) {
        referee->dug_by_step.count = earlier;
        if (ARRAY_PUSH(referee->dug_by_step, referee->dug)) {
            return;
        }
    }
    /* The steps cannot be followed, so none that has been made so far counts as the player's. */
    referee->first_depth = depth;
    referee->dug_by_step.count = 0;
}

bool referee_follow_history(referee *referee, int step, int depth) {
    const int done = depth - referee->first_depth;
    if (step <= referee->first_depth || step > referee->first_depth + referee->dug_by_step.count) {
        return false;
    }
    referee->dug = done > 0 ? referee->dug_by_step.items[done - 1] : 0;
    return true;
}
