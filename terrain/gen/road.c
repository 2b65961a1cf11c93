#include "terrain/gen/road.h"

#include "terrain/terrain.h"

#define SPAWN_HEIGHT 32.5 /* The height of a standing buggy's centre, in world units. */

void road_steer(road_builder *road, double length, double slope, double bend) {
    for (int i = 0; i < length && road->x < road->canvas->width; i++) {
        road->slope += clamp(slope - road->slope, -bend, bend);
        road->y += road->slope;
        road->canvas->road[road->x++] = road->y;
    }
}

void road_hill(road_builder *road, double goal, double steepest) {
    sdf_canvas *canvas = road->canvas;
    /* A low world has room only for small hills. */
    const double longest = fmin(46, canvas->height / 5.0);
    for (int sign = 1; sign >= -1; sign -= 2) {
        const double wanted = clamp(0.85 + sign * (goal - road->y) / longest,
                                    fabs(goal - road->y) < canvas->height / 10.0 ? 0.4 : 0, 1);
        const double slope =
            sign * fmin(steepest, canvas->height / 200.0) * wanted * sdf_random(canvas, 0.7, 1);
        const double length = sdf_random(canvas, 0.5, 1) * longest;
        road_steer(road, length, slope, ROAD_GENTLE_BEND);
    }
    road_steer(road, fabs(road->slope) / ROAD_GENTLE_BEND, 0, ROAD_GENTLE_BEND);
}

void road_jump(road_builder *road, double lip) {
    road_steer(road, 8, 0, ROAD_GENTLE_BEND);
    road_steer(road, lip / ROAD_RAMP_BEND + 2, lip, ROAD_RAMP_BEND);
    road_steer(road, 5, -0.5, 0.35);
    road_steer(road, 8 + 22 * lip, -0.12, 0.08);
    road_steer(road, 10, 0, ROAD_GENTLE_BEND);
}

static vec on_road(const sdf_canvas *canvas, int x) {
    return vec_scale((vec){x + 0.5, sdf_road(canvas, x)}, TERRAIN_DEFAULT_TEXEL_SIZE);
}

void road_set_spawn(sdf_canvas *canvas, int x) {
    canvas->layout.has_spawn = true;
    canvas->layout.spawn.position = vec_add(on_road(canvas, x), (vec){0, SPAWN_HEIGHT});
}

void road_set_finish(sdf_canvas *canvas, int x) {
    course *flags = &canvas->layout.course;
    flags->has_finish = true;
    flags->finish = on_road(canvas, x);
    while (flags->checkpoint_count > 0 &&
           flags->checkpoints[flags->checkpoint_count - 1].x > on_road(canvas, x - 8).x) {
        flags->checkpoint_count--;
    }
    if (flags->checkpoint_count == 0) {
        road_offer_checkpoint(canvas, x / 2, 0);
    }
}

void road_offer_checkpoint(sdf_canvas *canvas, int x, int spacing) {
    course *flags = &canvas->layout.course;
    const vec last = flags->checkpoint_count ? flags->checkpoints[flags->checkpoint_count - 1]
                                             : canvas->layout.spawn.position;
    const int least =
        max_int(min_int(spacing, canvas->width / 5), canvas->width / COURSE_MOST_CHECKPOINTS + 1);
    if (x - last.x / TERRAIN_DEFAULT_TEXEL_SIZE >= least &&
        flags->checkpoint_count < COURSE_MOST_CHECKPOINTS) {
        flags->checkpoints[flags->checkpoint_count++] = on_road(canvas, x);
    }
}
