#include "physics/chain.h"

#include <assert.h>
#include <string.h>

static_assert(CHAIN_EDGES < UINT16_MAX, "edges are numbered in 16 bits");

void chain_clear(chain *chain) {
    memset(chain->next, 0, sizeof chain->next);
    memset(chain->entered, 0, sizeof chain->entered);
    chain->cursor = 0;
}

static int note_point(chain *chain, vec point) {
    const int x = (int)point.x, y = (int)point.y;
    assert(x >= 0 && x < CHAIN_SAMPLES && y >= 0 && y < CHAIN_SAMPLES);
    const int edge = 2 * (y * CHAIN_SAMPLES + x) + (point.y > y);
    chain->along[edge] = (float)(point.x - x + point.y - y);
    return edge;
}

void chain_add(chain *chain, vec from, vec to) {
    const int edge = note_point(chain, to);
    const int start = note_point(chain, from);
    /* Marching squares leads one segment out of each edge that it crosses, and one into it. */
    assert(!chain->next[start]);
    assert(!chain->entered[edge]);
    chain->next[start] = (uint16_t)(edge + 1);
    chain->entered[edge] = true;
}

vec chain_point(const chain *chain, int index) {
    const int edge = chain->line[index], column = edge / 2 % CHAIN_SAMPLES,
              row = edge / 2 / CHAIN_SAMPLES;
    const vec corner = {column, row};
    return vec_along(corner, (vec){edge % 2 == 0, edge % 2}, chain->along[edge]);
}

/* Simplifies the line by Douglas and Peucker's method. `ends` is a stack of the points ahead that
 * are known to be kept. */
static void simplify(chain *chain, double tolerance) {
    assert(chain->count >= 2);
    uint16_t ends[CHAIN_EDGES + 1] = {(uint16_t)(chain->count - 1)};
    int kept = 1;
    for (int pending = 1, start = 0; pending > 0;) {
        const int end = ends[pending - 1];
        const vec from = chain_point(chain, kept - 1), to = chain_point(chain, end);
        int furthest = end;
        double greatest = tolerance;
        for (int i = start + 1; i < end; i++) {
            const double distance = segment_distance(chain_point(chain, i), from, to);
            if (distance > greatest) {
                greatest = distance;
                furthest = i;
            }
        }
        if (furthest < end) {
            ends[pending++] = (uint16_t)furthest;
        } else {
            chain->line[kept++] = chain->line[end];
            start = end;
            pending--;
        }
    }
    chain->count = kept;
}

/* The cursor passes over the edges twice. The first pass takes the open lines, by finding points
 * that no segment enters. Only loops are left for the second. */
bool chain_take_line(chain *chain, double tolerance) {
    for (; chain->cursor < 2 * CHAIN_EDGES; chain->cursor++) {
        int edge = chain->cursor < CHAIN_EDGES ? chain->cursor : chain->cursor - CHAIN_EDGES;
        if (chain->next[edge] && (!chain->entered[edge] || chain->cursor >= CHAIN_EDGES)) {
            for (chain->count = 0; edge >= 0;) {
                const int next = chain->next[edge] - 1;
                chain->line[chain->count++] = (uint16_t)edge;
                chain->next[edge] = 0;
                edge = next;
            }
            simplify(chain, tolerance);
            return true;
        }
    }
    return false;
}
