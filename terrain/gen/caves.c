/* caves.c: generates a gallery to race along, with rows of chambers above and below it.
 *
 * Each chamber has a tunnel to one that is nearer the gallery, so all of them connect to the
 * spawn. */
#include "base/noise.h"
#include "terrain/gen/kinds.h"
#include "terrain/gen/obstacles.h"

#include <stdlib.h>

#define EASY_SLOPE 0.18
#define HARD_SLOPE 0.5
#define HEADROOM 7.5      /* The least height of the gallery. */
#define TALLEST_HALL 19.0 /* A hall is this much higher. */
#define TUNNEL_RADIUS 3.9
#define LEDGE_DROP 8.0
#define FRAME 7.0 /* The thickness of the rock round the edge of the map. */
enum {
    START = 34,
    RUN_OUT = 34,
    CHECKPOINT_SPACING = 170,
    CELL_WIDTH = 84,
    CELL_HEIGHT = 58,
    LEDGE_SPACING = 380
};
enum { ZONE_GALLERY, ZONE_LEDGE /* The column after a drop. */ };

static void lay_road(sdf_canvas *canvas) {
    road_builder road = {canvas, .y = canvas->datum};
    road_steer(&road, START, 0, 0);
    road_set_spawn(canvas, START - 12);
    for (int next_ledge = 120; road.x < canvas->width;) {
        obstacle_lay(&road, canvas->width - RUN_OUT);
        const double swell = noise_at(canvas->seed + 5, (vec){road.x / 380.0, 0.4});
        road_hill(&road, canvas->datum + fmin(0.16 * canvas->height, 90) * swell,
                  lerp(EASY_SLOPE, HARD_SLOPE, canvas->difficulty));
        road_offer_checkpoint(canvas, road.x - 1, CHECKPOINT_SPACING);
        if (road.x > next_ledge && road.x < canvas->width - 3 * RUN_OUT &&
            road.y > CELL_HEIGHT + 45) {
            road_steer(&road, 10, 0, ROAD_GENTLE_BEND);
            canvas->zones[road.x] = ZONE_LEDGE;
            road.y -= LEDGE_DROP + 2;
            road_steer(&road, 36, 0, 0);
            next_ledge = road.x + LEDGE_SPACING;
        }
    }
    road_set_finish(canvas, canvas->width - RUN_OUT + 8);
}

/* The height of the gallery's roof. It stays high for a while after a ledge, so that the buggy can
 * fly off one. */
static double roof_at(const sdf_canvas *canvas, int x) {
    const double hall = smoothstep(-0.05, 0.55, noise_at(canvas->seed + 6, (vec){x / 52.0, 0.4}));
    double floor = canvas->road[x];
    for (int back = 1; back < 40; back++) {
        floor = fmax(floor, sdf_road(canvas, x - back) - 0.012 * back * back);
    }
    return fmin(floor + HEADROOM + hall * fmin(TALLEST_HALL, canvas->height / 8.0),
                canvas->height - FRAME);
}

/* Breaks a jagged, leaning gap in the back wall, through which daylight falls into a hall. */
static void carve_cleft(sdf_canvas *canvas, vec centre, double size) {
    enum { SPINE_STEPS = 7 };
    random_stream random = {hash_point(canvas->seed, (int)centre.x, (int)centre.y)};
    const double lean = random_between(&random, -0.9, 0.9);
    spine_point last = {{centre.x, centre.y - size}, 0.2};
    for (int i = 1; i <= SPINE_STEPS; i++) {
        const double aside = lean + (i % 2 ? 1 : -1) * random_between(&random, 0.3, 1.6);
        const double girth = size * random_between(&random, 0.25, 1.1) * i / SPINE_STEPS;
        const spine_point next = {{last.at.x + 1.5 * aside, last.at.y + 2.6}, 0.6 + girth};
        sdf_tapered_capsule(canvas, PLANE_WALL, SDF_CARVE, last, next, 0);
        last = next;
    }
}

static void carve_gallery(sdf_canvas *canvas) {
    for (int x = 0; x < canvas->width; x++) {
        const double roof = roof_at(canvas, x);
        const double from_end = fmin(x + 0.5, canvas->width - x - 0.5) - FRAME;
        const rect area = sdf_reach(canvas, (box){x, canvas->road[x], x, roof});
        for (int y = area.y0; y < area.y1; y++) {
            sdf_set(canvas, PLANE_GROUND, x, y,
                    sdf_union(sdf_union(y + 0.5 - roof, -from_end, 6), sdf_under_road(canvas, x, y),
                              1));
        }
    }
    for (int x = START; x < canvas->width - RUN_OUT; x += 4 + random_below(&canvas->random, 8)) {
        const double roof = roof_at(canvas, x);
        const double spare = fmin(roof - sdf_road(canvas, x - 12) - HEADROOM + 1.5,
                                  roof - canvas->road[x] - HEADROOM + 1.5);
        const double length = fmin(10, spare) * sdf_random(canvas, 0.4, 1);
        if (length > 1) {
            sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_ADD, (spine_point){{x, roof + 2}, 2.4},
                                (spine_point){{x + 0.3, roof - length}, 0.8}, 1.5);
        }
        if (spare > 12 && sdf_random(canvas, 0, 1) < 0.22) {
            const vec centre = {x, canvas->road[x] + sdf_random(canvas, 7, 11)};
            carve_cleft(canvas, centre, sdf_random(canvas, 2.5, 4.5));
        }
    }
}

static void carve_tunnel(sdf_canvas *canvas, vec from, vec to) {
    enum { SPINE_STEPS = 10 };
    const vec aside = vec_perp(vec_unit(vec_sub(to, from), (vec){1, 0}));
    const double sway = sdf_random(canvas, -5, 5);
    spine_point last = {from, TUNNEL_RADIUS};
    for (int i = 1; i <= SPINE_STEPS; i++) {
        const double t = (double)i / SPINE_STEPS;
        const spine_point next = {
            vec_along(vec_lerp(from, to, t), aside, sway * sin(2 * PI * t) * sin(PI * t)),
            TUNNEL_RADIUS + sdf_random(canvas, 0, 1.3)};
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_CARVE, last, next, 0);
        last = next;
    }
}

/* Carves three domes side by side on one floor. `door` is the point on that floor where tunnels
 * arrive. */
static void carve_chamber(sdf_canvas *canvas, vec door) {
    const double size = sdf_random(canvas, 7, 14);
    for (int i = -1; i <= 1; i++) {
        const double radius = size * (i ? sdf_random(canvas, 0.5, 0.9) : 1);
        const spine_point dome = {
            {door.x + i * size * 0.95, door.y - TUNNEL_RADIUS + radius * 0.85}, radius};
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_CARVE, dome, dome, 4);
    }
}

/* Works out where a chamber's door is. Returns false if it would be too near the frame. */
static bool place_chamber(const sdf_canvas *canvas, int column, int row, vec *door) {
    random_stream random = {hash_point(canvas->seed, column, row)};
    door->x = (column + 0.5 + 0.5 * (row & 1) + random_between(&random, -0.17, 0.17)) * CELL_WIDTH;
    door->y =
        sdf_road(canvas, door->x) + (row + random_between(&random, -0.15, 0.15)) * CELL_HEIGHT;
    return box_contains(
        (box){FRAME + 28, FRAME + 12, canvas->width - FRAME - 28, canvas->height - FRAME - 26},
        *door);
}

/* Moves a place on the gallery back to before any obstacle that it lies in. */
static double clear_of_obstacles(const sdf_canvas *canvas, double x) {
    while (canvas->zones[(int)(x + TUNNEL_RADIUS)] >= FIRST_OBSTACLE_ZONE ||
           canvas->zones[(int)x] >= FIRST_OBSTACLE_ZONE) {
        x--;
    }
    return x;
}

/* Carves one row of chambers. On entry `dug` says which columns have a chamber in the row before,
 * and on return which have one in this row. Returns false if this row has none. */
static bool carve_row(sdf_canvas *canvas, int row, bool *dug) {
    const int inner = row > 0 ? row - 1 : row + 1;
    bool any = false, inner_before = false;
    vec door, other, before = {0, 0};
    for (int column = 0; column <= canvas->width / CELL_WIDTH; column++) {
        /* Alternate rows are offset by half a cell, so a chamber's parent is never straight above
         * or below it. */
        const int parent = column + (row & 1 ? 0 : -1) + random_below(&canvas->random, 2);
        const bool has_parent = inner == 0 ? row > 0 : parent < column ? inner_before : dug[parent];
        const bool has_left = column > 0 && dug[column - 1];
        const double luck = sdf_random(canvas, 0, 1);
        inner_before = dug[column];
        dug[column] = place_chamber(canvas, column, row, &door) &&
                      (row == -1 || (luck < 0.85 && (has_parent || has_left)));
        if (!dug[column]) {
            continue;
        }
        carve_chamber(canvas, door);
        const bool sideways = has_left && (!has_parent || luck < 0.45);
        if (sideways) {
            carve_tunnel(canvas, before, door);
        }
        if (has_parent && (!sideways || luck < 0.06)) {
            place_chamber(canvas, parent, inner, &other);
            other.x = clamp(other.x, START, canvas->width - RUN_OUT);
            other.x = inner == 0 ? clear_of_obstacles(canvas, other.x) : other.x;
            other.y = inner == 0 ? sdf_road(canvas, other.x) + HEADROOM + 1 : other.y;
            carve_tunnel(canvas, other, door);
        }
        before = door;
        any = true;
    }
    return any;
}

/* Carves a way down to the lower chambers. It starts at the foot of a ledge and runs back beneath
 * the road, so that it leaves no hole in the road. */
static void carve_descent(sdf_canvas *canvas, int x) {
    const vec mouth = {x + 1, canvas->road[x] + TUNNEL_RADIUS - 0.4};
    const vec bend = {x - 14, mouth.y - 3};
    vec door;
    sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_CARVE, (spine_point){mouth, TUNNEL_RADIUS - 0.5},
                        (spine_point){bend, TUNNEL_RADIUS}, 0);
    if (place_chamber(canvas, (x - 60) / CELL_WIDTH - 1, -1, &door)) {
        carve_tunnel(canvas, bend, door);
    }
}

static scree_status shape_caves(sdf_canvas *canvas) {
    bool *dug = calloc((size_t)canvas->width / CELL_WIDTH + 2, sizeof *dug);
    if (!dug) {
        return status_no_memory();
    }
    const box all = box_grow((box){0, 0, canvas->width, canvas->height}, SDF_REACH);
    canvas->datum = 0.45 * canvas->height;
    sdf_box(canvas, PLANE_GROUND, SDF_ADD, all);
    sdf_box(canvas, PLANE_WALL, SDF_ADD, all);
    lay_road(canvas);
    carve_gallery(canvas);
    for (int direction = -1; direction <= 1; direction += 2) {
        for (int row = direction; carve_row(canvas, row, dug);) {
            row += direction;
        }
    }
    for (int x = 0; x < canvas->width; x++) {
        if (canvas->zones[x] == ZONE_LEDGE) {
            carve_descent(canvas, x);
        }
    }
    free(dug);
    obstacles_raise(canvas, HEADROOM + TALLEST_HALL);
    sdf_roughen(canvas, 0.8);
    obstacles_carve(canvas);
    return status_ok();
}

/* Plants grow only near a gap in the wall. */
static double daylight(const site *at) {
    return smoothstep(SDF_REACH - 0.5, SDF_REACH - 3, at->wall);
}
static double coldness(const site *at) {
    return smoothstep(-0.2, -0.4, at->country + at->over_datum / 900);
}

static double rock(const site *at) {
    return site_skin(at, smoothstep(0.5, -0.3, at->up) * (6.5 + 2 * at->wobble) - 2);
}
static double moss(const site *at) {
    return site_skin(at, daylight(at) * smoothstep(0.2, 0.7, at->up) * (3.5 + at->wobble) - 2);
}

/* Ice is kept off the road, which must stay climbable. */
static double ice(const site *at) {
    return site_skin(
        at, coldness(at) * smoothstep(3, 5, fabs(at->over_road)) * (5 + 1.5 * at->wobble) - 2);
}
static double bedrock(const site *at) {
    return smoothstep(1.5, -1.5, at->y - 5 - 2 * at->patches);
}
static double grass(const site *at) {
    return site_surface(at) * daylight(at) * 0.8;
}
static double crystals(const site *at) {
    return site_surface(at) * (1 - daylight(at)) * 0.7 * site_cluster(at);
}
static double stones(const site *at) {
    return 0.1 * site_surface(at);
}

static const layer_rule layer_rules[] = {
    {"rock", rock, LAYER_MATERIAL, 0},       {"moss", moss, LAYER_MATERIAL, 0},
    {"ice", ice, LAYER_MATERIAL, 0},         {"bedrock", bedrock, LAYER_MATERIAL, 0},
    {"grass", grass, LAYER_DECORATION, 0},   {"crystals", crystals, LAYER_DECORATION, 0},
    {"stones", stones, LAYER_DECORATION, 0}, {0},
};

const gen_style caves_style = {shape_caves, layer_rules, .one_cave = true, .has_scree = true,
                               .has_fords = true};
