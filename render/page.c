#include "render/page.h"

#include "base/random.h"
#include "render/bounds.h"
#include "terrain/terrain.h"

#include <assert.h>
#include <string.h>

#define TOWARDS_SUN ((vec){-0.37, 0.93})

enum {
    NODES = PAGE_CELLS + 1,
    /* The spline, its gradient and a crossing each need one more texel beyond the reach. */
    FILTER_MARGIN = 3,
    MAX_SIDE = NODES + 2 * (PAGE_MAX_REACH + FILTER_MARGIN),
    /* The spline's weights sum to 6, so filtering along both axes scales the field by 36. */
    THRESHOLD = 36 * 255 / 2,
};

typedef struct source {
    int side, margin, reach;
    uint8_t texels[MAX_SIDE][MAX_SIDE];
    int16_t field[MAX_SIDE][MAX_SIDE]; /* The field at each texel centre, minus the threshold. */
} source;

/* What is known so far about the surface near each node. A node is a texel centre. */
typedef struct survey {
    float squared_distance[NODES][NODES];
    float sunlight[NODES][NODES], weight[NODES][NODES];
} survey;

static rect page_source(int column, int row, int reach) {
    rect area = rect_grow(rect_of_block(column, row, PAGE_CELLS), reach + FILTER_MARGIN);
    area.x1++;
    area.y1++;
    return area;
}

rect page_source_texels(const grid *density, int level, int column, int row, int reach) {
    return grid_coarse_source(density, level, page_source(column, row, reach));
}

static void make_featureless(page *out, bool ground) {
    memset(out->depth, ground ? 255 : 0, sizeof out->depth);
    memset(out->sunlight, 0, sizeof out->sunlight);
    memset(out->clearance, ground ? INT8_MAX : -INT8_MAX, sizeof out->clearance);
    out->featureless = true;
}

static void filter_centres(source *from) {
    for (int y = 1; y < from->side - 1; y++) {
        int columns[MAX_SIDE] = {0};
        for (int x = 0; x < from->side; x++) {
            columns[x] = from->texels[y - 1][x] + 4 * from->texels[y][x] + from->texels[y + 1][x];
        }
        for (int x = 1; x < from->side - 1; x++) {
            from->field[y][x] =
                (int16_t)(columns[x - 1] + 4 * columns[x] + columns[x + 1] - THRESHOLD);
        }
    }
}

static vec slope_at(const source *from, int x, int y) {
    return (vec){from->field[y][x + 1] - from->field[y][x - 1],
                 from->field[y + 1][x] - from->field[y - 1][x]};
}

/* Updates the nodes within reach of a piece of surface that is one texel long. Every page that
 * shares a node sees the same pieces, so pages cannot disagree along their border. */
static void splat(survey *nodes, vec at, vec normal, int reach) {
    const float sunlight = (float)(0.5 - 0.5 * vec_dot(normal, TOWARDS_SUN));
    const rect area =
        rect_intersect(box_cells(box_around(at, at, reach), 1), (rect){0, 0, NODES, NODES});
    const float nx = (float)normal.x;
    const float ny = (float)normal.y;
    for (int y = area.y0; y < area.y1; y++) {
        const float dy = (float)(y - at.y);
        for (int x = area.x0; x < area.x1; x++) {
            const float dx = (float)x - (float)at.x;
            const float across = dx * nx + dy * ny;
            const float past_end = fabsf(dx * ny - dy * nx) - 0.5F;
            const float along = past_end > 0 ? past_end : 0;
            const float distance = across * across + along * along;
            const float nearest = nodes->squared_distance[y][x];
            nodes->squared_distance[y][x] = distance < nearest ? distance : nearest;
            const float weight = 1 / ((distance + 0.1F) * (distance + 0.1F) * (distance + 0.1F));
            nodes->sunlight[y][x] += weight * sunlight;
            nodes->weight[y][x] += weight;
        }
    }
}

/* If the surface passes between a texel centre and the next one, splats the place where it does. */
static void splat_crossing(const source *from, survey *nodes, int x, int y, int dx, int dy) {
    const int here = from->field[y][x];
    const int there = from->field[y + dy][x + dx];
    if ((here >= 0) == (there >= 0)) {
        return;
    }
    const double t = (double)here / (here - there);
    const vec slope = vec_lerp(slope_at(from, x, y), slope_at(from, x + dx, y + dy), t);
    splat(nodes, (vec){x - from->margin + t * dx, y - from->margin + t * dy},
          vec_unit(slope, (vec){dx, dy}), from->reach);
}

static void measure_depth(page *out, source *from) {
    filter_centres(from);
    survey nodes = {0};
    for (int i = 0; i < NODES * NODES; i++) {
        nodes.squared_distance[i / NODES][i % NODES] = (float)(from->reach * from->reach);
    }
    for (int y = 2; y < from->side - 3; y++) {
        for (int x = 2; x < from->side - 3; x++) {
            splat_crossing(from, &nodes, x, y, 1, 0);
            splat_crossing(from, &nodes, x, y, 0, 1);
        }
    }
    for (int y = 0; y < NODES; y++) {
        for (int x = 0; x < NODES; x++) {
            const float sign = from->field[y + from->margin][x + from->margin] >= 0 ? 1 : -1;
            const float share = sign * sqrtf(nodes.squared_distance[y][x]) / (float)from->reach;
            out->depth[y][x] = (uint8_t)(128 + 127.49F * share);
            out->sunlight[y][x] =
                (uint8_t)clamp(255 * nodes.sunlight[y][x] / (nodes.weight[y][x] + 1e-20), 0, 255);
        }
    }
}

float page_clearance_within(const page_texels *field, int x, int y, box part) {
    const uint8_t *texels = (const uint8_t *)field->at;
    const ptrdiff_t stride = sizeof field->at[0];
    return bounds_clearance(texels + y * stride + x, stride, part);
}

static int8_t cell_clearance(const page_texels *field, int x, int y) {
    const uint8_t first = field->at[y][x];
    const uint8_t level[4] = {first, first, first, first};
    for (int j = 0; j < 4; j++) {
        if (memcmp(&field->at[y + j][x], level, sizeof level) != 0) {
            return (int8_t)clamp(page_clearance_within(field, x, y, (box){0, 0, 1, 1}) *
                                     CLEARANCE_STEPS,
                                 -INT8_MAX, INT8_MAX);
        }
    }
    return first >= TERRAIN_SOLID ? INT8_MAX : -INT8_MAX;
}

static void build_ground(page *out, const grid *density, int level, int column, int row,
                         int reach) {
    const rect area = page_source(column, row, reach);
    const int uniform =
        grid_uniform_value(density, page_source_texels(density, level, column, row, reach));
    if (uniform >= 0) {
        memset(&out->density, uniform, sizeof out->density);
        make_featureless(out, uniform >= TERRAIN_SOLID);
        return;
    }

    source from = {.side = rect_width(area), .margin = reach + FILTER_MARGIN, .reach = reach};
    grid_read_coarse(density, level, area, (uint8_t *)from.texels, MAX_SIDE);
    for (int y = 0; y < PAGE_CELLS + 3; y++) {
        memcpy(out->density.at[y], &from.texels[from.margin - 1 + y][from.margin - 1],
               sizeof out->density.at[y]);
    }
    measure_depth(out, &from);
    out->featureless = true;
    for (int y = 0; y < PAGE_CELLS; y++) {
        for (int x = 0; x < PAGE_CELLS; x++) {
            const int8_t clearance = cell_clearance(&out->density, x, y);
            out->clearance[y][x] = clearance;
            out->featureless &= clearance == out->clearance[0][0] &&
                                (clearance == -INT8_MAX ||
                                 (clearance == INT8_MAX && page_least_depth(out, x, y) == 255));
        }
    }
}

/* Reads `area` into `texels`. Returns their value if they are known to be all the same, or else
 * -1. */
static int read_square(const grid *from, int level, rect area, uint8_t *texels) {
    const int uniform = grid_uniform_value(from, grid_coarse_source(from, level, area));
    if (uniform >= 0) {
        memset(texels, uniform, rect_area(area));
    } else {
        grid_read_coarse(from, level, area, texels, rect_width(area));
    }
    return uniform;
}

void page_build(page *out, const scree_terrain *terrain, int level, int column, int row,
                int reach) {
    assert(reach > 0 && reach <= PAGE_MAX_REACH);
    build_ground(out, terrain->density, level, column, row, reach);
    const rect nodes = {column * PAGE_CELLS, row * PAGE_CELLS, column * PAGE_CELLS + NODES,
                        row * PAGE_CELLS + NODES};
    const int scorch = read_square(terrain->scorch, level, nodes, (uint8_t *)out->scorch);
    const int wall =
        read_square(terrain->wall, level, rect_grow(nodes, 1), (uint8_t *)out->wall.at);
    out->featureless &= scorch >= 0 && wall >= 0;
    memset(out->wall_clearance, wall >= TERRAIN_SOLID ? INT8_MAX : -INT8_MAX,
           sizeof out->wall_clearance);
    for (int y = 0; wall < 0 && y < PAGE_CELLS; y++) {
        for (int x = 0; x < PAGE_CELLS; x++) {
            out->wall_clearance[y][x] = cell_clearance(&out->wall, x, y);
        }
    }
}

uint64_t page_hash_source(const scree_terrain *terrain, int column, int row, int reach) {
    uint64_t hash = 0;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (!terrain->channels[i].drawn) {
            continue;
        }
        /* Only the density affects a page from as far away as the reach. */
        const rect area =
            page_source(column, row, i == CHANNEL_DENSITY ? reach : 1 - FILTER_MARGIN);
        uint8_t texels[MAX_SIDE * MAX_SIDE];
        read_square(terrain->grids[i], 0, area, texels);
        hash = hash_bytes(hash, texels, rect_area(area));
    }
    return hash;
}

double page_least_depth_within(const page *built, int x, int y, box part) {
    double least = 255;
    for (int i = 0; i < 4; i++) {
        const vec at = box_corner(part, i);
        const double depth =
            lerp(lerp(built->depth[y][x], built->depth[y][x + 1], at.x),
                 lerp(built->depth[y + 1][x], built->depth[y + 1][x + 1], at.x), at.y);
        least = depth < least ? depth : least;
    }
    return least;
}
