#include "terrain/edit/fragment_artwork.h"

#include "base/catmull_rom.h"
#include "terrain/field.h"

#include <stdlib.h>

/* Where the field is below this, the artwork is too far from any ground to be seen. */
#define UNSEEN_FIELD 0.02

scree_status fragment_artwork_copy(const scree_terrain *terrain, rect area, scree_terrain *shape) {
    const artwork *from = &terrain->artwork;
    if (!artwork_is_present(from)) {
        return status_ok();
    }
    shape->layout.darkens_artwork = terrain->layout.darkens_artwork;
    TRY(artwork_create(rect_width(area), rect_height(area), from->detail, &shape->artwork));
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        patch copy;
        TRY(patch_read(from->planes[i], rect_scale(area, from->detail), &copy));
        copy.area = grid_bounds(shape->artwork.planes[i]);
        TRY(patch_commit(&copy, shape, shape->artwork.planes[i]));
    }
    return status_ok();
}

/* The piece's artwork with its planes interleaved, and its edge repeated for a margin. */
typedef struct flat_artwork {
    rect area;
    uint8_t *rgba;
} flat_artwork;

/* `at` is counted in pixels, from the centre of the first. */
static void resample(const flat_artwork *art, vec at, uint8_t out[ARTWORK_PLANES]) {
    const rect area = art->area;
    double across[4], up[4], sums[ARTWORK_PLANES] = {0};
    catmull_rom_weights(at.x - floor_int(at.x), across);
    catmull_rom_weights(at.y - floor_int(at.y), up);
    const int left = clamp_int(floor_int(at.x) - 1, area.x0, area.x1 - 4) - area.x0;
    const int bottom = clamp_int(floor_int(at.y) - 1, area.y0, area.y1 - 4) - area.y0;
    for (int j = 0; j < 4; j++) {
        const uint8_t *row =
            art->rgba +
            ARTWORK_PLANES * ((size_t)(bottom + j) * (size_t)rect_width(area) + (size_t)left);
        for (int i = 0; i < 4; i++) {
            for (int plane = 0; plane < ARTWORK_PLANES; plane++) {
                sums[plane] += across[i] * up[j] * row[ARTWORK_PLANES * i + plane];
            }
        }
    }
    for (int plane = 0; plane < ARTWORK_PLANES; plane++) {
        out[plane] = (uint8_t)clamp(sums[plane] + 0.5, 0, 255);
    }
}

/* The piece's colours also go into the empty air round it, or its outline would have a fringe. */
static bool is_unseen(const scree_terrain *terrain, int x, int y) {
    return grid_get(terrain->wall, x, y) == 0 &&
           (grid_uniform_value(terrain->density, rect_grow(rect_of_block(x, y, 1), 1)) == 0 ||
            field_sample(terrain, terrain_texel_centre(terrain, x, y)) < UNSEEN_FIELD);
}

static void paint_texels(const artwork_laying *job, const flat_artwork *source,
                         const scree_terrain *terrain, const patch planes[ARTWORK_PLANES]) {
    const int detail = terrain->artwork.detail;
    const double size = terrain->texel_size / detail;
    const rect texels = rect_blocks(planes[0].area, detail);
    const vec turn = vec_scale(vec_from_angle(-job->where.angle),
                               job->shape->artwork.detail / job->shape->texel_size);
    for (int i = 0; i < (int)rect_area(texels); i++) {
        const int column = texels.x0 + i % rect_width(texels),
                  row = texels.y0 + i / rect_width(texels);
        if (!*patch_at(job->near, column, row)) {
            continue;
        }
        const bool unseen = is_unseen(terrain, column, row);
        for (int j = 0; j < detail * detail; j++) {
            const int x = column * detail + j % detail, y = row * detail + j / detail;
            const vec point = {(x + 0.5) * size, (y + 0.5) * size};
            if (unseen || job->covers(job->context, column, row, point)) {
                uint8_t pixel[ARTWORK_PLANES];
                const vec local = vec_rotate(vec_sub(point, job->where.position), turn);
                resample(source, vec_sub(local, (vec){0.5, 0.5}), pixel);
                for (int plane = 0; plane < ARTWORK_PLANES; plane++) {
                    *patch_at(&planes[plane], x, y) = pixel[plane];
                }
            }
        }
    }
}

scree_status fragment_artwork_lay(const artwork_laying *job, scree_terrain *terrain) {
    const artwork *art = &terrain->artwork, *own = &job->shape->artwork;
    const rect texels =
        rect_intersect(box_cells(job->area, terrain->texel_size), grid_bounds(terrain->density));
    if (!artwork_is_present(art) || !artwork_is_present(own) || rect_empty(texels)) {
        return status_ok();
    }
    flat_artwork source = {.area = rect_grow(grid_bounds(own->planes[0]), 3)};
    source.rgba = malloc(ARTWORK_PLANES * rect_area(source.area) + 1);
    patch planes[ARTWORK_PLANES] = {0};
    scree_status status = source.rgba ? status_ok() : status_no_memory();
    for (int i = 0; i < ARTWORK_PLANES && !status.code; i++) {
        status = patch_read(art->planes[i], rect_scale(texels, art->detail), &planes[i]);
    }
    if (!status.code) {
        artwork_read(own, 0, source.area, source.rgba,
                     (ptrdiff_t)ARTWORK_PLANES * rect_width(source.area));
        paint_texels(job, &source, terrain, planes);
    }
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        status = status.code ? status : patch_commit(&planes[i], terrain, art->planes[i]);
        free(planes[i].texels);
    }
    free(source.rgba);
    return status;
}
