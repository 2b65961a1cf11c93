#include "physics/tile_shapes.h"

#include "physics/chipmunk_memory.h"
#include "physics/convert.h"

#include <assert.h>
#include <chipmunk/chipmunk_unsafe.h>
#include <stdlib.h>

#define PIN_DEPTH_RADII 2.5
#define LEAST_PIN_DEPTH 0.3 /* In world units. Resting bodies sink 0.1 into a surface. */
#define MOST_PIN_DEPTH 1.0
/* A host may let bodies sink further, and its pins then lie deeper, up to a limit. */
#define PIN_DEPTH_SLOPS 2.5
#define MOST_PIN_DEPTH_TEXELS 0.3
enum { MOST_SPARES = 32, SHAPE_BATCH = 32 };

static void clear(shape_pool *pool, tile_shapes *set) {
    assert(set->count <= set->made);
    for (int i = 0; i < set->count; i++) {
        cpSpaceRemoveShape(pool->def.space, set->items[i].segment);
        cpSpaceRemoveShape(pool->def.space, set->items[i].pin);
    }
    set->count = 0;
}

static void free_shapes(const tile_shapes *set) {
    for (int i = 0; i < set->made; i++) {
        cpShapeFree(set->items[i].segment);
        cpShapeFree(set->items[i].pin);
    }
    free(set->items);
}

void tile_shapes_drop(shape_pool *pool, tile_shapes *set) {
    clear(pool, set);
    if (set->made == 0 || pool->spares.count == MOST_SPARES || !ARRAY_PUSH(pool->spares, *set)) {
        free_shapes(set);
    }
}

static cpShape *apply_settings(const shape_pool *pool, cpShape *shape) {
    cpShapeSetElasticity(shape, pool->def.elasticity);
    cpShapeSetFilter(shape, pool->def.filter);
    cpShapeSetCollisionType(shape, pool->def.collision_type);
    return shape;
}

static bool make_shapes(const shape_pool *pool, segment_shapes *out) {
    cpSegmentShape *segment = cpSegmentShapeAlloc();
    cpCircleShape *pin = cpCircleShapeAlloc();
    if (!segment || !pin) {
        cpfree(segment);
        cpfree(pin);
        return false;
    }
    cpBody *ground = cpSpaceGetStaticBody(pool->def.space);
    const double radius = pool->radius / pool->units.scale;
    out->segment = apply_settings(
        pool, (cpShape *)cpSegmentShapeInit(segment, ground, cpvzero, cpv(1, 0), radius));
    out->pin = apply_settings(pool, (cpShape *)cpCircleShapeInit(pin, ground, radius, cpvzero));
    return true;
}

static bool reserve_shapes(shape_pool *pool, tile_shapes *set, int count) {
    if (count > 0 && set->made == 0 && pool->spares.count > 0) {
        free(set->items);
        const tile_shapes *spare = &pool->spares.items[--pool->spares.count];
        set->items = spare->items;
        set->made = spare->made;
    }
    if (count <= set->made) {
        return true;
    }
    count += SHAPE_BATCH;
    segment_shapes *grown = realloc(set->items, (size_t)count * sizeof *grown);
    if (!grown) {
        return false;
    }
    set->items = grown;
    while (set->made < count && make_shapes(pool, &grown[set->made])) {
        set->made++;
    }
    return set->made == count;
}

/* In the host's units. */
static double pin_depth(const shape_pool *pool) {
    const double usual = clamp(PIN_DEPTH_RADII * pool->radius, LEAST_PIN_DEPTH, MOST_PIN_DEPTH);
    return fmax(usual / pool->units.scale,
                fmin(PIN_DEPTH_SLOPS * cpSpaceGetCollisionSlop(pool->def.space),
                     MOST_PIN_DEPTH_TEXELS * pool->units.texel_size));
}

static void place_shapes(const shape_pool *pool, segment_shapes shapes,
                         const contour_segment *traced) {
    cpShapeSetFriction(shapes.segment, pool->def.friction * traced->friction);
    cpShapeSetFriction(shapes.pin, pool->def.friction * traced->friction);
    cpSegmentShapeSetEndpoints(shapes.segment, to_cpv(traced->a), to_cpv(traced->b));
    cpSegmentShapeSetNeighbors(shapes.segment, to_cpv(traced->before), to_cpv(traced->after));

    const vec along = vec_unit(vec_sub(traced->b, traced->a), (vec){1, 0});
    const vec through =
        vec_unit(vec_add(along, vec_unit(vec_sub(traced->after, traced->b), along)), along);
    const vec under = vec_along(traced->b, vec_perp(through), pin_depth(pool));
    cpCircleShapeSetOffset(shapes.pin, to_cpv(under));
    cpSpaceAddShape(pool->def.space, shapes.segment);
    cpSpaceAddShape(pool->def.space, shapes.pin);
}

bool tile_shapes_match(const shape_pool *pool, const tile_shapes *set, const contour_list *traced) {
    bool same = set->count == traced->count;
    for (int i = 0; same && i < set->count; i++) {
        const contour_segment *segment = &traced->items[i];
        same = cpveql(cpSegmentShapeGetA(set->items[i].segment), to_cpv(segment->a)) &&
               cpveql(cpSegmentShapeGetB(set->items[i].segment), to_cpv(segment->b)) &&
               cpShapeGetFriction(set->items[i].segment) == pool->def.friction * segment->friction;
    }
    return same;
}

scree_status tile_shapes_replace(shape_pool *pool, tile_shapes *set, const contour_list *traced) {
    if (!reserve_shapes(pool, set, traced->count) || !chipmunk_has_memory(2 * traced->count)) {
        return status_no_memory();
    }
    clear(pool, set);
    for (; set->count < traced->count; set->count++) {
        place_shapes(pool, set->items[set->count], &traced->items[set->count]);
    }
    return status_ok();
}

void shape_pool_release(shape_pool *pool) {
    for (int i = 0; i < pool->spares.count; i++) {
        free_shapes(&pool->spares.items[i]);
    }
    free(pool->spares.items);
}
