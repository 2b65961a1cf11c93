#include "terrain/edit/fragment_artwork.h"

#include "base/catmull_rom.h"
#include "terrain/edit/patch.h"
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

/* `at` is counted in pixels, from the centre of the first. */
static void resample(const artwork *art, vec at, uint8_t out[ARTWORK_PLANES]) {
    double across[4], up[4];
    catmull_rom_weights(fraction(at.x), across);
    catmull_rom_weights(fraction(at.y), up);
    const int left = floor_int(at.x) - 1, bottom = floor_int(at.y) - 1;
    for (int plane = 0; plane < ARTWORK_PLANES; plane++) {
        double sum = 0.5;
        for (int i = 0; i < 16; i++) {
            sum += across[i % 4] * up[i / 4] *
                   grid_get(art->planes[plane], left + i % 4, bottom + i / 4);
        }
        out[plane] = (uint8_t)clamp(sum, 0, 255);
    }
}

/* The piece's colours also go into the empty air round it, or its outline would have a fringe. */
static bool is_unseen(const scree_terrain *terrain, vec point) {
    const rect texel = box_cells(box_around(point, point, 0), terrain->texel_size);
    return grid_get(terrain->wall, texel.x0, texel.y0) == 0 &&
           field_sample(terrain, point) < UNSEEN_FIELD;
}

scree_status fragment_artwork_lay(const scree_terrain *shape, pose where, box area,
                                  fragment_cover *covers, const void *context,
                                  scree_terrain *terrain) {
    artwork *art = &terrain->artwork;
    if (!artwork_is_present(art) || !artwork_is_present(&shape->artwork)) {
        return status_ok();
    }
    const double size = terrain->texel_size / art->detail;
    const rect pixels = rect_intersect(box_cells(area, size), grid_bounds(art->planes[0]));
    patch planes[ARTWORK_PLANES] = {0};
    scree_status status = status_ok();
    for (int i = 0; i < ARTWORK_PLANES && !status.code; i++) {
        status = patch_read(art->planes[i], pixels, &planes[i]);
    }
    const vec turn =
        vec_scale(vec_from_angle(-where.angle), shape->artwork.detail / shape->texel_size);
    for (int y = pixels.y0; y < pixels.y1 && !status.code; y++) {
        for (int x = pixels.x0; x < pixels.x1; x++) {
            const vec point = {(x + 0.5) * size, (y + 0.5) * size};
            if (is_unseen(terrain, point) || covers(context, point)) {
                uint8_t pixel[ARTWORK_PLANES];
                const vec local = vec_rotate(vec_sub(point, where.position), turn);
                resample(&shape->artwork, vec_sub(local, (vec){0.5, 0.5}), pixel);
                for (int i = 0; i < ARTWORK_PLANES; i++) {
                    *patch_at(&planes[i], x, y) = pixel[i];
                }
            }
        }
    }
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        status = status.code ? status : patch_commit(&planes[i], terrain, art->planes[i]);
        free(planes[i].texels);
    }
    return status;
}
