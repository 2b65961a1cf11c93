#include "terrain/gen/landmap.h"

#include "base/noise.h"
#include "base/random.h"

#define CONTRAST 0.85 /* Spreads the octaves' sum over most of the range. */

static double octaves_at(const double *values, vec point) {
    vec at = vec_scale(vec_add(point, (vec){values[GEN_OFFSET_X], values[GEN_OFFSET_Y]}),
                       1 / values[GEN_SCALE]);
    double sum = 0, power = 0, amplitude = 1;
    for (int i = 0; i < values[GEN_OCTAVES]; i++) {
        sum += amplitude * noise_at(hash_point((uint64_t)values[GEN_SEED], i, 0), at);
        power += amplitude * amplitude;
        amplitude *= values[GEN_PERSISTENCE];
        at = vec_scale(at, values[GEN_LACUNARITY]);
    }
    return clamp(0.5 + CONTRAST * sum / sqrt(power), 0, 1);
}

static double falloff_at(const double *values, vec point) {
    const double width = values[GEN_WIDTH], height = values[GEN_HEIGHT];
    const double inside = fmin(fmin(point.x, width - point.x), fmin(point.y, height - point.y));
    return smoothstep(4 + values[GEN_FALLOFF] * fmin(width, height) / 2, 2, inside);
}

double landmap_at(const recipe *recipe, landmap_stage stage, vec point) {
    const double *values = recipe->values;
    if (stage != LANDMAP_LAND) {
        return (stage == LANDMAP_NOISE ? octaves_at : falloff_at)(values, point);
    }
    const double over =
        octaves_at(values, point) - falloff_at(values, point) - values[GEN_VOID_LEVEL];
    return over > 0 ? over / (1 - values[GEN_VOID_LEVEL]) : 0;
}

scree_status landmap_draw(const recipe *recipe, landmap_stage stage, grid **made) {
    grid *drawn = *made =
        grid_create((int)recipe->values[GEN_WIDTH], (int)recipe->values[GEN_HEIGHT], 0);
    if (!drawn) {
        return status_no_memory();
    }
    for (int i = 0; i < drawn->columns * drawn->rows; i++) {
        const rect area = rect_of_block(i % drawn->columns, i / drawn->columns, GRID_CHUNK);
        uint8_t texels[GRID_CHUNK * GRID_CHUNK];
        for (int y = area.y0, at = 0; y < area.y1; y++) {
            for (int x = area.x0; x < area.x1; x++) {
                texels[at++] =
                    (uint8_t)lround(255 * landmap_at(recipe, stage, (vec){x + 0.5, y + 0.5}));
            }
        }
        TRY(grid_write(drawn, area, texels, GRID_CHUNK, &(grid_edit){0}));
    }
    return status_ok();
}
