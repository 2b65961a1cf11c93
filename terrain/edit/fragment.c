#include "terrain/edit/fragment.h"

#include "base/catmull_rom.h"
#include "terrain/edit/fragment_artwork.h"
#include "terrain/edit/loose.h"
#include "terrain/edit/wall.h"
#include "terrain/field.h"

#include <stdlib.h>
#include <string.h>

#define AREA_TOLERANCE 0.02
#define FIRST_GAIN_STEP 0.25
enum { GAIN_STEPS = 7, AREA_SAMPLES = 11 };

/* Whether the solid texel nearest to (x, y) is part of the piece. The ramp of density round a piece
 * is lifted with it. */
static bool belongs(const scree_terrain *terrain, const patch *piece, int x, int y) {
    /* The squared distances to the nearest other ground, and to the piece. */
    int nearest[2] = {INT32_MAX, INT32_MAX};
    for (int j = -FIELD_REACH; j <= FIELD_REACH; j++) {
        for (int i = -FIELD_REACH; i <= FIELD_REACH; i++) {
            const bool own =
                rect_contains(piece->area, x + i, y + j) && *patch_at(piece, x + i, y + j);
            if (i * i + j * j < nearest[own] && (own || loose_is_solid(terrain, x + i, y + j))) {
                nearest[own] = i * i + j * j;
            }
        }
    }
    return nearest[1] < nearest[0];
}

static scree_status copy_out(const grid *source, rect area, scree_terrain *shape, grid *target) {
    patch copy;
    TRY(patch_read(source, area, &copy));
    copy.area = grid_bounds(target);
    return patch_commit(&copy, shape, target);
}

/* The copied materials have masks but no art, because a fragment is drawn with the world's
 * pictures. */
static scree_status copy_materials(const scree_terrain *terrain, rect area, scree_terrain *shape) {
    const layer_stack *from = &terrain->layout.stacks[LAYER_MATERIAL];
    layer_stack *to = &shape->layout.stacks[LAYER_MATERIAL];
    for (const layer *source = from->items; to->count < from->count; source++) {
        layer *copy = &to->items[to->count];
        *copy = (layer){.detail = source->detail};
        layer_set_name(copy, source->name);
        TRY(terrain_create_mask(shape, copy->detail, &copy->mask));
        to->count++;
        TRY(copy_out(source->mask, rect_scale(area, copy->detail), shape, copy->mask));
    }
    return status_ok();
}

static scree_status copy_carried_channels(const scree_terrain *terrain, rect area,
                                          scree_terrain *shape) {
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        if (terrain->channels[id].carried) {
            TRY(copy_out(terrain->grids[id], area, shape, shape->grids[id]));
        }
    }
    return status_ok();
}

static scree_status move_density(scree_terrain *terrain, const patch *piece, scree_terrain *shape) {
    const rect area = piece->area;
    patch left;
    patch taken;
    TRY(patch_read(terrain->density, area, &left));
    scree_status status = patch_create(area, &taken);
    for (int y = area.y0; !status.code && y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            if (*patch_at(&left, x, y) &&
                (*patch_at(piece, x, y) || belongs(terrain, piece, x, y))) {
                *patch_at(&taken, x, y) = *patch_at(&left, x, y);
                *patch_at(&left, x, y) = 0;
            }
        }
    }
    if (shape && !status.code) {
        status = terrain_write(shape, shape->density, grid_bounds(shape->density), taken.texels,
                               rect_width(area));
    }
    free(taken.texels);
    if (status.code) {
        free(left.texels);
        return status;
    }
    return patch_commit(&left, terrain, terrain->density);
}

/* The wall follows only if there is some near the piece, so a host that digs without leaving a wall
 * gets none. */
static scree_status take_out(scree_terrain *terrain, const patch *piece, scree_terrain *shape) {
    patch before;
    TRY(patch_read(
        terrain->density,
        rect_intersect(rect_grow(piece->area, FIELD_REACH), grid_bounds(terrain->density)),
        &before));
    scree_status status = move_density(terrain, piece, shape);
    if (!status.code && grid_uniform_value(terrain->wall, before.area) != 0) {
        status = wall_follow_edit(terrain, &before);
    }
    free(before.texels);
    return status;
}

scree_status fragment_lift(scree_terrain *terrain, const patch *piece, fragment *out) {
    const rect area = piece->area;
    scree_terrain *shape = NULL;
    scree_status status = status_ok();
    if (out) {
        TRY(terrain_create(rect_width(area), rect_height(area), terrain->texel_size, &shape));
        status = copy_materials(terrain, area, shape);
        status = status.code ? status : copy_carried_channels(terrain, area, shape);
        status = status.code ? status : fragment_artwork_copy(terrain, area, shape);
    }
    status = status.code ? status : take_out(terrain, piece, shape);
    if (status.code) {
        terrain_destroy(shape);
    } else if (out) {
        *out = (fragment){shape, vec_scale((vec){area.x0, area.y0}, terrain->texel_size)};
    }
    return status;
}

typedef struct laying {
    const scree_terrain *shape, *world;
    pose where;
    const layer *mask;   /* The fragment's material that is being laid. */
    const grid *carried; /* The fragment's channel that is being laid. */
    double gain;         /* A factor on the density, which keeps the piece's area. */
} laying;

/* Interpolates with a Catmull-Rom spline, which passes through the texels. Sampling the field
 * instead would blur the piece a second time, and shrink it. */
static double resample(const scree_terrain *shape, const grid *source, vec point) {
    const vec at = {point.x / shape->texel_size - 0.5, point.y / shape->texel_size - 0.5};
    double weights[2][4];
    catmull_rom_weights(fraction(at.x), weights[0]);
    catmull_rom_weights(fraction(at.y), weights[1]);
    double sum = 0;
    for (int i = 0; i < 16; i++) {
        const int x = floor_int(at.x) - 1 + i % 4;
        const int y = floor_int(at.y) - 1 + i / 4;
        sum += rect_contains(grid_bounds(source), x, y)
                   ? weights[0][i % 4] * weights[1][i / 4] * grid_get(source, x, y)
                   : 0;
    }
    return sum;
}

static double density_at(const laying *job, vec point) {
    return job->gain * resample(job->shape, job->shape->density, pose_to_local(job->where, point));
}

static bool covers(const void *context, vec point) {
    const laying *job = context;
    const rect texel = box_cells(box_around(point, point, 0), job->world->texel_size);
    return density_at(job, point) > grid_get(job->world->density, texel.x0, texel.y0) + 1;
}

static double density_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    return fmax(value, density_at(context, point));
}

static double carried_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    const laying *job = context;
    return covers(job, point) ? resample(job->shape, job->carried, pose_to_local(job->where, point))
                              : value;
}

static double mask_rule(void *context, int x, int y, vec point, double value) {
    (void)x, (void)y;
    const laying *job = context;
    return covers(job, point) ? 255 * layer_mask_at(job->mask, job->shape->texel_size,
                                                    pose_to_local(job->where, point))
                              : value;
}

/* Returns the area of the ground, in texels. No two samples in a texel share an x or a y, so that
 * thin beams are measured well. */
static double ground_area(const scree_terrain *terrain) {
    double area = 0;
    for (int y = 0; y < terrain->density->height; y++) {
        for (int x = 0; x < terrain->density->width; x++) {
            for (int i = 0; i < AREA_SAMPLES && grid_get(terrain->density, x, y) > 0; i++) {
                const vec within = {(i + 0.5) / AREA_SAMPLES,
                                    (i * 3 % AREA_SAMPLES + 0.5) / AREA_SAMPLES};
                area += field_is_ground(
                    terrain, vec_scale(vec_add((vec){x, y}, within), terrain->texel_size));
            }
        }
    }
    return area / AREA_SAMPLES;
}

/* Measures the area that the fragment would have if it were laid into empty space. */
static scree_status area_when_laid(laying job, box area, double *out) {
    const double size = job.shape->texel_size;
    const rect texels = box_cells(area, size);
    scree_terrain *blank = NULL;
    TRY(terrain_create(rect_width(texels), rect_height(texels), size, &blank));
    job.where.position = vec_along(job.where.position, (vec){texels.x0, texels.y0}, -size);
    const scree_status status =
        dab_apply(blank, blank->density, terrain_bounds(blank), density_rule, &job);
    *out = ground_area(blank);
    terrain_destroy(blank);
    return status;
}

/* The area of a thin piece depends a lot on where it lands among the texels. This searches for the
 * gain that gives it back its own area. */
static scree_status keep_area(laying *job, box area) {
    const double wanted = ground_area(job->shape);
    double step = FIRST_GAIN_STEP;
    for (int i = 0; i < GAIN_STEPS; i++, step /= 2) {
        double laid = 0;
        TRY(area_when_laid(*job, area, &laid));
        if (fabs(laid - wanted) <= AREA_TOLERANCE * wanted) {
            break;
        }
        job->gain += copysign(step, wanted - laid);
    }
    return status_ok();
}

scree_status fragment_lay(const fragment *laid, pose where, scree_terrain *terrain) {
    laying job = {.shape = laid->shape, .world = terrain, .where = where, .gain = 1};
    const box frame = terrain_bounds(laid->shape);
    const box one = box_around(where.position, pose_to_world(where, box_corner(frame, 2)), 0);
    const box other = box_around(pose_to_world(where, box_corner(frame, 1)),
                                 pose_to_world(where, box_corner(frame, 3)), 0);
    const box area = {fmin(one.x0, other.x0), fmin(one.y0, other.y0), fmax(one.x1, other.x1),
                      fmax(one.y1, other.y1)};

    TRY(keep_area(&job, area));
    const layer_stack *own = &laid->shape->layout.stacks[LAYER_MATERIAL];
    const layer_stack *worlds = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < min_int(own->count, worlds->count); i++) {
        job.mask = &own->items[i];
        /* The editor may have changed the materials while the piece fell. */
        if (strcmp(job.mask->name, worlds->items[i].name) == 0) {
            TRY(dab_apply(terrain, worlds->items[i].mask, area, mask_rule, &job));
        }
    }
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        if (terrain->channels[id].carried) {
            job.carried = laid->shape->grids[id];
            TRY(dab_apply(terrain, terrain->grids[id], area, carried_rule, &job));
        }
    }
    TRY(fragment_artwork_lay(laid->shape, where, area, covers, &job, terrain));
    return dab_apply(terrain, terrain->density, area, density_rule, &job);
}

double fragment_buried_share(const fragment *piece, pose where, const scree_terrain *terrain) {
    const grid *density = piece->shape->density;
    int solid = 0, buried = 0;
    for (int y = 0; y < density->height; y++) {
        for (int x = 0; x < density->width; x++) {
            if (grid_get(density, x, y) >= TERRAIN_SOLID) {
                solid++;
                buried += field_is_ground(
                    terrain, pose_to_world(where, terrain_texel_centre(piece->shape, x, y)));
            }
        }
    }
    return (double)buried / max_int(1, solid);
}
