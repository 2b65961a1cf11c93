#include "terrain/analysis/clearance.h"

#include "base/os/worker.h"
#include "terrain/field.h"

#include <stdlib.h>
#include <string.h>

/* This is the exact distance transform of Felzenszwalb and Huttenlocher. The sites that distances
 * are measured to are not texels. They are the points where the contour crosses each column, and
 * where it crosses the row being measured. */

enum { HALF = 255 * 18 }; /* The threshold, in the units of `smoothed`. */
enum { KEYS = UINT16_MAX + 1, REFINEMENTS = 5 };

/* One parabola of the lower envelope. Its site is the nearest one from x = rise / gap onwards. */
typedef struct site {
    double x, up, rise, gap;
} site;

typedef struct transform {
    clearance *map;
    uint8_t *rows;        /* Three rows of the density, with a margin at each end. */
    int16_t *smoothed[4]; /* Four rows of the field at the texels' centres, less the threshold. */
    /* For each column, the height of the last crossing of the contour that the sweep met. */
    float *crossings;
    site *sites;
} transform;

/* Where the field crosses the threshold between the middle two of four samples, from 0 to 1. */
static double crossing(double before, double from, double to, double after) {
    const double t = from / (from - to);
    const double bulge =
        t * (1 - t) * ((2 - t) * (before - 2 * from + to) + (1 + t) * (from - 2 * to + after)) / 6;
    return clamp(t + bulge / (to - from), 0, 1);
}

/* Works out one row of the field, less the threshold. Column x is at index x + 2 of `out`. */
static void smooth_row(const transform *job, int y, int16_t *out) {
    const int length = job->map->width + 6;
    const uint8_t *below = job->rows, *row = below + length, *above = row + length;
    y = clamp_int(y, 0, job->map->height - 1);
    grid_read(job->map->terrain->density, (rect){-3, y - 1, length - 3, y + 2}, job->rows, length);
    for (int x = 0; x < length; x++) {
        out[x] = (int16_t)(below[x] + 4 * row[x] + above[x]);
    }
    for (int x = 0; x < length - 2; x++) {
        out[x] = (int16_t)(out[x] + 4 * out[x + 1] + out[x + 2] - HALF);
    }
}

static int16_t to_steps(double texels) {
    /* The value is made positive first, so that adding a half and truncating rounds it. */
    return (int16_t)(min_int(max_int((int)(texels * OFFSET_STEPS + (INT16_MAX + 0.5)), 0),
                             2 * INT16_MAX) -
                     INT16_MAX);
}

/* The first sweep goes upwards. It marks each texel of air, and stores its offset to the crossing
 * below it. A texel of ground next to air stores the offset of the crossing between the two, for
 * the second sweep to read. */
static void sweep_up(transform *job) {
    clearance *map = job->map;
    for (int i = 1; i < 4; i++) {
        smooth_row(job, i - 3, job->smoothed[i]);
    }
    for (int y = 0; y < map->height; y++) {
        worker_give_way();
        int16_t *spare = job->smoothed[0];
        memmove(job->smoothed, job->smoothed + 1, 3 * sizeof spare);
        smooth_row(job, y + 1, job->smoothed[3] = spare);
        const int16_t *below = job->smoothed[1] + 2, *row = job->smoothed[2] + 2;
        for (int x = 0, at = clearance_index(map, 0, y); x < map->width; x++, at++) {
            if ((below[x] < 0) != (row[x] < 0)) {
                job->crossings[x] = (float)(y - 0.5 +
                                            crossing(job->smoothed[0][x + 2], below[x], row[x],
                                                     job->smoothed[3][x + 2]));
            }
            if (row[x] < 0 || below[x] < 0) {
                map->offsets[at].y = to_steps(job->crossings[x] - (y + 0.5));
            }
            if (row[x] >= 0) {
                continue;
            }
            map->distances[at] = 1;
            if (row[x - 1] >= 0 && x > 0) {
                map->offsets[at].x = to_steps(crossing(row[x + 1], row[x], row[x - 1], row[x - 2]));
            }
            if (row[x + 1] >= 0 && x + 1 < map->width) {
                map->offsets[at + 1].x =
                    to_steps(crossing(row[x - 1], row[x], row[x + 1], row[x + 2]));
            }
        }
    }
}

static inline int add_site(site *sites, int count, double x, double up) {
    for (; count > 0; count--) {
        const site *last = &sites[count - 1];
        const double gap = 2 * (x - last->x),
                     rise = (x + last->x) * (x - last->x) + (up + last->up) * (up - last->up);
        if (rise * last->gap > last->rise * gap) {
            sites[count] = (site){x, up, rise, gap};
            return count + 1;
        }
    }
    sites[0] = (site){x, up, -1, 0};
    return 1;
}

/* Measures one run of air in a row, from `left` up to but not including `right`. */
static void measure_run(const transform *job, int y, int left, int right) {
    clearance *map = job->map;
    const int row = clearance_index(map, 0, y);
    const border_offset *ends[] = {&map->offsets[row + left], &map->offsets[row + right]};
    const double left_gap = left == 0 ? 0.5 : fmax(0.01, (double)ends[0]->x / OFFSET_STEPS);
    const double right_gap =
        right == map->width ? 0.5 : fmax(0.01, (double)ends[1]->x / OFFSET_STEPS);
    int count = add_site(job->sites, 0, left - left_gap, 0);
    for (int x = left; x < right; x++) {
        const double down = map->offsets[row + x].y * (1.0 / OFFSET_STEPS),
                     up = job->crossings[x] - (y + 0.5);
        count = add_site(job->sites, count, x, up < -down ? up : down);
    }
    count = add_site(job->sites, count, right - 1 + right_gap, 0);
    for (int x = left, i = 0; x < right; x++) {
        while (i + 1 < count && job->sites[i + 1].rise < x * job->sites[i + 1].gap) {
            i++;
        }
        const vec offset = {job->sites[i].x - x, job->sites[i].up};
        map->offsets[row + x] = (border_offset){to_steps(offset.x), to_steps(offset.y)};
        map->distances[row + x] =
            (uint16_t)clamp_int((int)(vec_length(offset) * DISTANCE_STEPS + 0.5), 1, UINT16_MAX);
    }
    map->air_count += right - left;
}

static void sweep_down(const transform *job) {
    const clearance *map = job->map;
    for (int x = 0; x < map->width; x++) {
        job->crossings[x] = (float)map->height;
    }
    for (int y = map->height - 1; y >= 0; y--) {
        worker_give_way();
        const int row = clearance_index(map, 0, y);
        for (int x = 0, left = 0; x <= map->width; x++) {
            if (map->distances[row + x]) {
                continue;
            }
            if (x > left) {
                measure_run(job, y, left, x);
            }
            if (x < map->width && map->distances[row + x - map->stride]) {
                job->crossings[x] =
                    (float)(y + 0.5 + (double)map->offsets[row + x].y / OFFSET_STEPS);
            }
            left = x + 1;
        }
    }
}

/* Fills in `order` with a counting sort. Returns false when out of memory. */
static bool sort_air(clearance *map) {
    int *starts = calloc(KEYS, sizeof *starts);
    map->order = malloc((size_t)(map->air_count + 1) * sizeof *map->order);
    const bool ok = starts && map->order;
    const int size = ok ? (int)clearance_size(map) : 0;
    for (int i = 0; i < size; i++) {
        worker_give_way_at(i);
        if (map->distances[i]) {
            starts[map->distances[i] - 1]++;
        }
    }
    for (int key = KEYS - 2; ok && key > 0; key--) {
        starts[key] += starts[key + 1];
    }
    for (int i = 0; i < size; i++) {
        worker_give_way_at(i);
        if (map->distances[i]) {
            map->order[starts[map->distances[i]]++] = i;
        }
    }
    free(starts);
    return ok;
}

scree_status clearance_measure(const scree_terrain *terrain, clearance *out) {
    const int width = terrain->density->width;
    const size_t length = (size_t)width + 6;
    *out = (clearance){terrain, width, terrain->density->height, .stride = width + 2};
    out->distances = calloc(clearance_size(out), sizeof *out->distances);
    out->offsets = calloc(clearance_size(out), sizeof *out->offsets);
    int16_t *smoothed = malloc(4 * length * sizeof *smoothed);
    transform job = {out, malloc(3 * length), .crossings = calloc(length, sizeof(float)),
                     .sites = malloc(length * sizeof(site))};
    const bool ok =
        out->distances && out->offsets && smoothed && job.rows && job.crossings && job.sites;
    if (ok) {
        for (size_t i = 0; i < 4; i++) {
            job.smoothed[i] = smoothed + i * length;
        }
        sweep_up(&job);
        sweep_down(&job);
    }
    free(smoothed);
    free(job.rows);
    free(job.crossings);
    free(job.sites);
    return ok && sort_air(out) ? status_ok() : status_no_memory();
}

void clearance_release(clearance *map) {
    free(map->distances);
    free(map->offsets);
    free(map->order);
    *map = (clearance){0};
}

vec clearance_other_border(const clearance *map, int index) {
    const vec own = clearance_border(map, index);
    /* This guess is kept if the gap is only one texel wide. */
    vec furthest = vec_lerp(own, clearance_centre(map, index), 2);
    double greatest = 1;
    for (int direction = 0; direction < 8; direction++) {
        const int next = index + clearance_step(map, direction);
        const vec border = map->distances[next] ? clearance_border(map, next) : own;
        if (vec_distance(border, own) > greatest) {
            greatest = vec_distance(border, own);
            furthest = border;
        }
    }
    return furthest;
}

/* Moves a point onto the contour by Newton's method. Returns false if there is no contour
 * nearby. */
static bool project(const scree_terrain *terrain, vec *point, vec *normal) {
    const double size = terrain->texel_size;
    for (int i = 0; i < 4; i++) {
        const vec gradient = vec_scale(field_gradient(terrain, vec_scale(*point, size)), size);
        const double miss = (FIELD_THRESHOLD - field_sample(terrain, vec_scale(*point, size))) /
                            (vec_length(gradient) + 1e-9);
        *normal = vec_unit(gradient, (vec){0, 1});
        *point = vec_along(*point, *normal, clamp(miss, -1, 1));
        if (fabs(miss) < 0.15) {
            return true;
        }
    }
    return false;
}

vec clearance_refine(const clearance *map, vec point, vec guess) {
    const double slack = 1.0 / OFFSET_STEPS;
    if (guess.x < slack || guess.x > map->width - slack) {
        return (vec){guess.x < slack ? 0 : map->width, point.y};
    }
    if (guess.y < slack || guess.y > map->height - slack) {
        return (vec){point.x, guess.y < slack ? 0 : map->height};
    }
    vec best = guess, normal;
    if (!project(map->terrain, &best, &normal)) {
        return guess;
    }
    double share = 1;
    for (int i = 0; i < REFINEMENTS; i++) {
        const double aside = vec_dot(vec_sub(point, best), vec_perp(normal));
        const double along = share * clamp(aside, -2, 2);
        if (aside * aside < 0.02 * vec_distance(point, best)) {
            break;
        }
        vec tried = vec_along(best, vec_perp(normal), along), tried_normal;
        if (project(map->terrain, &tried, &tried_normal) &&
            vec_distance(point, tried) < vec_distance(point, best)) {
            best = tried;
            normal = tried_normal;
        } else {
            share /= 3;
        }
    }
    return best;
}
