#include "terrain/flow/water_pipes.h"

#include "terrain/flow/water_falls.h"
#include "terrain/flow/water_view.h"

#include <stdlib.h>

/* Lengths and speeds that are named here are in world units. */
#define SUBSTEP_LENGTH 96.0 /* A step has as many substeps as there are texels in this. */
#define MOST_STRAIN 0.3     /* A pipe's stiffness times the substep squared is kept under this. */
#define DAMPING 0.55        /* The share of its speed that water loses in a second. */
#define BED_DRAG 0.012      /* It slows by this times its speed squared, over its depth. */
#define FORESIGHT 0.03   /* Pipes answer the level of this many seconds on, which calms ripples. */
#define LEAST_SLOPE 1e-4 /* Friction holds a surface that slopes by less than this. */
#define LEAST_SPEED 0.1
#define CREEP_SPEED 0.3
#define CREEP_FLOW 15.0 /* In square units a second. */
#define CLING 1.0       /* Water must stand this far over dry ground to wet it. */
#define THINNEST 3.0    /* A thinner film runs off as though it were this deep. */
#define LEAST_SPILL_SPEED 40.0
enum { FOAM_FADE = 6 }; /* How much foam a span loses in a step. */

typedef struct pipe {
    span *ends[2]; /* The left one, and the right. */
    double *speed; /* It is kept by the end with the higher floor. */
    double sill, lintel;
    int spills_into; /* The end that lies so far below that water falls into it, or -1. */
    double flow;     /* The volume that moves right in this substep. */
    double moved;    /* The same for the whole step. */
    double spilled;
} pipe;

typedef struct network {
    water_work *work;
    ARRAY(span *) spans;
    ARRAY(pipe) pipes;
    /* These are the constants above, in texels and substeps. */
    double seconds, gravity, fastest, slowest, cling, thinnest;
} network;

int water_substeps(const scree_terrain *terrain) {
    return max_int(2, (int)ceil(SUBSTEP_LENGTH / terrain->texel_size));
}

static double lesser(double a, double b) {
    return a < b ? a : b;
}

static double greater(double a, double b) {
    return a > b ? a : b;
}

static double level_of(const network *net, const span *each) {
    return each->is.volume > 0 ? span_level(&each->is) : each->is.floor + net->cling;
}

static void add_span(network *net, span *added, int dry_run) {
    if (!added->is_piped) {
        added->is_piped = true;
        added->dry_run = dry_run;
        added->level = level_of(net, added);
        added->volume_before = added->is.volume;
        /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
        net->work->failed |= !ARRAY_PUSH(net->spans, added);
    }
}

static void add_pipe(network *net, span *left, span *right) {
    const int high = right->is.floor > left->is.floor;
    span *owner = high ? right : left;
    const span *other = high ? left : right;
    /* Water clings in a crack, or it would drip through for hours. */
    if (owner->has_pipe[!high] ||
        lesser(left->is.ceiling, right->is.ceiling) - owner->is.floor < net->cling) {
        return;
    }
    owner->has_pipe[!high] = true;
    left->pipes++;
    right->pipes++;
    const double size = net->work->terrain->texel_size, sill = owner->is.floor;
    const bool spills = other->is.floor <= WATER_ABYSS ||
                        (sill - span_level(&other->is)) * size >
                            water_least_fall(size, (span_top(&owner->is) - sill) * size);
    net->work->failed |= !ARRAY_PUSH(net->pipes, (pipe){{left, right},
                                                        &owner->is.speeds[!high],
                                                        sill,
                                                        lesser(left->is.ceiling, right->is.ceiling),
                                                        .spills_into = spills ? !high : -1});
}

/* Joins a span to those beside it that its water can reach. A dry one carries the search on if a
 * front could cross it within the step. */
static void join_side(network *net, span *own, int side, int longest_run) {
    water_work *work = net->work;
    const grid *density = work->terrain->density;
    const int x = own->is.x + side;
    const double top = lesser(own->is.ceiling, own->level + (own->dry_run > 0));
    if (x < 0 || x >= density->width) {
        const bool is_open = (x < 0 ? density->edges.left : density->edges.right) == GRID_EMPTY;
        span *beyond = is_open ? water_work_new_span(work) : NULL;
        if (beyond) {
            beyond->is = (span_record){x, SPAN_RESTING, WATER_ABYSS, own->is.ceiling, .volume = 0};
            add_span(net, beyond, -1);
            add_pipe(net, side < 0 ? beyond : own, side < 0 ? own : beyond);
        }
        return;
    }
    span *other;
    for (double from = own->is.floor; from < top && (other = water_work_span(work, x, from, top));
         from = other->is.ceiling) {
        const bool goes_on = other->is.volume == 0 && own->dry_run + 1 < longest_run &&
                             other->is.floor > WATER_ABYSS;
        add_span(net, other, goes_on ? own->dry_run + 1 : -1);
        add_pipe(net, side < 0 ? other : own, side < 0 ? own : other);
    }
}

/* Works out a pipe's speed, and the flow that it asks for. */
static void drive(const network *net, pipe *each) {
    const span *left = each->ends[0], *right = each->ends[1];
    const double level_left = each->spills_into == 0 ? each->sill : left->level;
    const double level_right = each->spills_into == 1 ? each->sill : right->level;
    const double slope = level_left - level_right;
    double speed = *each->speed;
    each->flow = 0;
    if (fabs(speed) < net->slowest && fabs(slope) < 2 * LEAST_SLOPE) {
        *each->speed = 0;
        return;
    }
    const double depth =
        greater(lesser(greater(level_left, level_right), each->lintel) - each->sill, net->thinnest);
    const bool is_tight =
        left->level > left->is.ceiling - 0.25 || right->level > right->is.ceiling - 0.25;
    const double strain = net->gravity * net->seconds * depth * (is_tight ? WATER_STIFFNESS : 1) *
                          max_int(2, max_int(left->pipes, right->pipes)) / 2;
    const double response = lesser(1, MOST_STRAIN / strain);
    const double foresight =
        lesser(FORESIGHT / net->seconds, 0.6 * MOST_STRAIN / (strain * response));

    const int way = speed != 0 ? speed > 0 : slope > 0;
    const span *source = each->ends[!way];
    if (source->inflow[way] > 0) {
        speed += (source->inflow_speed[way] / source->inflow[way] - speed) *
                 lesser(1, source->inflow[way] / depth);
    }
    const double push = slope + foresight * (left->rise - right->rise);
    speed += net->gravity * response * (push - (way ? LEAST_SLOPE : -LEAST_SLOPE));
    speed /= 1 + net->seconds * (DAMPING + BED_DRAG * fabs(speed) / depth);
    speed = clamp(speed, -net->fastest, net->fastest);

    span *giver = each->ends[speed < 0];
    const double over = lesser(giver->level, each->lintel) - each->sill;
    if (giver->is.volume == 0 || over <= 0 || each->spills_into == (speed < 0)) {
        *each->speed = 0;
        return;
    }
    *each->speed = speed;
    each->flow =
        speed * net->seconds * greater(over, lesser(net->thinnest, each->lintel - each->sill));
    giver->outflow += fabs(each->flow);
    each->ends[speed >= 0]->is_fed = true;
}

/* No span gives more than it has. One that a stream runs through stays wet, because a dry span is
 * not stored, and would forget its speeds. */
static void carry(pipe *each) {
    const int way = each->flow > 0;
    span *giver = each->ends[!way], *taker = each->ends[way];
    const double asked = fabs(each->flow),
                 has = greater(0, giver->is.volume - (giver->is_fed ? WATER_QUANTUM : 0));
    const double volume = giver->outflow <= has ? water_round_volume(asked)
                          : asked >= giver->outflow
                              ? has
                              : lesser(has, water_round_volume(has * asked / giver->outflow));
    giver->outflow -= asked;
    giver->is.volume -= volume;
    each->moved += way ? volume : -volume;
    if (each->spills_into == way) {
        each->spilled += volume;
    } else {
        taker->is.volume += volume;
        taker->inflow[way] += volume;
        taker->inflow_speed[way] += volume * *each->speed;
    }
}

static void substep(network *net) {
    for (int i = 0; i < net->pipes.count; i++) {
        drive(net, &net->pipes.items[i]);
    }
    for (int i = 0; i < net->spans.count; i++) {
        span *each = net->spans.items[i];
        each->inflow[0] = each->inflow[1] = each->inflow_speed[0] = each->inflow_speed[1] = 0;
    }
    for (int i = 0; i < net->pipes.count; i++) {
        if (net->pipes.items[i].flow != 0) {
            carry(&net->pipes.items[i]);
        }
    }
    for (int i = 0; i < net->spans.count; i++) {
        span *each = net->spans.items[i];
        const double level = level_of(net, each);
        each->rise = each->is.volume > net->cling ? level - each->level : 0;
        each->level = level;
        each->outflow = 0;
        each->is_fed = false;
    }
}

/* A step starts with the inflows that the stored speeds imply. */
static void recall_inflow(const network *net, const pipe *each) {
    const int way = *each->speed > 0;
    const span *giver = each->ends[!way];
    const double volume = fabs(*each->speed) * net->seconds *
                          greater(0, lesser(span_top(&giver->is), each->lintel) - each->sill);
    each->ends[way]->inflow[way] += volume;
    each->ends[way]->inflow_speed[way] += volume * *each->speed;
}

static void finish_pipe(const network *net, const pipe *each) {
    const double size = net->work->terrain->texel_size;
    const bool is_seeping = fabs(each->moved) * size * size <= CREEP_FLOW * WATER_STEP_SECONDS;
    if (each->spilled > 0 && is_seeping) {
        each->ends[each->spills_into]->is.volume += each->spilled; /* It is too little to see. */
    } else if (each->spilled > 0) {
        const span_record *giver = &each->ends[!each->spills_into]->is;
        const double side = each->spills_into ? 1 : -1;
        const double speed = greater(fabs(*each->speed), LEAST_SPILL_SPEED / size);
        const double depth =
            lesser(each->spilled / (speed * WATER_STEP_SECONDS), each->lintel - each->sill);
        const vec at = {giver->x + 0.5 + 0.5 * side, each->sill + depth / 2};
        water_release_drop(net->work, (drop_record){at, {side * speed, 0}, each->spilled},
                           each->ends[each->spills_into]);
        water_work_wake(net->work, giver->x);
    }
    if (fabs(*each->speed) * size > CREEP_SPEED && !is_seeping) {
        net->work->calm_steps = 0;
    }
    if (fabs(*each->speed) >= net->slowest) {
        water_work_wake(net->work, each->ends[0]->is.x);
        water_work_wake(net->work, each->ends[1]->is.x);
    }
}

static void finish_span(water_work *work, span *each) {
    if (each->dry_run == 0) {
        each->is.foam = max_int(0, each->is.foam - FOAM_FADE);
        for (int side = 0; side < 2; side++) {
            each->is.speeds[side] *= each->has_pipe[side];
        }
    }
    if (each->is.volume != each->volume_before || each->is.foam > 0) {
        water_work_wake(work, each->is.x);
    }
}

static void build(network *net, water_strip *const *strips, int count) {
    for (int i = 0; i < count * WATER_STRIP; i++) {
        for (span *each = strips[i / WATER_STRIP]->standing[i % WATER_STRIP]; each;
             each = each->next) {
            if (each->is.volume > 0 && each->is.floor > WATER_ABYSS) {
                add_span(net, each, 0);
            }
        }
    }
    const int longest_run = (int)ceil(net->fastest * WATER_STEP_SECONDS);
    for (int i = 0; i < net->spans.count; i++) {
        for (int side = -1; side <= 1 && net->spans.items[i]->dry_run >= 0; side += 2) {
            join_side(net, net->spans.items[i], side, longest_run);
        }
    }
}

void water_run_pipes(water_work *work, water_strip *const *strips, int count) {
    const int substeps = water_substeps(work->terrain);
    const double size = work->terrain->texel_size, seconds = WATER_STEP_SECONDS / substeps;
    network net = {work,
                   .seconds = seconds,
                   .gravity = WORLD_GRAVITY / size * seconds,
                   .fastest = WATER_MOST_SPEED / size,
                   .slowest = LEAST_SPEED / size,
                   .cling = CLING / size,
                   .thinnest = THINNEST / size};
    build(&net, strips, count);
    if (!work->failed) {
        for (int i = 0; i < net.pipes.count; i++) {
            recall_inflow(&net, &net.pipes.items[i]);
        }
        for (int i = 0; i < substeps; i++) {
            substep(&net);
        }
        for (int i = 0; i < net.pipes.count; i++) {
            finish_pipe(&net, &net.pipes.items[i]);
        }
        for (int i = 0; i < net.spans.count; i++) {
            finish_span(work, net.spans.items[i]);
        }
    }
    free((void *)net.spans.items);
    free(net.pipes.items);
}
