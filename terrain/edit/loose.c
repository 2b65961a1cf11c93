#include "terrain/edit/loose.h"

#include "terrain/field.h"

#include <stdlib.h>

/* What is left of a floating island stays up if it is at least one part in ISLAND_PARTS of it. So
 * islands are looked for up to that many times the size of the largest loose piece. */
enum { ISLAND_PARTS = 4, ISLAND_TEXELS = ISLAND_PARTS * LOOSE_MOST_TEXELS };

/* The marks of a flood. HELD ground is known to be attached to something. */
enum { UNSEEN, HELD, SEEN };

typedef struct texel {
    int x, y;
} texel;

typedef struct flood {
    const scree_terrain *terrain;
    const patch *before; /* If set, this stands in for that part of the density. */
    int most_texels, most_side;
    patch marks;
    rect bounds;
    int count, waiting_count;
    texel found[ISLAND_TEXELS + 4], waiting[ISLAND_TEXELS + 4];
} flood;

static bool is_solid(const scree_terrain *terrain, const patch *before, int x, int y) {
    static const int weights[] = {1, 4, 1};
    int sum = 0;
    for (int j = 0; j < 3; j++) {
        for (int i = 0; i < 3; i++) {
            const int column = clamp_int(x + i - 1, 0, terrain->density->width - 1);
            const int row = clamp_int(y + j - 1, 0, terrain->density->height - 1);
            sum += weights[i] * weights[j] *
                   (before && rect_contains(before->area, column, row)
                        ? *patch_at(before, column, row)
                        : grid_get(terrain->density, column, row));
        }
    }
    return 2 * sum >= 36 * 255;
}

bool loose_is_solid(const scree_terrain *terrain, int x, int y) {
    return is_solid(terrain, NULL, x, y);
}

/* Adds a texel to the flood if it is solid and new. Returns false if it shows that the flooded
 * ground is held in place. */
static bool reach(flood *job, int x, int y) {
    const scree_terrain *terrain = job->terrain;
    if (!rect_contains(job->marks.area, x, y)) {
        return false;
    }
    uint8_t *mark = patch_at(&job->marks, x, y);
    if (*mark != UNSEEN || !is_solid(terrain, job->before, x, y)) {
        return *mark != HELD;
    }
    *mark = SEEN;
    job->found[job->count++] = job->waiting[job->waiting_count++] = (texel){x, y};
    job->bounds = rect_union(job->bounds, rect_of_block(x, y, 1));
    return job->count <= job->most_texels &&
           max_int(rect_width(job->bounds), rect_height(job->bounds)) <= job->most_side;
}

static bool has_bedrock(const flood *job) {
    for (int i = 0; i < job->count; i++) {
        if (terrain_surface_at(job->terrain,
                               terrain_texel_centre(job->terrain, job->found[i].x, job->found[i].y))
                .bedrock) {
            return true;
        }
    }
    return false;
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
    free_so_far = free_so_far && !has_bedrock(job);
    for (int i = 0; !free_so_far && i < job->count; i++) {
        *patch_at(&job->marks, job->found[i].x, job->found[i].y) = HELD;
    }
    return free_so_far && job->count > 0;
}

static scree_status flood_create(const scree_terrain *terrain, const patch *before, rect around,
                                 flood **made) {
    flood *job = *made = malloc(sizeof *job);
    if (!job) {
        return status_no_memory();
    }
    job->terrain = terrain;
    job->before = before;
    job->most_texels = before ? ISLAND_TEXELS : LOOSE_MOST_TEXELS;
    job->most_side = before ? ISLAND_PARTS * LOOSE_MOST_SIDE : LOOSE_MOST_SIDE;
    return patch_create(
        rect_intersect(rect_grow(around, job->most_side + 1), grid_bounds(terrain->density)),
        &job->marks);
}

static void flood_destroy(flood *job) {
    if (job) {
        free(job->marks.texels);
        free(job);
    }
}

/* Passes a detached piece to the visitor, unless it is the bulk of an island that floated before
 * the edit too. */
static scree_status visit_if_loose(const flood *now, const patch *before, loose_visitor *visit,
                                   void *context) {
    flood *then = NULL;
    scree_status status = flood_create(now->terrain, before, now->bounds, &then);
    const bool stays = status.code || (is_detached(then, now->found[0].x, now->found[0].y) &&
                                       then->count <= ISLAND_PARTS * now->count);
    flood_destroy(then);
    if (stays) {
        return status;
    }
    patch piece;
    TRY(patch_create(rect_grow(now->bounds, FIELD_REACH), &piece));
    for (int i = 0; i < now->count; i++) {
        *patch_at(&piece, now->found[i].x, now->found[i].y) = 1;
    }
    status = visit(context, &piece, now->count);
    free(piece.texels);
    return status;
}

/* Marks the texels that the edit turned to air. They are listed before any flood, because the
 * visitor turns more ground to air. */
static scree_status list_opened(const scree_terrain *terrain, const patch *before, patch *opened,
                                bool *any) {
    TRY(patch_create(before->area, opened));
    for (int y = before->area.y0; y < before->area.y1; y++) {
        for (int x = before->area.x0; x < before->area.x1; x++) {
            *patch_at(opened, x, y) =
                is_solid(terrain, before, x, y) && !is_solid(terrain, NULL, x, y);
            *any |= *patch_at(opened, x, y);
        }
    }
    return status_ok();
}

static scree_status flood_beside(flood *job, const patch *opened, const patch *before,
                                 loose_visitor *visit, void *context) {
    static const texel sides[] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
    for (int y = opened->area.y0; y < opened->area.y1; y++) {
        for (int x = opened->area.x0; x < opened->area.x1; x++) {
            for (int i = 0; *patch_at(opened, x, y) && i < COUNT_OF(sides); i++) {
                if (is_detached(job, x + sides[i].x, y + sides[i].y)) {
                    TRY(visit_if_loose(job, before, visit, context));
                }
            }
        }
    }
    return status_ok();
}

scree_status loose_visit(const scree_terrain *terrain, const patch *before, loose_visitor *visit,
                         void *context) {
    patch opened;
    bool any = false;
    TRY(list_opened(terrain, before, &opened, &any));
    flood *job = NULL;
    scree_status status = status_ok();
    if (any) {
        status = flood_create(terrain, NULL, before->area, &job);
    }
    if (any && !status.code) {
        status = flood_beside(job, &opened, before, visit, context);
    }
    flood_destroy(job);
    free(opened.texels);
    return status;
}
