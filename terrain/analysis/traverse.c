#include "terrain/analysis/traverse.h"

#include "base/os/worker.h"
#include "terrain/field.h"
#include "terrain/flow/water_view.h"
#include "terrain/gravity.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A simple model of the buggy, in world units and seconds. */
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
enum { JUMP_SPEEDS = 9, NONE = -1 };

/* The buggy's state on arriving at a node, when driving in one direction. */
typedef struct arrival {
    /* The nodes before and after this one on the same floor, or NONE. */
    int previous, next;
    /* How far it has driven, climbed too steeply, climbed without grip, and fallen. */
    float run_up, steep_rise, slippery_rise, fall;
} arrival;

struct survey {
    const scree_terrain *terrain;
    double settings[SURVEY_SETTINGS];
    graph graph;
    int stride;                /* The texels from one column to the next. */
    int first_column, columns; /* Columns are numbered from the first that is surveyed. */
    int bottom, top;           /* The rows of texels that are surveyed. */
    int steps_done;            /* A step is one pass over one column. */
    /* The index of each column's first node. A column's nodes go from bottom to top. */
    int *starts;
    arrival *arrivals;
};

static int columns_in_world(const survey *job) {
    return max_int(1, job->terrain->density->width / job->stride);
}

static vec node_at(const survey *job, int node) {
    return job->graph.nodes.items[node].at;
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

static bool is_under_deep_water(const survey *job, vec floor, vec over) {
    water_span water;
    return water_find_span(job->terrain, over.x, floor.y, over.y, &water) && !water.is_falling &&
           water.level - floor.y > job->settings[SURVEY_MAX_WADE];
}

static bool add_floor(survey *job, vec floor) {
    const vec over = {floor.x, floor.y + job->terrain->texel_size / 8};
    const bool fits =
        floor.y <= job->settings[SURVEY_MAX_HEIGHT] && !is_under_deep_water(job, floor, over) &&
        is_clear(job->terrain, over, (vec){over.x, over.y + job->settings[SURVEY_HEADROOM]});
    return !fits || ARRAY_PUSH(job->graph.nodes, (graph_node){floor, 0});
}

static bool add_column(survey *job, int x) {
    const scree_terrain *terrain = job->terrain;
    const grid *density = terrain->density;
    const vec bottom = {terrain_texel_centre(terrain, x, 0).x, job->bottom * terrain->texel_size};
    bool was_ground = field_is_ground(terrain, bottom);
    bool ok = was_ground || job->bottom > 0 || terrain->layout.open_floor || add_floor(job, bottom);
    for (int y = job->bottom; ok && y < job->top; y++) {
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
         * that was too steep or too slippery. */
        arrival *ahead = &job->arrivals[next];
        ahead->steep_rise = fmaxf(ahead->steep_rise, fminf(now.steep_rise, (float)KERB));
        ahead->slippery_rise =
            fmaxf(ahead->slippery_rise, fminf(now.slippery_rise, (float)MOMENTUM));
        return true;
    }
    job->arrivals[node].next = drops ? NONE : next;
    if (job->arrivals[next].previous == NONE) {
        job->arrivals[next] = now;
    }
    return ARRAY_PUSH(job->graph.edges,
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
        velocity.y -= WORLD_GRAVITY * dt;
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
    const int column = clamp_int(floor_int((wheels.x + (met_floor ? 0 : ahead)) /
                                           terrain->texel_size / job->stride),
                                 0, columns_in_world(job) - 1) -
                       job->first_column;
    if (column < 0 || column >= job->columns) {
        return NONE;
    }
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
                JUMP_COST * (1 + i / 2.0) + 1.1 * vec_distance(from, node_at(job, landing));
            if (!ARRAY_PUSH(job->graph.edges,
                            (graph_edge){node, landing, EDGE_JUMP, (float)speed, (float)cost})) {
                return false;
            }
            last = landing;
        }
    }
    return true;
}

static bool find_floors(survey *job, int column, int direction) {
    (void)direction;
    const bool ok = add_column(job, (job->first_column + column) * job->stride + job->stride / 2);
    job->starts[column + 1] = job->graph.nodes.count;
    return ok;
}

static bool clear_arrivals(survey *job, int column, int direction) {
    (void)direction;
    if (!job->arrivals) {
        job->arrivals = calloc((size_t)job->graph.nodes.count + 1, sizeof *job->arrivals);
    }
    for (int node = job->starts[column]; job->arrivals && node < job->starts[column + 1]; node++) {
        job->arrivals[node] = (arrival){.previous = NONE, .next = NONE};
    }
    return job->arrivals;
}

static bool find_drives(survey *job, int column, int direction) {
    const int next = column + direction;
    bool ok = true;
    for (int node = job->starts[column];
         ok && next >= 0 && next < job->columns && node < job->starts[column + 1]; node++) {
        ok = add_drive(job, node, next);
    }
    return ok;
}

static bool find_jumps(survey *job, int column, int direction) {
    bool ok = true;
    for (int node = job->starts[column]; ok && node < job->starts[column + 1]; node++) {
        ok = add_jumps(job, node, direction);
    }
    return ok;
}

/* Each pass goes over every column, to the right or the left, before the next begins. */
static const struct {
    bool (*run)(survey *job, int column, int direction);
    int direction;
} passes[] = {
    {find_floors, 1},     {clear_arrivals, 1}, {find_drives, 1}, {find_jumps, 1},
    {clear_arrivals, -1}, {find_drives, -1},   {find_jumps, -1},
};

scree_status survey_create(const scree_terrain *terrain, const double settings[SURVEY_SETTINGS],
                           box area, survey **made) {
    survey *job = calloc(1, sizeof *job);
    if (!job) {
        return status_no_memory();
    }
    const rect texels =
        rect_clamp(box_cells(area, terrain->texel_size), grid_bounds(terrain->density));
    *job =
        (survey){terrain, .stride = max_int(1, (int)lround(COLUMN_SPACING / terrain->texel_size)),
                 .bottom = texels.y0, .top = texels.y1};
    memcpy(job->settings, settings, sizeof job->settings);
    job->first_column = min_int(texels.x0 / job->stride, columns_in_world(job) - 1);
    job->columns = max_int(1, texels.x1 / job->stride - job->first_column);
    job->starts = calloc((size_t)job->columns + 1, sizeof *job->starts);
    if (!job->starts) {
        free(job);
        return status_no_memory();
    }
    *made = job;
    return status_ok();
}

void survey_destroy(survey *job) {
    if (job) {
        graph_release(&job->graph);
        free(job->starts);
        free(job->arrivals);
        free(job);
    }
}

static int steps_left(const survey *job) {
    return COUNT_OF(passes) * job->columns - job->steps_done;
}

int64_t survey_work_left(const survey *job) {
    return (int64_t)steps_left(job) * (job->top - job->bottom);
}

scree_status survey_advance(survey *job, int64_t work) {
    for (; work > 0 && steps_left(job) > 0; work -= job->top - job->bottom) {
        worker_give_way();
        const int pass = job->steps_done / job->columns, i = job->steps_done % job->columns;
        const int direction = passes[pass].direction;
        if (!passes[pass].run(job, direction > 0 ? i : job->columns - 1 - i, direction)) {
            return status_no_memory();
        }
        job->steps_done++;
    }
    return status_ok();
}

scree_status survey_finish(survey *job, graph *out) {
    assert(out->nodes.count == 0);
    scree_status status = survey_advance(job, survey_work_left(job));
    if (!status.code) {
        status = graph_sort_edges(&job->graph);
    }
    if (!status.code) {
        *out = job->graph;
        job->graph = (graph){0};
    }
    survey_destroy(job);
    return status;
}

scree_status traverse_connect(const scree_terrain *terrain, const double settings[SURVEY_SETTINGS],
                              graph *out) {
    survey *job = NULL;
    TRY(survey_create(terrain, settings, terrain_bounds(terrain), &job));
    return survey_finish(job, out);
}

bool traverse_may_slip(const layout *laid, const double settings[SURVEY_SETTINGS]) {
    const layer_stack *materials = &laid->stacks[LAYER_MATERIAL];
    for (int i = 0; i < materials->count; i++) {
        if (GRIP * materials->items[i].friction < tan(radians(settings[SURVEY_MAX_SLOPE]))) {
            return true;
        }
    }
    return false;
}

vec traverse_floor_under(const scree_terrain *terrain, vec point) {
    return field_raycast(terrain, point, (vec){point.x, fmin(0, point.y)}).point;
}

scree_status traverse_find_route(const scree_terrain *terrain, const graph *floors, vec from,
                                 vec to, route *out) {
    return graph_find_route(floors, traverse_floor_under(terrain, from),
                            traverse_floor_under(terrain, to), fmax(WHEELBASE, terrain->texel_size),
                            out);
}
