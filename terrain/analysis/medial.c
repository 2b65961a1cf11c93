#include "terrain/analysis/medial.h"

#include "base/os/worker.h"

#include <stdlib.h>

/* An anchor's two border points must be further apart than LEAST_SPREAD texels plus
 * LEAST_SPREAD_SHARE times its clearance. */
#define LEAST_SPREAD 3.0
#define LEAST_SPREAD_SHARE 1.25

#define SAME_BORDER 1.5 /* Border points within this many texels of each other count as one. */
#define MOST_SHIFT 0.75

/* The states of a texel. The lowest bit is set until the texel is peeled away. */
enum { GONE = 0, UNTRIED = 1, KEPT = 3, ANCHOR = 5, KEPT_BIT = 2 };

typedef struct thinning {
    const clearance *map;
    uint8_t *states;
    int steps[8];
    /* For each pattern of neighbours, whether the middle texel can go without changing what is
     * connected. */
    bool simple[256];
    ARRAY(int) pending;
} thinning;

/* A texel is simple, and so can be removed, if Yokoi's connectivity number for its neighbours is
 * 1. */
static bool is_simple(unsigned pattern) {
    const unsigned gone = ~(pattern | pattern << 8);
    int number = 0;
    for (int i = 0; i < 8; i += 2) {
        number += (gone >> i & 1) && (gone >> i & 7) != 7;
    }
    return number == 1;
}

/* Returns one bit for each neighbour that has not been peeled. KEPT_BIT is set in the byte above
 * those if any neighbour is KEPT. */
static inline unsigned look_around(const thinning *job, int at) {
    const uint8_t *here = job->states + at, *above = here + job->map->stride,
                  *below = here - job->map->stride;
    const unsigned around[] = {here[1],  above[1],  above[0], above[-1],
                               here[-1], below[-1], below[0], below[1]};
    unsigned pattern = 0, any = 0;
    for (int i = 0; i < 8; i++) {
        pattern |= (around[i] & 1) << i;
        any |= around[i];
    }
    return pattern | (any & KEPT_BIT) << 8;
}

static unsigned pattern_at(const thinning *job, int at) {
    return look_around(job, at) & 255;
}

static void mark_anchors(const thinning *job) {
    const clearance *map = job->map;
    const int end = (int)clearance_size(map) - map->stride;
    for (int at = end - 1; at >= map->stride; at--) {
        worker_give_way_at(at);
        if (!map->distances[at]) {
            continue;
        }
        job->states[at] = UNTRIED;
        for (int up = 0; up < 2; up++) {
            const int next = at + (up ? map->stride : 1);
            const int across = map->offsets[next].x - map->offsets[at].x + (up ? 0 : OFFSET_STEPS);
            const int along = map->offsets[next].y - map->offsets[at].y + (up ? OFFSET_STEPS : 0);
            const bool far = abs(across) + abs(along) > (int)(LEAST_SPREAD * OFFSET_STEPS);
            if (far && map->distances[next] &&
                vec_length((vec){across, along}) >
                    OFFSET_STEPS * (LEAST_SPREAD + LEAST_SPREAD_SHARE * clearance_at(map, at))) {
                job->states[map->distances[next] > map->distances[at] ? next : at] = ANCHOR;
            }
        }
    }
}

/* Removes a texel if it is simple. That may free neighbours that had to be kept before, so they are
 * tried again. Returns false when out of memory. */
static bool peel(thinning *job, int at) {
    for (;;) {
        if (job->states[at] == UNTRIED) {
            const unsigned seen = look_around(job, at);
            job->states[at] = job->simple[seen & 255] ? GONE : KEPT;
            for (int i = 0; seen > 255 && job->states[at] == GONE && i < 8; i++) {
                const int next = at + job->steps[i];
                if (job->states[next] == KEPT) {
                    job->states[next] = UNTRIED;
                    if (!ARRAY_PUSH(job->pending, next)) {
                        return false;
                    }
                }
            }
        }
        if (job->pending.count == 0) {
            return true;
        }
        at = job->pending.items[--job->pending.count];
    }
}

/* Lists the distinct border points that are nearest to a texel and its neighbours. They are refined
 * onto the true contour and sorted nearest first. Returns their number. */
static int gather_borders(const clearance *map, int at, vec borders[9]) {
    const vec centre = clearance_centre(map, at);
    vec tried[9];
    int count = 0;
    for (int i = -1; i < 8; i++) {
        const int next = i < 0 ? at : at + clearance_step(map, i);
        tried[count] = clearance_border(map, next);
        bool wanted = i < 0 || map->distances[next];
        for (int j = 0; wanted && j < count; j++) {
            wanted = vec_distance(tried[count], tried[j]) > SAME_BORDER;
        }
        if (wanted) {
            const vec border = clearance_refine(map, centre, tried[count]);
            int place = count++;
            for (; place > 0 &&
                   vec_distance(centre, borders[place - 1]) > vec_distance(centre, border);
                 place--) {
                borders[place] = borders[place - 1];
            }
            borders[place] = border;
        }
    }
    return count;
}

/* Makes the node for a texel. It is moved off the texel's centre, to where its two nearest walls
 * are equally far away. */
static graph_node node_at(const clearance *map, int at) {
    vec borders[9], point = clearance_centre(map, at);
    const int count = gather_borders(map, at, borders);
    for (int i = 1; i < count; i++) {
        const vec across = vec_unit(vec_sub(borders[i], borders[0]), (vec){0, 0});
        const double shift = vec_dot(vec_sub(vec_lerp(borders[0], borders[i], 0.5), point), across);
        if (vec_distance(borders[0], borders[i]) > LEAST_SPREAD + 0.2 * clearance_at(map, at)) {
            point = vec_along(point, across, fmin(shift, MOST_SHIFT));
            break;
        }
    }
    double radius = INFINITY;
    for (int i = 0; i < count; i++) {
        radius = fmin(radius, vec_distance(point, borders[i]));
    }
    return (graph_node){vec_scale(point, map->terrain->texel_size),
                        radius * map->terrain->texel_size};
}

/* Turns the texels that remain into nodes and edges. `nodes` is scratch space for the node index of
 * each texel in the last two rows. */
static bool connect(const thinning *job, int *nodes, graph *out) {
    const int ring = 2 * job->map->stride, end = (int)clearance_size(job->map);
    for (int at = 0; at < end; at++) {
        worker_give_way_at(at);
        if (job->states[at] == GONE) {
            continue;
        }
        const unsigned pattern = pattern_at(job, at);
        /* Anchors can form a line two texels thick, so thin that to one. */
        if (job->simple[pattern] && __builtin_popcount(pattern) > 2) {
            job->states[at] = GONE;
        }
    }
    for (int at = 0; at < end; at++) {
        worker_give_way_at(at);
        if (job->states[at] == GONE) {
            continue;
        }
        const unsigned pattern = pattern_at(job, at) * 257;
        nodes[at % ring] = out->nodes.count;
        for (int i = 4; i < 8; i++) {
            /* A diagonal neighbour is joined only if there is no way to it through a side
             * neighbour. */
            const bool joined = i % 2 ? (pattern >> (i - 1) & 7) == 2 : (pattern >> i & 1) == 1;
            if (joined &&
                !ARRAY_PUSH(out->edges, (graph_edge){.from = nodes[(at + job->steps[i]) % ring],
                                                     .to = out->nodes.count})) {
                return false;
            }
        }
        if (!ARRAY_PUSH(out->nodes, node_at(job->map, at))) {
            return false;
        }
    }
    return true;
}

scree_status medial_trace(const clearance *map, graph *out) {
    thinning job = {map, .states = calloc(clearance_size(map), 1)};
    int *nodes = calloc(2 * (size_t)map->stride, sizeof *nodes);
    for (unsigned i = 0; i < 256; i++) {
        job.simple[i] = is_simple(i);
        job.steps[i % 8] = clearance_step(map, (int)i);
    }
    bool ok = job.states && nodes;
    if (ok) {
        mark_anchors(&job);
    }
    for (int i = map->air_count - 1; ok && i >= 0; i--) {
        worker_give_way_at(i);
        ok = peel(&job, map->order[i]);
    }
    ok = ok && connect(&job, nodes, out);
    free(nodes);
    free(job.states);
    free(job.pending.items);
    return ok ? status_ok() : status_no_memory();
}
