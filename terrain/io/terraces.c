#include "terrain/io/terraces.h"

#include "base/geometry.h"

#include <stdlib.h>
#include <string.h>

#define CLIFF_STEPS 1.5    /* A rise of more steps than this is a cliff. */
#define LEAST_STEPS 3.5    /* Heights that span fewer coarse steps than this are taken as built. */
#define PLATEAU_LENGTH 1.5 /* How much longer a plateau is than its two neighbours together. */
/* Heights that span more fine steps than this may have been stretched. */
#define STRETCHED_SPAN 128
enum { WIDEST_BLUR = 64 };

typedef struct terrace {
    int first, length;
    double level;
} terrace;

typedef struct smoothing {
    int count;
    double step;
    /* How far each level was moved when stretched heights were rounded again. */
    double level_error;
    terrace *terraces;
    int terrace_count;
    vec *knots; /* The points that the curve goes through, from left to right. */
    int knot_count;
    double *curve, *slack, *blurred, *sums;
} smoothing;

static void find_terraces(smoothing *job, const double *heights) {
    for (int i = 0; i < job->count; i++) {
        if (i == 0 || heights[i] != heights[i - 1]) {
            job->terraces[job->terrace_count++] = (terrace){i, 0, heights[i]};
        }
        job->terraces[job->terrace_count - 1].length++;
    }
}

static bool is_single_step(const smoothing *job, const terrace *a, const terrace *b) {
    return fabs(a->level - b->level) <=
           fmax(CLIFF_STEPS * job->step, job->step + 2 * job->level_error);
}

/* Estimates the step that the heights were rounded to. */
static void find_step(smoothing *job, double fine_step) {
    const terrace *all = job->terraces;
    double least = INFINITY;
    double low = all[0].level;
    double high = low;
    for (int i = 1; i < job->terrace_count; i++) {
        least = fmin(least, fabs(all[i].level - all[i - 1].level));
        low = fmin(low, all[i].level);
        high = fmax(high, all[i].level);
    }
    job->step = least;
    job->level_error =
        least >= fine_step && high - low > STRETCHED_SPAN * fine_step ? fine_step / 2 : 0;
    int single_steps = 0;
    for (int i = 1; i < job->terrace_count; i++) {
        single_steps += is_single_step(job, &all[i - 1], &all[i]);
    }
    if (single_steps < LEAST_STEPS || 2 * single_steps < job->terrace_count ||
        high - low < LEAST_STEPS * least) {
        job->step = fmin(least, fine_step);
        job->level_error = 0;
    }
}

static void add_knot(smoothing *job, double x, double y) {
    if (job->knot_count == 0 || x > job->knots[job->knot_count - 1].x) {
        job->knots[job->knot_count++] = (vec){x, y};
    }
}

/* Returns the terrace on one side, -1 or 1, or NULL if a cliff or the end of the row is there. */
static const terrace *neighbour(const smoothing *job, int index, int side) {
    if (index + side < 0 || index + side >= job->terrace_count) {
        return NULL;
    }
    const terrace *next = &job->terraces[index + side];
    return is_single_step(job, &job->terraces[index], next) ? next : NULL;
}

/* How far the slope from the terrace on one side takes to level out. An end of the row may have cut
 * that terrace short, and then the one on the other side is a better guide. */
static int easing(const smoothing *job, const terrace *side, const terrace *other_side) {
    if (!side) {
        return 0;
    }
    const bool cut_short = side->first == 0 || side->first + side->length == job->count;
    return cut_short && other_side ? max_int(side->length, other_side->length) : side->length;
}

/* The height at the loose end of a terrace, if the slope from its one neighbour carries on. */
static double carried_on(const terrace *here, const terrace *other) {
    const double share = fmin(1, (here->length - 0.5) / other->length);
    return here->level + (here->level - other->level) * (share - 0.5);
}

/* Adds a terrace's knots, but for the one that it shares with the terrace before it. */
static void add_knots(smoothing *job, int index) {
    const terrace *here = &job->terraces[index];
    const terrace *before = neighbour(job, index, -1);
    const terrace *after = neighbour(job, index, 1);
    const double first = here->first;
    const double last = first + here->length - 1;
    const int easing_in = easing(job, before, after);
    const int easing_out = easing(job, after, before);
    const bool plateau = here->length > PLATEAU_LENGTH * (easing_in + easing_out);
    if (plateau) {
        add_knot(job, first + easing_in, here->level);
        add_knot(job, last - easing_out, here->level);
    } else if (!before && after) {
        add_knot(job, first, carried_on(here, after));
    } else if (before && !after) {
        add_knot(job, last, carried_on(here, before));
    } else if (before && (before->level < here->level) == (after->level < here->level)) {
        /* A narrow summit or hollow reaches less far than a broad one. */
        const double share = fmin(1, (double)here->length / (easing_in + easing_out));
        const double edge = here->level + (before->level + after->level - 2 * here->level) / 4;
        add_knot(job, (first + last) / 2, lerp(edge, here->level, share));
    }
    if (after) {
        add_knot(job, last + 0.5, (here->level + after->level) / 2);
    }
    /* Each end of the terrace is known to half a pixel. What that leaves of the height is less the
     * gentler the slope is. */
    for (int i = 0; i < here->length; i++) {
        job->slack[here->first + i] =
            job->step * fmin(0.5, 1.0 / here->length) + (plateau ? 0 : job->level_error);
    }
}

/* The harmonic mean of the slopes on either side of a knot, which keeps the curve from overshooting
 * (Fritsch and Butland, 1984). */
static double slope_at(const smoothing *job, int index) {
    const vec *knot = &job->knots[index];
    const vec in = index > 0 ? vec_sub(knot[0], knot[-1]) : vec_sub(knot[1], knot[0]);
    const vec out = index + 1 < job->knot_count ? vec_sub(knot[1], knot[0]) : in;
    return in.y * out.y > 0 ? 2 / (in.x / in.y + out.x / out.y) : 0;
}

/* Joins the knots with cubic Hermite curves. */
static void draw_curve(const smoothing *job) {
    for (int i = 0, k = 0; i < job->count; i++) {
        while (k + 2 < job->knot_count && job->knots[k + 1].x < i) {
            k++;
        }
        const vec span = vec_sub(job->knots[k + 1], job->knots[k]);
        const double t = (i - job->knots[k].x) / span.x;
        const double bend =
            lerp(slope_at(job, k) * span.x - span.y, span.y - slope_at(job, k + 1) * span.x, t);
        job->curve[i] = job->knots[k].y + t * span.y + t * (1 - t) * bend;
    }
}

/* A box blur that narrows towards the ends, which keeps a straight slope straight. */
static void blur(const smoothing *job, double *values, int radius) {
    for (int i = 0; i < job->count; i++) {
        job->sums[i + 1] = job->sums[i] + values[i];
    }
    for (int i = 0; i < job->count; i++) {
        const int reach = min_int(radius, min_int(i, job->count - 1 - i));
        values[i] = (job->sums[i + reach + 1] - job->sums[i - reach]) / (2 * reach + 1);
    }
}

/* Evens out the wobble that comes of terraces being whole pixels long, within the slack. What the
 * blur takes away is blurred and put back (Tukey's twicing), so hills are not flattened. */
static void even_out(const smoothing *job, double *heights, int radius) {
    memcpy(job->blurred, heights, (size_t)job->count * sizeof *heights);
    blur(job, job->blurred, radius);
    blur(job, job->blurred, radius);
    for (int i = 0; i < job->count; i++) {
        heights[i] -= job->blurred[i];
    }
    blur(job, heights, radius);
    blur(job, heights, radius);
    for (int i = 0; i < job->count; i++) {
        heights[i] = clamp(heights[i] + job->blurred[i], job->curve[i] - job->slack[i],
                           job->curve[i] + job->slack[i]);
    }
}

static void smooth(smoothing *job, double *heights, double fine_step) {
    find_terraces(job, heights);
    if (job->terrace_count < 2) {
        return;
    }
    find_step(job, fine_step);
    for (int i = 0; i < job->terrace_count; i++) {
        add_knots(job, i);
    }
    draw_curve(job);
    memcpy(heights, job->curve, (size_t)job->count * sizeof *heights);
    for (int radius = WIDEST_BLUR; radius > 0; radius /= 2) {
        even_out(job, heights, radius);
        even_out(job, heights, radius);
    }
    blur(job, heights, 1);
}

scree_status terraces_smooth(double *heights, int count, double fine_step) {
    const size_t size = (size_t)count;
    smoothing job = {.count = count,
                     .terraces = calloc(size, sizeof *job.terraces),
                     .knots = calloc(3 * size, sizeof *job.knots),
                     .curve = calloc(4 * size + 1, sizeof *job.curve)};
    const bool has_memory = job.terraces && job.knots && job.curve;
    if (has_memory) {
        job.slack = job.curve + size;
        job.blurred = job.slack + size;
        job.sums = job.blurred + size;
        smooth(&job, heights, fine_step);
    }
    free(job.terraces);
    free(job.knots);
    free(job.curve);
    return has_memory ? status_ok() : status_no_memory();
}
