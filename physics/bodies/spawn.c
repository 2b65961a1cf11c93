#include "physics/bodies/spawn.h"

#include "physics/bodies/footprint.h"
#include "physics/bodies/open_space.h"
#include "terrain/field.h"

#include <stdlib.h>

#define LEAST_PASSAGE 40.0 /* The buggy cannot drive through a narrower crack than this. */
#define COLUMN_SPACING 16.0
#define FRAME_MARGIN 96.0 /* The least distance from a good spot to the left wall. */
#define LEAST_HEADROOM 56.0
#define HEADROOM 110.0
#define HALF_LENGTH 64.0
#define LEVEL_DEGREES 4.0
#define NEARLY_LEVEL_DEGREES 10.0
#define RUN_LENGTH 400.0
#define RUN_STEP 16.0
#define RUN_STEEPEST 0.6 /* Rise over run. */
#define MOST_LIFT 24.0   /* How far the buggy may be raised to clear a bump between its wheels. */

/* How good a spot is to start from. The numbers are scores, and the highest wins. */
typedef enum grade {
    GRADE_NONE = 0,
    GRADE_FRAME = 1,
    GRADE_ANY = 2,
    GRADE_NEARLY_LEVEL = 3,
    GRADE_BEST = 4
} grade;

typedef struct search {
    const scree_terrain *terrain;
    const hull *outline;
    const open_space *within; /* If this is set, only floors of the main open space count. */
    grade best;
    pose found;
} search;

/* Returns the height of the floor within `range` above or below `near`, or NAN if there is none.
 * The bottom of the map's frame counts as a floor. */
static double floor_near(const scree_terrain *terrain, vec near, double range) {
    const vec top = {near.x, near.y + range};
    if (field_is_ground(terrain, top)) {
        return NAN;
    }
    const field_hit hit = field_raycast(terrain, top, (vec){near.x, fmax(0, near.y - range)});
    return hit.hit || hit.point.y == 0 ? hit.point.y : NAN;
}

static bool stand_on(const scree_terrain *terrain, const hull *outline, vec floor, pose *found) {
    const double half_base = buggy_wheel_rest(BUGGY_FRONT).x;
    const double rear = floor_near(terrain, (vec){floor.x - half_base, floor.y}, half_base);
    const double front = floor_near(terrain, (vec){floor.x + half_base, floor.y}, half_base);
    if (isnan(rear) || isnan(front)) {
        return false;
    }
    const double angle = atan2(front - rear, 2 * half_base);
    const vec up = vec_perp(vec_from_angle(angle));
    const vec standing = vec_along((vec){floor.x, (rear + front) / 2}, up, BUGGY_RIDE_HEIGHT);
    if (field_is_ground(terrain, standing)) {
        return false;
    }
    footprint shape;
    footprint_at_rest(&shape, terrain, outline, angle);
    for (int lift = 0; lift <= MOST_LIFT; lift += 2) {
        *found = (pose){vec_along(standing, up, lift), angle};
        if (footprint_fits(&shape, terrain, found->position)) {
            return true;
        }
    }
    return false;
}

bool spawn_stand_below(const scree_terrain *terrain, const hull *outline, vec above, pose *found) {
    const double y = floor_near(terrain, (vec){above.x, above.y - HALF_LENGTH}, HALF_LENGTH);
    return !isnan(y) && stand_on(terrain, outline, (vec){above.x, y}, found);
}

/* Whether the floor stays gentle and has headroom for `length` units to the right, or to the left
 * if `length` is negative. */
static bool is_clear(const scree_terrain *terrain, vec floor, double length, double steepest) {
    const box frame = terrain_bounds(terrain);
    for (int i = 0; i < fabs(length) / RUN_STEP; i++) {
        floor.x += copysign(RUN_STEP, length);
        /* The extra unit allows for the roughness that 8-bit density gives a slope. */
        floor.y = floor_near(terrain, floor, RUN_STEP * steepest + 1);
        const vec roof = {floor.x, floor.y + HEADROOM};
        if (!(floor.y > 0) || !box_contains(frame, roof) ||
            field_raycast(terrain, (vec){floor.x, floor.y + 2}, roof).hit) {
            return false;
        }
    }
    return true;
}

static void consider(search *state, vec floor) {
    const scree_terrain *terrain = state->terrain;
    const grade plain = floor.y > 0 ? GRADE_ANY : GRADE_FRAME;
    const bool roomy = floor.x >= FRAME_MARGIN &&
                       is_clear(terrain, floor, -HALF_LENGTH, RUN_STEEPEST / 2) &&
                       is_clear(terrain, floor, HALF_LENGTH, RUN_STEEPEST / 2);
    const bool has_run = roomy && is_clear(terrain, floor, RUN_LENGTH, RUN_STEEPEST);
    const grade at_most = has_run ? GRADE_BEST : roomy ? GRADE_NEARLY_LEVEL : plain;
    pose standing;
    if (at_most <= state->best || !stand_on(terrain, state->outline, floor, &standing)) {
        return;
    }
    const double tilt = fabs(degrees(standing.angle));
    const grade earned = has_run && tilt <= LEVEL_DEGREES        ? GRADE_BEST
                         : roomy && tilt <= NEARLY_LEVEL_DEGREES ? GRADE_NEARLY_LEVEL
                                                                 : plain;
    if (earned > state->best) {
        state->best = earned;
        state->found = standing;
    }
}

/* A few samples that rule out most floors of a noisy map, before any ray is cast. */
static bool may_have_headroom(const scree_terrain *terrain, vec rough_floor) {
    const double y = rough_floor.y + (HEADROOM + terrain->texel_size) / 2;
    for (int i = -3; i <= 3; i++) {
        if (field_is_ground(terrain, (vec){rough_floor.x + i * HALF_LENGTH / 3, y})) {
            return false;
        }
    }
    return true;
}

/* A floor belongs to the first open cell in the air above it. */
static bool is_within(const search *state, int column, int lowest_air, int air) {
    open_cell first = state->within ? CELL_CLOSED : CELL_MAIN;
    for (int row = lowest_air; first == CELL_CLOSED && row < lowest_air + air; row++) {
        first = open_space_at(state->within, column, row);
    }
    return first == CELL_MAIN;
}

/* Tries each floor in a column, from the top down. */
static void scan_column(search *state, double x) {
    const scree_terrain *terrain = state->terrain;
    const double size = terrain->texel_size;
    const int column = floor_int(x / size);
    int air = 0; /* How many texels of air lie just above this row. */
    for (int row = terrain->density->height - 1; row >= -1; row--) {
        if (row >= 0 && grid_get(terrain->density, column, row) < TERRAIN_SOLID) {
            air++;
            continue;
        }
        /* Once any floor has been found, only one with headroom can beat it. */
        const vec rough = {x, (row + 1) * size};
        if (air > 0 && (air + 0.5) * size >= LEAST_HEADROOM &&
            is_within(state, column, row + 1, air) &&
            (state->best < GRADE_ANY || may_have_headroom(terrain, rough))) {
            const double y = floor_near(terrain, rough, fmin(air * 0.75, 2) * size);
            if (!isnan(y)) {
                consider(state, (vec){x, y});
            }
        }
        air = 0;
    }
}

static bool find_floor(search state, pose *found) {
    const box frame = terrain_bounds(state.terrain);
    const double spacing = fmax(COLUMN_SPACING, state.terrain->texel_size / 2);
    for (int i = 0; state.best != GRADE_BEST && HALF_LENGTH * 2 + i * spacing <= frame.x1; i++) {
        scan_column(&state, HALF_LENGTH + i * spacing);
    }
    *found = state.found;
    return state.best != GRADE_NONE;
}

/* Finds the lowest cell of the main open space that has room, in the leftmost column with any. */
static bool find_drop(const scree_terrain *terrain, const open_space *space, const footprint *shape,
                      pose *found) {
    const int side = space->cell_texels;
    for (int x = 0; x < space->columns * side; x += side) {
        for (int y = 0; y < space->rows * side; y += side) {
            const vec centre =
                vec_scale((vec){x + side / 2.0, y + side / 2.0}, terrain->texel_size);
            if (open_space_at(space, x, y) == CELL_MAIN && footprint_fits(shape, terrain, centre)) {
                *found = (pose){centre, 0};
                return true;
            }
        }
    }
    return false;
}

bool spawn_find(const scree_terrain *terrain, const hull *outline, pose *found) {
    /* Where no floor can take both wheels, there may be enough air to drop the buggy from. */
    footprint shape;
    footprint_at_rest(&shape, terrain, outline, 0);
    open_space space;
    const bool in_the_open =
        open_space_find(terrain, LEAST_PASSAGE, &space) &&
        (find_floor((search){.terrain = terrain, .outline = outline, .within = &space}, found) ||
         find_drop(terrain, &space, &shape, found));
    free(space.cells);
    return in_the_open || find_floor((search){.terrain = terrain, .outline = outline}, found) ||
           footprint_find_room(&shape, terrain, (vec){0, terrain_bounds(terrain).y1},
                               &found->position);
}
