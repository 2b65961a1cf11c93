#include "app/game/best_run.h"

#include "base/random.h"
#include "terrain/flow/water.h"

course_id best_run_course(const scree_terrain *terrain) {
    const uint64_t density = grid_hash(terrain->density);
    const double water = water_volume(terrain);
    return (course_id){layout_course_hash(&terrain->layout),
                       water > 0 ? hash_double(density, water) : density,
                       layout_materials_hash(&terrain->layout)};
}

const ghost *best_run_of(const world *world) {
    const ghost *best = world->best;
    return best && best->course.flags == layout_course_hash(&world->terrain->layout) ? best : NULL;
}

static bool beats(const ghost *run, const ghost *best, bool favours_player) {
    if (favours_player && run->by_autopilot != best->by_autopilot) {
        return best->by_autopilot;
    }
    return !course_id_matches(best->course, run->course) || run->seconds < best->seconds;
}

bool best_run_offer(world *world, course_id now, ghost *run, bool favours_player) {
    if (!course_id_matches(run->course, now)) {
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
