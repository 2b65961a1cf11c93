#include "render/page_depth.h"

#include "base/geometry.h"
#include "render/quad.h"

#include <stdlib.h>

#define TOWARDS_SUN_X (-0.37F)
#define TOWARDS_SUN_Y 0.93F
/* This is added to each squared distance, so that a node on the surface has a finite weight. */
#define SOFTENING 0.1F

enum {
    NODES = DEPTH_NODES,
    SIDE = DEPTH_SOURCE_SIDE,
    /* The spline's weights sum to 6, so filtering along both axes scales the field by 36. */
    THRESHOLD = 36 * 255 / 2,
    STRIPS = (NODES + 3) / 4,
};

/* The field at each texel centre of the source, minus the threshold. */
typedef struct field {
    int side, margin;
    int16_t at[SIDE][SIDE];
} field;

/* A piece of surface one texel long, where the surface passes between two texel centres. */
typedef struct piece {
    int x, y;                 /* The node at its left or below it. */
    float shift_x, shift_y;   /* The step from that node to its middle. */
    float normal_x, normal_y; /* This points into the ground. */
} piece;

/* What is known so far about the surface near four neighbouring nodes of a row. */
typedef struct findings {
    quad nearest; /* The least squared distance, plus SOFTENING. */
    quad sunlight, weight;
} findings;

/* The nodes, in upright strips that are four wide. */
typedef struct survey {
    findings strips[STRIPS][NODES];
} survey;

static void filter_centres(const depth_source *source, field *out) {
    out->margin = source->reach + DEPTH_FILTER_MARGIN;
    out->side = NODES + 2 * out->margin;
    const int width = (out->side + 15) / 16 * 16;
    int16_t columns[SIDE + 2] = {0};
    for (int y = 1; y < out->side - 1; y++) {
        for (int x = 0; x < width; x++) {
            columns[x + 1] = (int16_t)(source->texels[y - 1][x] + 4 * source->texels[y][x] +
                                       source->texels[y + 1][x]);
        }
        for (int x = 0; x < width; x++) {
            out->at[y][x] = (int16_t)(columns[x] + 4 * columns[x + 1] + columns[x + 2] - THRESHOLD);
        }
    }
}

/* The surface must pass between the texel centres (x, y) and (x + dx, y + dy). */
static inline piece piece_between(const field *from, int x, int y, int dx, int dy) {
    const int16_t *here = &from->at[0][0] + y * SIDE + x;
    const int16_t *there = here + dy * SIDE + dx;
    const float t = (float)*here / (float)(*here - *there);
    /* The slope is interpolated without dividing, which keeps it exact and only scales it. */
    const int here_share = abs(*there);
    const int there_share = abs(*here);
    const int slope_x = here_share * (here[1] - here[-1]) + there_share * (there[1] - there[-1]);
    const int slope_y =
        here_share * (here[SIDE] - here[-SIDE]) + there_share * (there[SIDE] - there[-SIDE]);
    const bool flat = (slope_x | slope_y) == 0;
    const float normal_x = (float)(flat ? dx : slope_x);
    const float normal_y = (float)(flat ? dy : slope_y);
    const float length = sqrtf(normal_x * normal_x + normal_y * normal_y);
    return (piece){x - from->margin, y - from->margin,  t * (float)dx,
                   t * (float)dy,    normal_x / length, normal_y / length};
}

/* Lists the pieces to the right of the texel centres of one row, and above them. */
static int find_pieces(const field *from, int y, piece pieces[2 * SIDE]) {
    const int16_t *row = from->at[y];
    const int16_t *above = from->at[y + 1];
    int16_t any = 0;
    for (int x = 2; x < from->side - 3; x++) {
        any = (int16_t)(any | (row[x] ^ row[x + 1]) | (row[x] ^ above[x]));
    }
    if (any >= 0) {
        return 0;
    }
    /* The places are listed without branches, because a processor cannot predict them. */
    uint8_t rights[SIDE] = {0};
    uint8_t ups[SIDE] = {0};
    int right_count = 0;
    int up_count = 0;
    for (int x = 2; x < from->side - 3; x++) {
        rights[right_count] = ups[up_count] = (uint8_t)x;
        right_count += (row[x] ^ row[x + 1]) < 0;
        up_count += (row[x] ^ above[x]) < 0;
    }
    for (int i = 0; i < right_count; i++) {
        pieces[i] = piece_between(from, rights[i], y, 1, 0);
    }
    for (int i = 0; i < up_count; i++) {
        pieces[right_count + i] = piece_between(from, ups[i], y, 0, 1);
    }
    return right_count + up_count;
}

/* Updates the nodes within reach of a piece. The sums for each depend only on where it lies from
 * the piece, and not on where the page begins. */
static void splat(survey *nodes, piece at, int reach) {
    const rect area =
        rect_intersect(rect_grow(rect_of_block(at.x, at.y, 1), reach), (rect){0, 0, NODES, NODES});
    if (rect_empty(area)) {
        return;
    }
    const float sunlight =
        0.5F - 0.5F * (at.normal_x * TOWARDS_SUN_X + at.normal_y * TOWARDS_SUN_Y);
    quad along_of_row[NODES];
    quad square_of_row[NODES];
    quad rise = quad_of((float)(area.y0 - at.y));
    for (int y = area.y0; y < area.y1; y++) {
        const quad dy = rise - at.shift_y;
        along_of_row[y] = dy * at.normal_x;
        square_of_row[y] = dy * dy + SOFTENING;
        rise += 1;
    }
    for (int strip = area.x0 / 4; strip * 4 < area.x1; strip++) {
        const quad run = (quad){0, 1, 2, 3} + (float)(strip * 4 - at.x);
        const quad dx = run - at.shift_x;
        /* For the nodes of a strip that are out of reach, the piece has no length or weight. */
        const quad length = (quad)((quad_bits)quad_of(1) & (quad_abs(run) <= (float)reach));
        for (int y = area.y0; y < area.y1; y++) {
            /* This is the squared distance to the piece's middle, less what is saved by stopping
             * at its nearest point instead. */
            const quad along = quad_abs(dx * at.normal_y - along_of_row[y]);
            const quad within = quad_min(along, length / 2);
            const quad square = dx * dx + square_of_row[y] - within * (along + along - within);
            const quad weight = length / (square * square * square);
            findings *found = &nodes->strips[strip][y];
            found->nearest = quad_min(square, found->nearest);
            found->sunlight += weight * sunlight;
            found->weight += weight;
        }
    }
}

static void finish_row(const survey *nodes, const field *centres, int y, int reach, uint8_t *depth,
                       uint8_t *sunlight) {
    enum { WIDTH = 4 * STRIPS };
    float squares[WIDTH];
    float sunlights[WIDTH];
    for (int x = 0; x < WIDTH; x += 4) {
        const findings *found = &nodes->strips[x / 4][y];
        quad_store(squares + x, quad_abs(found->nearest - SOFTENING));
        quad_store(sunlights + x, 255 * found->sunlight / (found->weight + 1e-20F));
    }
    const int16_t *values = &centres->at[y + centres->margin][centres->margin];
    const float steps_per_cell = 127.49F / (float)reach;
    for (int x = 0; x < NODES; x++) {
        const float sign = values[x] >= 0 ? 1 : -1;
        depth[x] = (uint8_t)(128 + sign * steps_per_cell * sqrtf(squares[x]));
    }
    /* The vector towards the sun is a thousandth too long, but the result still fits in a byte. */
    for (int x = 0; x < NODES; x++) {
        sunlight[x] = (uint8_t)sunlights[x];
    }
}

void page_depth_measure(const depth_source *source, uint8_t depth[NODES][NODES],
                        uint8_t sunlight[NODES][NODES]) {
    const int reach = source->reach;
    field centres;
    filter_centres(source, &centres);
    survey nodes;
    for (int strip = 0; strip < STRIPS; strip++) {
        for (int y = 0; y < NODES; y++) {
            nodes.strips[strip][y] =
                (findings){.nearest = quad_of((float)(reach * reach) + SOFTENING)};
        }
    }
    for (int y = 2; y < centres.side - 3; y++) {
        piece pieces[2 * SIDE];
        const int count = find_pieces(&centres, y, pieces);
        for (int i = 0; i < count; i++) {
            splat(&nodes, pieces[i], reach);
        }
    }
    for (int y = 0; y < NODES; y++) {
        finish_row(&nodes, &centres, y, reach, depth[y], sunlight[y]);
    }
}
