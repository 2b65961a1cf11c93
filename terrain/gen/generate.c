#include "terrain/gen/generate.h"

#include "base/noise.h"
#include "base/os/worker.h"
#include "terrain/edit/brush.h"
#include "terrain/gen/despeckle.h"
#include "terrain/gen/kinds.h"
#include "terrain/gen/lakes.h"
#include "terrain/gen/scree_slopes.h"

#include <assert.h>
#include <stdlib.h>

/* The progress that is reported when the first two stages end, roughly as shares of the time. */
#define SHAPED 0.35
#define DESPECKLED 0.45

enum { RUN = 16, MOST_MASKS = LAYER_KINDS * LAYERS_MAX };

/* Places in the list of grids that the generator fills. */
enum { DENSITY_TARGET = 0, WALL_TARGET = 1, FIRST_MASK = 2 };

static const gen_style *const styles[GEN_KINDS] = {
    [GEN_HILLS] = &hills_style,
    [GEN_CAVES] = &caves_style,
    [GEN_ISLANDS] = &islands_style,
    [GEN_CITY] = &city_style,
};

typedef struct raster_job {
    const sdf_canvas *canvas;
    const gen_style *style;
    const layer_rule *rules[MOST_MASKS]; /* The rule of each mask. */
    int mask_count;
    scree_terrain *terrain;
    grid *targets[FIRST_MASK + MOST_MASKS]; /* The density, the wall and then each mask. */
} raster_job;

static void report(const gen_hooks *hooks, double share) {
    if (hooks->progress) {
        hooks->progress(hooks->context, share);
    }
}

static scree_status add_layer(raster_job *job, const layer_rule *rule, const gen_hooks *hooks) {
    layer_stack *stack = &job->terrain->layout.stacks[rule->kind];
    assert(stack->count < LAYERS_MAX);
    layer *added = &stack->items[stack->count++];
    TRY(hooks->make_layer(rule->kind, rule->preset, added));
    TRY(terrain_create_mask(job->terrain, 1, &added->mask));
    added->tint = rule->tint ? rule->tint : added->tint;
    added->seed = rule->kind == LAYER_DECORATION ? stack->count : 0;
    job->rules[job->mask_count] = rule;
    job->targets[FIRST_MASK + job->mask_count++] = added->mask;
    return status_ok();
}

static scree_status add_layers(raster_job *job, const gen_hooks *hooks) {
    for (const layer_rule *each = job->style->layer_rules; each->preset; each++) {
        TRY(add_layer(job, each, hooks));
    }
    const bool has_scree = job->style->has_scree && job->canvas->recipe->values[GEN_FLOW] > 0;
    return has_scree ? add_layer(job, &scree_slopes_rule, hooks) : status_ok();
}

/* Fills in the fields of a site that depend on its row. Those that depend only on its column are
 * set already. */
static void complete_site(const sdf_canvas *canvas, int x, int y, site *at) {
    at->y = y + 0.5;
    at->over_road = at->y - canvas->road[x];
    at->over_datum = at->y - canvas->datum;
    at->label = canvas->labels ? canvas->labels[(size_t)y * (size_t)canvas->width + (size_t)x] : 0;
    at->up = at->wobble = 0;
    if (at->depth > -2.5 && at->depth < SDF_REACH - 2) {
        const vec out = {
            sdf_depth(canvas, PLANE_GROUND, x - 2, y) - sdf_depth(canvas, PLANE_GROUND, x + 2, y),
            sdf_depth(canvas, PLANE_GROUND, x, y - 2) - sdf_depth(canvas, PLANE_GROUND, x, y + 2)};
        at->up = out.y / fmax(2, vec_length(out));
        at->wobble = noise_at(canvas->seed + 2, (vec){x / 13.0, y / 9.0});
    }
}

/* The density is TERRAIN_SOLID or more exactly where the depth is not negative, so that it agrees
 * with what despeckling took for ground. */
static uint8_t density_of(double depth) {
    return (uint8_t)(depth >= 0 ? max_int(brush_density(depth), TERRAIN_SOLID)
                                : min_int(brush_density(depth), TERRAIN_SOLID - 1));
}

/* The values of one texel in each target grid: the density, the wall and then each mask. */
typedef uint8_t texel_values[FIRST_MASK + MOST_MASKS];

static void rasterise_texel(const raster_job *job, int x, int y, site at, texel_values out) {
    at.depth = sdf_depth(job->canvas, PLANE_GROUND, x, y);
    at.wall = sdf_depth(job->canvas, PLANE_WALL, x, y);
    memset(out, 0, sizeof(texel_values));
    if (at.depth < -4 && at.wall < -4) {
        return;
    }
    complete_site(job->canvas, x, y, &at);
    out[DENSITY_TARGET] = density_of(at.depth);
    /* A wall with the same outline as the ground is left out. It could never show, but it would
     * make the ground slower to draw. */
    out[WALL_TARGET] = at.wall != at.depth || at.wall == SDF_REACH ? brush_density(at.wall) : 0;
    for (int i = 0; i < job->mask_count; i++) {
        out[FIRST_MASK + i] = (uint8_t)(255 * clamp(job->rules[i]->cover(&at), 0, 1));
    }
}

static bool is_far_from_surfaces(const sdf_canvas *canvas, int x, int y0, int y1) {
    for (int y = y0; y < y1; y++) {
        for (sdf_plane plane = 0; plane < PLANES; plane++) {
            if (abs(*sdf_at(canvas, plane, x, y)) < SDF_REACH * SDF_STEPS) {
                return false;
            }
        }
    }
    return true;
}

/* Fills a short vertical run of texels. Most of a world is far from any surface, and there a run
 * whose two ends are equal is taken to be equal all through. */
static void rasterise_run(const raster_job *job, int x, int y0, int y1, const site *column,
                          texel_values *out) {
    rasterise_texel(job, x, y0, *column, out[0]);
    rasterise_texel(job, x, y1 - 1, *column, out[y1 - 1 - y0]);
    const bool alike = memcmp(out[0], out[y1 - 1 - y0], sizeof *out) == 0 &&
                       is_far_from_surfaces(job->canvas, x, y0, y1);
    for (int y = y0 + 1; y < y1 - 1; y++) {
        if (alike) {
            memcpy(out[y - y0], out[0], sizeof *out);
        } else {
            rasterise_texel(job, x, y, *column, out[y - y0]);
        }
    }
}

static scree_status rasterise_block(const raster_job *job, rect area,
                                    const site columns[GRID_CHUNK]) {
    texel_values values[GRID_CHUNK][GRID_CHUNK] = {{{0}}};
    for (int x = area.x0; x < area.x1; x++) {
        for (int y = area.y0; y < area.y1; y += RUN) {
            rasterise_run(job, x, y, min_int(y + RUN, area.y1), &columns[x - area.x0],
                          &values[x - area.x0][y - area.y0]);
        }
    }
    /* The grids start as zeros, and in most blocks most of them stay so. */
    texel_values used = {0};
    for (int at = 0; at < GRID_CHUNK * GRID_CHUNK; at++) {
        for (size_t i = 0; i < sizeof used; i++) {
            used[i] |= values[at / GRID_CHUNK][at % GRID_CHUNK][i];
        }
    }
    for (int i = 0; i < FIRST_MASK + job->mask_count; i++) {
        if (!used[i]) {
            continue;
        }
        uint8_t texels[GRID_CHUNK][GRID_CHUNK];
        for (int y = 0; y < GRID_CHUNK; y++) {
            for (int x = 0; x < GRID_CHUNK; x++) {
                texels[y][x] = values[x][y][i];
            }
        }
        TRY(terrain_write(job->terrain, job->targets[i], area, (const uint8_t *)texels,
                          GRID_CHUNK));
    }
    return status_ok();
}

static scree_status rasterise(raster_job *job, const gen_hooks *hooks) {
    const sdf_canvas *canvas = job->canvas;
    const grid *density = job->terrain->density;
    job->terrain->layout = canvas->layout;
    job->targets[DENSITY_TARGET] = job->terrain->density;
    job->targets[WALL_TARGET] = job->terrain->wall;
    TRY(add_layers(job, hooks));
    for (int column = 0; column < density->columns; column++) {
        worker_give_way();
        site columns[GRID_CHUNK];
        for (int i = 0; i < GRID_CHUNK; i++) {
            const int x = min_int(column * GRID_CHUNK + i, canvas->width - 1);
            columns[i] =
                (site){.patches = noise_at(canvas->seed + 3, (vec){x / 17.0, 0.4}),
                       .country = noise_at(canvas->seed + 4, (vec){x / 170.0, 0.4}),
                       .road_slope = (sdf_road(canvas, x + 3) - sdf_road(canvas, x - 3)) / 6,
                       .flow = canvas->recipe->values[GEN_FLOW]};
        }
        for (int row = 0; row < density->rows; row++) {
            TRY(rasterise_block(
                job, rect_intersect(rect_of_block(column, row, GRID_CHUNK), grid_bounds(density)),
                columns));
        }
        report(hooks, lerp(DESPECKLED, 1, (column + 1.0) / density->columns));
    }
    return status_ok();
}

static scree_status draw(sdf_canvas *canvas, const gen_hooks *hooks, scree_terrain **made) {
    const gen_style *style = styles[canvas->recipe->kind];
    report(hooks, 0);
    TRY(style->shape(canvas));
    report(hooks, SHAPED);
    TRY(despeckle_canvas(canvas, style->one_cave));
    report(hooks, DESPECKLED);
    TRY(terrain_create(canvas->width, canvas->height, TERRAIN_DEFAULT_TEXEL_SIZE, made));
    TRY(rasterise(&(raster_job){canvas, style, .terrain = *made}, hooks));
    if (canvas->recipe->values[GEN_FLOW] == 0) {
        return status_ok();
    }
    TRY(scree_slopes_make_stable(*made));
    return lakes_fill(canvas, style->has_fords, *made);
}

scree_status generate(const recipe *recipe, const gen_hooks *hooks, scree_terrain **made) {
    TRY(recipe_check(recipe));
    sdf_canvas drawn;
    *made = NULL;
    scree_status status = sdf_create(recipe, &drawn);
    status = status.code ? status : draw(&drawn, hooks, made);
    sdf_release(&drawn);
    if (status.code) {
        terrain_destroy(*made);
        *made = NULL;
    }
    return status;
}
