/* city.c: generates a course over roofs and girder bridges, and through the towers that stand in
 * its way.
 *
 * Everything stands on the grid of the pictures that data/sources/city.py paints, so that no window
 * is cut. Walls and storeys start on multiples of BAY, and the girders' chords lie on multiples of
 * PANEL. The course runs on cornices, one texel above such a chord. */
#include "base/noise.h"
#include "terrain/gen/kinds.h"
#include "terrain/gen/obstacles.h"

#include <stdlib.h>

#define EASY_SLOPE 0.2
#define HARD_SLOPE 0.46
#define DECK 0.65     /* Half the thickness of a bridge's deck, and of its arch. */
#define OVERHANG 0.55 /* How far a cornice juts out. */
#define PIER 0.65     /* Half the width of a column in an arcade. */
#define CHORD 0.3     /* Half the thickness of a chord in the girders' picture. */
/* A back wall is set in by this much. One that was flush with the ground would be taken for a copy
 * of it, and left out. */
#define SET_BACK 0.05

enum { START = 30, RUN_OUT = 30, CHECKPOINT_SPACING = 170 };
enum { BAY = 2, PANEL = 4, CORNICE = 1, FACADES = 3 };
enum {
    ARCADE = 8,               /* The headroom where the course passes through a tower. */
    ARCH_SPACING = 5,         /* An arcade has about this much between its columns. */
    LOWEST = PANEL + CORNICE, /* The least height of a roof over the street. */
    NARROWEST = 12,           /* The least width of a building, and length of a bridge. */
    ARCH_CROWN = 4,           /* A bridge's arch is this far under the middle of its deck. */
    LEG_SPACING = 3 * BAY,
    MAST = 3 * PANEL,
    SKY = MAST + 6, /* No tower's main block comes closer than this to the top of the world. */
};

/* The sizes of the obstacle that add_shaft builds. The tower's height is over the high roof. */
enum { SHAFT_RUN_UP = 26, SHAFT_WING = 38, SHAFT_WIDTH = 8, SHAFT_TERRACE = 16 };
enum { SHAFT_DROP = 3 * PANEL, SHAFT_TOWER = 4 * PANEL };

/* A texel's label has a bit for each thing that is painted there. The first bits are the
 * facades. */
enum { STONE = 1 << FACADES, GIRDERS = STONE << 1, STEEL = STONE << 2, ROOF = STONE << 3 };

static int random_multiple(sdf_canvas *canvas, int step, double low, double high) {
    return step * floor_int(sdf_random(canvas, low, high) / step);
}

/* How built up the city is at a column, from 0 to 1. */
static double downtown(const sdf_canvas *canvas, int x) {
    const double from_ends = fmin(x - START, canvas->width - RUN_OUT - x);
    return smoothstep(-0.55, 0.5, noise_at(canvas->seed + 5, (vec){x / 230.0, 0.4})) *
           smoothstep(0, 220, from_ends);
}

/* Adds storeys and the cornice on top of them. Labels reach into the air beside a shape, which
 * keeps the ragged edges of its materials out of sight. */
static void add_block(sdf_canvas *canvas, box storeys, int facade) {
    const double roof = storeys.y1 + CORNICE;
    sdf_box(canvas, PLANE_GROUND, SDF_ADD, (box){storeys.x0, storeys.y0 - 1, storeys.x1, roof});
    sdf_box(canvas, PLANE_GROUND, SDF_ADD,
            (box){storeys.x0 - OVERHANG, storeys.y1 - 0.1, storeys.x1 + OVERHANG, roof});
    sdf_label(canvas, (box){storeys.x0 - 1, storeys.y0 - 1, storeys.x1 + 1, roof}, facade, 0);
    sdf_label(canvas, (box){storeys.x0, storeys.y0, storeys.x1, roof}, 0, STONE | ROOF);
    const bool adjoins = sdf_depth(canvas, PLANE_GROUND, (int)storeys.x0 - BAY, (int)roof) > 0;
    sdf_label(canvas,
              (box){storeys.x0 - (adjoins ? 0 : BAY), storeys.y1, storeys.x1 + BAY, roof + 1},
              STONE, 0);
    sdf_label(canvas, (box){storeys.x0 + 1, storeys.y1, storeys.x1 - 1, roof + 1}, ROOF, 0);
}

/* Adds a tower that narrows towards its top, and perhaps a mast. */
static void add_tower(sdf_canvas *canvas, box block, int facade) {
    add_block(canvas, block, facade);
    for (int tier = 0; tier < 2 && block.x1 - block.x0 >= 5 * BAY; tier++) {
        const int height = random_multiple(canvas, PANEL, 0, 3 * PANEL);
        if (height > 0 && block.y1 + height < canvas->height - SKY) {
            block = (box){block.x0 + BAY, block.y1, block.x1 - BAY, block.y1 + height};
            add_block(canvas, (box){block.x0, block.y0 + BAY, block.x1, block.y1}, facade);
            sdf_box(canvas, PLANE_GROUND, SDF_ADD, block);
            sdf_label(canvas, (box){block.x0 - 1, block.y0, block.x1 + 1, block.y0 + BAY},
                      facade | STONE, ROOF);
        }
    }
    if (sdf_random(canvas, 0, 1) < 0.5) {
        const double left = BAY * floor(box_centre(block).x / BAY);
        sdf_box(canvas, PLANE_WALL, SDF_ADD,
                box_grow((box){left, block.y1 + 1, left + BAY, block.y1 + MAST}, CHORD));
        sdf_label(canvas, (box){left - 1, block.y1 + 1, left + BAY + 1, block.y1 + MAST + 1},
                  GIRDERS, ROOF);
    }
}

/* Adds a row of open arches to the back wall. The tower over them rests on nothing else. */
static void add_arcade(sdf_canvas *canvas, box hall) {
    const double inner = hall.x1 - hall.x0 - 2;
    const int arches = max_int(1, (int)lround(inner / ARCH_SPACING));
    sdf_box(canvas, PLANE_WALL, SDF_ADD,
            box_grow((box){hall.x0, hall.y0 - 1, hall.x1, hall.y1 + 1}, -SET_BACK));
    for (int i = 0; i < arches; i++) {
        /* A column's width would vary with its place in a texel, so each is centred on a border. */
        const double left = round(i * inner / arches), right = round((i + 1) * inner / arches);
        const double x = hall.x0 + 1 + (left + right) / 2, radius = (right - left) / 2 - PIER;
        sdf_tapered_capsule(canvas, PLANE_WALL, SDF_CARVE, (spine_point){{x, hall.y0 - 1}, radius},
                            (spine_point){{x, hall.y1 - radius - 0.8}, radius}, 0);
    }
    sdf_label(canvas, (box){hall.x0 - 1, hall.y0 - 1, hall.x1 + 1, hall.y1 + 1}, STONE, ROOF);
}

static void add_building(road_builder *road, int width, int facade) {
    sdf_canvas *canvas = road->canvas;
    const box base = {road->x, canvas->datum, road->x + width, road->y - CORNICE};
    const double tall = downtown(canvas, road->x) * fmin(130, 0.4 * canvas->height);
    const double ceiling = road->y + ARCADE;
    const double top =
        fmin(base.y1 + ARCADE + 3 * PANEL + random_multiple(canvas, PANEL, 0.3 * tall, tall),
             PANEL * floor((canvas->height - SKY) / (double)PANEL));
    add_block(canvas, base, facade);
    if (sdf_random(canvas, 0, 1) < 0.45 && width > NARROWEST && top > ceiling + PANEL) {
        add_tower(canvas, (box){base.x0 + BAY, ceiling + 1, base.x1 - BAY, top}, facade);
        add_arcade(canvas, (box){base.x0 + BAY, road->y, base.x1 - BAY, ceiling});
    }
    road->slope = 0;
    road_steer(road, width, 0, 0);
    road_offer_checkpoint(canvas, road->x - width / 2, CHECKPOINT_SPACING);
}

/* Lays a bridge's deck. It is S-shaped, so that there is no bump at either end. */
static void add_deck(road_builder *road, int length, int rise) {
    sdf_canvas *canvas = road->canvas;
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

/* Fills one column of the back wall with girders, from `foot` up to the deck. */
static void brace_deck(sdf_canvas *canvas, int x, double foot) {
    const double deck = sdf_road(canvas, x) - DECK;
    sdf_box(canvas, PLANE_WALL, SDF_ADD, (box){x - 1, foot, x + 2, deck});
    sdf_label(canvas, (box){x, fmax(foot - 2, canvas->datum), x + 1, deck + 2}, GIRDERS | STEEL, 0);
}

/* Adds an arch under the deck from column x0 up to x1, with its ends `spring` below its crown. */
static void add_arch(sdf_canvas *canvas, int x0, int x1, double spring) {
    spine_point last = {{0, 0}, DECK};
    for (int x = x0 - 1; x <= x1; x++) {
        const double along = (x + 0.5 - x0) / (x1 - x0), out = 2 * along - 1;
        const double level = lerp(sdf_road(canvas, x0), sdf_road(canvas, x1 - 1), along);
        const spine_point next = {{x + 0.5, level - DECK - ARCH_CROWN - spring * out * out}, DECK};
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD, x < x0 ? next : last, next, 0);
        if (x >= x0 && x < x1) {
            brace_deck(canvas, x, next.at.y);
        }
        last = next;
    }
}

/* Whether the deck has risen clear of the street. Until then it is a ramp of stone. */
static bool is_off_street(const sdf_canvas *canvas, int x) {
    return sdf_road(canvas, x) > canvas->datum + 4 * DECK;
}

/* Stands the deck from column x0 up to x1 on legs that reach the street. */
static void add_trestle(sdf_canvas *canvas, int x0, int x1) {
    for (int x = x1 - BAY - PANEL; x > x0; x -= LEG_SPACING) {
        const double deck = sdf_road(canvas, x + 1) - DECK;
        if (is_off_street(canvas, x - 1)) {
            sdf_box(canvas, PLANE_WALL, SDF_ADD,
                    (box){x - CHORD, canvas->datum - 1, x + BAY + CHORD, deck});
        }
    }
    for (int x = x0; x < x1; x++) {
        sdf_label(canvas, (box){x, canvas->datum, x + 1, sdf_road(canvas, x) + 1},
                  is_off_street(canvas, x) ? GIRDERS | STEEL : STONE, 0);
    }
}

/* Adds a bridge to a roof that is `rise` texels higher. A level one is a truss that the course runs
 * through. A sloping one stands on an arch, or on a trestle where there is no room for that. */
static void add_bridge(road_builder *road, int rise) {
    sdf_canvas *canvas = road->canvas;
    const double steepest = lerp(EASY_SLOPE, HARD_SLOPE, canvas->difficulty);
    const int length = max_int(random_multiple(canvas, BAY, NARROWEST, NARROWEST + 3 * BAY),
                               BAY * (int)ceil(1.5 * abs(rise) / steepest / BAY));
    const int x0 = road->x;
    const double low = fmin(road->y, road->y + rise), spring = length / 6.0;
    add_deck(road, length, rise);
    if (rise == 0) {
        sdf_box(canvas, PLANE_WALL, SDF_ADD,
                (box){x0 - CHORD, low - DECK, road->x + CHORD, low - CORNICE + PANEL + CHORD});
        sdf_label(canvas, (box){x0, low - 3, road->x, low + 1}, STEEL, 0);
        sdf_label(canvas, (box){x0 - 1, low, road->x + 1, low + PANEL + 1}, GIRDERS, 0);
    } else if (low - ARCH_CROWN - spring > canvas->datum + PANEL) {
        add_arch(canvas, x0, road->x, spring);
    } else {
        add_trestle(canvas, x0, road->x);
    }
}

/* Chooses how much higher the next roof is. */
static int next_rise(const road_builder *road) {
    sdf_canvas *canvas = road->canvas;
    const double lowest = canvas->datum + LOWEST;
    const double goal = lowest + downtown(canvas, road->x + 60) * fmin(56, 0.2 * canvas->height);
    const int change = random_multiple(canvas, PANEL, goal - road->y - 2, goal - road->y + 8);
    const int rise = max_int(clamp_int(change, -PANEL, PANEL), (int)(lowest - road->y));
    return rise > 0 && sdf_random(canvas, 0, 1) < 0.2 ? 0 : rise;
}

/* Whether a shaft, with the climb to it, would end before column `end` and under the sky. */
static bool shaft_fits(const road_builder *road, int climb, int end) {
    const double length = NARROWEST + 3 * BAY + 2 * climb / HARD_SLOPE + SHAFT_RUN_UP + SHAFT_WING;
    return road->x + length < end && road->y + climb + SHAFT_TOWER < road->canvas->height - SKY;
}

/* Adds a high roof, and a low wing after it. A tower stands on the wing's arcade, and its terrace
 * catches a buggy that leaves the roof too fast to drop between the two. */
static void add_shaft(road_builder *road, int facade, int tower_facade) {
    sdf_canvas *canvas = road->canvas;
    add_block(canvas, (box){road->x, canvas->datum, road->x + SHAFT_RUN_UP, road->y - CORNICE},
              facade);
    road_steer(road, SHAFT_RUN_UP, 0, INFINITY);
    obstacle_announce(road, OBSTACLE_SHAFT);
    const double top = road->y - CORNICE + SHAFT_TOWER;
    road->y -= SHAFT_DROP;
    const box wing = {road->x, canvas->datum, road->x + SHAFT_WING, road->y - CORNICE};
    const box hall = {wing.x0 + SHAFT_WIDTH, road->y, wing.x1 - BAY, road->y + PANEL};
    const box terrace = {hall.x0, hall.y1 + 1, hall.x1, hall.y1 + 1 + BAY};
    add_block(canvas, wing, facade);
    add_block(canvas, terrace, tower_facade);
    add_tower(canvas, (box){hall.x0 + SHAFT_TERRACE, terrace.y1 + BAY, hall.x1, top}, tower_facade);
    add_arcade(canvas, hall);
    obstacle_light(canvas, (vec){hall.x0 - 1.5, hall.y1});
    road_steer(road, SHAFT_WING, 0, 0);
}

static scree_status shape_city(sdf_canvas *canvas) {
    TRY(sdf_add_labels(canvas));
    const double street = canvas->datum = PANEL * floor(fmin(0.2 * canvas->height, 100) / PANEL);
    const int end = canvas->width - RUN_OUT;
    road_builder road = {canvas, .y = street};
    road_steer(&road, canvas->width, 0, 0);
    sdf_fill_under_road(canvas);
    road_set_spawn(canvas, START / 2);
    sdf_label(canvas, (box){0, street - BAY, canvas->width, street + 1}, STONE, 0);
    road.x = START;
    add_bridge(&road, LOWEST);
    int facade = random_below(&canvas->random, FACADES);
    while (road.x < end - NARROWEST) {
        const int width = random_multiple(canvas, BAY, NARROWEST + BAY, 32);
        add_building(&road, min_int(width, (end - road.x) / BAY * BAY), 1 << facade);
        const int climb = max_int(0, (int)(street + LOWEST + SHAFT_DROP - road.y));
        if (obstacle_is_due(&road) && shaft_fits(&road, climb, end - NARROWEST)) {
            add_bridge(&road, climb);
            facade = (facade + 1) % FACADES;
            add_shaft(&road, 1 << facade, 1 << (facade + 1) % FACADES);
        }
        const int rise = next_rise(&road);
        const bool is_last = road.x + NARROWEST + 2 * abs(rise) / EASY_SLOPE >= end - NARROWEST;
        if (is_last || (rise < 0 && sdf_random(canvas, 0, 1) < 0.5)) {
            /* A wing of the same building follows, a step lower. */
            road.y = fmax(road.y - PANEL, street + LOWEST);
        } else {
            add_bridge(&road, rise);
            facade = (facade + 1 + random_below(&canvas->random, FACADES - 1)) % FACADES;
        }
    }
    canvas->road[min_int(road.x, canvas->width - 1)] = street;
    road_set_finish(canvas, canvas->width - 8);
    return status_ok();
}

static bool has(const site *at, int label) {
    return (at->label & label) != 0;
}
static double brick(const site *at) {
    return has(at, 1 << 0);
}
static double glass(const site *at) {
    return has(at, 1 << 1);
}
static double deco(const site *at) {
    return has(at, 1 << 2);
}
static double masonry(const site *at) {
    return has(at, STONE);
}
static double girders(const site *at) {
    return has(at, GIRDERS);
}
/* Where girders stand behind it, the steel ends with the ground. */
static double steel(const site *at) {
    return has(at, STEEL) * (has(at, GIRDERS) && at->wall > -0.5 ? at->depth + 0.55 : 1);
}
static double bedrock(const site *at) {
    return smoothstep(1.5, -1.5, at->y - 0.3 * (at->y - at->over_datum) - 2 * at->patches);
}
static double tanks(const site *at) {
    return 0.09 * has(at, ROOF);
}
static double aerials(const site *at) {
    return 0.08 * has(at, ROOF);
}
static double vents(const site *at) {
    return 0.07 * has(at, ROOF);
}
static double lanterns(const site *at) {
    return 0.25 * (fabs(at->over_datum) < 1 && at->label == STONE);
}

static const layer_rule layer_rules[] = {
    {"facade-brick", brick, LAYER_MATERIAL, 0},  {"facade-glass", glass, LAYER_MATERIAL, 0},
    {"facade-deco", deco, LAYER_MATERIAL, 0},    {"masonry", masonry, LAYER_MATERIAL, 0},
    {"girders", girders, LAYER_MATERIAL, 0},     {"steel", steel, LAYER_MATERIAL, 0},
    {"bedrock", bedrock, LAYER_MATERIAL, 0},     {"aerials", aerials, LAYER_DECORATION, 0},
    {"tanks", tanks, LAYER_DECORATION, 0},       {"vents", vents, LAYER_DECORATION, 0},
    {"lanterns", lanterns, LAYER_DECORATION, 0}, {0},
};

const gen_style city_style = {shape_city, layer_rules, .one_cave = false};
