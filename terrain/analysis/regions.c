#include "terrain/analysis/regions.h"

#include "base/os/worker.h"

#include <stdlib.h>

/* A basin is the air round one peak of clearance, and a saddle is where two basins meet. The two
 * merge if the saddle has over MERGING_SHARE of the lower peak's clearance, if that peak is less
 * than LEAST_RISE texels above the saddle, or if it is under LEAST_PEAK texels. */
#define MERGING_SHARE 0.8
#define LEAST_RISE 2.0 /* One texel of noise on each wall can make a rise this large. */
#define LEAST_PEAK 2.0

/* How much more clearance a true saddle may have than the texel centres beside it. */
#define OFF_RIDGE 0.5

enum {
    PEAK_REACH = 2,
    PEAK_BORDERS = (2 * PEAK_REACH + 1) * (2 * PEAK_REACH + 1),
    PEAK_STEPS = 24
};

/* Basins are numbered from 1 as the flood meets their peaks, so a lower number means a higher
 * peak. */
typedef struct basin {
    int parent, peak, region;
} basin;

typedef struct flood {
    const clearance *map;
    int32_t *labels;
    ARRAY(basin) basins;
} flood;

static int root_of(const flood *job, int label) {
    basin *basins = job->basins.items;
    while (basins[label].parent != label) {
        label = basins[label].parent = basins[basins[label].parent].parent;
    }
    return label;
}

static void meet(const flood *job, int a, int b, double saddle) {
    a = root_of(job, a);
    b = root_of(job, b);
    basin *lower = &job->basins.items[max_int(a, b)];
    const double peak = clearance_at(job->map, lower->peak);
    if (saddle > MERGING_SHARE * peak || peak - saddle < LEAST_RISE || peak < LEAST_PEAK) {
        lower->parent = min_int(a, b);
    }
}

/* Handles the common case quickly. If all of a texel's labelled neighbours have the same label, and
 * one of them shares a side with it, returns that label. Otherwise returns 0. */
static int only_label(const int32_t *here, int stride) {
    const int sides = here[-1] | here[1] | here[-stride] | here[stride];
    const int around[] = {here[-1],          here[1],           here[-stride],    here[stride],
                          here[-stride - 1], here[-stride + 1], here[stride - 1], here[stride + 1]};
    int others = 0;
    for (int i = 0; i < 8; i++) {
        others |= (around[i] != 0) & (around[i] != sides);
    }
    return others ? 0 : sides;
}

/* Gives a texel the label of the neighbour towards which the clearance rises most steeply, or
 * starts a new basin. Air that touches only at a corner is not joined. Returns false when out of
 * memory. */
static bool flood_texel(flood *job, int at, const int steps[9]) {
    job->labels[at] = only_label(job->labels + at, job->map->stride);
    if (job->labels[at]) {
        return true;
    }
    const uint16_t *distances = job->map->distances;
    int met[8], count = 0, label = 0, steepest = -1;
    for (int i = 0; i < 8; i++) {
        const int next = at + steps[i], other = job->labels[next];
        const int slope = (distances[next] - distances[at]) * (i % 2 ? 5 : 7);
        if (other && (i % 2 == 0 || distances[at + steps[i - 1]] || distances[at + steps[i + 1]])) {
            if (count == 0 || met[count - 1] != other) {
                met[count++] = other;
            }
            if (slope > steepest) {
                steepest = slope;
                label = other;
            }
        }
    }
    for (int i = 1; i < count; i++) {
        for (int j = 0; j < i; j++) {
            meet(job, met[i], met[j], clearance_at(job->map, at) + OFF_RIDGE);
        }
    }
    job->labels[at] = label ? root_of(job, label) : job->basins.count;
    return label || ARRAY_PUSH(job->basins, (basin){job->labels[at], at, NO_REGION});
}

static double nearest_of(const clearance *map, vec point, const vec *borders, int count) {
    double least = fmin(fmin(point.x, map->width - point.x), fmin(point.y, map->height - point.y));
    for (int i = 0; i < count; i++) {
        const double distance = vec_distance(point, borders[i]);
        least = distance < least ? distance : least;
    }
    return least;
}

/* The centre of the largest disc usually lies between texel centres, so it is found by trying ever
 * smaller steps in changing directions. */
static air_region measure_peak(const clearance *map, int peak) {
    const vec start = clearance_centre(map, peak);
    vec borders[PEAK_BORDERS];
    int count = 0;
    for (int y = -PEAK_REACH; y <= PEAK_REACH; y++) {
        for (int x = -PEAK_REACH; x <= PEAK_REACH; x++) {
            const int at = clearance_index_at(map, vec_add(start, (vec){x, y}));
            if (map->distances[at]) {
                borders[count++] = clearance_refine(map, start, clearance_border(map, at));
            }
        }
    }
    vec best = start;
    double radius = nearest_of(map, best, borders, count), step = 0.5;
    for (int i = 0; i < PEAK_STEPS; i++) {
        const vec tried = vec_along(best, vec_from_angle(2.4 * i), step);
        const double reached = nearest_of(map, tried, borders, count);
        if (reached > radius && vec_distance(tried, start) < 0.8) {
            best = tried;
            radius = reached;
        }
        step *= 0.92;
    }
    return (air_region){vec_scale(best, map->terrain->texel_size),
                        .radius = radius * map->terrain->texel_size};
}

static bool list_regions(flood *job, regions *out) {
    for (int i = 1; i < job->basins.count; i++) {
        worker_give_way();
        basin *each = &job->basins.items[i];
        if (each->parent != i) {
            each->region = job->basins.items[each->parent].region;
        } else if (clearance_at(job->map, each->peak) >= LEAST_PEAK) {
            each->region = out->list.count;
            if (!ARRAY_PUSH(out->list, measure_peak(job->map, each->peak))) {
                return false;
            }
        }
    }
    for (size_t i = 0; i < clearance_size(job->map); i++) {
        worker_give_way_at(i);
        out->labels[i] = job->basins.items[out->labels[i]].region;
    }
    return true;
}

scree_status regions_find(const clearance *map, regions *out) {
    *out = (regions){.labels = calloc(clearance_size(map), sizeof *out->labels)};
    flood job = {map, .labels = out->labels};
    int steps[9];
    for (int i = 0; i < 9; i++) {
        steps[i] = clearance_step(map, i);
    }
    bool ok = out->labels && ARRAY_PUSH(job.basins, (basin){0, 0, NO_REGION});
    for (int i = 0; ok && i < map->air_count; i++) {
        worker_give_way_at(i);
        ok = flood_texel(&job, map->order[i], steps);
    }
    ok = ok && list_regions(&job, out);
    free(job.basins.items);
    return ok ? status_ok() : status_no_memory();
}
