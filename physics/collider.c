#include "physics/collider.h"

#include "physics/convert.h"

#include <stdlib.h>
#include <string.h>

#define KEEP_SECONDS 0.5
/* A margin round each body's path, for motion that its velocity does not show: its spin, and being
 * pushed out of overlaps. */
#define SWEEP_MARGIN 16.0

typedef struct sweep {
    cpBody *body;
    box bounds;
} sweep;

struct scree_collider {
    shape_pool pool;
    ARRAY(collider_tile) tiles; /* Sorted by row, then column. */
    double now, dt;
    uint64_t trace_count;
    /* The rest is scratch space, kept between updates to avoid allocating. */
    ARRAY(sweep) sweeps;
    contour_list segments;
    bool out_of_memory;
};

scree_status collider_create(const scree_collider_def *def, scree_collider **made) {
    *made = calloc(1, sizeof **made);
    if (!*made) {
        return status_no_memory();
    }
    (*made)->pool.def = *def;
    return status_ok();
}

void collider_destroy(scree_collider *collider) {
    if (!collider) {
        return;
    }
    for (int i = 0; i < collider->tiles.count; i++) {
        tile_shapes_drop(&collider->pool, &collider->tiles.items[i].shapes);
    }
    shape_pool_release(&collider->pool);
    free(collider->tiles.items);
    free(collider->sweeps.items);
    free(collider->segments.items);
    free(collider);
}

static scree_status trace_tile(scree_collider *collider, collider_tile *tile, bool *changed) {
    collider->segments.count = 0;
    collider->trace_count++;
    TRY(contour_trace(collider->pool.def.terrain, tile->column, tile->row, &collider->segments));
    if (tile_shapes_match(&tile->shapes, &collider->segments)) {
        return status_ok();
    }
    TRY(tile_shapes_replace(&collider->pool, &tile->shapes, &collider->segments));
    *changed = true;
    return status_ok();
}

/* Returns the index of a tile in the sorted list, or the index at which it would be inserted. */
static int find_tile(const scree_collider *collider, int column, int row) {
    int low = 0;
    for (int high = collider->tiles.count; low < high;) {
        const int middle = (low + high) / 2;
        const collider_tile *tile = &collider->tiles.items[middle];
        if (tile->row < row || (tile->row == row && tile->column < column)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static scree_status add_tile(scree_collider *collider, int index, collider_tile tile,
                             bool *changed) {
    if (!ARRAY_RESERVE(collider->tiles, collider->tiles.count + 1)) {
        return status_no_memory();
    }
    const scree_status status = trace_tile(collider, &tile, changed);
    if (status.code) {
        tile_shapes_drop(&collider->pool, &tile.shapes);
        return status;
    }
    collider_tile *place = collider->tiles.items + index;
    memmove(place + 1, place, (size_t)(collider->tiles.count++ - index) * sizeof *place);
    *place = tile;
    return status_ok();
}

static bool is_stale(const scree_terrain *terrain, const collider_tile *tile) {
    return tile->traced_at != terrain->clock &&
           grid_revision(terrain->density, contour_tile_texels(tile->column, tile->row)) >
               tile->traced_at;
}

static scree_status require_tile(scree_collider *collider, int column, int row, bool *changed) {
    const scree_terrain *terrain = collider->pool.def.terrain;
    const int index = find_tile(collider, column, row);
    collider_tile *tile = index < collider->tiles.count ? &collider->tiles.items[index] : NULL;
    if (!tile || tile->column != column || tile->row != row) {
        const collider_tile fresh = {column, row, terrain->clock, collider->now, {0}};
        return add_tile(collider, index, fresh, changed);
    }
    if (is_stale(terrain, tile)) {
        TRY(trace_tile(collider, tile, changed));
    }
    tile->traced_at = terrain->clock;
    tile->needed_at = collider->now;
    return status_ok();
}

/* Chipmunk wakes no body when a shape is added, so a sleeping one would ignore ground that grew
 * into it. */
static void wake_bodies_in(const scree_collider *collider, int column, int row) {
    for (int i = 0; i < collider->sweeps.count; i++) {
        const sweep *swept = &collider->sweeps.items[i];
        const rect near = contour_tiles(collider->pool.def.terrain, swept->bounds);
        if (!rect_empty(rect_intersect(near, rect_of_block(column, row, 1)))) {
            cpBodyActivate(swept->body);
        }
    }
}

static scree_status require_area(scree_collider *collider, box area) {
    const rect tiles = contour_tiles(collider->pool.def.terrain, area);
    for (int row = tiles.y0; row < tiles.y1; row++) {
        for (int column = tiles.x0; column < tiles.x1; column++) {
            bool changed = false;
            TRY(require_tile(collider, column, row, &changed));
            if (changed) {
                wake_bodies_in(collider, column, row);
            }
        }
    }
    return status_ok();
}

static void merge_shape_bounds(cpBody *body, cpShape *shape, void *bounds) {
    (void)body;
    /* The bounds are worked out afresh, because the cached ones are stale if the caller has just
     * moved the body. */
    *(cpBB *)bounds = cpBBMerge(*(cpBB *)bounds, cpShapeCacheBB(shape));
}

static void note_sweep(cpBody *body, void *context) {
    scree_collider *collider = context;
    if (cpBodyGetType(body) != CP_BODY_TYPE_DYNAMIC) {
        return;
    }
    cpBB bounds = cpBBNewForCircle(cpBodyGetPosition(body), 0);
    cpBodyEachShape(body, merge_shape_bounds, &bounds);
    bounds = cpBBMerge(bounds, cpBBOffset(bounds, cpvmult(cpBodyGetVelocity(body), collider->dt)));
    const box swept = box_grow(from_cpbb(bounds), SWEEP_MARGIN);
    collider->out_of_memory |= !ARRAY_PUSH(collider->sweeps, (sweep){body, swept});
}

/* Bodies are listed first because the space is locked while it iterates. */
static scree_status list_sweeps(scree_collider *collider, double dt) {
    collider->sweeps.count = 0;
    collider->out_of_memory = false;
    collider->dt = dt;
    cpSpaceEachBody(collider->pool.def.space, note_sweep, collider);
    return collider->out_of_memory ? status_no_memory() : status_ok();
}

static void drop_unneeded_tiles(scree_collider *collider) {
    int kept = 0;
    for (int i = 0; i < collider->tiles.count; i++) {
        collider_tile *tile = &collider->tiles.items[i];
        /* A tile that is out of date is dropped at once, so that no query meets ground that has
         * gone. */
        if (is_stale(collider->pool.def.terrain, tile) ||
            collider->now - tile->needed_at > KEEP_SECONDS) {
            tile_shapes_drop(&collider->pool, &tile->shapes);
        } else {
            collider->tiles.items[kept++] = *tile;
        }
    }
    collider->tiles.count = kept;
}

scree_status collider_update(scree_collider *collider, double dt) {
    collider->now += dt;
    TRY(list_sweeps(collider, dt));
    for (int i = 0; i < collider->sweeps.count; i++) {
        TRY(require_area(collider, collider->sweeps.items[i].bounds));
    }
    drop_unneeded_tiles(collider);
    return status_ok();
}

scree_status collider_require(scree_collider *collider, box area) {
    TRY(list_sweeps(collider, 0));
    return require_area(collider, area);
}

const collider_tile *collider_tiles(const scree_collider *collider, int *count) {
    *count = collider->tiles.count;
    return collider->tiles.items;
}

uint64_t collider_trace_count(const scree_collider *collider) {
    return collider->trace_count;
}

cpSpace *collider_space(const scree_collider *collider) {
    return collider->pool.def.space;
}
