#include "physics/polygons.h"

#include "physics/contour.h"
#include "terrain/field.h"

#include <assert.h>
#include <stdlib.h>

/* Points that are closer together than this are written as one. */
#define LEAST_STEP_TEXELS (1.0 / 512)

enum { UNVISITED = -1, NO_RING = -2 };

/* A stretch of the outline within one tile. */
typedef struct run {
    int first, last; /* Its points. */
    int next;        /* The run that follows it. */
    bool via_frame;  /* Whether the way to that one is along the map's frame. */
    int ring;        /* The ring that it is part of. It has none if that encloses nothing. */
} run;

/* A place by which a run or a ring is sorted. For the start or end of a run that meets no other,
 * `at.x` is the distance round the frame. */
typedef struct mark {
    vec at;
    int index;
} mark;

typedef ARRAY(mark) marks;

typedef struct tracing {
    /* The same ground with texels of size 1, so that points on borders are whole numbers. */
    scree_terrain map;
    box frame;
    rect tiles;
    contour_list segments;
    ARRAY(vec) points;
    ARRAY(run) runs;
    ARRAY(int) tile_starts; /* Each tile's first run, and then the number of runs. */
    marks starts, ends;     /* Once the runs are linked, only the loose ones are left. */
    marks holes;            /* The leftmost point of each. */
    ARRAY(int) owners;      /* The outer ring of each ring's polygon. */
    polygons *out;
} tracing;

static bool add_segment(tracing *job, contour_segment segment, bool starts_tile) {
    if (starts_tile || vec_distance(job->points.items[job->points.count - 1], segment.a) > 0) {
        if (!ARRAY_PUSH(job->runs, (run){.first = job->points.count, .ring = UNVISITED}) ||
            !ARRAY_PUSH(job->points, segment.a)) {
            return false;
        }
    }
    job->runs.items[job->runs.count - 1].last = job->points.count;
    return ARRAY_PUSH(job->points, segment.b);
}

static scree_status trace_runs(tracing *job) {
    for (int i = 0; i < job->tiles.x1 * job->tiles.y1; i++) {
        job->segments.count = 0;
        TRY(contour_trace(&job->map, i % job->tiles.x1, i / job->tiles.x1, &job->segments));
        bool stored = ARRAY_PUSH(job->tile_starts, job->runs.count);
        for (int j = 0; stored && j < job->segments.count; j++) {
            stored = add_segment(job, job->segments.items[j], j == 0);
        }
        if (!stored) {
            return status_no_memory();
        }
        if (job->points.count > POLYGONS_MOST_POINTS) {
            return status_fail(SCREE_TOO_LARGE, "the outline has more than %d points",
                               POLYGONS_MOST_POINTS);
        }
    }
    return ARRAY_PUSH(job->tile_starts, job->runs.count) ? status_ok() : status_no_memory();
}

static int compare_places(vec a, vec b) {
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int compare_marks(const void *first, const void *second) {
    const mark *a = first, *b = second;
    const int order = compare_places(a->at, b->at);
    return order ? order : a->index - b->index;
}

static void sort_marks(marks *list) {
    if (list->count > 1) {
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare_marks);
    }
}

/* The distance anticlockwise round the frame, from the origin to a point on it. */
static double round_frame(box frame, vec point) {
    const double along = point.x + point.y;
    return point.y == 0 || point.x == frame.x1 ? along : 2 * (frame.x1 + frame.y1) - along;
}

/* Links each run to one that starts where it ends, by walking through both sorted lists. */
static void link_meeting_runs(tracing *job) {
    sort_marks(&job->starts);
    sort_marks(&job->ends);
    const int count = job->runs.count;
    job->starts.count = job->ends.count = 0;
    for (int start = 0, end = 0; start < count || end < count;) {
        const int order =
            start == count ? 1
            : end == count ? -1
                           : compare_places(job->starts.items[start].at, job->ends.items[end].at);
        if (order == 0) {
            job->runs.items[job->ends.items[end++].index].next = job->starts.items[start++].index;
            continue;
        }
        marks *list = order < 0 ? &job->starts : &job->ends;
        const mark loose = list->items[order < 0 ? start++ : end++];
        list->items[list->count++] = (mark){{round_frame(job->frame, loose.at), 0}, loose.index};
    }
}

static bool link_runs(tracing *job) {
    for (int i = 0; i < job->runs.count; i++) {
        const run *each = &job->runs.items[i];
        if (!ARRAY_PUSH(job->starts, (mark){job->points.items[each->first], i}) ||
            !ARRAY_PUSH(job->ends, (mark){job->points.items[each->last], i})) {
            return false;
        }
    }
    link_meeting_runs(job);
    /* Round the frame, loose ends and starts take turns, with ground from each end to the next
     * start. */
    sort_marks(&job->starts);
    sort_marks(&job->ends);
    const int count = job->ends.count;
    assert(count == job->starts.count);
    for (int i = 0; i < count; i++) {
        const int shift = job->starts.items[0].at.x < job->ends.items[0].at.x;
        run *each = &job->runs.items[job->ends.items[i].index];
        each->next = job->starts.items[(i + shift) % count].index;
        each->via_frame = true;
    }
    return true;
}

static double cross(vec a, vec b) {
    return vec_dot(vec_perp(a), b);
}

/* Leaves out a point that all but repeats the last, or that lies on a straight line. */
static bool add_point(polygons *out, int first, vec point) {
    const int count = out->points.count - first;
    if (count > 0) {
        vec *last = &out->points.items[out->points.count - 1];
        if (vec_distance(*last, point) < LEAST_STEP_TEXELS) {
            return true;
        }
        if (count > 1 && cross(vec_sub(*last, last[-1]), vec_sub(point, *last)) == 0) {
            *last = point;
            return true;
        }
    }
    return ARRAY_PUSH(out->points, point);
}

/* Adds the corners of the frame that lie on the way from one point of it to another. */
static bool add_corners(tracing *job, int first, vec from, vec to) {
    const double lap = 2 * (job->frame.x1 + job->frame.y1);
    const double start = round_frame(job->frame, from), end = round_frame(job->frame, to);
    for (int i = 1; i < 8; i++) {
        const vec corner = box_corner(job->frame, i % 4);
        const double place = round_frame(job->frame, corner) + (i < 4 ? 0 : lap);
        if (place > start && place < end + (end < start ? lap : 0) &&
            !add_point(job->out, first, corner)) {
            return false;
        }
    }
    return true;
}

/* Makes a ring of the points from `first` on. One that encloses nothing is left out. */
static bool close_ring(polygons *out, int first, int *index) {
    const vec *points = out->points.items + first;
    int count = out->points.count - first;
    count -= vec_distance(points[0], points[count - 1]) < LEAST_STEP_TEXELS;
    double area = 0;
    for (int i = 2; i < count; i++) {
        area += cross(vec_sub(points[i - 1], points[0]), vec_sub(points[i], points[0]));
    }
    *index = area == 0 ? NO_RING : out->rings.count;
    out->points.count = first + (area == 0 ? 0 : count);
    return area == 0 || ARRAY_PUSH(out->rings, (polygon_ring){first, count, area < 0, -1});
}

static bool add_ring(tracing *job, int start) {
    const int first = job->out->points.count;
    run *runs = job->runs.items;
    bool stored = true;
    int at = start;
    do {
        for (int i = runs[at].first; stored && i <= runs[at].last; i++) {
            stored = add_point(job->out, first, job->points.items[i]);
        }
        if (stored && runs[at].via_frame) {
            stored = add_corners(job, first, job->points.items[runs[at].last],
                                 job->points.items[runs[runs[at].next].first]);
        }
        at = runs[at].next;
    } while (at != start);
    int ring = NO_RING;
    stored = stored && close_ring(job->out, first, &ring);
    for (; runs[at].ring == UNVISITED; at = runs[at].next) {
        runs[at].ring = ring;
    }
    return stored;
}

/* If no outline reaches the frame and there is ground along it, the frame is ring 0. */
static bool add_rings(tracing *job) {
    bool stored = true;
    if (job->ends.count == 0 && field_is_ground(&job->map, (vec){0, 0})) {
        for (int i = 0; stored && i < 4; i++) {
            stored = add_point(job->out, 0, box_corner(job->frame, i));
        }
        stored = stored && ARRAY_PUSH(job->out->rings, (polygon_ring){0, 4, false, -1});
    }
    for (int i = 0; stored && i < job->runs.count; i++) {
        stored = job->runs.items[i].ring != UNVISITED || add_ring(job, i);
    }
    return stored;
}

/* Returns the ring that runs down the frame's left side at a height where there is ground. */
static int ring_on_left_side(const tracing *job, double y) {
    const double place = round_frame(job->frame, (vec){0, y});
    const int count = job->ends.count;
    int low = 0;
    for (int high = count; low < high;) {
        const int middle = (low + high) / 2;
        if (job->ends.items[middle].at.x <= place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return count ? job->runs.items[job->ends.items[(low + count - 1) % count].index].ring : 0;
}

/* Returns the ring at which the ground ends, going left from the leftmost point of a hole. */
static int ring_left_of(const tracing *job, int hole, vec from) {
    const int row = min_int((int)(from.y / CONTOUR_TILE), job->tiles.y1 - 1);
    int found = NO_RING;
    double nearest = -1;
    for (int column = min_int((int)(from.x / CONTOUR_TILE), job->tiles.x1 - 1);
         column >= 0 && found == NO_RING; column--) {
        const int *starts = &job->tile_starts.items[row * job->tiles.x1 + column];
        for (int i = starts[0]; i < starts[1]; i++) {
            const run *each = &job->runs.items[i];
            for (int j = each->first; each->ring != hole && each->ring >= 0 && j < each->last;
                 j++) {
                const vec a = job->points.items[j], b = job->points.items[j + 1];
                const double x = b.y <= from.y && from.y < a.y
                                     ? lerp(b.x, a.x, (from.y - b.y) / (a.y - b.y))
                                     : -1;
                if (x > nearest && x <= from.x) {
                    nearest = x;
                    found = each->ring;
                }
            }
        }
    }
    return found == NO_RING ? ring_on_left_side(job, from.y) : found;
}

static vec leftmost_point(const polygons *all, const polygon_ring *ring) {
    vec leftmost = all->points.items[ring->first];
    for (int i = ring->first; i < ring->first + ring->count; i++) {
        leftmost = all->points.items[i].x < leftmost.x ? all->points.items[i] : leftmost;
    }
    return leftmost;
}

/* The ring to the left of a hole is its outer ring, or another hole of the same polygon. So holes
 * are taken from left to right, and that one's outer ring is then known. */
static bool nest_holes(tracing *job) {
    polygon_ring *rings = job->out->rings.items;
    marks *holes = &job->holes;
    for (int i = 0; i < job->out->rings.count; i++) {
        if (!ARRAY_PUSH(job->owners, rings[i].is_hole ? NO_RING : i) ||
            (rings[i].is_hole &&
             !ARRAY_PUSH(*holes, (mark){leftmost_point(job->out, &rings[i]), i}))) {
            return false;
        }
    }
    sort_marks(holes);
    for (int i = 0; i < holes->count; i++) {
        const int hole = holes->items[i].index;
        const int beside = ring_left_of(job, hole, holes->items[i].at);
        const int outer = job->owners.items[hole] =
            beside == NO_RING ? NO_RING : job->owners.items[beside];
        if (outer != NO_RING) {
            rings[hole].next_hole = rings[outer].next_hole;
            rings[outer].next_hole = hole;
        }
    }
    return true;
}

scree_status polygons_trace(const scree_terrain *terrain, polygons *out) {
    assert(grid_repeats_all_round(terrain->density));
    *out = (polygons){0};
    tracing job = {.map = {.density = terrain->density, .texel_size = 1},
                   .tiles = rect_blocks(grid_bounds(terrain->density), CONTOUR_TILE),
                   .out = out};
    job.frame = terrain_bounds(&job.map);
    scree_status status = trace_runs(&job);
    if (!status.code && !(link_runs(&job) && add_rings(&job) && nest_holes(&job))) {
        status = status_no_memory();
    }
    free(job.segments.items);
    free(job.points.items);
    free(job.runs.items);
    free(job.tile_starts.items);
    free(job.starts.items);
    free(job.ends.items);
    free(job.holes.items);
    free(job.owners.items);
    return status;
}

void polygons_release(polygons *released) {
    free(released->points.items);
    free(released->rings.items);
}
