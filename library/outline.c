/* outline.c: implements scree/outline.h with the tracing that the collider uses.
 *
 * Changes are found in passes. A pass halves the map again and again, leaving out the parts whose
 * stamps are older than the last pass. It traces the tiles that remain, and compares their hashes
 * with those of the segments that the host has. */
#include "base/random.h"
#include "library/arguments.h"
#include "physics/contour.h"
#include "terrain/field.h"

#include <assert.h>
#include <scree/outline.h>
#include <stdlib.h>

#define FIRST_OUTLINE_DEF (offsetof(scree_outline_def, terrain) + sizeof(void *))

static_assert((int)SCREE_TILE_TEXELS == (int)CONTOUR_TILE, "the header gives the size of a tile");

/* Each halving leaves one half waiting, and a side of the largest map is halved 13 times. */
enum { MOST_WAITING = 32 };

struct scree_outline {
    const scree_terrain *terrain;
    rect tiles;                 /* Those that are watched. */
    uint64_t *hashes;           /* Of what the host has for each of them, or 0 for no segments. */
    rect waiting[MOST_WAITING]; /* The tiles that the present pass has yet to look at. */
    int waiting_count;
    uint64_t passes;       /* How many have begun. */
    uint64_t since, began; /* The terrain's clock as the last pass began, and as this one did. */
    contour_list traced;
    ARRAY(scree_segment) segments;
};

scree_status scree_outline_create(const scree_outline_def *def, scree_outline **made) {
    NEED(made);
    *made = NULL;
    NEED(def);
    scree_outline_def whole = scree_outline_def_default();
    TRY(argument_adopt("scree_outline_def", def, FIRST_OUTLINE_DEF, &whole, sizeof whole));
    NEED(def->terrain);
    const scree_terrain *terrain = def->terrain;
    const rect map = rect_blocks(grid_bounds(terrain->density), CONTOUR_TILE);
    const box around = box_grow(terrain_bounds(terrain), 2 * CONTOUR_TILE * terrain->texel_size);
    const rect tiles = rect_intersect(rect_grow(map, 1), contour_tiles(terrain, around));
    assert(!rect_empty(tiles));
    uint64_t *hashes =
        calloc((size_t)rect_width(tiles), (size_t)rect_height(tiles) * sizeof *hashes);
    *made = hashes ? malloc(sizeof **made) : NULL;
    if (!*made) {
        free(hashes);
        return status_no_memory();
    }
    **made = (scree_outline){.terrain = terrain, .tiles = tiles, .hashes = hashes};
    return status_ok();
}

void scree_outline_destroy(scree_outline *outline) {
    if (outline) {
        free(outline->hashes);
        free(outline->traced.items);
        free(outline->segments.items);
        free(outline);
    }
}

static scree_vec public_vec(vec point) {
    return (scree_vec){point.x, point.y};
}

static scree_status trace(scree_outline *outline, int column, int row, scree_tile *out) {
    outline->traced.count = 0;
    TRY(contour_trace(outline->terrain, column, row, &outline->traced));
    TRY(contour_find_materials(outline->terrain, &outline->traced));
    if (!ARRAY_RESERVE(outline->segments, outline->traced.count)) {
        return status_no_memory();
    }
    for (int i = 0; i < outline->traced.count; i++) {
        const contour_segment each =
            contour_in_units(&outline->terrain->units, outline->traced.items[i]);
        outline->segments.items[i] =
            (scree_segment){public_vec(each.before), public_vec(each.a), public_vec(each.b),
                            public_vec(each.after),  each.friction,      each.material};
    }
    *out = (scree_tile){column, row, outline->segments.items, outline->traced.count};
    return status_ok();
}

static uint64_t hash_of(const scree_tile *tile) {
    uint64_t hash = 0;
    for (int i = 0; i < tile->count; i++) {
        /* The padding that follows the material is left out. */
        hash = hash_bytes(hash, (const uint8_t *)&tile->segments[i],
                          SIZE_THROUGH(scree_segment, material));
    }
    return tile->count > 0 ? hash | 1 : 0;
}

static bool may_have_changed(const scree_outline *outline, rect tiles) {
    const grid *density = outline->terrain->density;
    const rect texels = rect_grow(rect_scale(tiles, CONTOUR_TILE), FIELD_REACH);
    const bool first_pass = outline->passes == 1;
    if (!first_pass && grid_revision(density, texels) > outline->since) {
        return true;
    }
    return (first_pass || contour_materials_revision(outline->terrain, texels) > outline->since) &&
           grid_uniform_value(density, texels) < 0;
}

/* Whether there is anything left to look at. A pass that has ended is followed by another if the
 * terrain has been edited since it began. */
static bool continue_pass(scree_outline *outline) {
    if (outline->waiting_count == 0 &&
        (outline->passes == 0 || outline->began != outline->terrain->clock)) {
        outline->passes++;
        outline->since = outline->began;
        outline->began = outline->terrain->clock;
        outline->waiting[outline->waiting_count++] = outline->tiles;
    }
    return outline->waiting_count > 0;
}

static void halve_next(scree_outline *outline) {
    assert(outline->waiting_count < MOST_WAITING);
    rect *later = &outline->waiting[outline->waiting_count - 1];
    rect *sooner = &outline->waiting[outline->waiting_count++];
    *sooner = *later;
    if (rect_width(*later) > rect_height(*later)) {
        sooner->x1 = later->x0 += rect_width(*later) / 2;
    } else {
        sooner->y1 = later->y0 += rect_height(*later) / 2;
    }
}

scree_status scree_outline_next_change(scree_outline *outline, scree_tile *tile, bool *found) {
    NEED(outline);
    NEED(tile);
    NEED(found);
    *found = false;
    while (!*found && continue_pass(outline)) {
        const rect next = outline->waiting[outline->waiting_count - 1];
        if (!may_have_changed(outline, next)) {
            outline->waiting_count--;
        } else if (rect_area(next) > 1) {
            halve_next(outline);
        } else {
            scree_tile traced;
            TRY(trace(outline, next.x0, next.y0, &traced));
            outline->waiting_count--;
            uint64_t *known = &outline->hashes[rect_index(outline->tiles, next.x0, next.y0)];
            const uint64_t hash = hash_of(&traced);
            if (hash != *known) {
                *known = hash;
                *tile = traced;
                *found = true;
            }
        }
    }
    return status_ok();
}

scree_status scree_outline_tile_at(scree_outline *outline, scree_vec point, scree_tile *tile) {
    NEED(outline);
    NEED(tile);
    const scree_terrain *terrain = outline->terrain;
    vec at;
    TRY(argument_point(&terrain->units, "the point", point, &at));
    const box spot = box_around(at, at, 0);
    const rect place = box_cells(spot, CONTOUR_TILE * terrain->texel_size);
    if (rect_empty(contour_tiles(terrain, spot))) {
        *tile = (scree_tile){place.x0, place.y0, NULL, 0};
        return status_ok();
    }
    return trace(outline, place.x0, place.y0, tile);
}
