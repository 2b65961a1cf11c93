#include "app/game/best_run.h"

#include "base/random.h"

uint64_t best_run_ground_hash(const grid *density, double water) {
    return water > 0 ? hash_double(grid_hash(density), water) : grid_hash(density);
}

const ghost *best_run_of(const world *world) {
    const ghost *best = world->best;
    return best && best->course.flags == layout_course_hash(&world->terrain->layout) ? best : NULL;
}

static bool beats(const ghost *run, const ghost *best, bool favours_player) {
    if (favours_player && run->by_autopilot != best->by_autopilot) {
        return best->by_autopilot;
    }
    return best->course.ground != run->course.ground || run->seconds < best->seconds;
}

bool best_run_offer(world *world, course_id now, ghost *run, bool favours_player) {
    if (run->course.flags != now.flags || run->course.ground != now.ground) {
        return false;
    }
    const ghost *best = best_run_of(world);
    if (best && !beats(run, best, favours_player)) {
        return false;
    }
    ghost_release(world->best);
    world->best = ghost_retain(run);
    return true;
}
