#include "terrain/gen/road.h"

#include "terrain/terrain.h"

#define SPAWN_HEIGHT 32.5 /* World units: the buggy, standing. */

void road_steer(paver *road, double length, double slope, double bend) {
    for (int i = 0; i < length && road->x < road->sketch->width; i++) {
        road->slope += clamp(slope - road->slope, -bend, bend);
        road->y += road->slope;
        road->sketch->road[road->x++] = road->y;
    }
}

void road_roll(paver *road, double goal, double steepest) {
    sketch *sketch = road->sketch;
    /* A low world has room only for small hills. */
    const double longest = fmin(46, sketch->height / 5.0);
    for (int sign = 1; sign >= -1; sign -= 2) {
        const double wanted = clamp(0.85 + sign * (goal - road->y) / longest,
                                    fabs(goal - road->y) < sketch->height / 10.0 ? 0.4 : 0, 1);
        road_steer(road, sketch_roll(sketch, 0.5, 1) * longest,
                   sign * fmin(steepest, sketch->height / 200.0) * wanted *
                       sketch_roll(sketch, 0.7, 1),
                   ROAD_GENTLE_BEND);
    }
    road_steer(road, fabs(road->slope) / ROAD_GENTLE_BEND, 0, ROAD_GENTLE_BEND);
}

void road_jump(paver *road, double lip) {
    road_steer(road, 8, 0, ROAD_GENTLE_BEND);
    road_steer(road, lip / ROAD_RAMP_BEND + 2, lip, ROAD_RAMP_BEND);
    road_steer(road, 5, -0.5, 0.35);
    road_steer(road, 8 + 22 * lip, -0.12, 0.08);
    road_steer(road, 10, 0, ROAD_GENTLE_BEND);
}

static vec on_road(const sketch *sketch, int x) {
    return vec_scale((vec){x + 0.5, sketch_road(sketch, x)}, TERRAIN_DEFAULT_TEXEL_SIZE);
}

void road_set_spawn(sketch *sketch, int x) {
    sketch->layout.has_spawn = true;
    sketch->layout.spawn.position = vec_add(on_road(sketch, x), (vec){0, SPAWN_HEIGHT});
}

void road_set_finish(sketch *sketch, int x) {
    course *flags = &sketch->layout.course;
    flags->has_finish = true;
    flags->finish = on_road(sketch, x);
    while (flags->checkpoint_count > 0 &&
           flags->checkpoints[flags->checkpoint_count - 1].x > on_road(sketch, x - 8).x) {
        flags->checkpoint_count--;
    }
    if (flags->checkpoint_count == 0) {
        road_offer_checkpoint(sketch, x / 2, 0);
    }
}

void road_offer_checkpoint(sketch *sketch, int x, int spacing) {
    course *flags = &sketch->layout.course;
    const vec last = flags->checkpoint_count ? flags->checkpoints[flags->checkpoint_count - 1]
                                             : sketch->layout.spawn.position;
    const int least =
        max_int(min_int(spacing, sketch->width / 5), sketch->width / COURSE_MOST_CHECKPOINTS + 1);
    if (x - last.x / TERRAIN_DEFAULT_TEXEL_SIZE >= least &&
        flags->checkpoint_count < COURSE_MOST_CHECKPOINTS) {
        flags->checkpoints[flags->checkpoint_count++] = on_road(sketch, x);
    }
}
