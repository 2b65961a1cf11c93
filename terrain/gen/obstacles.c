#include "terrain/gen/obstacles.h"

#include "base/noise.h"
#include "terrain/terrain.h"

#include <stdio.h>

/* Lengths are in texels, except for the reach of a lamp. */
#define EASIEST 0.55       /* A course has obstacles only if its difficulty is more than this. */
#define MOST_SPACING 900.0 /* The columns between obstacles, on the easiest such course. */
#define LEAST_SPACING 150.0
#define LEAST_FLOOR 12.0 /* No obstacle leads nearer than this to the bottom of the world. */
#define CRAG_RADIUS 6.0
#define SPUR 8.0
#define ROOF_ROUNDING 2.0
#define ROOF_BUMPS 0.9
#define LAMP_REACH 340.0
enum { APPROACH = 18, WARNING = 24, PEAK_SPACING = 5, MOST_PASSAGES = 5, MOST_LAMPS = 3 };

/* Places are measured from the edge, where the road that leads to the obstacle ends. */
typedef struct plan {
    const char *sign;
    int length; /* The level road after the edge, which lies `drop` lower. */
    double drop;
    box footing;                 /* This is made solid, before the passages are cut. */
    box crag;                    /* Peaks stand in a row along its bottom, and rise over its top. */
    box passages[MOST_PASSAGES]; /* An empty box ends the list. */
    vec lamps[MOST_LAMPS];       /* A zero ends the list. */
} plan;

/* clang-format off */
static const plan plans[OBSTACLE_KINDS] = {
    [OBSTACLE_SHAFT] = {"Slow down, and drop into the shaft", 48, 9.5,
        .footing = {-6, -16, 28, -1.8}, .crag = {23, -2, 33, 12},
        .passages = {{0, -9.5, 7, 6}, {0, -9.5, 50, -4.2}, {0, -1.8, 20, 6}},
        .lamps = {{3.5, -5}, {22, -5.5}}},
    [OBSTACLE_HAIRPIN] = {"Brake! The road doubles back below", 48, 16,
        .footing = {-6, -22, 34, 0}, .crag = {8, 3, 33, 8},
        .passages = {{-4, 0, 27, 6}, {20, -8, 27, 6}, {0, -8, 27, -2.6}, {0, -16, 7, -2.6},
                     {0, -16, 50, -10.6}},
        .lamps = {{23.5, -1}, {3.5, -8}, {24, -12}}},
    [OBSTACLE_MOUTH] = {"Ease off, and jump into the cave", 42, MOUTH_DROP,
        .crag = {18.5, -2.5, 28.5, 8}, .passages = {{4, -MOUTH_DROP, 46, -0.5}},
        .lamps = {{19, -3}}},
};
/* clang-format on */

static double hardness(const sdf_canvas *canvas) {
    return (canvas->difficulty - EASIEST) / (1 - EASIEST);
}

bool obstacle_is_due(const road_builder *road) {
    const double hard = hardness(road->canvas);
    const double first = fmin(lerp(0.5, 0.1, hard) * road->canvas->width, MOST_SPACING / 2);
    return hard > 0 && road->x >= fmax(first, road->next_obstacle);
}

static vec in_units(vec texels) {
    return vec_scale(texels, TERRAIN_DEFAULT_TEXEL_SIZE);
}

void obstacle_announce(road_builder *road, obstacle_kind kind) {
    sdf_canvas *canvas = road->canvas;
    const double spacing = lerp(MOST_SPACING, LEAST_SPACING, hardness(canvas));
    road->next_obstacle = road->x + (int)(spacing * sdf_random(canvas, 1, 1.6));
    rules *rules = &canvas->layout.rules;
    if (rules->sign_count < RULES_MOST_SIGNS) {
        level_sign *sign = &rules->signs[rules->sign_count++];
        const double x = road->x - WARNING + 0.5;
        sign->position = in_units((vec){x, sdf_road(canvas, x)});
        snprintf(sign->text, sizeof sign->text, "%s", plans[kind].sign);
    }
}

void obstacle_light(sdf_canvas *canvas, vec point) {
    layout *laid = &canvas->layout;
    if (laid->lamp_count < LAYOUT_MOST_LAMPS) {
        laid->lamps[laid->lamp_count++] = (lamp){in_units(point), LAMP_REACH};
    }
}

static void mark(road_builder *road, obstacle_kind kind) {
    obstacle_announce(road, kind);
    memset(road->canvas->zones + road->x, FIRST_OBSTACLE_ZONE + (int)kind,
           (size_t)min_int(plans[kind].length, road->canvas->width - road->x));
}

static bool fits(const road_builder *road, obstacle_kind kind, int end) {
    return road->x + APPROACH + plans[kind].length <= end &&
           road->y - plans[kind].drop >= LEAST_FLOOR;
}

bool obstacle_lay(road_builder *road, int end) {
    if (!obstacle_is_due(road) || !fits(road, OBSTACLE_SHAFT, end)) {
        return false;
    }
    const bool doubles_back =
        sdf_random(road->canvas, 0, 1) < 0.4 && fits(road, OBSTACLE_HAIRPIN, end);
    const obstacle_kind kind = doubles_back ? OBSTACLE_HAIRPIN : OBSTACLE_SHAFT;
    road_steer(road, APPROACH, 0, ROAD_RAMP_BEND);
    mark(road, kind);
    road->y -= plans[kind].drop;
    road_steer(road, plans[kind].length, 0, INFINITY);
    return true;
}

void obstacle_lay_mouth(road_builder *road) {
    mark(road, OBSTACLE_MOUTH);
    road_steer(road, MOUTH_GAP, -(double)MOUTH_DROP / MOUTH_GAP, INFINITY);
    road_steer(road, plans[OBSTACLE_MOUTH].length - MOUTH_GAP, 0, INFINITY);
}

/* Returns the plan of the obstacle whose edge is at column x, or NULL. */
static const plan *plan_at(const sdf_canvas *canvas, int x) {
    const int zone = canvas->zones[x];
    return zone >= FIRST_OBSTACLE_ZONE && zone != canvas->zones[x - 1]
               ? &plans[zone - FIRST_OBSTACLE_ZONE]
               : NULL;
}

static box moved(box place, vec by) {
    return (box){place.x0 + by.x, place.y0 + by.y, place.x1 + by.x, place.y1 + by.y};
}

/* The crag's near side is sheer. Back wall joins it to the road, whose height is `road`. */
static void raise_crag(sdf_canvas *canvas, box crag, double road) {
    for (int i = 0; crag.x0 + i * PEAK_SPACING <= crag.x1; i++) {
        const double x = crag.x0 + i * PEAK_SPACING;
        const double share = sin(PI * (x - crag.x0 + 4) / (crag.x1 - crag.x0 + 6));
        const spine_point foot = {{x, crag.y0}, CRAG_RADIUS};
        const spine_point shoulder = {{x, lerp(crag.y1, crag.y0, (x - crag.x0) / 60)}, CRAG_RADIUS};
        const double lean = sdf_random(canvas, -2, 3);
        const double rise = CRAG_RADIUS + 14 * share * sdf_random(canvas, 0.3, 1);
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD, foot, shoulder, 0);
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD, shoulder,
                            (spine_point){{x + lean, shoulder.at.y + rise}, 1.5}, 0);
        sdf_tapered_capsule(canvas, PLANE_WALL, SDF_ADD,
                            (spine_point){{x + 3, road + 1}, CRAG_RADIUS - 1},
                            (spine_point){{x, crag.y0 + 2}, CRAG_RADIUS - 1}, 2);
    }
    /* A lower spur slopes down to where the road comes out. */
    const spine_point top = {{crag.x1, crag.y0 + 2}, CRAG_RADIUS};
    const spine_point toe = {{crag.x1 + SPUR, road + SPUR - 1}, CRAG_RADIUS - 1.5};
    sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD, top, toe, 0);
    sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD,
                        (spine_point){{crag.x1 - 2, toe.at.y}, toe.radius}, toe, 0);
    sdf_tapered_capsule(canvas, PLANE_WALL, SDF_ADD, (spine_point){toe.at, toe.radius - 1.5},
                        (spine_point){{toe.at.x + 1, road}, toe.radius}, 2);
}

void obstacles_raise(sdf_canvas *canvas, double height) {
    for (int x = 1; x < canvas->width; x++) {
        const plan *each = plan_at(canvas, x);
        if (each) {
            const vec edge = {x, canvas->road[x - 1]};
            box crag = each->crag;
            crag.y1 = fmax(crag.y1, height);
            raise_crag(canvas, moved(crag, edge), edge.y - each->drop);
        }
    }
}

/* Cuts a box with a level floor, upright ends and a rough, rounded roof. */
static void carve_passage(sdf_canvas *canvas, box passage) {
    const rect area = sdf_reach(canvas, passage);
    for (int x = area.x0; x < area.x1; x++) {
        const double from_end = fmin(x + 0.5 - passage.x0, passage.x1 - x - 0.5);
        const double bumps = fabs(noise_at(canvas->seed + 8, (vec){x / 4.5, passage.y1}));
        for (int y = area.y0; y < area.y1; y++) {
            const double under_roof = passage.y1 - ROOF_BUMPS * bumps - y - 0.5;
            const double inside =
                fmin(y + 0.5 - passage.y0, -sdf_union(-from_end, -under_roof, ROOF_ROUNDING));
            sdf_set(canvas, PLANE_GROUND, x, y,
                    fmin(sdf_depth(canvas, PLANE_GROUND, x, y), -inside));
        }
    }
}

void obstacles_carve(sdf_canvas *canvas) {
    for (int x = 1; x < canvas->width; x++) {
        const plan *each = plan_at(canvas, x);
        if (!each) {
            continue;
        }
        const vec edge = {x, canvas->road[x - 1]};
        if (each->footing.x1 > each->footing.x0) {
            sdf_box(canvas, PLANE_GROUND, SDF_ADD, moved(each->footing, edge));
            sdf_box(canvas, PLANE_WALL, SDF_ADD, box_grow(moved(each->footing, edge), -0.5));
        }
        for (int i = 0; i < MOST_PASSAGES && each->passages[i].x1 > 0; i++) {
            carve_passage(canvas, moved(each->passages[i], edge));
        }
        for (int i = 0; i < MOST_LAMPS && each->lamps[i].x > 0; i++) {
            obstacle_light(canvas, vec_add(each->lamps[i], edge));
        }
    }
}
