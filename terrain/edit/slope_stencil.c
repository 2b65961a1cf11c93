#include "terrain/edit/slope_stencil.h"

#include "terrain/field.h"

#include <stdlib.h>
#include <string.h>

/* Where the field changes by this much per texel, a surface is near enough to give its slope. */
#define CLEAR_GRADIENT 0.08
#define FULL (36.0 * 255)      /* The field's greatest value, as two splines in turn scale it. */
#define ROUNDING 1e-12         /* This keeps a slope that is exactly on a limit within it. */
#define SOLID_BITS 0x80808080U /* The bit of each of four texels that is set in ground. */
#define NEAR_ENOUGH (0.0002 * FULL) /* A point this near to the threshold is on the surface. */
enum { MOST_REFINEMENTS = 16 };

/* What a texel of the mask is found to be. A deep one is waiting for the slope of its floor. */
enum { BARRED = 0, ALLOWED = 1, DEEP = 2, IN_GROUND = 4 };

/* One vertical line through the field. Positions are in density texels, with each texel's centre at
 * a whole number. */
typedef struct column {
    patch density;
    double least_up, most_up; /* The limits, as the upward part of a surface's normal. */
    double range;             /* How far off a floor may be. */
    int x;                    /* The first of the four columns of texels that shape the line. */
    double across;            /* The line's place between the middle two of those. */
    int row;                  /* The first of the four rows that are in `values` and `slopes`. */
    double values[4], slopes[4];
    int64_t samples;
} column;

static uint32_t texels_in_row(const column *line, int row) {
    uint32_t four;
    memcpy(&four, patch_at(&line->density, line->x, row), sizeof four);
    return four;
}

static inline void load_row(column *line, int index) {
    const uint8_t *at = patch_at(&line->density, line->x, line->row + index);
    const double texels[4] = {at[0], at[1], at[2], at[3]};
    line->values[index] = field_spline(texels, line->across);
    line->slopes[index] = field_spline_slope(texels, line->across);
}

/* Loads the rows that shape the field at `y`, and returns y's place between the middle two. */
static inline double move_to(column *line, double y) {
    const int row = floor_int(y) - 1;
    const int moved = row - line->row;
    line->row = row;
    line->samples++;
    if (moved == 1) {
        for (int i = 0; i < 3; i++) {
            line->values[i] = line->values[i + 1];
            line->slopes[i] = line->slopes[i + 1];
        }
        load_row(line, 3);
    } else if (moved == -1) {
        for (int i = 3; i > 0; i--) {
            line->values[i] = line->values[i - 1];
            line->slopes[i] = line->slopes[i - 1];
        }
        load_row(line, 0);
    } else if (moved != 0) {
        for (int i = 0; i < 4; i++) {
            load_row(line, i);
        }
    }
    return y - (row + 1);
}

static inline bool is_ground(const column *line, double along) {
    return field_spline(line->values, along) >= FIELD_THRESHOLD * FULL;
}

static inline vec gradient(const column *line, double along) {
    return (vec){field_spline(line->slopes, along), field_spline_slope(line->values, along)};
}

static inline bool is_within_limits(const column *line, vec inwards) {
    const double length = vec_length(inwards);
    return length > 0
               ? -inwards.y >= line->least_up * length && -inwards.y <= line->most_up * length
               : line->most_up >= 1;
}

static inline double excess_at(column *line, double y) {
    const double along = move_to(line, y);
    return field_spline(line->values, along) - FIELD_THRESHOLD * FULL;
}

/* Finds the surface between two points on either side of it, by false position. */
static double find_crossing(column *line, double before, double past) {
    double past_excess = excess_at(line, past);
    double before_excess = excess_at(line, before);
    double y = past;
    for (int i = 0; i < MOST_REFINEMENTS && before_excess != past_excess; i++) {
        y = lerp(before, past, clamp(before_excess / (before_excess - past_excess), 0, 1));
        const double excess = excess_at(line, y);
        if (fabs(excess) < NEAR_ENOUGH) {
            break;
        }
        if ((excess >= 0) == (before_excess >= 0)) {
            before = y;
            before_excess = excess;
        } else {
            past = y;
            past_excess = excess;
        }
    }
    return y;
}

/* Follows the line from `y`, up out of the ground or down through the air, to a floor. `step` is
 * the distance to the first point that is tried. Returns NAN if there is no floor in range. */
static double find_floor(column *line, double y, bool ground, double step) {
    const int direction = ground ? 1 : -1;
    const uint32_t same_side = ground ? SOLID_BITS : 0;
    const double end = y + direction * line->range;
    double past = y + direction * step;
    while (is_ground(line, move_to(line, past)) == ground) {
        /* The field cannot cross the threshold where all of its texels are on one side. */
        int clear = 0;
        const int first = line->row + (ground ? 0 : 3);
        const int most = (int)((end - past) * direction) + 4;
        while (clear < most &&
               (texels_in_row(line, first + clear * direction) & SOLID_BITS) == same_side) {
            clear++;
        }
        y = past + direction * max_int(0, clear - 4);
        if ((end - y) * direction <= 0) {
            return NAN;
        }
        past = y + direction * (clear >= 4 ? 0.5 : 1.0);
    }
    return find_crossing(line, y, past);
}

static double position_of(int mask_texel, double step) {
    return (mask_texel + 0.5) * step - 0.5;
}

/* Judges each texel from `first` up to `end` by the field at its own centre. */
static void judge_texels(column *line, int first, int end, double step, uint8_t *found) {
    int alike_to = floor_int(position_of(first, step)) - 1;
    int alike = 0; /* How many rows below `alike_to` have the texels in `four`. */
    uint32_t four = 0;
    for (int i = first; i < end; i++) {
        const double y = position_of(i, step);
        for (; alike_to < floor_int(y) + 3; alike_to++) {
            const uint32_t next = texels_in_row(line, alike_to);
            alike = next == four ? alike + 1 : 1;
            four = next;
        }
        if (alike >= 4 && four == (four & 0xFF) * 0x01010101U) {
            found[i - first] = four & SOLID_BITS ? DEEP | IN_GROUND : DEEP;
            continue;
        }
        const double along = move_to(line, y);
        const vec inwards = gradient(line, along);
        const bool near =
            vec_dot(inwards, inwards) >= CLEAR_GRADIENT * FULL * CLEAR_GRADIENT * FULL;
        found[i - first] = (uint8_t)((near ? is_within_limits(line, inwards) : DEEP) |
                                     (is_ground(line, along) ? IN_GROUND : 0));
    }
}

/* Fills in one column of the stencil, by runs of texels that are all in the ground or the air. */
static void mark_column(column *line, rect area, double step, uint8_t *found, patch *allowed) {
    judge_texels(line, area.y0, area.y1, step, found);
    for (int first = area.y0, end; first < area.y1; first = end) {
        const int side = found[first - area.y0] & IN_GROUND;
        int kinds = 0;
        for (end = first; end < area.y1 && (found[end - area.y0] & IN_GROUND) == side; end++) {
            kinds |= found[end - area.y0];
        }
        double floor = kinds & DEEP
                           ? find_floor(line, position_of(side ? end - 1 : first, step), side, step)
                           : NAN;
        if (!isnan(floor) && !is_within_limits(line, gradient(line, move_to(line, floor)))) {
            floor = NAN;
        }
        for (int y = first; y < end; y++) {
            const int kind = found[y - area.y0];
            *patch_at(allowed, area.x0, y) =
                kind & DEEP ? fabs(position_of(y, step) - floor) <= line->range : kind & ALLOWED;
        }
    }
}

static void mark_columns(column *line, vec centre, double radius, double step, uint8_t *found,
                         patch *allowed) {
    const rect area = allowed->area;
    for (int x = area.x0; x < area.x1; x++) {
        const double aside = x + 0.5 - centre.x;
        const double half = sqrt(fmax(0, radius * radius - aside * aside));
        const rect chord = {x, max_int(area.y0, floor_int(centre.y - half)), x + 1,
                            min_int(area.y1, floor_int(centre.y + half) + 1)};
        line->x = floor_int(position_of(x, step)) - 1;
        line->across = position_of(x, step) - (line->x + 1);
        line->row = line->density.area.y1; /* No rows are loaded yet. */
        if (!rect_empty(chord)) {
            mark_column(line, chord, step, found, allowed);
        }
    }
}

scree_status slope_stencil_create(const scree_terrain *terrain, const layer *painted,
                                  const dab *touch, double least_slope, double most_slope,
                                  slope_stencil *out) {
    const double step = 1.0 / painted->detail;
    const double size = terrain->texel_size * step;
    const rect area =
        rect_intersect(box_cells(box_around(touch->centre, touch->centre, touch->radius), size),
                       grid_bounds(painted->mask));
    *out = (slope_stencil){0};
    if (rect_empty(area)) {
        return status_ok();
    }
    column line = {.least_up = cos(radians(fmin(most_slope, 180))) - ROUNDING,
                   .most_up = cos(radians(fmax(least_slope, 0))) + ROUNDING,
                   .range = 2 * touch->radius / terrain->texel_size + 2};
    rect source = rect_grow(rect_blocks(area, painted->detail), FIELD_REACH);
    source.y0 -= (int)line.range + 2 * FIELD_REACH;
    source.y1 += (int)line.range + 2 * FIELD_REACH;
    TRY(patch_read(terrain->density, source, &line.density));
    uint8_t *found = calloc((size_t)rect_height(area), 1);
    const scree_status status = found ? patch_create(area, &out->allowed) : status_no_memory();
    if (!status.code) {
        mark_columns(&line, vec_scale(touch->centre, 1 / size), touch->radius / size, step, found,
                     &out->allowed);
    }
    out->samples = line.samples;
    free(found);
    free(line.density.texels);
    return status;
}
