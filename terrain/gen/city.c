/* city.c: generates a course over roofs and footbridges, and through the towers that stand in its
 * way.
 *
 * Buildings start and end on even texels, because the bays in the facade's picture are two texels
 * square. */
#include "base/noise.h"
#include "terrain/gen/kinds.h"
#include "terrain/gen/road.h"

#define EASY_SLOPE 0.2
#define HARD_SLOPE 0.46
#define DECK 0.85 /* Half a bridge's thickness. */
/* A back wall is set in by this much. One that was flush with the ground would be taken for a copy
 * of it, and left out. */
#define SET_BACK 0.05
enum { START = 30, RUN_OUT = 30, CHECKPOINT_SPACING = 170, ARCADE = 6, LOWEST = 6, PAINTS = 3 };

/* A column's zone is ZONE_STREET, or the number of its building's paint, from 1 to PAINTS. */
enum { ZONE_STREET };

static int random_even(sdf_canvas *canvas, double low, double high) {
    return 2 * (int)(sdf_random(canvas, low, high) / 2);
}

/* How built up the city is at a column, from 0 to 1. */
static double downtown(const sdf_canvas *canvas, int x) {
    const double from_ends = fmin(x - START, canvas->width - RUN_OUT - x);
    return smoothstep(-0.55, 0.5, noise_at(canvas->seed + 5, (vec){x / 230.0, 0.4})) *
           smoothstep(0, 220, from_ends);
}

static void add_tower(sdf_canvas *canvas, sdf_plane plane, box shape) {
    shape.y1 = fmin(shape.y1, canvas->height - 18);
    sdf_box(canvas, plane, SDF_ADD, shape);
    const box crown = {shape.x0 + 2, shape.y1 - 4, shape.x1 - 2,
                       shape.y1 + random_even(canvas, 2, 8)};
    if (sdf_random(canvas, 0, 1) < 0.6) {
        const double x = box_centre(crown).x;
        sdf_box(canvas, plane, SDF_ADD, crown);
        sdf_tapered_capsule(canvas, plane, SDF_ADD, (spine_point){{x, crown.y1}, 1.2},
                            (spine_point){{x, crown.y1 + sdf_random(canvas, 0, 8)}, 0.75}, 0);
    }
}

static void add_building(road_builder *road, int width) {
    sdf_canvas *canvas = road->canvas;
    const box shape = {road->x, canvas->datum - 2, road->x + width, road->y};
    const double tall = downtown(canvas, road->x) * fmin(130, 0.4 * canvas->height);
    const double luck = sdf_random(canvas, 0, 1);
    memset(canvas->zones + road->x - 1, 1 + random_below(&canvas->random, PAINTS),
           (size_t)width + 2);
    sdf_box(canvas, PLANE_GROUND, SDF_ADD, shape);
    if (luck < 0.3 && road->y + ARCADE + 10 < canvas->height - 18) {
        const box upper = {shape.x0 + 2, road->y + ARCADE, shape.x1 - 2,
                           road->y + ARCADE + 10 + random_even(canvas, 0.3 * tall, tall)};
        add_tower(canvas, PLANE_GROUND, upper);
        sdf_box(canvas, PLANE_WALL, SDF_ADD,
                box_grow((box){upper.x0, road->y - 3, upper.x1, upper.y0 + 3}, -SET_BACK));
    } else if (luck < 0.55) {
        const double left = shape.x0 + random_even(canvas, 2, width - 8);
        add_tower(
            canvas, PLANE_WALL,
            (box){left, road->y - 3, left + 8, road->y + 4 + random_even(canvas, 0, 0.6 * tall)});
    }
    road->slope = 0;
    road_steer(road, width, 0, 0);
    road_offer_checkpoint(canvas, road->x - width / 2, CHECKPOINT_SPACING);
}

/* Adds a bridge to a roof that is `rise` texels higher. It is S-shaped, so that there is no bump at
 * either end. */
static void add_bridge(road_builder *road, int rise) {
    sdf_canvas *canvas = road->canvas;
    const double steepest = lerp(EASY_SLOPE, HARD_SLOPE, canvas->difficulty);
    const int length =
        max_int(random_even(canvas, 4, 10), 2 * (int)ceil(0.75 * fabs((double)rise) / steepest));
    const vec from = {road->x, road->y};
    spine_point last = {{from.x - 1, from.y - DECK}, DECK};
    for (int i = 0; i <= length && road->x < canvas->width; i++) {
        const spine_point next = {
            {from.x + i + 0.5, from.y + rise * smoothstep(0, length, i + 0.5) - DECK}, DECK};
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD, last, next, 0);
        canvas->road[road->x] = next.at.y + DECK;
        road->x += i < length;
        last = next;
    }
    road->y += rise;
}

static scree_status shape_city(sdf_canvas *canvas) {
    const double street = canvas->datum = 2 * floor(fmin(0.1 * canvas->height, 50));
    const int end = canvas->width - RUN_OUT;
    road_builder road = {canvas, 0, street, 0};
    road_steer(&road, canvas->width, 0, 0);
    sdf_fill_under_road(canvas);
    road_set_spawn(canvas, START / 2);
    road.x = START;
    add_bridge(&road, LOWEST);
    while (road.x < end - 12) {
        add_building(&road, min_int(random_even(canvas, 12, 26), (end - road.x) / 2 * 2));
        const double goal =
            street + LOWEST + downtown(canvas, road.x + 60) * fmin(56, 0.2 * canvas->height);
        const int change =
            clamp_int(random_even(canvas, goal - road.y - 3, goal - road.y + 7), -6, 6);
        const int rise = max_int(change, (int)(street + LOWEST - road.y));
        if (road.x >= end - 12 || (rise < 0 && sdf_random(canvas, 0, 1) < 0.5)) {
            /* The next building adjoins this one, a step lower. */
            road.y += fmin(0, fmax(rise, -4));
        } else {
            add_bridge(&road, rise);
        }
    }
    canvas->road[min_int(road.x, canvas->width - 1)] = street;
    road_set_finish(canvas, canvas->width - 8);
    return status_ok();
}

static double facade(const site *at, int paint) {
    return at->zone == paint && at->over_datum > 0;
}
static double plain(const site *at) {
    return facade(at, 1);
}
static double warm(const site *at) {
    return facade(at, 2);
}
static double cool(const site *at) {
    return facade(at, 3);
}
static double concrete(const site *at) {
    return at->over_datum > 0 ? at->zone == ZONE_STREET && at->over_road > -3 &&
                                    at->over_road + 0.5 < at->over_datum
                              : at->zone != ZONE_STREET && at->over_datum > -3;
}
static double bedrock(const site *at) {
    return smoothstep(1.5, -1.5, at->y - 0.3 * (at->y - at->over_datum) - 2 * at->patches);
}
static double grass(const site *at) {
    return site_surface(at) * (at->over_datum < 2 ? 0.6
                                                  : 0.5 * (at->zone != ZONE_STREET &&
                                                           at->wall < 0 && at->patches > 0.3));
}

static const layer_rule layer_rules[] = {
    {"facade", plain, LAYER_MATERIAL, 0},
    {"facade", warm, LAYER_MATERIAL, 0xFFC8A8},
    {"facade", cool, LAYER_MATERIAL, 0xC8DCFF},
    {"rock", concrete, LAYER_MATERIAL, 0},
    {"bedrock", bedrock, LAYER_MATERIAL, 0},
    {"grass", grass, LAYER_DECORATION, 0},
    {0},
};

const gen_style city_style = {shape_city, layer_rules, false};
