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
enum { GAIN_STEPS = 7, AREA_SAMPLES = 11, BURIAL_SAMPLES = 2048 };
/* All of a texel is ground if neither it nor any of its neighbours has less density than this. */
enum { SURELY_GROUND = 134 };
/* A turned piece shows no further than this from where its texels land. */
enum { NEAR_TEXELS = 3 };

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
        status =
            wall_follow_lift(terrain, piece, &before, shape && loose_is_building(terrain, piece));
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
    vec turn;          /* This turns the world's directions into the shape's. */
    box area;          /* All of the shape lies within this. */
    double gain;       /* A factor on the density, which keeps the piece's area. */
    patch density;     /* The shape's, with a margin of air. */
    patch near;        /* This is 1 in the world's texels that the piece may show in. */
    const layer *mask; /* The fragment's material that is being laid. */
    int detail;        /* That of the world's mask for it. */
    patch carried;     /* The fragment's channel that is being laid. */
} laying;

static vec in_shape(const laying *job, vec point) {
    return vec_rotate(vec_sub(point, job->where.position), job->turn);
}

/* Copies one of the shape's grids, with enough zeros round it to resample without checks. */
static scree_status read_with_margin(const grid *source, patch *out) {
    TRY(patch_create(rect_grow(grid_bounds(source), 2 * FIELD_REACH), out));
    grid_read(source, grid_bounds(source), patch_at(out, 0, 0), rect_width(out->area));
    return status_ok();
}

/* Interpolates with a Catmull-Rom spline, which passes through the texels. Sampling the field
 * instead would blur the piece a second time, and shrink it. */
static double resample(const laying *job, const patch *source, vec point) {
    const vec at =
        vec_sub(vec_scale(in_shape(job, point), 1 / job->shape->texel_size), (vec){0.5, 0.5});
    const int x = floor_int(at.x), y = floor_int(at.y), stride = rect_width(source->area);
    if (!rect_contains(rect_grow(source->area, -FIELD_REACH), x, y)) {
        return 0;
    }
    double across[4], up[4], sum = 0;
    catmull_rom_weights(at.x - x, across);
    catmull_rom_weights(at.y - y, up);
    const uint8_t *row = patch_at(source, x - 1, y - 1);
    for (int j = 0; j < 4; j++, row += stride) {
        sum += up[j] *
               (across[0] * row[0] + across[1] * row[1] + across[2] * row[2] + across[3] * row[3]);
    }
    return sum;
}

static double density_at(const laying *job, vec point) {
    return job->gain * resample(job, &job->density, point);
}

static bool covers(const void *context, int x, int y, vec point) {
    const laying *job = context;
    return *patch_at(&job->near, x, y) &&
           density_at(job, point) > grid_get(job->world->density, x, y) + 1;
}

static double density_rule(void *context, int x, int y, vec point, double value) {
    const laying *job = context;
    return *patch_at(&job->near, x, y) ? fmax(value, density_at(job, point)) : value;
}

static double carried_rule(void *context, int x, int y, vec point, double value) {
    const laying *job = context;
    return covers(job, x, y, point) ? resample(job, &job->carried, point) : value;
}

static double mask_rule(void *context, int x, int y, vec point, double value) {
    const laying *job = context;
    return covers(job, x / job->detail, y / job->detail, point)
               ? 255 * layer_mask_at(job->mask, job->shape->texel_size, in_shape(job, point))
               : value;
}

/* Marks where each of the shape's texels that has any density lands, and the texels round that. */
static scree_status find_near(laying *job) {
    const double size = job->shape->texel_size;
    const vec turn = vec_from_angle(job->where.angle);
    const rect own = grid_bounds(job->shape->density);
    TRY(patch_create(rect_grow(box_cells(job->area, size), NEAR_TEXELS + 1), &job->near));
    for (int y = 0; y < own.y1; y++) {
        for (int x = 0; x < own.x1; x++) {
            if (*patch_at(&job->density, x, y)) {
                const vec centre = vec_rotate(terrain_texel_centre(job->shape, x, y), turn);
                const vec at = vec_scale(vec_add(job->where.position, centre), 1 / size);
                for (int j = -NEAR_TEXELS; j <= NEAR_TEXELS; j++) {
                    memset(patch_at(&job->near, floor_int(at.x) - NEAR_TEXELS, floor_int(at.y) + j),
                           1, 2 * NEAR_TEXELS + 1);
                }
            }
        }
    }
    return status_ok();
}

/* Returns how many of the samples in a texel are ground. No two of them share an x or a y, so that
 * thin beams are measured well. */
static int ground_samples(const scree_terrain *terrain, int x, int y) {
    int least = 255;
    for (int i = 0; i < 9; i++) {
        least = min_int(least, grid_get(terrain->density, x - 1 + i % 3, y - 1 + i / 3));
    }
    if (least >= SURELY_GROUND) {
        return AREA_SAMPLES;
    }
    int count = 0;
    for (int i = 0; i < AREA_SAMPLES; i++) {
        const vec within = {(i + 0.5) / AREA_SAMPLES, (i * 3 % AREA_SAMPLES + 0.5) / AREA_SAMPLES};
        count +=
            field_is_ground(terrain, vec_scale(vec_add((vec){x, y}, within), terrain->texel_size));
    }
    return count;
}

/* Returns the area of the ground, in texels. */
static double ground_area(const scree_terrain *terrain) {
    double area = 0;
    for (int y = 0; y < terrain->density->height; y++) {
        for (int x = 0; x < terrain->density->width; x++) {
            area += grid_get(terrain->density, x, y) > 0 ? ground_samples(terrain, x, y) : 0;
        }
    }
    return area / AREA_SAMPLES;
}

/* Measures the area that the fragment would have if it were laid into empty space. */
static scree_status area_when_laid(laying job, double *out) {
    const double size = job.shape->texel_size;
    const rect texels = box_cells(job.area, size);
    scree_terrain *blank = NULL;
    TRY(terrain_create(rect_width(texels), rect_height(texels), size, &blank));
    job.where.position = vec_along(job.where.position, (vec){texels.x0, texels.y0}, -size);
    job.near.area = rect_move(job.near.area, -texels.x0, -texels.y0);
    const scree_status status =
        dab_apply(blank, blank->density, terrain_bounds(blank), density_rule, &job);
    *out = ground_area(blank);
    terrain_destroy(blank);
    return status;
}

/* The area of a thin piece depends a lot on where it lands among the texels. This searches for the
 * gain that gives it back its own area. */
static scree_status keep_area(laying *job) {
    const double wanted = ground_area(job->shape);
    double step = FIRST_GAIN_STEP;
    for (int i = 0; i < GAIN_STEPS; i++, step /= 2) {
        double laid = 0;
        TRY(area_when_laid(*job, &laid));
        if (fabs(laid - wanted) <= AREA_TOLERANCE * wanted) {
            break;
        }
        job->gain += copysign(step, wanted - laid);
    }
    return status_ok();
}

static scree_status lay_materials(laying *job, scree_terrain *terrain) {
    const layer_stack *own = &job->shape->layout.stacks[LAYER_MATERIAL];
    const layer_stack *worlds = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < min_int(own->count, worlds->count); i++) {
        const layer *target = &worlds->items[i];
        job->mask = &own->items[i];
        const bool is_absent =
            grid_is_blank(job->mask->mask) &&
            grid_uniform_value(target->mask, rect_scale(job->near.area, target->detail)) == 0;
        /* The editor may have changed the materials while the piece fell. */
        if (!is_absent && strcmp(job->mask->name, target->name) == 0) {
            job->detail = target->detail;
            TRY(dab_apply(terrain, target->mask, job->area, mask_rule, job));
        }
    }
    return status_ok();
}

static scree_status lay_all(laying *job, scree_terrain *terrain) {
    TRY(read_with_margin(job->shape->density, &job->density));
    TRY(find_near(job));
    TRY(keep_area(job));
    TRY(lay_materials(job, terrain));
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        if (terrain->channels[id].carried) {
            free(job->carried.texels);
            TRY(read_with_margin(job->shape->grids[id], &job->carried));
            TRY(dab_apply(terrain, terrain->grids[id], job->area, carried_rule, job));
        }
    }
    TRY(fragment_artwork_lay(
        &(artwork_laying){job->shape, job->where, job->area, &job->near, covers, job}, terrain));
    return dab_apply(terrain, terrain->density, job->area, density_rule, job);
}

scree_status fragment_lay(const fragment *laid, pose where, scree_terrain *terrain) {
    const box frame = terrain_bounds(laid->shape);
    const box one = box_around(where.position, pose_to_world(where, box_corner(frame, 2)), 0);
    const box other = box_around(pose_to_world(where, box_corner(frame, 1)),
                                 pose_to_world(where, box_corner(frame, 3)), 0);
    const box area = {fmin(one.x0, other.x0), fmin(one.y0, other.y0), fmax(one.x1, other.x1),
                      fmax(one.y1, other.y1)};
    if (terrain->rehearsed) {
        /* A rehearsal only wants to know where the writes would go. */
        return terrain_write(terrain, terrain->density, box_cells(area, terrain->texel_size), NULL,
                             0);
    }
    laying job = {laid->shape, terrain, where, vec_from_angle(-where.angle), area, .gain = 1};
    const scree_status status = lay_all(&job, terrain);
    free(job.density.texels);
    free(job.near.texels);
    free(job.carried.texels);
    return status;
}

double fragment_buried_share(const fragment *piece, pose where, const scree_terrain *terrain) {
    const grid *density = piece->shape->density;
    const int step = 1 + (int)sqrt((double)rect_area(grid_bounds(density)) / BURIAL_SAMPLES);
    const vec turn = vec_from_angle(where.angle);
    int solid = 0, buried = 0;
    for (int y = 0; y < density->height; y += step) {
        for (int x = y / step % step; x < density->width; x += step) {
            if (grid_get(density, x, y) >= TERRAIN_SOLID) {
                const vec centre = vec_rotate(terrain_texel_centre(piece->shape, x, y), turn);
                solid++;
                buried += field_is_ground(terrain, vec_add(where.position, centre));
            }
        }
    }
    return (double)buried / max_int(1, solid);
}
