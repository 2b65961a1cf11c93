#include "physics/collider.h"

#include "physics/convert.h"

#include <stdlib.h>
#include <string.h>

#define KEEP_SECONDS 0.5
#define NOT_KEPT (-1.0) /* A time that has always passed. */
/* A margin round each body's path, for motion that its velocity does not show: its spin, and being
 * pushed out of overlaps. It is in world units. */
#define SWEEP_MARGIN 16.0

typedef struct sweep {
    cpBody *body; /* A callback may have freed this since it was listed. */
    box bounds;   /* In world units. */
} sweep;

struct scree_collider {
    shape_pool pool;
    ARRAY(collider_tile) tiles; /* Sorted by row, then column. */
    bool with_materials;
    bool busy, destroyed;
    double now, dt;
    uint64_t updates, trace_count;
    /* The rest is scratch space, kept between updates to avoid allocating. */
    ARRAY(sweep) sweeps;
    ARRAY(cpBody *) living;
    contour_list segments;
    bool out_of_memory;
};

scree_status collider_create(const scree_collider_def *def, bool with_materials,
                             scree_collider **made) {
    *made = calloc(1, sizeof **made);
    if (!*made) {
        return status_no_memory();
    }
    (*made)->pool = (shape_pool){
        .def = *def, .units = def->terrain->units, .radius = contour_radius(def->terrain)};
    (*made)->with_materials = with_materials;
    return status_ok();
}

void collider_destroy(scree_collider *collider) {
    if (!collider) {
        return;
    }
    collider->destroyed = true;
    if (collider->busy) {
        return;
    }
    collider->busy = true;
    for (int i = 0; i < collider->tiles.count; i++) {
        tile_shapes_drop(&collider->pool, &collider->tiles.items[i].shapes);
    }
    shape_pool_release(&collider->pool);
    free(collider->tiles.items);
    free(collider->sweeps.items);
    free(collider->living.items);
    free(collider->segments.items);
    free(collider);
}

static scree_status trace_tile(scree_collider *collider, collider_tile *tile, bool *changed) {
    const scree_terrain *terrain = collider->pool.def.terrain;
    /* The clock is read first, because a callback may edit the terrain as the old shapes go. */
    const uint64_t clock = terrain->clock;
    contour_list *traced = &collider->segments;
    traced->count = 0;
    collider->trace_count++;
    TRY(contour_trace(terrain, tile->column, tile->row, traced));
    if (collider->with_materials) {
        TRY(contour_find_materials(terrain, traced));
    }
    for (int i = 0; i < traced->count; i++) {
        traced->items[i] = contour_in_units(&collider->pool.units, traced->items[i]);
    }
    if (!tile_shapes_match(&collider->pool, &tile->shapes, traced)) {
        TRY(tile_shapes_replace(&collider->pool, &tile->shapes, traced));
        *changed = true;
    }
    tile->traced_at = clock;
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

static bool is_stale(const scree_collider *collider, const collider_tile *tile) {
    const scree_terrain *terrain = collider->pool.def.terrain;
    if (tile->traced_at == terrain->clock) {
        return false;
    }
    const rect texels = contour_tile_texels(tile->column, tile->row);
    return grid_revision(terrain->density, texels) > tile->traced_at ||
           (collider->with_materials &&
            contour_materials_revision(terrain, texels) > tile->traced_at);
}

static void note_living(cpBody *body, void *context) {
    scree_collider *collider = context;
    // NOLINTNEXTLINE(bugprone-sizeof-expression)
    collider->out_of_memory |= !ARRAY_PUSH(collider->living, body);
}

static bool is_living(const scree_collider *collider, const cpBody *body) {
    for (int i = 0; i < collider->living.count; i++) {
        if (collider->living.items[i] == body) {
            return true;
        }
    }
    return false;
}

/* Chipmunk wakes no body when a shape is added, so a sleeping one would ignore ground that grew
 * into it. Removing the old shapes has run the host's callbacks, so the bodies are listed afresh to
 * see which are left. */
static scree_status wake_bodies_in(scree_collider *collider, int column, int row) {
    collider->living.count = 0;
    cpSpaceEachBody(collider->pool.def.space, note_living, collider);
    for (int i = 0; i < collider->sweeps.count && !collider->destroyed; i++) {
        const sweep *swept = &collider->sweeps.items[i];
        if (rect_contains(contour_tiles(collider->pool.def.terrain, swept->bounds), column, row) &&
            is_living(collider, swept->body)) {
            cpBodyActivate(swept->body);
        }
    }
    return collider->out_of_memory ? status_no_memory() : status_ok();
}

static scree_status refresh_tile(scree_collider *collider, collider_tile *tile) {
    bool changed = false;
    if (is_stale(collider, tile)) {
        TRY(trace_tile(collider, tile, &changed));
    } else {
        tile->traced_at = collider->pool.def.terrain->clock;
    }
    return changed ? wake_bodies_in(collider, tile->column, tile->row) : status_ok();
}

static scree_status require_tile(scree_collider *collider, int column, int row, double kept_until) {
    const int index = find_tile(collider, column, row);
    collider_tile *tile = index < collider->tiles.count ? &collider->tiles.items[index] : NULL;
    if (!tile || tile->column != column || tile->row != row) {
        const collider_tile fresh = {.column = column,
                                     .row = row,
                                     .needed_at = collider->now,
                                     .needed_in = collider->updates,
                                     .kept_until = kept_until};
        bool changed = false;
        TRY(add_tile(collider, index, fresh, &changed));
        return changed ? wake_bodies_in(collider, column, row) : status_ok();
    }
    tile->needed_at = collider->now;
    tile->needed_in = collider->updates;
    tile->kept_until = kept_until > tile->kept_until ? kept_until : tile->kept_until;
    return refresh_tile(collider, tile);
}

static scree_status require_area(scree_collider *collider, box area, double kept_until) {
    const rect tiles =
        collider->destroyed ? (rect){0} : contour_tiles(collider->pool.def.terrain, area);
    for (int row = tiles.y0; row < tiles.y1; row++) {
        for (int column = tiles.x0; column < tiles.x1 && !collider->destroyed; column++) {
            TRY(require_tile(collider, column, row, kept_until));
        }
    }
    return status_ok();
}

static box in_world_units(const scree_collider *collider, box area) {
    const host_units *units = &collider->pool.units;
    const vec a = units_point_in(units, (vec){area.x0, area.y0});
    const vec b = units_point_in(units, (vec){area.x1, area.y1});
    return units->y_down ? (box){a.x, b.y, b.x, a.y} : (box){a.x, a.y, b.x, b.y};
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
    const box swept = box_grow(in_world_units(collider, from_cpbb(bounds)), SWEEP_MARGIN);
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

/* No query may meet ground that has gone. So a tile that is out of date is traced again if it was
 * asked for, and is otherwise dropped at once. */
static scree_status drop_unneeded_tiles(scree_collider *collider) {
    for (int i = 0; i < collider->tiles.count && !collider->destroyed; i++) {
        if (collider->now <= collider->tiles.items[i].kept_until) {
            TRY(refresh_tile(collider, &collider->tiles.items[i]));
        }
    }
    int kept = 0;
    for (int i = 0; i < collider->tiles.count; i++) {
        collider_tile *tile = &collider->tiles.items[i];
        /* A tile that is needed now is stale only if a callback has just edited it. It holds its
         * body up until the next update. */
        const bool in_use =
            tile->needed_in == collider->updates || collider->now <= tile->kept_until;
        if (collider->destroyed || collider->now - tile->needed_at > KEEP_SECONDS ||
            (!in_use && is_stale(collider, tile))) {
            tile_shapes_drop(&collider->pool, &tile->shapes);
        } else {
            collider->tiles.items[kept++] = *tile;
        }
    }
    collider->tiles.count = kept;
    return status_ok();
}

static scree_status follow_bodies(scree_collider *collider, double dt) {
    TRY(list_sweeps(collider, dt));
    for (int i = 0; i < collider->sweeps.count; i++) {
        TRY(require_area(collider, collider->sweeps.items[i].bounds, NOT_KEPT));
    }
    return drop_unneeded_tiles(collider);
}

static scree_status finish_call(scree_collider *collider, scree_status status) {
    collider->busy = false;
    if (collider->destroyed) {
        collider_destroy(collider);
    }
    return status;
}

scree_status collider_update(scree_collider *collider, double dt) {
    collider->busy = true;
    collider->updates++;
    collider->now += dt;
    return finish_call(collider, follow_bodies(collider, dt));
}

scree_status collider_require(scree_collider *collider, box area) {
    collider->busy = true;
    const scree_status listed = list_sweeps(collider, 0);
    return finish_call(collider, listed.code
                                     ? listed
                                     : require_area(collider, in_world_units(collider, area),
                                                    collider->now + KEEP_SECONDS));
}

bool collider_is_busy(const scree_collider *collider) {
    return collider->busy;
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
