#include "app/editor/curve_sketch.h"

#include "terrain/edit/patch.h"

#define SNAP_DISTANCE 48.0 /* A press this near to a floor starts on it. */
#define SNAP_ANGLE radians(22)
#define SLOPE_BASE 24.0 /* The floor's slope is measured this far to each side. */
#define LEAST_TURN 0.002
#define MOST_TURN radians(340)
#define LEAST_THICKNESS_TEXELS 2.0
enum { HALVINGS = 40 };

curve_sketch curve_sketch_begin(const scree_terrain *terrain, vec point, double brush_radius) {
    const double size = terrain->texel_size;
    curve_sketch sketch = {point, point,
                           .thickness = fmax(brush_radius, LEAST_THICKNESS_TEXELS * size)};
    vec floor;
    vec left;
    vec right;
    if (dab_pick_floor(terrain, point, fmax(SNAP_DISTANCE, size), &floor) &&
        dab_pick_floor(terrain, (vec){floor.x - SLOPE_BASE, floor.y}, 4 * SLOPE_BASE, &left) &&
        dab_pick_floor(terrain, (vec){floor.x + SLOPE_BASE, floor.y}, 4 * SLOPE_BASE, &right)) {
        sketch.start = sketch.end = floor;
        sketch.starts_on_floor = true;
        sketch.floor_angle = atan2(right.y - left.y, right.x - left.x);
    }
    return sketch;
}

void curve_sketch_extend(curve_sketch *sketch, vec point) {
    const vec before = vec_sub(sketch->end, sketch->start);
    sketch->area += vec_dot(vec_perp(before), vec_sub(point, sketch->start)) / 2;
    sketch->end = point;
}

/* The area between an arc and its chord grows with its turn, so the turn is found by halving. */
static double turn_enclosing(double area, double chord) {
    double least = LEAST_TURN;
    double most = MOST_TURN;
    for (int i = 0; i < HALVINGS; i++) {
        const double turn = (least + most) / 2;
        const double radius = chord / (2 * sin(turn / 2));
        *(radius * radius * (turn - sin(turn)) / 2 < fabs(area) ? &least : &most) = turn;
    }
    return copysign(least, area);
}

arc_track curve_sketch_track(const curve_sketch *sketch) {
    const vec chord = vec_sub(sketch->end, sketch->start);
    const double direction = atan2(chord.y, chord.x);
    double turn = turn_enclosing(sketch->area, vec_length(chord));
    /* An arc sets off half of its turn to one side of its chord. */
    const double kink = remainder(direction - turn / 2 - sketch->floor_angle, PI);
    const bool follows_floor = sketch->starts_on_floor && fabs(kink) < SNAP_ANGLE;
    if (follows_floor) {
        turn += 2 * kink;
        turn = copysign(clamp(fabs(turn), LEAST_TURN, MOST_TURN), turn);
    }
    /* The ground lies underneath. Where a curve overhangs, that means on its outside. */
    const double first_x = cos(direction - turn / 2);
    const bool overhangs = fabs(turn) >= PI || first_x * cos(direction + turn / 2) <= 0;
    const bool is_hump = first_x * turn < 0 && (follows_floor || !overhangs);
    return (arc_track){arc_between(sketch->start, sketch->end, turn), sketch->thickness, is_hump};
}
