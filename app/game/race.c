#include "app/game/race.h"

#include "app/game/tick.h"
#include "physics/bodies/buggy.h"
#include "physics/bodies/spawn.h"
#include "terrain/field.h"

#include <assert.h>
#include <stdlib.h>

#define GATE_HALF_WIDTH 64.0 /* More than half a tick's travel at any speed. */
#define GATE_HEIGHT 1200.0
#define GATE_DEPTH 400.0
#define FLAG_HEIGHT 48.0
#define FLAG_NEAR 90.0
#define START_REACH 300.0 /* How far from the spawn a run may start. */
enum { TICKS_PER_POSE = TICKS_PER_SECOND / GHOST_RATE };

void race_restart(race *race) {
    race->phase = RACE_WAITING;
    race->ticks = race->passed_count = race->poses.count = race->first_step = 0;
    race->passed = 0;
    race->helped = race->by_autopilot = race->is_best = false;
}

void race_release(race *released) {
    free(released->poses.items);
    *released = (race){0};
}

void race_note_help(race *race, const char *how) {
    if (!race->helped && race->phase != RACE_FINISHED) {
        race->helped = true;
        race->help = how;
    }
}

void race_note_edit(race *race) {
    if (race->phase == RACE_RUNNING) {
        race_note_help(race, "the level was changed while the clock ran");
    }
}

void race_note_step(race *race, int depth) {
    if (race->phase == RACE_RUNNING && race->first_step == 0) {
        race->first_step = depth;
    }
}

void race_note_step_swapped(race *race, int depth) {
    if (race->first_step == 0 || depth < race->first_step) {
        race_note_edit(race);
    }
}

bool race_is_at_flag(const scree_terrain *terrain, vec flag, vec point) {
    const vec cloth = {flag.x, flag.y + FLAG_HEIGHT};
    const box gate = {flag.x - GATE_HALF_WIDTH, flag.y - GATE_DEPTH, flag.x + GATE_HALF_WIDTH,
                      flag.y + GATE_HEIGHT};
    return box_contains(gate, point) &&
           (vec_distance(cloth, point) < FLAG_NEAR || !field_raycast(terrain, cloth, point).hit);
}

pose race_return_point(const race *race, const scree_terrain *terrain, const hull *outline,
                       pose spawn) {
    const course *flags = &terrain->layout.course;
    for (int i = race->passed_count - 1; i >= 0; i--) {
        const int index = race->passed_order[i];
        pose standing;
        if (index < flags->checkpoint_count &&
            spawn_stand_below(terrain, outline,
                              vec_add(flags->checkpoints[index], (vec){0, BUGGY_RIDE_HEIGHT}),
                              &standing)) {
            return standing;
        }
    }
    return spawn;
}

static void pass_checkpoints(race *race, const scree_terrain *terrain, vec position) {
    const course *flags = &terrain->layout.course;
    for (int i = 0; i < flags->checkpoint_count; i++) {
        if (!(race->passed >> i & 1) && race_is_at_flag(terrain, flags->checkpoints[i], position)) {
            assert(race->passed_count < COURSE_MOST_CHECKPOINTS);
            race->passed |= (uint64_t)1 << i;
            race->passed_order[race->passed_count++] = i;
        }
    }
}

int race_checkpoints_owed(const race *race, const layout *laid) {
    int owed = 0;
    for (int i = 0; laid->rules.needs_checkpoints && i < laid->course.checkpoint_count; i++) {
        owed += !(race->passed >> i & 1);
    }
    return owed;
}

static scree_status start_clock(race *race, const layout *laid, const racer *racer) {
    /* All the room is reserved at once, so that driving allocates nothing. */
    if (!ARRAY_RESERVE(race->poses, GHOST_MOST_POSES)) {
        return status_no_memory();
    }
    race->phase = RACE_RUNNING;
    const pose spawn = laid->has_spawn ? laid->spawn : racer->spawn;
    if (fabs(racer->chassis.position.x - spawn.position.x) > START_REACH) {
        race_note_help(race, "the clock started too far from the start");
    }
    return status_ok();
}

static void run_clock(race *race, pose chassis) {
    if (race->ticks % TICKS_PER_POSE == 0 && race->poses.count < GHOST_MOST_POSES) {
        race->poses.items[race->poses.count++] = chassis;
    }
    if (race->ticks < INT32_MAX) {
        race->ticks++;
    }
}

scree_status race_tick(race *race, const scree_terrain *terrain, const racer *racer,
                       bool *finished_unhelped) {
    const layout *laid = &terrain->layout;
    *finished_unhelped = false;
    pass_checkpoints(race, terrain, racer->chassis.position);
    if (!laid->course.has_finish) {
        return status_ok();
    }
    /* A level that limits the tools lets the buggy be held only if carrying is one of them. */
    const bool may_carry = rules_limit_tools(&laid->rules) && rules_allow(&laid->rules, PLAY_CARRY);
    if (race->phase == RACE_WAITING && (racer->is_driving || (racer->is_held && may_carry))) {
        TRY(start_clock(race, laid, racer));
    }
    if (race->phase == RACE_RUNNING) {
        run_clock(race, racer->chassis);
        race->by_autopilot |= racer->by_autopilot;
    }
    if (racer->is_held && !may_carry) {
        race_note_help(race, "the buggy was carried");
    }
    if (race->phase != RACE_FINISHED && race_checkpoints_owed(race, laid) == 0 &&
        race_is_at_flag(terrain, laid->course.finish, racer->chassis.position)) {
        if (race->phase == RACE_WAITING) {
            race_note_help(race, "the throttle never started the clock");
        }
        *finished_unhelped = !race->helped;
        race->phase = RACE_FINISHED;
    }
    return status_ok();
}
