#include "render/page.h"

#include "terrain/terrain.h"

#include <stdlib.h>
#include <string.h>

enum {
    NODES = PAGE_CELLS + 1,
    FILTER_MARGIN = 3, /* Texels past the reach: for the spline, its gradient and a crossing. */
    MAX_SIDE = NODES + 2 * (PAGE_MAX_REACH + FILTER_MARGIN),
    THRESHOLD = 36 * 255 / 2, /* In the 36ths that two passes of the spline's weights give. */
};

typedef struct source {
    int side, margin, reach;
    uint8_t texels[MAX_SIDE][MAX_SIDE];
    int16_t field[MAX_SIDE][MAX_SIDE]; /* At the texel centres, less the threshold. */
} source;

static rect page_source(int column, int row, int reach) {
    rect area = rect_grow(rect_of_block(column, row, PAGE_CELLS), reach + FILTER_MARGIN);
    area.x1++;
    area.y1++;
    return area;
}

rect page_source_texels(const grid *density, int level, int column, int row, int reach) {
    const rect coarse_bounds = rect_blocks(grid_bounds(density), 1 << level);
    return rect_scale(rect_clamp(page_source(column, row, reach), coarse_bounds), 1 << level);
}

static void make_featureless(page *out, bool ground) {
    memset(out->depth, ground ? 255 : 0, sizeof out->depth);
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

/* Lowers each node's squared distance to that of a piece of surface one texel long. Every page
 * that shares a node sees the same pieces, so pages cannot disagree along their border. */
static void splat(float squared[NODES][NODES], vec at, vec normal, int reach) {
    const rect area = rect_intersect(box_cells(box_around(at, at, reach), 1), (rect){0, 0, NODES, NODES});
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
            squared[y][x] = distance < squared[y][x] ? distance : squared[y][x];
        }
    }
}

/* Splats the place where the surface crosses from a texel centre to the next, if it does. */
static void splat_crossing(const source *from, float squared[NODES][NODES], int x, int y, int dx,
                           int dy) {
    const int here = from->field[y][x];
    const int there = from->field[y + dy][x + dx];
    if ((here >= 0) == (there >= 0)) {
        return;
    }
    const double t = (double)here / (here - there);
    const vec slope = vec_lerp(slope_at(from, x, y), slope_at(from, x + dx, y + dy), t);
    splat(squared, (vec){x - from->margin + t * dx, y - from->margin + t * dy},
          vec_unit(slope, (vec){dx, dy}), from->reach);
}

static void measure_depth(page *out, source *from) {
    filter_centres(from);
    float squared[NODES][NODES];
    for (int i = 0; i < NODES * NODES; i++) {
        squared[i / NODES][i % NODES] = (float)(from->reach * from->reach);
    }
    for (int y = 2; y < from->side - 3; y++) {
        for (int x = 2; x < from->side - 3; x++) {
            splat_crossing(from, squared, x, y, 1, 0);
            splat_crossing(from, squared, x, y, 0, 1);
        }
    }
    for (int y = 0; y < NODES; y++) {
        for (int x = 0; x < NODES; x++) {
            const float sign = from->field[y + from->margin][x + from->margin] >= 0 ? 1 : -1;
            const float share = sign * sqrtf(squared[y][x]) / (float)from->reach;
            out->depth[y][x] = (uint8_t)(128 + 127.49F * share);
        }
    }
}

/* Six times Bezier control point `index` of the B-spline whose own points are `step` apart. */
static int bezier_point(const int *points, ptrdiff_t step, int index) {
    const int *p = points + index / 3 * step;
    return index % 3 == 0   ? p[0] + 4 * p[step] + p[2 * step]
           : index % 3 == 1 ? 4 * p[step] + 2 * p[2 * step]
                            : 2 * p[step] + 4 * p[2 * step];
}

/* The shader takes the distance to the surface as the field's excess over its slope. A patch lies
 * within its Bezier points and its slope within their differences, which bounds that from below. */
static int8_t cell_clearance(const page *built, int x, int y) {
    int texels[4][4];
    int differences = 0;
    for (int j = 0; j < 4; j++) {
        for (int i = 0; i < 4; i++) {
            texels[j][i] = built->density[y + j][x + i];
            differences |= texels[j][i] ^ texels[0][0];
        }
    }
    if (!differences) {
        return texels[0][0] >= TERRAIN_SOLID ? INT8_MAX : -INT8_MAX;
    }
    int rows[4][4];
    int points[4][4];
    for (int i = 0; i < 16; i++) {
        rows[i / 4][i % 4] = bezier_point(texels[i / 4], 1, i % 4);
    }
    int low = INT16_MAX;
    int high = -INT16_MAX;
    int step_x = 0;
    int step_y = 0;
    for (int j = 0; j < 4; j++) {
        for (int i = 0; i < 4; i++) {
            points[j][i] = bezier_point((const int *)rows + i, 4, j) - THRESHOLD;
            low = min_int(low, points[j][i]);
            high = max_int(high, points[j][i]);
            step_x = max_int(step_x, i ? abs(points[j][i] - points[j][i - 1]) : 0);
            step_y = max_int(step_y, j ? abs(points[j][i] - points[j - 1][i]) : 0);
        }
    }
    const double steepest = 3 * vec_length((vec){step_x, step_y}) + 1;
    const int excess = low > 0 ? low : high < 0 ? high : 0;
    return (int8_t)clamp(excess * CLEARANCE_STEPS / steepest, -INT8_MAX, INT8_MAX);
}

void page_build(page *out, const grid *density, int level, int column, int row, int reach) {
    const rect area = page_source(column, row, reach);
    const int uniform = grid_uniform_value(density, page_source_texels(density, level, column, row, reach));
    if (uniform >= 0) {
        memset(out->density, uniform, sizeof out->density);
        make_featureless(out, uniform >= TERRAIN_SOLID);
        return;
    }

    source from = {.side = rect_width(area), .margin = reach + FILTER_MARGIN, .reach = reach};
    grid_read_coarse(density, level, area, (uint8_t *)from.texels, MAX_SIDE);
    for (int y = 0; y < PAGE_CELLS + 3; y++) {
        memcpy(out->density[y], &from.texels[from.margin - 1 + y][from.margin - 1],
               sizeof out->density[y]);
    }
    measure_depth(out, &from);
    out->featureless = true;
    for (int y = 0; y < PAGE_CELLS; y++) {
        for (int x = 0; x < PAGE_CELLS; x++) {
            const int8_t clearance = cell_clearance(out, x, y);
            out->clearance[y][x] = clearance;
            out->featureless &= clearance == out->clearance[0][0] &&
                                (clearance == -INT8_MAX ||
                                 (clearance == INT8_MAX && page_least_depth(out, x, y) == 255));
        }
    }
}
