#include "render/water_sheet.h"

#include "base/noise.h"
#include "terrain/field.h"
#include "terrain/flow/water_view.h"

#define SKIRT_TEXELS 0.6 /* The water runs this far into a floor or a ceiling. */
#define LEAST_OPACITY 0.42
#define MOST_OPACITY 0.88
#define HALF_DEPTH 130.0 /* At this depth the opacity is half way between those. */
#define FOAM_SPEED 700.0
#define MOST_FOAM 0.8
#define FOAM_DEPTH 26.0
#define FALL_OPACITY 0.6
#define FALL_SPEED 520.0 /* The streaks run down at this speed. */
#define STREAK ((vec){13, 70})
/* A fall with less radius than this would break up between the cells. */
#define LEAST_FALL_CELLS 0.62
#define SPRITE_TINT 0.75F
enum { MOST_SPANS = 32, WINDOW = 4 };

typedef struct painting {
    light_sheet *sheet;
    const scree_terrain *terrain;
    double seconds;
    bool is_over_ground;
    /* The spans of four neighbouring columns, each in the place given by its number. */
    struct column {
        int number, count;
        water_span spans[MOST_SPANS];
    } columns[WINDOW];
} painting;

static const struct column *column_at(painting *job, int number) {
    struct column *held = &job->columns[floor_mod(number, WINDOW)];
    if (held->number != number) {
        const double size = job->sheet->cell_size, margin = 2 * job->terrain->texel_size;
        held->number = number;
        held->count =
            water_list_spans(job->terrain, number, job->sheet->cells.y0 * size - margin,
                             job->sheet->cells.y1 * size + margin, held->spans, MOST_SPANS);
    }
    return held;
}

static double wet_top(const water_span *span) {
    return fmin(span->level, span->ceiling);
}

/* Whether water reaches a lower neighbour down a slope, and not by falling. */
static bool runs_on(const water_span *from, const water_span *to, double texel_size) {
    return wet_top(to) > from->floor - water_least_fall(texel_size, wet_top(from) - from->floor);
}

/* Returns the span of a column that carries on the surface of `own`, or NULL. */
static const water_span *continuation(painting *job, const water_span *own, int number) {
    const struct column *next = column_at(job, number);
    const double size = job->terrain->texel_size;
    const water_span *found = NULL;
    for (const water_span *each = next->spans; each < next->spans + next->count; each++) {
        if (each->floor < own->ceiling && own->floor < each->ceiling && runs_on(own, each, size) &&
            runs_on(each, own, size) && (!found || found->is_falling != own->is_falling)) {
            found = each;
        }
    }
    return found;
}

/* The water on one upright line. */
typedef struct slice {
    double bottom, top, level, slope, speed, foam;
    /* The slope of the underside, and whether that is open to the air. */
    double bottom_slope;
    bool is_falling;
    bool is_skirt; /* It is painted only where there is ground. */
} slice;

/* A span that is full has no surface, so its level says nothing about that of a neighbour. */
static double level_beside(const water_span *own, const water_span *other, double otherwise) {
    return other && (other->level < other->ceiling || own->level >= own->ceiling) ? other->level
                                                                                  : otherwise;
}

/* Falling water has a surface all round, which closes where it has no neighbour. */
static slice slice_falling(const water_span *own, const water_span *next, double share,
                           double size) {
    const double half = (own->level - own->floor) / 2;
    const double rise = next ? wet_top(next) - wet_top(own) : -half * share;
    const double lift = next ? next->floor - own->floor : half * share;
    return (slice){own->floor + lift * share,   INFINITY,
                   wet_top(own) + rise * share, rise / size,
                   .bottom_slope = lift / size, .is_falling = true};
}

/* Cuts the water of a span at `share` of the way towards the next column on one side. */
static slice slice_towards(painting *job, const water_span *own, int number, int side,
                           double share) {
    const double size = job->terrain->texel_size,
                 skirt =
                     job->is_over_ground ? 0 : fmax(SKIRT_TEXELS * size, job->sheet->cell_size / 2);
    const water_span *next = continuation(job, own, number + side);
    if (own->is_falling || (next && next->is_falling)) {
        return slice_falling(own, next, share, size);
    }
    slice cut = {own->floor - skirt, own->ceiling + skirt, own->level, .speed = own->speed,
                 .foam = own->foam};
    const vec beside = {(number + side + 0.5) * size, wet_top(own)};
    if (next) {
        const double ahead = level_beside(own, next, own->level);
        const double levels[4] = {
            level_beside(own, continuation(job, own, number - side), own->level), own->level, ahead,
            level_beside(next, continuation(job, next, number + 2 * side), ahead)};
        /* A film on a slope keeps to its columns, because smoothing would sink it into the
         * ground. */
        const double smoothing =
            clamp((fmin(own->level - own->floor, ahead - next->floor)) / (size / 2), 0, 1);
        cut = (slice){
            fmin(own->floor, next->floor) - skirt,
            fmax(own->ceiling, next->ceiling) + skirt,
            lerp(lerp(own->level, ahead, share), field_spline(levels, share) / 6, smoothing),
            (ahead - own->level) / size,
            lerp(own->speed, next->speed, share),
            .foam = lerp(own->foam, next->foam, share)};
        if (job->is_over_ground) {
            /* Water that is thinner than a cell would fall between two of them. */
            cut.bottom =
                fmin(lerp(own->floor, next->floor, share), cut.level - job->sheet->cell_size);
            cut.top = lerp(own->ceiling, next->ceiling, share);
        }
    } else if (beside.x > 0 && beside.x < terrain_bounds(job->terrain).x1 &&
               !field_is_ground(job->terrain, beside)) {
        /* With no shore to meet, the water curves down to its floor. */
        const double drop = wet_top(own) - cut.bottom;
        cut.level = wet_top(own) - drop * share * share;
        cut.slope = 2 * drop * share / size;
    }
    return cut;
}

static uint8_t to_byte(double share) {
    return (uint8_t)(255 * clamp(share, 0, 1) + 0.5);
}

/* `inside` is the distance inside the surface, in cells. Where two waters meet, the cell takes the
 * look of the one that it is further inside. */
static void paint_cell(uint8_t *cell, double inside, double opacity, double foam) {
    const uint8_t edge = to_byte(0.5 + inside / (2 * WATER_EDGE_CELLS));
    if (edge > cell[3]) {
        cell[0] = to_byte(opacity);
        cell[2] = to_byte(foam);
        cell[3] = edge;
    }
}

static void paint_slice(const painting *job, int x, slice cut) {
    light_sheet *sheet = job->sheet;
    const double size = sheet->cell_size, flatness = 1 / sqrt(1 + cut.slope * cut.slope);
    const double top = fmin(cut.top, cut.level + WATER_EDGE_CELLS * size / flatness);
    const double churn =
        fmax(MOST_FOAM * cut.foam, smoothstep(0.2, 1, fabs(cut.speed) / FOAM_SPEED));
    const double underside = 1 / sqrt(1 + cut.bottom_slope * cut.bottom_slope);
    const double bottom = cut.bottom - (cut.is_falling ? WATER_EDGE_CELLS * size / underside : 0);
    const int last = min_int(floor_int(top / size + 0.5), sheet->cells.y1 - 1);
    for (int y = max_int(floor_int(bottom / size), sheet->cells.y0); y <= last; y++) {
        const double depth = cut.level - (y + 0.5) * size, under = depth > 0 ? depth : 0;
        if (cut.is_skirt &&
            !field_is_ground(job->terrain, vec_scale((vec){x + 0.5, y + 0.5}, size))) {
            continue;
        }
        const double to_ground =
            cut.is_falling        ? ((y + 0.5) * size - cut.bottom) * underside
            : job->is_over_ground ? fmin((y + 0.5) * size - cut.bottom, cut.top - (y + 0.5) * size)
                                  : INFINITY;
        paint_cell(light_sheet_at(sheet, x, y), fmin(depth * flatness, to_ground) / size,
                   lerp(LEAST_OPACITY, MOST_OPACITY, under / (under + HALF_DEPTH)),
                   churn * (1 - under / FOAM_DEPTH));
    }
}

/* A cell that is wider than a texel may lie in a steep shore, and yet be next to no wet column. The
 * water of the cells beside it must run on into it, or the surface would stop short of the
 * shore. */
static void paint_shore(painting *job, int x) {
    const double size = job->sheet->cell_size;
    for (int side = -1; side <= 1; side += 2) {
        const struct column *own =
            column_at(job, floor_int((x + side + 0.5) * size / job->terrain->texel_size));
        for (const water_span *span = own->spans; span < own->spans + own->count; span++) {
            if (!span->is_falling &&
                field_is_ground(job->terrain, (vec){(x + 0.5) * size, wet_top(span)})) {
                paint_slice(job, x,
                            (slice){span->floor, span->ceiling, span->level, .is_skirt = true});
            }
        }
    }
}

static void paint_column(painting *job, int x) {
    const double at = (x + 0.5) * job->sheet->cell_size / job->terrain->texel_size - 0.5;
    const int left = floor_int(at);
    for (int side = 1; side >= -1; side -= 2) {
        const int number = side > 0 ? left : left + 1;
        const struct column *own = column_at(job, number);
        for (const water_span *span = own->spans; span < own->spans + own->count; span++) {
            /* The column on the left has already painted the spans that it carries on into. */
            const water_span *other = side < 0 ? continuation(job, span, left) : NULL;
            if (!other || continuation(job, other, number) != span) {
                paint_slice(job, x, slice_towards(job, span, number, side, fabs(at - number)));
            }
        }
    }
}

static void paint_fall(void *context, const water_fall *fall) {
    const painting *job = context;
    light_sheet *sheet = job->sheet;
    const double size = sheet->cell_size, radius = fmax(fall->width / 2, LEAST_FALL_CELLS * size);
    const rect cells = rect_intersect(
        box_cells(box_around(fall->from, fall->to, 1.3 * radius + WATER_EDGE_CELLS * size), size),
        sheet->cells);
    for (int y = cells.y0; y < cells.y1; y++) {
        for (int x = cells.x0; x < cells.x1; x++) {
            const vec centre = vec_scale((vec){x + 0.5, y + 0.5}, size);
            const double inside = radius - segment_distance(centre, fall->from, fall->to);
            if (inside > -WATER_EDGE_CELLS * size - 0.3 * radius) {
                const double streak =
                    noise_at(0, (vec){centre.x / STREAK.x,
                                      (centre.y + job->seconds * FALL_SPEED) / STREAK.y});
                /* A trickle is drawn wider than it is, and fainter to make up for that. */
                const double thinness = sqrt(fmin(1, fall->width / (2 * radius)));
                paint_cell(light_sheet_at(sheet, x, y),
                           (inside + fmin(0.3 * radius, 0.5 * size) * streak) / size,
                           FALL_OPACITY * thinness, (0.4 + 0.7 * streak) * thinness);
            }
        }
    }
}

static void paint_light(light_sheet *sheet, const lighting *lighting) {
    for (int y = sheet->cells.y0; y < sheet->cells.y1; y++) {
        for (int x = sheet->cells.x0; x < sheet->cells.x1; x++) {
            uint8_t *cell = light_sheet_at(sheet, x, y);
            cell[1] = 255;
            if (cell[3] && lighting->is_dim) {
                cell[1] = to_byte(
                    lighting_at(lighting, vec_scale((vec){x + 0.5, y + 0.5}, sheet->cell_size)).g);
            }
        }
    }
}

scree_status water_sheet_update(light_sheet *sheet, const scree_terrain *terrain,
                                const lighting *lighting, const viewport *view, double seconds,
                                bool is_over_ground) {
    const box area = viewport_bounds(view);
    const double size = light_cast_cell_size(terrain, viewport_units_per_pixel(view));
    const box near = box_grow(area, 3 * (size + terrain->texel_size));
    /* The sheet has a dry ring round the water. */
    const double margin = (WATER_EDGE_CELLS + 1) * size + 2 * terrain->texel_size;
    box found;
    const rect wet = water_find_in(terrain, near, &found)
                         ? rect_intersect(box_cells(box_grow(found, margin), size),
                                          rect_grow(box_cells(area, size), 1))
                         : (rect){0};
    if (rect_empty(wet)) {
        light_sheet_clear(sheet);
        return status_ok();
    }
    if (!light_sheet_begin(sheet, size, wet)) {
        return status_no_memory();
    }
    painting job = {sheet, terrain, .seconds = seconds, is_over_ground};
    for (int i = 0; i < WINDOW; i++) {
        job.columns[i].number = INT32_MIN;
    }
    for (int x = sheet->cells.x0; x < sheet->cells.x1; x++) {
        paint_column(&job, x);
        if (size > terrain->texel_size && !is_over_ground) {
            paint_shore(&job, x);
        }
    }
    water_visit_falls(terrain, near, paint_fall, &job);
    paint_light(sheet, lighting);
    light_sheet_finish(sheet);
    return status_ok();
}

colour water_sheet_tint(const light_sheet *sheet, const theme *theme, vec point) {
    const colour found = light_sheet_sample(sheet, point);
    return colour_mix((colour){1, 1, 1, 1}, theme->shallow_water, SPRITE_TINT * found.r * found.a);
}
