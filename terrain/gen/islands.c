/* islands.c: generates floating islands, seen from the side.
 *
 * Each tier of islands comes from one horizontal slice of the land map. Where the map is void there
 * is a gap, and where the land is stronger the tops are higher and the undersides, or keels, are
 * deeper. The lowest tier is the course. Its gaps are never too wide to jump, and a buggy that
 * misses a jump falls clear. */
#include "base/noise.h"
#include "terrain/gen/kinds.h"
#include "terrain/gen/landmap.h"
#include "terrain/gen/obstacles.h"

#include <stdlib.h>

#define EASY_SLOPE 0.16
#define HARD_SLOPE 0.42
#define LIP_SLOPE 0.26
#define LANDING_DROP 2.6 /* The drop from a take-off lip to the next island's shore. */
#define SHORE_DEPTH 2.2
enum {
    LANDING = 10,
    TAKE_OFF = 14,
    SHORTEST = 42,
    LONGEST = 190,
    LEAST_GAP = 4,
    FRAME = 5,
    TIER_HEIGHT = 62,
    CHECKPOINT_SPACING = 80
};

typedef struct tier {
    sdf_canvas *canvas;
    double level; /* The height at which the tier slices the land map. */
    double *tops; /* The height of the island's top in each column. */
    double deepest;
} tier;

static double land_at(const tier *row, int x) {
    return landmap_at(row->canvas->recipe, LANDMAP_LAND, (vec){x + 0.5, row->level});
}

static double rise_at(const tier *row, int x) {
    const double *values = row->canvas->recipe->values;
    return fmin(values[GEN_HEIGHT_MULTIPLIER], row->canvas->height / 4.0) *
           pow(land_at(row, x), values[GEN_HEIGHT_CURVE]);
}

static bool is_ravine(const tier *row, int x) {
    return hash_to_unit(hash_point(row->canvas->seed, x, (int)row->level)) <
           0.03 * row->canvas->recipe->values[GEN_RAVINES];
}

static double keel_at(const tier *row, int left, int right, int x) {
    const double across = clamp((x + 0.5 - left) / (right - left), 0, 1);
    const double lobes =
        1 - 1.1 * fabs(noise_at(row->canvas->seed + 7, (vec){x / 21.0, row->level}));
    const double taper = pow(sin(PI * across), 1.5);
    return SHORE_DEPTH + fmin(row->deepest, 0.42 * (right - left)) * taper * lobes *
                             (0.9 + 0.3 * sqrt(land_at(row, x)));
}

static void add_island(const tier *row, int left, int right) {
    sdf_canvas *canvas = row->canvas;
    for (int x = max_int(0, left - 4); x < min_int(canvas->width, right + 4); x++) {
        const int inner = clamp_int(x, left + 1, right - 2);
        const double slope = (row->tops[inner + 1] - row->tops[inner - 1]) / 2;
        const double top = row->tops[inner] + slope * (x - inner);
        const double bottom = fmax(FRAME, top - keel_at(row, left, right, x));
        const double fall =
            (keel_at(row, left, right, x + 1) - keel_at(row, left, right, x - 1)) / 2;
        const double from_shore = fmin(x + 0.5 - left, right - x - 0.5);
        const rect area = sdf_reach(canvas, (box){x, bottom, x, top});
        for (int y = area.y0; y < area.y1; y++) {
            const double under = (top - y - 0.5) / hypot(1, slope);
            const double over = (y + 0.5 - bottom) / hypot(1, fmin(2, fabs(fall)));
            const double depth = -sdf_union(-under, sdf_union(-over, -from_shore, 2), 0.8);
            sdf_set(canvas, PLANE_GROUND, x, y, fmax(depth, sdf_depth(canvas, PLANE_GROUND, x, y)));
        }
    }
    /* A broad island gets a hidden cave that the player can dig down to. */
    const int x = (left + right) / 2;
    const double keel = keel_at(row, left, right, x);
    if (keel > 22 && row->tops[x] > keel + FRAME) {
        const vec middle = {x, row->tops[x] - 0.42 * keel};
        sdf_copy_to_wall(canvas, box_around(middle, middle, 4));
        sdf_tapered_capsule(canvas, PLANE_GROUND, SDF_CARVE, (spine_point){{x - 5, middle.y}, 2.5},
                            (spine_point){{x + 4, middle.y}, 3.5}, 0);
    }
}

static void pave_island(const tier *row, road_builder *road, int left, int right, bool last) {
    const double steepest = lerp(EASY_SLOPE, HARD_SLOPE, row->canvas->difficulty);
    road->slope = 0;
    road_steer(road, left + LANDING + 4 - road->x, 0, 0);
    while (road->x < right - TAKE_OFF) {
        /* The road levels out as it nears the take-off, to give a run-up. */
        const double limit = fmin(steepest, 0.012 * (right - TAKE_OFF - road->x));
        road_steer(road, 1,
                   clamp((row->level + rise_at(row, road->x + 12) - road->y) / 16, -limit, limit),
                   ROAD_GENTLE_BEND);
    }
    road_steer(road, right - road->x, last ? 0 : LIP_SLOPE, ROAD_GENTLE_BEND);
}

static int gap_after(const tier *row, int shore, int widest) {
    int gap = LEAST_GAP;
    while (gap < widest && land_at(row, shore + gap) == 0) {
        gap++;
    }
    return gap;
}

static void add_course(const tier *row) {
    sdf_canvas *canvas = row->canvas;
    const double falloff = canvas->recipe->values[GEN_FALLOFF];
    const int start = FRAME + (int)(falloff * fmin(0.2 * canvas->height, 0.05 * canvas->width));
    const int end = canvas->width - start;
    const int widest = (int)lerp(LEAST_GAP + 1, 10, canvas->difficulty);
    const int third = (end - start - 2 * widest) / 3;
    const int shortest = min_int(SHORTEST, third);
    road_builder road = {canvas, .y = row->level};
    road_steer(&road, start, 0, 0);
    for (int count = 1, left = start; left < end; count++) {
        int right = left + shortest;
        while (right < left + min_int(LONGEST, third) && land_at(row, right) > 0 &&
               !is_ravine(row, right)) {
            right++;
        }
        const bool last = count >= 3 && end - right < shortest + widest;
        right = last ? end : right;
        pave_island(row, &road, left, right, last);
        add_island(row, left, right);
        if (count == 1) {
            road_set_spawn(canvas, left + 7);
        }
        const bool has_mouth = obstacle_is_due(&road) && shortest == SHORTEST &&
                               end - right > MOUTH_GAP + SHORTEST &&
                               road.y - MOUTH_DROP > FRAME + 2 * SHORE_DEPTH;
        road_offer_checkpoint(canvas, left + LANDING - 2, has_mouth ? 0 : CHECKPOINT_SPACING);
        left = right + (has_mouth ? MOUTH_GAP : gap_after(row, right, widest));
        if (has_mouth) {
            obstacle_lay_mouth(&road);
        } else {
            road_steer(&road, left - right, -LANDING_DROP / (left - right), INFINITY);
        }
    }
    road_steer(&road, canvas->width, 0, INFINITY);
    road_set_finish(canvas, end - TAKE_OFF - 2);
}

static void add_scenery(const tier *row) {
    sdf_canvas *canvas = row->canvas;
    for (int left = FRAME, right; left < canvas->width - FRAME; left = right + LEAST_GAP + 3) {
        const double level = row->level + sdf_random(canvas, -16, 16);
        const double longest = sdf_random(canvas, 24, 130);
        bool clear = true;
        for (right = left; right < canvas->width - FRAME && right - left < longest &&
                           land_at(row, right) > 0.1 && !is_ravine(row, right);
             right++) {
            row->tops[right] = level + 0.15 * rise_at(row, right);
            clear &= row->tops[right] < canvas->height - FRAME &&
                     level - fmin(row->deepest, 0.42 * longest) > canvas->road[right] + 13;
        }
        if (clear && right - left >= 12) {
            add_island(row, left, right);
        }
    }
}

static scree_status shape_islands(sdf_canvas *canvas) {
    double *tops = malloc((size_t)canvas->width * sizeof *tops);
    if (!tops) {
        return status_no_memory();
    }
    canvas->layout.open_floor = true;
    canvas->datum = clamp(0.26 * canvas->height, 26, 140);
    add_course(&(tier){canvas, canvas->datum, canvas->road, fmin(60, canvas->datum - 14)});
    for (int y = (int)canvas->datum + TIER_HEIGHT * 2 / 3; y < canvas->height - 20;
         y += TIER_HEIGHT) {
        add_scenery(&(tier){canvas, y, tops, 36});
    }
    free(tops);
    obstacles_raise(canvas, 0);
    sdf_roughen(canvas, 0.9);
    obstacles_carve(canvas);
    return status_ok();
}

static double rock(const site *at) {
    const double keel = at->over_road < 3 ? smoothstep(-3, -7, at->over_road + 2 * at->wobble) : 1;
    return keel * site_skin(at, smoothstep(0.5, 0, at->up) * (7 + 2 * at->wobble) - 2);
}

/* The wall of a hidden cave lies behind its air, and not just behind the ground. */
static bool is_in_cave(const site *at) {
    return at->wall > fmax(0, at->depth) + 1;
}

static double moss(const site *at) {
    return !is_in_cave(at) *
           site_skin(at, smoothstep(0.1, 0.35, at->country) * smoothstep(0.5, 0.9, at->up) *
                                 (4.5 + at->wobble) -
                             2);
}
static double ice(const site *at) {
    return site_skin(
        at,
        smoothstep(190, 230, at->over_datum) * smoothstep(0.3, 0.8, at->up) * (5 + at->wobble) - 2);
}
static double grass(const site *at) {
    return site_surface(at) * (at->over_datum < 190 && at->wall < 0) *
           smoothstep(-0.5, 0.2, at->patches) * 0.9;
}
static double crystals(const site *at) {
    return site_surface(at) * (at->wall > 2 ? 0.7 : 0.25 * smoothstep(-0.2, -0.5, at->patches));
}

static const layer_rule layer_rules[] = {
    {"moss", moss, LAYER_MATERIAL, 0},
    {"rock", rock, LAYER_MATERIAL, 0},
    {"ice", ice, LAYER_MATERIAL, 0},
    {"grass", grass, LAYER_DECORATION, 0},
    {"crystals", crystals, LAYER_DECORATION, 0},
    {0},
};

const gen_style islands_style = {shape_islands, layer_rules, .has_scree = true};
