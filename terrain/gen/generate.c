#include "terrain/gen/generate.h"

#include "terrain/brush.h"
#include "terrain/gen/kinds.h"
#include "terrain/gen/tidy.h"
#include "terrain/noise.h"

/* The shares of the time at which the stages end. */
#define SHAPED 0.35
#define TIDIED 0.45

enum { BLOCK_TEXELS = GRID_CHUNK * GRID_CHUNK, MOST_COATS = LAYER_KINDS * LAYERS_MAX };

static const gen_style *const styles[GEN_KINDS] = {&hills_style, &caves_style, &islands_style,
                                                   &city_style};

typedef struct printing {
    const sketch *sketch;
    const coat *coats;
    int coat_count;
    scree_terrain *terrain;
    grid *masks[MOST_COATS];
} printing;

static void report(const gen_hooks *hooks, double share) {
    if (hooks->progress) {
        hooks->progress(hooks->context, share);
    }
}

static scree_status add_layers(printing *job, const gen_hooks *hooks) {
    for (const coat *each = job->coats; each->preset; each++) {
        layer_stack *stack = &job->terrain->layout.stacks[each->kind];
        layer *added = &stack->items[stack->count++];
        TRY(hooks->make_layer(each->kind, each->preset, added));
        TRY(terrain_create_mask(job->terrain, 1, &added->mask));
        added->tint = each->tint ? each->tint : added->tint;
        added->seed = each->kind == LAYER_DECORATION ? stack->count : 0;
        job->masks[job->coat_count++] = added->mask;
    }
    return status_ok();
}

/* Completes a site of which the column's part is known. */
static void survey(const sketch *sketch, int x, int y, site *at) {
    at->y = y + 0.5;
    at->over_road = at->y - sketch->road[x];
    at->over_datum = at->y - sketch->datum;
    at->up = at->wobble = 0;
    if (at->depth > -4 && at->depth < SKETCH_REACH) {
        const vec out = {sketch_depth(sketch, PLANE_GROUND, x - 2, y) -
                             sketch_depth(sketch, PLANE_GROUND, x + 2, y),
                         sketch_depth(sketch, PLANE_GROUND, x, y - 2) -
                             sketch_depth(sketch, PLANE_GROUND, x, y + 2)};
        at->up = out.y / fmax(2, vec_length(out));
        at->wobble = noise_at(sketch->seed + 2, (vec){x / 13.0, y / 9.0});
    }
}

/* The ground's density is 128 or more just where its depth is not negative, as tidying took it. */
static uint8_t density_of(double depth) {
    return (uint8_t)(depth >= 0 ? max_int(brush_density(depth), TERRAIN_SOLID)
                                : min_int(brush_density(depth), TERRAIN_SOLID - 1));
}

static scree_status print_block(const printing *job, rect area, const site columns[GRID_CHUNK]) {
    uint8_t density[BLOCK_TEXELS], wall[BLOCK_TEXELS], masks[MOST_COATS][BLOCK_TEXELS];
    memset(density, 0, sizeof density);
    memset(wall, 0, sizeof wall);
    memset(masks, 0, sizeof masks[0] * (size_t)job->coat_count);
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const int index = (y - area.y0) * GRID_CHUNK + x - area.x0;
            site at = columns[x - area.x0];
            at.depth = sketch_depth(job->sketch, PLANE_GROUND, x, y);
            at.wall = sketch_depth(job->sketch, PLANE_WALL, x, y);
            if (at.depth < -4 && at.wall < -4) {
                continue;
            }
            survey(job->sketch, x, y, &at);
            density[index] = density_of(at.depth);
            /* A wall that only copies the ground could never show, yet would slow its drawing. */
            wall[index] =
                at.wall > at.depth || at.wall == SKETCH_REACH ? brush_density(at.wall) : 0;
            for (int i = 0; i < job->coat_count; i++) {
                masks[i][index] = (uint8_t)(255 * clamp(job->coats[i].cover(&at), 0, 1));
            }
        }
    }
    TRY(terrain_write(job->terrain, job->terrain->density, area, density, GRID_CHUNK));
    for (int i = 0; i < job->coat_count; i++) {
        TRY(terrain_write(job->terrain, job->masks[i], area, masks[i], GRID_CHUNK));
    }
    return terrain_write(job->terrain, job->terrain->wall, area, wall, GRID_CHUNK);
}

static scree_status print(printing *job, const gen_hooks *hooks) {
    const sketch *sketch = job->sketch;
    const grid *density = job->terrain->density;
    job->terrain->layout = sketch->layout;
    TRY(add_layers(job, hooks));
    for (int column = 0; column < density->columns; column++) {
        site columns[GRID_CHUNK];
        for (int i = 0; i < GRID_CHUNK; i++) {
            const int x = min_int(column * GRID_CHUNK + i, sketch->width - 1);
            columns[i] = (site){.patches = noise_at(sketch->seed + 3, (vec){x / 17.0, 0.4}),
                                .country = noise_at(sketch->seed + 4, (vec){x / 170.0, 0.4}),
                                .zone = sketch->zones[x]};
        }
        for (int row = 0; row < density->rows; row++) {
            TRY(print_block(
                job, rect_intersect(rect_of_block(column, row, GRID_CHUNK), grid_bounds(density)),
                columns));
        }
        report(hooks, lerp(TIDIED, 1, (column + 1.0) / density->columns));
    }
    return status_ok();
}

static scree_status draw(sketch *sketch, const gen_hooks *hooks, scree_terrain **made) {
    const gen_style *style = styles[sketch->recipe->kind];
    report(hooks, 0);
    TRY(style->shape(sketch));
    report(hooks, SHAPED);
    TRY(tidy_sketch(sketch, style->one_cave));
    report(hooks, TIDIED);
    TRY(terrain_create(sketch->width, sketch->height, TERRAIN_DEFAULT_TEXEL_SIZE, made));
    return print(&(printing){sketch, style->coats, .terrain = *made}, hooks);
}

scree_status generate(const recipe *recipe, const gen_hooks *hooks, scree_terrain **made) {
    TRY(recipe_check(recipe));
    sketch drawn;
    *made = NULL;
    scree_status status = sketch_create(recipe, &drawn);
    status = status.code ? status : draw(&drawn, hooks, made);
    sketch_release(&drawn);
    if (status.code) {
        terrain_destroy(*made);
        *made = NULL;
    }
    return status;
}
