#include "app/game/best_run.h"

const ghost *best_run_of(const world *world) {
    const ghost *best = world->best;
    return best && best->course.flags == layout_course_hash(&world->terrain->layout) ? best : NULL;
}

bool best_run_offer(world *world, course_id now, ghost *run) {
    if (run->course.flags != now.flags || run->course.ground != now.ground) {
        return false;
    }
    const ghost *best = best_run_of(world);
    if (best && best->course.ground == now.ground && best->seconds <= run->seconds) {
        return false;
    }
    ghost_release(world->best);
    world->best = ghost_retain(run);
    return true;
}
