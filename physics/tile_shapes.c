#include "physics/tile_shapes.h"

#include "physics/convert.h"

#include <chipmunk/chipmunk_unsafe.h>
#include <stdlib.h>

#define PIN_DEPTH_RADII 2.5
#define LEAST_PIN_DEPTH 0.3 /* Units; resting bodies sink 0.1 into a surface. */
#define MOST_PIN_DEPTH 1.0
enum { MOST_SPARES = 32, PIECE_BATCH = 32 };

static void clear(shape_pool *store, tile_shapes *set) {
    for (int i = 0; i < set->count; i++) {
        cpSpaceRemoveShape(store->def.space, set->items[i].segment);
        cpSpaceRemoveShape(store->def.space, set->items[i].pin);
    }
    set->count = 0;
}

static void free_pieces(const tile_shapes *set) {
    for (int i = 0; i < set->made; i++) {
        cpShapeFree(set->items[i].segment);
        cpShapeFree(set->items[i].pin);
    }
    free(set->items);
}

void tile_shapes_drop(shape_pool *store, tile_shapes *set) {
    clear(store, set);
    if (set->made > 0 && !(store->spares.count < MOST_SPARES && ARRAY_PUSH(store->spares, *set))) {
        free_pieces(set);
    }
}

static cpShape *dress(const shape_pool *store, cpShape *shape) {
    cpShapeSetFriction(shape, store->def.friction);
    cpShapeSetElasticity(shape, store->def.elasticity);
    cpShapeSetFilter(shape, store->def.filter);
    cpShapeSetCollisionType(shape, store->def.collision_type);
    return shape;
}

static bool provide_pieces(shape_pool *store, tile_shapes *set, int count) {
    if (count > 0 && set->made == 0 && store->spares.count > 0) {
        const tile_shapes *spare = &store->spares.items[--store->spares.count];
        set->items = spare->items;
        set->made = spare->made;
    }
    if (count <= set->made) {
        return true;
    }
    count += PIECE_BATCH;
    segment_shapes *pieces = realloc(set->items, (size_t)count * sizeof *pieces);
    cpBody *ground = cpSpaceGetStaticBody(store->def.space);
    const double radius = contour_radius(store->def.terrain);
    for (; pieces && set->made < count; set->made++) {
        pieces[set->made].segment =
            dress(store, cpSegmentShapeNew(ground, cpvzero, cpv(1, 0), radius));
        pieces[set->made].pin = dress(store, cpCircleShapeNew(ground, radius, cpvzero));
    }
    set->items = pieces ? pieces : set->items;
    return pieces;
}

static void add_piece(const shape_pool *store, segment_shapes piece,
                      const contour_segment *traced) {
    const double radius = contour_radius(store->def.terrain);
    cpSegmentShapeSetEndpoints(piece.segment, to_cpv(traced->a), to_cpv(traced->b));
    cpSegmentShapeSetNeighbors(piece.segment, to_cpv(traced->before), to_cpv(traced->after));

    const vec along = vec_unit(vec_sub(traced->b, traced->a), (vec){1, 0});
    const vec through =
        vec_unit(vec_add(along, vec_unit(vec_sub(traced->after, traced->b), along)), along);
    const vec under = vec_along(traced->b, vec_perp(through),
                                clamp(PIN_DEPTH_RADII * radius, LEAST_PIN_DEPTH, MOST_PIN_DEPTH));
    cpCircleShapeSetOffset(piece.pin, to_cpv(under));
    cpSpaceAddShape(store->def.space, piece.segment);
    cpSpaceAddShape(store->def.space, piece.pin);
}

bool tile_shapes_match(const tile_shapes *set, const contour_list *traced) {
    bool same = set->count == traced->count;
    for (int i = 0; same && i < set->count; i++) {
        const contour_segment *segment = &traced->items[i];
        same = cpveql(cpSegmentShapeGetA(set->items[i].segment), to_cpv(segment->a)) &&
               cpveql(cpSegmentShapeGetB(set->items[i].segment), to_cpv(segment->b));
    }
    return same;
}

scree_status tile_shapes_replace(shape_pool *store, tile_shapes *set, const contour_list *traced) {
    if (!provide_pieces(store, set, traced->count)) {
        return status_no_memory();
    }
    clear(store, set);
    for (; set->count < traced->count; set->count++) {
        add_piece(store, set->items[set->count], &traced->items[set->count]);
    }
    return status_ok();
}

void shape_pool_release(shape_pool *store) {
    for (int i = 0; i < store->spares.count; i++) {
        free_pieces(&store->spares.items[i]);
    }
    free(store->spares.items);
}
