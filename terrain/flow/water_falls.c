#include "terrain/flow/water_falls.h"

#include "terrain/field.h"

/* Lengths and speeds that are named here are in world units. */
/* A drop slides along ground whose normal points up by less than this. */
#define STEEP_NORMAL 0.6
#define LEAST_SLIDE_SPEED 10.0
#define LEAK_SHARE 0.7   /* A jet is this much of the width of its hole. */
#define WIDEST_JET 128.0 /* A wider hole leaks in several jets. */
#define FOAMY_FLOW 60.0  /* A drop of this volume makes all the foam that it can. */
#define FOAM_REACH 40.0
#define LANDING_TEXELS 1.5 /* A drop joins water or ground that is this near below it. */
#define THINNEST_HANGING_TEXELS 0.4

static void pour_drop(water_work *work, const drop_record *drop, span *into) {
    const double size = work->terrain->texel_size;
    const double width = drop->volume / (fmax(vec_length(drop->velocity), 1) * WATER_STEP_SECONDS);
    water_work_pour(work, into, drop->volume, (int)fmin(width + FOAM_REACH / size, INT16_MAX),
                    (int)(255 * sqrt(fmin(1, drop->volume * size * size / FOAMY_FLOW))));
}

/* Lands a drop that has met the ground, in one of the two columns that it lies between. Returns
 * false if it has only clipped a corner, and must fall on down the middle of one of those. */
static bool land(water_work *work, drop_record *drop) {
    const vec at = drop->at;
    const int x = clamp_int(floor_int(at.x), 0, work->terrain->density->width - 1);
    span *near[] = {water_work_span(work, x, at.y, at.y + 1),
                    water_work_span(work, fraction(at.x) < 0.5 ? x - 1 : x + 1, at.y, at.y + 1)};
    /* Taking the lower keeps water from landing again on the ledge that it has just left. */
    span *open = near[!near[0] || (near[1] && span_top(&near[1]->is) < span_top(&near[0]->is))];
    if (open && span_top(&open->is) > at.y - LANDING_TEXELS) {
        pour_drop(work, drop, open);
        return true;
    }
    if (!open) {
        water_work_displace(work, x, at.y - 1, at.y + 1, drop->volume);
        return true;
    }
    drop->at = (vec){open->is.x + 0.5, at.y - LANDING_TEXELS / 4};
    drop->velocity = (vec){0, fmin(0, drop->velocity.y)};
    return false;
}

/* Moves a drop by at most a texel. Returns false if it has landed, or has left the map. */
static bool move_drop(water_work *work, drop_record *drop, double seconds) {
    const scree_terrain *terrain = work->terrain;
    const grid *density = terrain->density;
    vec to = vec_along(drop->at, drop->velocity, seconds);
    if (to.x < 0 || to.x >= density->width) {
        if ((to.x < 0 ? density->edges.left : density->edges.right) == GRID_EMPTY) {
            return false;
        }
        to.x = drop->at.x;
        drop->velocity.x = 0;
    }
    span *pool = water_work_wet_span(work, floor_int(to.x), to.y, fmax(to.y, drop->at.y));
    if (pool) {
        pour_drop(work, drop, pool);
        return false;
    }
    if (to.y < 0 && !water_floor_is_open(terrain)) {
        return !land(work, drop);
    }
    const vec place = vec_scale(to, terrain->texel_size);
    if (!field_is_ground(terrain, place)) {
        drop->at = to;
        return to.y > WATER_ABYSS;
    }
    const vec normal = field_normal(terrain, place, (vec){0, 1});
    const vec along = vec_along(drop->velocity, normal, -fmin(0, vec_dot(drop->velocity, normal)));
    /* The push away from the ground keeps a drop from catching on a wall that curves. */
    to = vec_along(vec_along(drop->at, along, seconds), normal, 0.1 * vec_length(along) * seconds);
    if (normal.y > STEEP_NORMAL || along.y * terrain->texel_size > -LEAST_SLIDE_SPEED ||
        field_is_ground(terrain, vec_scale(to, terrain->texel_size))) {
        return !land(work, drop);
    }
    *drop = (drop_record){to, along, drop->volume};
    return true;
}

void water_move_drops(water_work *work) {
    const double size = work->terrain->texel_size, fastest = WATER_MOST_SPEED / size;
    int kept = 0;
    for (int i = 0; i < work->drops.count; i++) {
        drop_record drop = work->drops.items[i];
        drop.velocity = (vec){
            clamp(drop.velocity.x, -fastest, fastest),
            clamp(drop.velocity.y - WORLD_GRAVITY / size * WATER_STEP_SECONDS, -fastest, fastest)};
        const int moves = 1 + (int)(2 * vec_length(drop.velocity) * WATER_STEP_SECONDS);
        bool is_flying = true;
        for (int move = 0; move < moves && is_flying; move++) {
            is_flying = move_drop(work, &drop, WATER_STEP_SECONDS / moves);
        }
        if (is_flying) {
            work->drops.items[kept++] = drop;
        }
    }
    work->drops.count = kept;
}

void water_release_drop(water_work *work, drop_record drop, span *below) {
    if (work->drops.count >= WATER_MOST_DROPS) {
        water_work_pour(work, below, drop.volume, 0, 0);
    } else if (drop.volume > 0) {
        work->failed |= !ARRAY_PUSH(work->drops, drop);
    }
}

static void fall(water_work *work, span_record *lump) {
    const double size = work->terrain->texel_size;
    lump->speeds[0] = clamp(lump->speeds[0] + WORLD_GRAVITY / size * WATER_STEP_SECONDS, 0,
                            WATER_MOST_SPEED / size);
    const double to = water_round_height(lump->floor - lump->speeds[0] * WATER_STEP_SECONDS);
    span *under = water_work_span(work, lump->x, lump->floor, lump->floor + WATER_HEIGHT_STEP);
    if (!under) {
        water_work_displace(work, lump->x, lump->floor, lump->floor + lump->volume, lump->volume);
        lump->volume = 0;
    } else if (to <= span_top(&under->is)) {
        water_work_pour(work, under, lump->volume, 0, 255);
        lump->volume = 0;
    }
    lump->floor = to;
    lump->ceiling = to + lump->volume + WATER_HEIGHT_STEP;
}

/* The leaks of neighbouring columns, which are gathered into one drop. */
typedef struct jet {
    drop_record sum; /* Its x and its velocity are weighted by volume. */
    span *below;
    int first_x;
} jet;

static void release_jet(water_work *work, jet *gathered) {
    const drop_record sum = gathered->sum;
    if (sum.volume > 0) {
        water_release_drop(work,
                           (drop_record){{sum.at.x / sum.volume, sum.at.y},
                                         vec_scale(sum.velocity, 1 / sum.volume),
                                         sum.volume},
                           gathered->below);
    }
    *gathered = (jet){0};
}

static void leak(water_work *work, span *hanging, jet *gathered) {
    span_record *is = &hanging->is;
    const double size = work->terrain->texel_size, under = is->floor - WATER_HEIGHT_STEP;
    span *below = water_work_span(work, is->x, under, is->floor);
    if (!below) {
        is->kind = SPAN_RESTING;
        return;
    }
    if (is->volume < THINNEST_HANGING_TEXELS || span_top(&below->is) > is->floor - 0.5) {
        /* The two become one span. What is left of a thin one falls as a drop. */
        if (is->volume >= THINNEST_HANGING_TEXELS) {
            below->is.volume += is->volume;
        } else {
            water_release_drop(
                work,
                (drop_record){{is->x + 0.5, under}, {0, -WATER_MOST_SPEED / 4 / size}, is->volume},
                below);
        }
        below->is.ceiling = is->ceiling;
        below->next = hanging->next;
        return;
    }
    const double speed = fmin(sqrt(2 * WORLD_GRAVITY / size * (span_level(is) - is->floor)),
                              WATER_MOST_SPEED / size);
    const double volume =
        water_round_volume(fmin(LEAK_SHARE * speed * WATER_STEP_SECONDS, is->volume / 2));
    is->volume -= volume;
    const span_record *last = gathered->below ? &gathered->below->is : NULL;
    if (!last || last->x != is->x - 1 || last->floor > is->floor ||
        last->ceiling < below->is.floor || (is->x - gathered->first_x) * size >= WIDEST_JET) {
        release_jet(work, gathered);
        gathered->first_x = is->x;
        gathered->sum.at.y = under;
    }
    gathered->below = below;
    gathered->sum.at =
        (vec){gathered->sum.at.x + (is->x + 0.5) * volume, fmin(gathered->sum.at.y, under)};
    gathered->sum.velocity.y -= speed * volume;
    gathered->sum.volume += volume;
}

void water_fall_in_strip(water_work *work, water_strip *strip) {
    jet gathered = {0};
    for (int i = 0; i < WATER_STRIP; i++) {
        for (span *each = strip->falling[i]; each; each = each->next) {
            fall(work, &each->is);
            work->calm_steps = 0;
            strip->is_awake = true;
        }
        for (span *each = strip->standing[i]; each; each = each->next) {
            if (each->is.kind == SPAN_HANGING) {
                leak(work, each, &gathered);
                work->calm_steps = 0;
                strip->is_awake = true;
            }
        }
    }
    release_jet(work, &gathered);
}
