#include "terrain/analysis/traverse.h"

#include "terrain/field.h"

#include <assert.h>
#include <stdlib.h>

/* A simple model of the buggy, in world units and seconds. */
#define GRAVITY 1200.0
#define ACCELERATION 620.0 /* The mean acceleration from rest to top speed. */
#define GRIP 1.4           /* The tyres hold on a slope of this times the ground's friction. */
#define BODY_HEIGHT 30.0
#define WHEELBASE 90.0
#define WHEEL_RADIUS 17.6
#define KERB 14.0      /* The height of a step that it can climb on top of its steepest slope. */
#define MOMENTUM 300.0 /* The height that it can coast up with no grip. */

#define COLUMN_SPACING 32.0
#define CREST 0.3 /* Where the slope falls by this much, the buggy takes off. */
#define CRAWL 160.0
#define FREE_FALL 2.2 /* Down a steeper slope than this, the buggy falls and does not roll. */
#define JUMP_COST 160.0
enum { JUMP_SPEEDS = 5, NONE = -1 };

/* The buggy's state on arriving at a node, when driving in one direction. */
typedef struct arrival {
    /* The nodes before and after this one on the same floor, or NONE. */
    int previous, next;
    /* How far it has driven, climbed too steeply, climbed without grip, and fallen. */
    float run_up, steep_rise, slippery_rise, fall;
} arrival;

typedef struct survey {
    const scree_terrain *terrain;
    const double *settings;
    graph *graph;
    int stride, columns; /* The texels from one column to the next, and the number of columns. */
    /* The index of each column's first node. A column's nodes go from bottom to top. */
    int *starts;
    arrival *arrivals;
} survey;

static vec node_at(const survey *job, int node) {
    return job->graph->nodes.items[node].at;
}

/* Whether a point is in the ground. Everything outside the map counts as solid. */
static bool is_solid(const scree_terrain *terrain, vec point) {
    const int x = floor_int(point.x / terrain->texel_size),
              y = floor_int(point.y / terrain->texel_size);
    return !rect_contains(grid_bounds(terrain->density), x, y) ||
           (grid_get(terrain->density, x, y) > 0 && field_is_ground(terrain, point));
}

static bool is_clear(const scree_terrain *terrain, vec from, vec to) {
    const int steps = (int)(vec_distance(from, to) / terrain->texel_size * 2) + 1;
    for (int i = 1; i <= steps; i++) {
        if (is_solid(terrain, vec_lerp(from, to, (double)i / steps))) {
            return false;
        }
    }
    return true;
}

static bool add_floor(survey *job, vec floor) {
    const vec over = {floor.x, floor.y + job->terrain->texel_size / 8};
    const bool fits =
        floor.y <= job->settings[SURVEY_MAX_HEIGHT] &&
        is_clear(job->terrain, over, (vec){over.x, over.y + job->settings[SURVEY_HEADROOM]});
    return !fits || ARRAY_PUSH(job->graph->nodes, (graph_node){floor, 0});
}

static bool add_column(survey *job, int x) {
    const scree_terrain *terrain = job->terrain;
    const grid *density = terrain->density;
    const vec bottom = {terrain_texel_centre(terrain, x, 0).x, 0};
    bool was_ground = field_is_ground(terrain, bottom);
    bool ok = was_ground || terrain->layout.open_floor || add_floor(job, bottom);
    for (int y = 0; ok && y < density->height; y++) {
        if (y % GRID_CHUNK == 1 &&
            grid_uniform_value(density, (rect){x - 1, y, x + 2, y + 1}) >= 0) {
            y = min_int(y + GRID_CHUNK - 3, density->height - 1);
        }
        const int value = grid_get(density, x, y);
        const vec centre = terrain_texel_centre(terrain, x, y);
        /* A texel supplies four ninths of the field at its own centre. So if it is full or empty,
         * and those above and below are the same, the field need not be sampled. */
        const bool ground = value % 255 == 0 && value == grid_get(density, x, y - 1) &&
                                    value == grid_get(density, x, y + 1)
                                ? value
                                : field_is_ground(terrain, centre);
        if (was_ground && !ground) {
            ok = add_floor(
                job, field_raycast(terrain, centre, (vec){centre.x, centre.y - terrain->texel_size})
                         .point);
        }
        was_ground = ground;
    }
    return ok;
}

/* Returns the highest node of a column that is below the height `y`, or NONE. */
static int node_under(const survey *job, int column, double y) {
    int low = job->starts[column], high = job->starts[column + 1];
    while (low < high) {
        const int middle = (low + high) / 2;
        if (node_at(job, middle).y < y) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > job->starts[column] ? low - 1 : NONE;
}

static bool add_drive(survey *job, int node, int column) {
    const vec from = node_at(job, node);
    const double run = job->stride * job->terrain->texel_size;
    const double climb = tan(radians(job->settings[SURVEY_MAX_SLOPE])) * run;
    const int next = node_under(job, column, from.y + climb + KERB);
    if (next == NONE) {
        return true;
    }
    const vec to = node_at(job, next);
    const double rise = to.y - from.y,
                 top =
                     fmax(from.y, to.y) + fmin(BODY_HEIGHT, job->settings[SURVEY_HEADROOM] / 2 + 1);
    const bool drops = -rise > fmax(climb, FREE_FALL * run);
    const arrival *was = &job->arrivals[node];
    const arrival now = {
        drops ? NONE : node,
        NONE,
        drops ? 0 : was->run_up + (float)run,
        (float)fmax(0, was->steep_rise + rise - climb),
        (float)fmax(0, was->slippery_rise + rise -
                           GRIP * terrain_surface_at(job->terrain, to).friction * run),
        drops ? was->fall - (float)rise : 0};
    if (now.steep_rise > KERB || now.slippery_rise > MOMENTUM ||
        now.fall > job->settings[SURVEY_SAFE_DROP] ||
        !is_clear(job->terrain, (vec){from.x, top}, (vec){to.x, top}) ||
        !is_clear(job->terrain, (vec){to.x, top},
                  (vec){to.x, to.y + job->terrain->texel_size / 4})) {
        /* The next node remembers the climb, or a drive could start afresh from half way up a slope
         * that was too steep. */
        job->arrivals[next].steep_rise =
            fmaxf(job->arrivals[next].steep_rise, fminf(now.steep_rise, (float)KERB));
        return true;
    }
    job->arrivals[node].next = drops ? NONE : next;
    if (job->arrivals[next].previous == NONE) {
        job->arrivals[next] = now;
    }
    return ARRAY_PUSH(job->graph->edges,
                      (graph_edge){node, next, drops ? EDGE_DROP : EDGE_DRIVE, 0,
                                   (float)(vec_distance(from, to) + drops * JUMP_COST)});
}

/* Simulates a jump. Returns the node that it lands on, or NONE. */
static int fly(const survey *job, vec from, vec velocity) {
    const scree_terrain *terrain = job->terrain;
    const double step = fmin(terrain->texel_size, BODY_HEIGHT);
    /* The buggy starts to fall only when its middle leaves the ground, and by then its front is
     * half a wheelbase further on. */
    vec wheels =
        vec_along((vec){from.x, from.y + KERB}, vec_unit(velocity, (vec){0, 0}), WHEELBASE / 2);
    if (!is_clear(terrain, (vec){from.x, from.y + KERB}, wheels)) {
        return NONE;
    }
    for (double highest = from.y; !is_solid(terrain, wheels);) {
        const double dt = step / (vec_length(velocity) + CRAWL);
        velocity.y -= GRAVITY * dt;
        wheels = vec_along(wheels, velocity, dt);
        highest = fmax(highest, wheels.y - KERB);
        if (highest - wheels.y > job->settings[SURVEY_SAFE_DROP] ||
            is_solid(terrain, (vec){wheels.x, wheels.y + BODY_HEIGHT})) {
            return NONE;
        }
    }
    /* The front wheel is ahead of this point, and can climb onto a ledge that is no higher than
     * itself. */
    const double ahead = copysign(WHEELBASE / 2, velocity.x);
    const bool met_floor = wheels.y < 0 || field_normal(terrain, wheels, (vec){0, 1}).y > 0.6;
    const int column = clamp_int(
        floor_int((wheels.x + (met_floor ? 0 : ahead)) / terrain->texel_size / job->stride), 0,
        job->columns - 1);
    const int landing =
        node_under(job, column, wheels.y + (met_floor ? 1.5 * BODY_HEIGHT : WHEEL_RADIUS));
    return landing != NONE && node_at(job, landing).y > wheels.y - 1.5 * BODY_HEIGHT ? landing
                                                                                     : NONE;
}

/* The mean slope over the wheelbase of floor that leads to a node or, if `onwards` is set, away
 * from it. Returns -INFINITY if the floor is shorter than that. */
static double slope_from(const survey *job, int node, bool onwards) {
    const vec here = node_at(job, node);
    for (int next;
         fabs(node_at(job, node).x - here.x) < WHEELBASE &&
         (next = onwards ? job->arrivals[node].next : job->arrivals[node].previous) != NONE;) {
        node = next;
    }
    const vec span = vec_sub(node_at(job, node), here);
    return fabs(span.x) < WHEELBASE ? -INFINITY : (onwards ? span.y : -span.y) / fabs(span.x);
}

static bool add_jumps(survey *job, int node, int direction) {
    const double slope = slope_from(job, node, false);
    if (isinf(slope) || slope - slope_from(job, node, true) < CREST) {
        return true;
    }
    const double fastest =
        fmin(job->settings[SURVEY_JUMP_SPEED], sqrt(2 * ACCELERATION * job->arrivals[node].run_up));
    const vec from = node_at(job, node), heading = vec_unit((vec){direction, slope}, (vec){0, 0});
    for (int i = 0, last = node; fastest >= CRAWL && i < JUMP_SPEEDS; i++) {
        const double speed = lerp(fastest, CRAWL, i / (JUMP_SPEEDS - 1.0));
        const int landing = fly(job, from, vec_scale(heading, speed));
        if (landing != NONE && landing != last && landing != node) {
            /* Slower jumps cost more, because full throttle is the easiest speed to hit. */
            const double cost =
                JUMP_COST * (1 + i) + 1.1 * vec_distance(from, node_at(job, landing));
            if (!ARRAY_PUSH(job->graph->edges,
                            (graph_edge){node, landing, EDGE_JUMP, (float)speed, (float)cost})) {
                return false;
            }
            last = landing;
        }
    }
    return true;
}

static bool add_edges(survey *job, int direction) {
    const int count = job->graph->nodes.count;
    bool ok = true;
    for (int i = 0; i < count; i++) {
        job->arrivals[i] = (arrival){.previous = NONE, .next = NONE};
    }
    for (int i = 0; i < job->columns - 1; i++) {
        const int column = direction > 0 ? i : job->columns - 1 - i;
        for (int node = job->starts[column]; ok && node < job->starts[column + 1]; node++) {
            ok = add_drive(job, node, column + direction);
        }
    }
    for (int node = 0; ok && node < count; node++) {
        ok = add_jumps(job, node, direction);
    }
    return ok;
}

static int compare_edges(const void *left, const void *right) {
    const graph_edge *a = left, *b = right;
    return a->from != b->from ? a->from - b->from
           : a->to != b->to   ? a->to - b->to
                              : (a->cost > b->cost) - (a->cost < b->cost);
}

scree_status traverse_connect(const scree_terrain *terrain, const double settings[SURVEY_SETTINGS],
                              graph *out) {
    assert(out->nodes.count == 0);
    survey job = {terrain, settings, out,
                  .stride = max_int(1, (int)lround(COLUMN_SPACING / terrain->texel_size))};
    job.columns = max_int(1, terrain->density->width / job.stride);
    job.starts = calloc((size_t)job.columns + 1, sizeof *job.starts);
    bool ok = job.starts;
    for (int column = 0; ok && column < job.columns; column++) {
        ok = add_column(&job, column * job.stride + job.stride / 2);
        job.starts[column + 1] = out->nodes.count;
    }
    job.arrivals = calloc((size_t)out->nodes.count + 1, sizeof *job.arrivals);
    ok = ok && job.arrivals && add_edges(&job, 1) && add_edges(&job, -1);
    if (out->edges.count > 0) {
        qsort(out->edges.items, (size_t)out->edges.count, sizeof(graph_edge), compare_edges);
    }
    free(job.starts);
    free(job.arrivals);
    return ok ? status_ok() : status_no_memory();
}

static vec floor_under(const scree_terrain *terrain, vec point) {
    return field_raycast(terrain, point, (vec){point.x, fmin(0, point.y)}).point;
}

scree_status traverse_find_route(const scree_terrain *terrain, const graph *floors, vec from,
                                 vec to, route *out) {
    return graph_find_route(floors, floor_under(terrain, from), floor_under(terrain, to),
                            fmax(WHEELBASE, terrain->texel_size), out);
}
