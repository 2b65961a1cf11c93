/* hills.c: generates rolling ground with jumps, arches to drive under and crags to drive
 * through. */
#include "base/noise.h"
#include "terrain/gen/kinds.h"
#include "terrain/gen/obstacles.h"

#define EASY_SLOPE 0.26 /* Rise over run. */
#define HARD_SLOPE 0.66
#define HEADROOM 7.5     /* The clear height between the road and a roof. */
#define WALL_OVERLAP 2.0 /* How far a hollow's wall runs on behind the ground. */
enum { START = 24, RUN_OUT = 22, CHECKPOINT_SPACING = 170, FEATURE_ROOM = 60 };

/* What a stretch of the road is for. */
enum { ZONE_OPEN, ZONE_JUMP, ZONE_ARCH, ZONE_CRAG, ZONE_BRIDGE };

static void lay_stretch(road_builder *road, int zone) {
    sdf_canvas *canvas = road->canvas;
    const int from = road->x;
    const double swell = noise_at(canvas->seed + 5, (vec){from / 300.0, 0.4});
    const double goal = canvas->datum + fmin(0.2 * canvas->height, 110) * swell;
    const double steepest = lerp(EASY_SLOPE, HARD_SLOPE, canvas->difficulty);
    if (zone == ZONE_JUMP) {
        road_jump(road, lerp(0.2, 0.5, canvas->difficulty) * sdf_random(canvas, 0.8, 1.1));
    } else {
        road_hill(road, goal, zone == ZONE_OPEN ? steepest : steepest / 2);
    }
    memset(canvas->zones + from, zone, (size_t)(road->x - from));
}

static void lay_road(sdf_canvas *canvas) {
    static const int features[] = {ZONE_JUMP, ZONE_ARCH, ZONE_JUMP,
                                   ZONE_CRAG, ZONE_JUMP, ZONE_BRIDGE};
    road_builder road = {canvas, .y = canvas->datum};
    road_steer(&road, START, 0, 0);
    road_set_spawn(canvas, START / 2);
    const int last = canvas->width - RUN_OUT - 12;
    int turn = random_below(&canvas->random, 6);
    while (road.x < canvas->width - RUN_OUT) {
        obstacle_lay(&road, last);
        lay_stretch(&road, ZONE_OPEN);
        road_offer_checkpoint(canvas, road.x - 1, CHECKPOINT_SPACING);
        if (!obstacle_lay(&road, last) && road.x < canvas->width - RUN_OUT - FEATURE_ROOM &&
            sdf_random(canvas, 0, 1) < 0.9) {
            lay_stretch(&road, features[turn++ % 6]);
        }
    }
    /* The end of the road is laid again so that it levels out, whatever feature was there. */
    road = (road_builder){canvas, last, canvas->road[last - 1],
                          .slope = canvas->road[last - 1] - canvas->road[last - 2]};
    road_steer(&road, canvas->width, 0, ROAD_RAMP_BEND);
    road_set_finish(canvas, canvas->width - RUN_OUT + 4);
}

/* Adds an arch. Its span is ground, but its legs are back wall, so that the buggy can drive past
 * them. */
static void add_arch(sdf_canvas *canvas, double left, double right) {
    enum { SPINE_STEPS = 14 };
    const double rise = HEADROOM + sdf_random(canvas, 2.5, 4);
    const double girth = sdf_random(canvas, 1.8, 2.5);
    spine_point last = {{0, 0}, 0};
    for (int i = 0; i <= SPINE_STEPS; i++) {
        const vec turn = vec_from_angle(PI * i / SPINE_STEPS);
        const double x = lerp(left, right, 0.5 - 0.5 * turn.x);
        const spine_point next = {{x, sdf_road(canvas, x) + rise * turn.y - 1},
                                  girth * (1.5 - 0.6 * turn.y)};
        if (i > 0) {
            sdf_tapered_capsule(canvas, PLANE_WALL, SDF_ADD, last, next, 0);
        }
        if (i > 4 && i <= SPINE_STEPS - 4) {
            sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD, last, next, 0);
        }
        last = next;
    }
}

/* Adds peaks over the road, and carves a tunnel through them. */
static void add_crag(sdf_canvas *canvas, int left, int right) {
    const double tallest = fmin(0.3 * canvas->height, 0.7 * (right - left));
    for (int x = left + 12; x < right - 11; x += 9) {
        const double road = sdf_road(canvas, x);
        const double share = sin(PI * (x - left) / (right - left));
        const double lean = sdf_random(canvas, -4, 4);
        const spine_point peak = {
            {x + lean, road + HEADROOM + 4 + tallest * share * sdf_random(canvas, 0.4, 1)}, 2};
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD,
                            (spine_point){{x, road + HEADROOM + 1}, 8 + 2 * share}, peak, 3);
        sdf_tapered_capsule(canvas, PLANE_WALL, SDF_ADD, (spine_point){{x, road}, 11},
                            (spine_point){{x, road + HEADROOM}, 7}, 3);
    }
    const rect area = sdf_reach(canvas, (box){left, 0, right, canvas->height});
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const double over = -sdf_under_road(canvas, x, y);
            const double hole = fmin(over, HEADROOM - over);
            sdf_set(canvas, PLANE_GROUND, x, y, fmin(sdf_depth(canvas, PLANE_GROUND, x, y), -hole));
        }
    }
}

/* Carves a hollow under the road, with a back wall whose edge is hidden in the ground. */
static void add_hollow(sdf_canvas *canvas, double left, double right, double cover) {
    const double radius = fmin(sdf_random(canvas, 5, 9), canvas->height / 24.0);
    for (int x = (int)left; x < right; x += 5) {
        const double size = radius * (0.45 + 0.55 * sin(PI * (x - left) / (right - left)));
        const spine_point at = {{x, sdf_road(canvas, x) - cover - radius}, size};
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_CARVE, at, at, 2);
        const spine_point back = {at.at, size + WALL_OVERLAP};
        sdf_tapered_capsule(canvas, PLANE_WALL, SDF_ADD, back, back, 2);
    }
}

static void add_feature(sdf_canvas *canvas, int zone, int left, int right) {
    const double middle = (left + right) / 2.0;
    if (zone == ZONE_ARCH) {
        const double half = sdf_random(canvas, 11, 15);
        add_arch(canvas, middle - half, middle + half);
    } else if (zone == ZONE_CRAG) {
        add_crag(canvas, left, right);
    } else if (zone == ZONE_BRIDGE) {
        add_hollow(canvas, left + 8, right - 8, 4);
    } else if (zone == ZONE_OPEN && right - left > FEATURE_ROOM && canvas->height >= 256 &&
               sdf_random(canvas, 0, 1) < 0.4) {
        add_hollow(canvas, left + 8, right - 8, sdf_random(canvas, 22, 40));
    }
}

static scree_status shape_hills(sdf_canvas *canvas) {
    canvas->datum = fmin(0.4 * canvas->height, 260);
    lay_road(canvas);
    sdf_fill_under_road(canvas);
    for (int left = 0, x = 1; x < canvas->width; x++) {
        if (canvas->zones[x] != canvas->zones[left]) {
            add_feature(canvas, canvas->zones[left], left, x);
            left = x;
        }
    }
    obstacles_raise(canvas, 0);
    sdf_roughen(canvas, 0.9);
    obstacles_carve(canvas);
    return status_ok();
}

static double sandiness(const site *at) {
    return smoothstep(-6, -22, at->over_datum - at->over_road + 30 * at->country);
}
static double stoniness(const site *at) {
    return smoothstep(22, 42, at->over_datum - at->over_road + 20 * at->country);
}

static double rock(const site *at) {
    const double aloft = smoothstep(0, 1.5, at->over_road) * (at->wall > -2 || at->over_road > 4);
    const double steep = smoothstep(0.75, 0.5, at->up) * smoothstep(-2, -4, at->over_road);
    return fmax(aloft, site_skin(at, fmax(stoniness(at), 0.6 * steep) * (9 + 2 * at->wobble) - 2));
}

static double sand(const site *at) {
    return site_skin(at, sandiness(at) * (7 + at->wobble) - 2) * (fabs(at->over_road) < 8);
}
static double ice(const site *at) {
    return site_skin(at, 5 * at->up + at->wobble - 1) * smoothstep(28, 36, at->over_road);
}
static double bedrock(const site *at) {
    return smoothstep(1.5, -1.5, at->y - 0.2 * (at->y - at->over_datum) - 3 * at->patches) *
           (at->over_road < -8);
}

static double grass(const site *at) {
    return site_surface(at) * (fabs(at->over_road) < 3) * (at->wall < 0) *
           smoothstep(-0.4, 0.3, at->patches) * (0.9 - 2 * sandiness(at) - 2 * stoniness(at));
}

static double crystals(const site *at) {
    return site_surface(at) * (at->wall > 0 ? 0.7 * site_cluster(at) : 0.1 * stoniness(at));
}
static double stones(const site *at) {
    return site_surface(at) * (0.05 + 0.12 * stoniness(at));
}

static const layer_rule layer_rules[] = {
    {"sand", sand, LAYER_MATERIAL, 0},       {"rock", rock, LAYER_MATERIAL, 0},
    {"ice", ice, LAYER_MATERIAL, 0},         {"bedrock", bedrock, LAYER_MATERIAL, 0},
    {"grass", grass, LAYER_DECORATION, 0},   {"crystals", crystals, LAYER_DECORATION, 0},
    {"stones", stones, LAYER_DECORATION, 0}, {0},
};

const gen_style hills_style = {shape_hills, layer_rules, .has_scree = true, .has_fords = true};
