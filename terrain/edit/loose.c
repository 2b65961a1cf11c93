#include "terrain/edit/loose.h"

#include "terrain/field.h"

#include <stdlib.h>

#define MOSTLY 0.9

/* What is left of a floating island stays up if it is at least one part in ISLAND_PARTS of it. So
 * islands are looked for up to that many times the size of the largest loose piece. */
enum { ISLAND_PARTS = 4 };

/* A piece is a building if one part in this many of it is, by about this many samples. */
enum { BUILDING_PARTS = 3, BUILDING_SAMPLES = 401 };

/* The marks of a flood. HELD ground is known to be attached to something. */
enum { UNSEEN, HELD, SEEN };

typedef struct texel {
    int x, y;
} texel;

/* The density at some time: a grid, with an optional patch that stands in for part of it. */
typedef struct density_view {
    const grid *whole;
    const patch *part;
} density_view;

typedef struct search {
    const scree_terrain *terrain;
    density_view before;
    loose_limits most;
    loose_visitor *visit;
    void *context;
} search;

typedef struct flood {
    const scree_terrain *terrain;
    density_view density;
    loose_limits most;
    patch marks;
    rect bounds;
    int count, waiting_count;
    texel *found, *waiting;
} flood;

static int density_at(density_view density, int x, int y) {
    const grid *whole = density.whole;
    const int column = clamp_int(x, 0, whole->width - 1), row = clamp_int(y, 0, whole->height - 1);
    const bool own_or_repeated = (column == x && row == y) || grid_value_beyond(whole, x, y) < 0;
    return density.part && own_or_repeated && rect_contains(density.part->area, column, row)
               ? *patch_at(density.part, column, row)
               : grid_get(whole, x, y);
}

/* Returns the slot that holds a texel and all eight of its neighbours, or NULL if none does. */
static const grid_slot *slot_round(density_view density, int x, int y) {
    const grid *whole = density.whole;
    const bool together = rect_contains(rect_grow(grid_bounds(whole), -1), x, y) &&
                          (x + 1) % GRID_CHUNK > 1 && (y + 1) % GRID_CHUNK > 1 &&
                          !(density.part && rect_contains(rect_grow(density.part->area, 1), x, y));
    return together ? &whole->slots[y / GRID_CHUNK * whole->columns + x / GRID_CHUNK] : NULL;
}

static bool is_solid(density_view density, int x, int y) {
    static const int weights[] = {1, 4, 1};
    const grid_slot *slot = slot_round(density, x, y);
    if (slot && !slot->chunk) {
        return slot->value >= TERRAIN_SOLID;
    }
    const uint8_t *middle =
        slot ? &slot->chunk->texels[y % GRID_CHUNK * GRID_CHUNK + x % GRID_CHUNK] : NULL;
    int sum = 0;
    for (int j = -1; j <= 1; j++) {
        for (int i = -1; i <= 1; i++) {
            sum += weights[i + 1] * weights[j + 1] *
                   (middle ? middle[j * GRID_CHUNK + i] : density_at(density, x + i, y + j));
        }
    }
    return 2 * sum >= 36 * 255;
}

bool loose_is_solid(const scree_terrain *terrain, int x, int y) {
    return is_solid((density_view){terrain->density, NULL}, x, y);
}

/* Adds a texel to the flood if it is solid and new. Returns false if it shows that the flooded
 * ground is held in place. */
static bool reach(flood *job, int x, int y) {
    if (!rect_contains(job->marks.area, x, y)) {
        /* The air beyond an open edge holds nothing up. */
        return grid_value_beyond(job->density.whole, x, y) == 0;
    }
    uint8_t *mark = patch_at(&job->marks, x, y);
    if (*mark != UNSEEN || !is_solid(job->density, x, y)) {
        return *mark != HELD;
    }
    *mark = SEEN;
    job->found[job->count++] = job->waiting[job->waiting_count++] = (texel){x, y};
    job->bounds = rect_union(job->bounds, rect_of_block(x, y, 1));
    return job->count <= job->most.texels &&
           max_int(rect_width(job->bounds), rect_height(job->bounds)) <= job->most.side;
}

static bool has_bedrock(const flood *job) {
    const layer_stack *materials = &job->terrain->layout.stacks[LAYER_MATERIAL];
    bool is_near = false;
    for (const layer *each = materials->items; each < materials->items + materials->count; each++) {
        is_near |= each->bedrock &&
                   grid_uniform_value(each->mask,
                                      rect_scale(rect_grow(job->bounds, 1), each->detail)) != 0;
    }
    for (int i = 0; is_near && i < job->count; i++) {
        if (terrain_surface_at(job->terrain,
                               terrain_texel_centre(job->terrain, job->found[i].x, job->found[i].y))
                .bedrock) {
            return true;
        }
    }
    return false;
}

/* Such a piece pours away by itself, and must not fall as a rock. */
static bool is_mostly_loose_material(const flood *job) {
    const layout *layout = &job->terrain->layout;
    const int count = layout_has_loose_material(layout) ? job->count : 0;
    int bare = 0;
    for (int i = 0; i < count && count - bare > MOSTLY * count; i++) {
        uint8_t cover, material;
        layout_read_looseness(layout, rect_of_block(job->found[i].x, job->found[i].y, 1), &cover,
                              &material);
        bare += cover < TERRAIN_SOLID;
    }
    return count - bare > MOSTLY * count;
}

/* Whether the ground at a texel is a piece by itself. The search is depth first and tries downwards
 * first, because in ordinary ground that outgrows the limits soonest. */
static bool is_detached(flood *job, int x, int y) {
    job->count = job->waiting_count = 0;
    job->bounds = (rect){0};
    bool free_so_far = reach(job, x, y);
    while (free_so_far && job->waiting_count > 0) {
        const texel at = job->waiting[--job->waiting_count];
        free_so_far = reach(job, at.x, at.y + 1) && reach(job, at.x - 1, at.y) &&
                      reach(job, at.x + 1, at.y) && reach(job, at.x, at.y - 1);
    }
    free_so_far =
        free_so_far && (job->count == 0 || !(has_bedrock(job) || is_mostly_loose_material(job)));
    for (int i = 0; !free_so_far && i < job->count; i++) {
        *patch_at(&job->marks, job->found[i].x, job->found[i].y) = HELD;
    }
    return free_so_far && job->count > 0;
}

/* Release `out` even on failure. */
static scree_status flood_create(const scree_terrain *terrain, density_view density,
                                 loose_limits most, rect around, flood *out) {
    const size_t room = (size_t)most.texels + 1;
    *out = (flood){terrain, density, most, .found = malloc(2 * room * sizeof(texel))};
    if (!out->found) {
        return status_no_memory();
    }
    out->waiting = out->found + room;
    const int furthest = min_int(most.side, most.texels) + 1;
    return patch_create(rect_intersect(rect_grow(around, furthest), grid_bounds(terrain->density)),
                        &out->marks);
}

static void flood_release(flood *job) {
    free(job->marks.texels);
    free(job->found);
}

bool loose_is_building(const scree_terrain *terrain, const patch *piece) {
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    const int width = rect_width(piece->area), count = (int)rect_area(piece->area);
    int built = 0, sampled = 0;
    for (int i = 0; i < count; i += 1 + count / BUILDING_SAMPLES) {
        if (piece->texels[i]) {
            const vec centre = terrain_texel_centre(terrain, piece->area.x0 + i % width,
                                                    piece->area.y0 + i / width);
            const int top = terrain_surface_at(terrain, centre).top;
            built += top >= 0 && layer_is_building(&materials->items[top]);
            sampled++;
        }
    }
    return built > 0 && BUILDING_PARTS * built >= sampled;
}

static scree_status piece_of(const flood *job, patch *piece) {
    TRY(patch_create(rect_grow(job->bounds, FIELD_REACH), piece));
    for (int i = 0; i < job->count; i++) {
        *patch_at(piece, job->found[i].x, job->found[i].y) = 1;
    }
    return status_ok();
}

/* Finds whether a detached piece stays, as what is left of something that floated before the edit
 * too. The bulk of an island does. A building that floats stands on its back wall, so only its
 * foot does. */
static scree_status find_if_afloat(const search *asked, const flood *now, const patch *piece,
                                   bool *stays) {
    const bool is_building = loose_is_building(now->terrain, piece);
    const loose_limits whole = {is_building ? asked->most.texels : ISLAND_PARTS * now->count,
                                (is_building ? 1 : ISLAND_PARTS) * asked->most.side};
    flood then;
    const scree_status status =
        flood_create(now->terrain, asked->before, whole, now->bounds, &then);
    *stays = !status.code && is_detached(&then, now->found[0].x, now->found[0].y) &&
             (!is_building || now->bounds.y0 == then.bounds.y0);
    flood_release(&then);
    return status;
}

/* `asked` needs no `before` if every detached piece is to be visited. */
static scree_status visit_if_loose(const search *asked, const flood *now) {
    patch piece;
    TRY(piece_of(now, &piece));
    bool stays = false;
    scree_status status =
        asked->before.whole ? find_if_afloat(asked, now, &piece, &stays) : status_ok();
    if (!status.code && !stays) {
        status = asked->visit(asked->context, &piece, now->count);
    }
    free(piece.texels);
    return status;
}

/* Marks the texels that the edit turned to air, and returns whether there are any. They are listed
 * before any flood, because the visitor turns more ground to air. */
static bool list_opened(const search *asked, const patch *opened) {
    bool any = false;
    for (int y = opened->area.y0; y < opened->area.y1; y++) {
        for (int x = opened->area.x0; x < opened->area.x1; x++) {
            *patch_at(opened, x, y) =
                is_solid(asked->before, x, y) && !loose_is_solid(asked->terrain, x, y);
            any |= *patch_at(opened, x, y);
        }
    }
    return any;
}

static scree_status flood_beside(const search *asked, flood *job, const patch *opened) {
    static const texel sides[] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
    for (int y = opened->area.y0; y < opened->area.y1; y++) {
        for (int x = opened->area.x0; x < opened->area.x1; x++) {
            for (int i = 0; *patch_at(opened, x, y) && i < COUNT_OF(sides); i++) {
                if (is_detached(job, x + sides[i].x, y + sides[i].y)) {
                    TRY(visit_if_loose(asked, job));
                }
            }
        }
    }
    return status_ok();
}

static scree_status search_area(const search *asked, rect area) {
    patch opened;
    TRY(patch_create(area, &opened));
    scree_status status = status_ok();
    if (list_opened(asked, &opened)) {
        flood job;
        status = flood_create(asked->terrain, (density_view){asked->terrain->density, NULL},
                              asked->most, area, &job);
        status = status.code ? status : flood_beside(asked, &job, &opened);
        flood_release(&job);
    }
    free(opened.texels);
    return status;
}

scree_status loose_visit(const scree_terrain *terrain, const patch *before, loose_limits most,
                         loose_visitor *visit, void *context) {
    return search_area(&(search){terrain, {terrain->density, before}, most, visit, context},
                       before->area);
}

scree_status loose_visit_since(const scree_terrain *terrain, const grid *before, loose_limits most,
                               loose_visitor *visit, void *context) {
    const search asked = {terrain, {before, NULL}, most, visit, context};
    const rect map = grid_bounds(before);
    for (int i = 0; i < before->columns * before->rows; i++) {
        const grid_slot then = before->slots[i], now = terrain->density->slots[i];
        if (then.chunk != now.chunk || then.value != now.value) {
            /* Whether a texel is solid depends on its neighbours too. */
            const rect chunk = rect_of_block(i % before->columns, i / before->columns, GRID_CHUNK);
            TRY(search_area(&asked, rect_intersect(rect_grow(chunk, 1), map)));
        }
    }
    return status_ok();
}

scree_status loose_visit_all(const scree_terrain *terrain, loose_visitor *visit, void *context) {
    const rect map = grid_bounds(terrain->density);
    const loose_limits any = {(int)rect_area(map), max_int(map.x1, map.y1)};
    flood job;
    scree_status status =
        flood_create(terrain, (density_view){terrain->density, NULL}, any, map, &job);
    for (int i = 0; i < any.texels && !status.code; i++) {
        if (is_detached(&job, i % map.x1, i / map.x1)) {
            status = visit_if_loose(&(search){terrain, .visit = visit, .context = context}, &job);
        }
    }
    flood_release(&job);
    return status;
}
