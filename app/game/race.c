#include "app/game/race.h"

#include "app/game/game.h"
#include "app/game/placement.h"
#include "physics/bodies/spawn.h"
#include "physics/convert.h"
#include "terrain/field.h"

#define GATE_HALF_WIDTH 64.0 /* More than half a tick's travel at any speed. */
#define GATE_HEIGHT 1200.0
#define GATE_DEPTH 400.0
#define FLAG_HEIGHT 48.0
#define FLAG_NEAR 90.0
#define START_REACH 300.0 /* How far from the spawn a run may start. */
enum { TICKS_PER_POSE = TICKS_PER_SECOND / GHOST_RATE };

void race_restart(race *race) {
    race->phase = RACE_WAITING;
    race->ticks = race->passed_count = race->poses.count = 0;
    race->passed = 0;
    race->helped = race->is_best = false;
}

course_id race_course(game *game) {
    race *race = &game->race;
    if (!race->ground_known) {
        race->ground_hash = grid_hash(game->original->density);
        race->ground_known = true;
    }
    return (course_id){layout_course_hash(&game->terrain->layout), race->ground_hash};
}

const ghost *race_ghost(const game *game) {
    const ghost *best = game->world->best;
    return best && best->course.flags == layout_course_hash(&game->terrain->layout) ? best : NULL;
}

bool race_offer_ghost(game *game, ghost *run) {
    const course_id now = race_course(game);
    const ghost *best = race_ghost(game);
    if (run->course.flags != now.flags || run->course.ground != now.ground ||
        (best && best->course.ground == now.ground && best->seconds <= run->seconds)) {
        return false;
    }
    ghost_release(game->world->best);
    game->world->best = ghost_retain(run);
    return true;
}

bool race_is_at_flag(const scree_terrain *terrain, vec flag, vec point) {
    const vec cloth = {flag.x, flag.y + FLAG_HEIGHT};
    const box gate = {flag.x - GATE_HALF_WIDTH, flag.y - GATE_DEPTH, flag.x + GATE_HALF_WIDTH,
                      flag.y + GATE_HEIGHT};
    return box_contains(gate, point) &&
           (vec_distance(cloth, point) < FLAG_NEAR || !field_raycast(terrain, cloth, point).hit);
}

/* To the latest checkpoint that still has ground to stand on, or else to the spawn. */
static scree_status catch_fall(game *game) {
    const course *flags = &game->terrain->layout.course;
    pose safe = game->spawn;
    for (int i = game->race.passed_count - 1; i >= 0; i--) {
        const int index = game->race.passed_order[i];
        pose standing;
        if (index < flags->checkpoint_count &&
            spawn_stand_below(game->terrain, &game->outline,
                              vec_add(flags->checkpoints[index], (vec){0, BUGGY_RIDE_HEIGHT}),
                              &standing)) {
            safe = standing;
            break;
        }
    }
    game->falls++;
    return placement_set_down(game, safe);
}

static scree_status finish(game *game) {
    race *race = &game->race;
    const bool counts = race->phase == RACE_RUNNING && !race->helped &&
                        race->flags_at_start == race_course(game).flags;
    race->phase = RACE_FINISHED;
    race->helped = !counts;
    if (!counts) {
        return status_ok();
    }
    ghost *run = ghost_create(race_course(game), race->ticks * TICK_SECONDS, race->poses.items,
                              race->poses.count);
    if (!run) {
        return status_no_memory();
    }
    race->is_best = race_offer_ghost(game, run);
    ghost_release(run);
    return status_ok();
}

static scree_status run_clock(game *game, pose chassis) {
    race *race = &game->race;
    if (race->phase == RACE_WAITING && game_controls(game).throttle != 0) {
        /* All at once, so that driving allocates nothing. */
        if (!ARRAY_RESERVE(race->poses, GHOST_MOST_POSES)) {
            return status_no_memory();
        }
        race->phase = RACE_RUNNING;
        const layout *laid = &game->terrain->layout;
        race->flags_at_start = layout_course_hash(laid);
        race->helped |=
            fabs(chassis.position.x - (laid->has_spawn ? laid->spawn : game->spawn).position.x) >
            START_REACH;
    }
    if (race->phase == RACE_RUNNING) {
        if (race->ticks % TICKS_PER_POSE == 0 && race->poses.count < GHOST_MOST_POSES) {
            race->poses.items[race->poses.count++] = chassis;
        }
        race->ticks += race->ticks < INT32_MAX;
    }
    race->helped |= grab_holds(&game->grab, game->buggy->chassis);
    const bool arrived =
        race->phase != RACE_FINISHED &&
        race_is_at_flag(game->terrain, game->terrain->layout.course.finish, chassis.position);
    return arrived ? finish(game) : status_ok();
}

scree_status race_tick(game *game) {
    if (!game->buggy) {
        return status_ok();
    }
    race *race = &game->race;
    const course *flags = &game->terrain->layout.course;
    const pose chassis = body_pose(game->buggy->chassis);
    for (int i = 0; i < flags->checkpoint_count; i++) {
        if (!(race->passed >> i & 1) &&
            race_is_at_flag(game->terrain, flags->checkpoints[i], chassis.position)) {
            race->passed |= (uint64_t)1 << i;
            race->passed_order[race->passed_count++] = i;
        }
    }
    TRY(flags->has_finish ? run_clock(game, chassis) : status_ok());
    return game->terrain->layout.open_floor && chassis.position.y < SIMULATION_ABYSS
               ? catch_fall(game)
               : status_ok();
}
