#include "terrain/edit/sculpt.h"

#include "base/noise.h"

#include <stdlib.h>

#define LIFT_SHARE 0.035    /* How far one dab lifts, as a share of the radius. */
#define FLATTEN_SHARE 0.3   /* The share of the way to level that one dab goes. */
#define ROUGHEN_SHARE 0.025 /* How far one dab displaces, as a share of the radius. */
#define ROUGHEN_BUMP_SHARE 0.3
#define LEAST_BUMP_TEXELS 2.0
#define SMOOTH_REACH_SHARE 0.3
#define HARD_STEP 100.0   /* A larger difference between two texels is a hard step. */
enum { SMOOTH_TAPS = 3 }; /* The samples on each side of the centre. */

typedef struct work {
    const scree_terrain *terrain;
    const dab *touch;
    brush_mode mode;
    uint64_t seed;
    vec end;
    int first_column;
    struct column {
        double floor, shift; /* In world units. */
    } * columns;
} work;

static box reach_of(const scree_terrain *terrain, const dab *touch) {
    return box_around(touch->centre, touch->centre,
                      touch->radius + BRUSH_RAMP_TEXELS * terrain->texel_size);
}

static double weight_at(const work *job, vec point) {
    return dab_weight(job->touch, vec_distance(point, job->touch->centre));
}

static double disc_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    const work *job = context;
    const double size = job->terrain->texel_size;
    const double distance = vec_distance(point, job->touch->centre);
    const double inside = brush_density((job->touch->radius - distance) / size);
    /* The ramp outside the radius must be written too, or the outline would fall short of it. */
    const double weight = dab_weight(job->touch, distance - BRUSH_RAMP_TEXELS * size);
    return lerp(value, job->mode == BRUSH_FILL ? fmax(value, inside) : fmin(value, 255 - inside),
                weight);
}

scree_status sculpt_disc(scree_terrain *terrain, const dab *touch, brush_mode mode) {
    return dab_apply(terrain, terrain->density, reach_of(terrain, touch), disc_rule,
                     &(work){terrain, touch, .mode = mode});
}

/* Interpolates with a Catmull-Rom spline, which does not blur a ramp that is moved many times as a
 * straight line would. Beside a hard step the spline overshoots, and clamping that would lose part
 * of the move, so there the line is used. */
static double interpolate(const double p[4], double t) {
    if (fmax(fabs(p[2] - p[1]), fmax(fabs(p[1] - p[0]), fabs(p[3] - p[2]))) > HARD_STEP) {
        return lerp(p[1], p[2], t);
    }
    return p[1] + t *
                      (p[2] - p[0] +
                       t * (2 * p[0] - 5 * p[1] + 4 * p[2] - p[3] +
                            t * (3 * (p[1] - p[2]) + p[3] - p[0]))) /
                      2;
}

/* The density that a texel would have if the ground were moved by `shift` texels. */
static double shifted(const grid *density, int x, int y, vec shift) {
    const int left = floor_int(x - shift.x) - 1;
    const int bottom = floor_int(y - shift.y) - 1;
    double rows[4];
    for (int j = 0; j < 4; j++) {
        double texels[4];
        for (int i = 0; i < 4; i++) {
            texels[i] = grid_get(density, left + i, bottom + j);
        }
        rows[j] = interpolate(texels, fraction(-shift.x));
    }
    return interpolate(rows, fraction(-shift.y));
}

static double column_rule(void *context, int x, int y, vec point, double value) {
    const work *job = context;
    const struct column *column = &job->columns[x - job->first_column];
    const double size = job->terrain->texel_size;
    const double rigid = 2 * BRUSH_RAMP_TEXELS * size + fabs(column->shift);
    const double carried =
        smoothstep(rigid + job->touch->radius, rigid, fabs(point.y - column->floor));
    return column->shift == 0
               ? value
               : shifted(job->terrain->density, x, y, (vec){0, column->shift * carried / size});
}

/* Moves the floor of each column by `lift`. If `height` is not NAN, the floor instead moves
 * FLATTEN_SHARE of the way to that height, but no further than `lift`. */
static scree_status move_floor(scree_terrain *terrain, const dab *touch, double lift,
                               double height) {
    const double size = terrain->texel_size;
    box area = reach_of(terrain, touch);
    const rect texels = box_cells(area, size);
    work job = {terrain, touch, .first_column = texels.x0,
                .columns = calloc((size_t)rect_width(texels), sizeof *job.columns)};
    if (!job.columns) {
        return status_no_memory();
    }
    const double range = 3 * touch->radius + 2 * size;
    for (int x = texels.x0; x < texels.x1; x++) {
        vec floor;
        if (dab_pick_floor(terrain, (vec){(x + 0.5) * size, touch->centre.y}, range, &floor)) {
            const double wanted =
                isnan(height) ? lift : clamp((height - floor.y) * FLATTEN_SHARE, -lift, lift);
            job.columns[x - texels.x0] = (struct column){
                floor.y, wanted * dab_weight(touch, fabs(floor.x - touch->centre.x))};
        }
    }
    area.y0 -= range + 2 * BRUSH_RAMP_TEXELS * size;
    area.y1 += range + 2 * BRUSH_RAMP_TEXELS * size;
    const scree_status status = dab_apply(terrain, terrain->density, area, column_rule, &job);
    free(job.columns);
    return status;
}

scree_status sculpt_lift(scree_terrain *terrain, const dab *touch, double direction) {
    return move_floor(terrain, touch, direction * LIFT_SHARE * touch->radius, NAN);
}

scree_status sculpt_flatten(scree_terrain *terrain, const dab *touch, double height) {
    return move_floor(terrain, touch, FLATTEN_SHARE * touch->radius, height);
}

/* Blurring and then restoring the ramp's steepness moves the outline by its curvature, which wears
 * bumps away and leaves straight ground where it is (Merriman, Bence and Osher). */
static double smooth_rule(void *context, int x, int y, vec point, double value) {
    const work *job = context;
    const double weight = weight_at(job, point);
    const double reach = SMOOTH_REACH_SHARE * job->touch->radius / job->terrain->texel_size;
    const int step = max_int(1, (int)(reach / SMOOTH_TAPS));
    const int taps = clamp_int((int)ceil(reach), 1, SMOOTH_TAPS);
    double sum = 0;
    vec moment = {0, 0};
    for (int j = -taps; weight > 0 && j <= taps; j++) {
        for (int i = -taps; i <= taps; i++) {
            const double excess =
                grid_get(job->terrain->density, x + i * step, y + j * step) - 127.5;
            sum += excess;
            moment = vec_along(moment, (vec){i, j}, excess);
        }
    }
    /* The plane that best fits the taps gives the distance to the smoothed outline. */
    const double slope = vec_length(moment) * 3 / (taps * (taps + 1) * step);
    return lerp(value, brush_density(sum / fmax(slope, 1e-6)), weight / 2);
}

scree_status sculpt_smooth(scree_terrain *terrain, const dab *touch) {
    return dab_apply(terrain, terrain->density, reach_of(terrain, touch), smooth_rule,
                     &(work){.terrain = terrain, .touch = touch});
}

static double roughen_rule(void *context, int x, int y, vec point, double value) {
    const work *job = context;
    const double size = job->terrain->texel_size;
    const double amount = weight_at(job, point) * ROUGHEN_SHARE * job->touch->radius / size;
    const vec at = vec_scale(
        point, 1 / fmax(LEAST_BUMP_TEXELS * size, ROUGHEN_BUMP_SHARE * job->touch->radius));
    const vec shift = {noise_at(job->seed, at), noise_at(~job->seed, at)};
    return amount == 0 ? value : shifted(job->terrain->density, x, y, vec_scale(shift, amount));
}

scree_status sculpt_roughen(scree_terrain *terrain, const dab *touch, uint64_t seed) {
    return dab_apply(terrain, terrain->density, reach_of(terrain, touch), roughen_rule,
                     &(work){terrain, touch, .seed = seed});
}

/* How far a point lies over the ramp's line. */
static double over_ramp(const work *job, vec point) {
    const vec along = vec_unit(vec_sub(job->end, job->touch->centre), (vec){1, 0});
    return vec_dot(vec_sub(point, job->touch->centre), vec_perp(along)) * (along.x < 0 ? -1 : 1);
}

/* How far a point lies between the upright ends of the ramp's bank. It is negative outside them. */
static double within_bank(const work *job, double x) {
    const double start = job->touch->centre.x;
    return fmin(x - fmin(start, job->end.x), fmax(start, job->end.x) - x) +
           job->terrain->texel_size;
}

static double clear_over_ramp(const work *job, vec point, double value) {
    const double size = job->terrain->texel_size;
    const vec start = job->touch->centre;
    const double along =
        vec_dot(vec_sub(point, start), vec_unit(vec_sub(job->end, start), (vec){1, 0}));
    const double past_end = fmax(-along, along - vec_distance(start, job->end));
    const double over = over_ramp(job, point);
    const double weight = dab_weight(job->touch, fabs(over) - BRUSH_RAMP_TEXELS * size) *
                          smoothstep(2 * size, size / 2, past_end);
    return lerp(value, fmin(value, brush_density(-over / size)), weight);
}

static double ramp_rule(void *context, int x, int y, vec point, double value) {
    (void)y;
    const work *job = context;
    const double size = job->terrain->texel_size;
    const double under = -over_ramp(job, point);
    /* The bank runs on into the ground that it stands on, so that no seam is left between them. */
    const double over_foot =
        point.y - job->columns[x - job->first_column].floor + 2 * BRUSH_RAMP_TEXELS * size;
    const double depth =
        fmin(fmin(under, within_bank(job, point.x)), fmax(job->touch->radius - under, over_foot));
    const double cleared = clear_over_ramp(job, point, value);
    return lerp(cleared, fmax(cleared, brush_density(depth / size)), job->touch->strength);
}

/* Returns the height of the first ground under the ramp in a column of texels. Over the void of an
 * open floor there is none, and the ramp is a bridge. */
static double foot_of_ramp(const work *job, int x) {
    const scree_terrain *terrain = job->terrain;
    const vec start = job->touch->centre;
    const double share =
        clamp(((x + 0.5) * terrain->texel_size - start.x) / (job->end.x - start.x), 0, 1);
    const int top = floor_int(lerp(start.y, job->end.y, share) / terrain->texel_size - 1);
    for (int y = min_int(top, terrain->density->height - 1); y >= 0; y--) {
        if (grid_get(terrain->density, x, y) >= TERRAIN_SOLID) {
            return y * terrain->texel_size;
        }
    }
    return terrain->layout.open_floor ? INFINITY : 0;
}

scree_status sculpt_ramp(scree_terrain *terrain, const dab *touch, vec end) {
    box area = box_around(touch->centre, end, touch->radius + 4 * terrain->texel_size);
    const rect texels =
        rect_clamp(box_cells(area, terrain->texel_size), grid_bounds(terrain->density));
    work job = {terrain, touch, .end = end, .first_column = texels.x0,
                .columns = calloc((size_t)rect_width(texels), sizeof *job.columns)};
    if (!job.columns) {
        return status_no_memory();
    }
    for (int x = texels.x0; x < texels.x1; x++) {
        const double foot = job.columns[x - texels.x0].floor = foot_of_ramp(&job, x);
        area.y0 = fmin(area.y0, foot - 4 * terrain->texel_size);
    }
    const scree_status status = dab_apply(terrain, terrain->density, area, ramp_rule, &job);
    free(job.columns);
    return status;
}
