#include "physics/chain.h"

#include <assert.h>
#include <stdlib.h>

/* Points are rounded to this fraction of a cell, so that two tiles agree on a point that they reach
 * by different arithmetic. */
#define PRECISION 65536.0
enum { USUAL_POINTS = 256 };

static double snapped(double coordinate) {
    return (int)(coordinate * PRECISION + 0.5) / PRECISION;
}

/* Returns the link to a point, which is added if it is new. There must be room for it. */
static int find_point(chain *chain, vec point) {
    const int x = (int)point.x, y = (int)point.y;
    assert(x >= 0 && x <= CHAIN_SIDE && y >= 0 && y <= CHAIN_SIDE);
    const int edge = 2 * (y * (CHAIN_SIDE + 1) + x) + (point.y > y);
    int *first =
        &chain->buckets[y / CHAIN_BUCKET_SIDE * CHAIN_BUCKETS_ACROSS + x / CHAIN_BUCKET_SIDE];
    for (int link = *first; link; link = chain->points.items[link - 1].next_in_bucket) {
        if (chain->points.items[link - 1].edge == edge) {
            return link;
        }
    }
    chain->points.items[chain->points.count++] = (chain_point){
        .at = {snapped(point.x), snapped(point.y)}, .edge = edge, .next_in_bucket = *first};
    return *first = chain->points.count;
}

void chain_add(chain *chain, vec from, vec to) {
    const int needed = max_int(USUAL_POINTS, chain->points.count + 2);
    chain->out_of_memory = chain->out_of_memory || !ARRAY_RESERVE(chain->points, needed);
    if (chain->out_of_memory) {
        return;
    }
    const int end = find_point(chain, to);
    chain_point *start = &chain->points.items[find_point(chain, from) - 1];
    /* Marching squares leads one segment out of each edge that it crosses, and one into it. */
    assert(!start->next);
    assert(!chain->points.items[end - 1].entered);
    start->next = end;
    chain->points.items[end - 1].entered = true;
}

/* Simplifies the line by Douglas and Peucker's method. `ends` is a stack of the points ahead that
 * are known to be kept. */
static void simplify(chain *chain, double tolerance) {
    assert(chain->line.count >= 2);
    vec *line = chain->line.items;
    int *ends = chain->ends.items;
    ends[0] = chain->line.count - 1;
    int kept = 1;
    for (int pending = 1, start = 0; pending > 0;) {
        const int end = ends[pending - 1];
        int furthest = end;
        double greatest = tolerance;
        for (int i = start + 1; i < end; i++) {
            const double distance = segment_distance(line[i], line[kept - 1], line[end]);
            if (distance > greatest) {
                greatest = distance;
                furthest = i;
            }
        }
        if (furthest < end) {
            ends[pending++] = furthest;
        } else {
            line[kept++] = line[end];
            start = end;
            pending--;
        }
    }
    chain->line.count = kept;
}

/* The cursor passes over the points twice. The first pass takes the open lines, by finding points
 * that no segment enters. Only loops are left for the second. */
bool chain_take_line(chain *chain, double tolerance) {
    const int count = chain->points.count;
    chain->out_of_memory = chain->out_of_memory || !ARRAY_RESERVE(chain->line, count + 1) ||
                           !ARRAY_RESERVE(chain->ends, count + 1);
    for (; !chain->out_of_memory && chain->cursor < 2 * count; chain->cursor++) {
        chain->is_loop = chain->cursor >= count;
        int link = chain->cursor % count + 1;
        const chain_point *first = &chain->points.items[link - 1];
        if (first->next && (!first->entered || chain->is_loop)) {
            for (chain->line.count = 0; link;) {
                chain_point *point = &chain->points.items[link - 1];
                chain->line.items[chain->line.count++] = point->at;
                link = point->next;
                point->next = 0;
            }
            simplify(chain, tolerance);
            return true;
        }
    }
    return false;
}

void chain_release(chain *chain) {
    free(chain->points.items);
    free(chain->line.items);
    free(chain->ends.items);
}
