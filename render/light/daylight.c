#include "render/light/daylight.h"

#include "render/light/gloom.h"

#include <stdlib.h>

/* Daylight has faded away after spilling this far, in world units. */
#define SPILL_DOWN 1000.0
#define SPILL_ACROSS 620.0
#define SPILL_UP 480.0
#define GROUND_REACH 220.0 /* This is a little more than the depth over which ground is shaded. */
#define USUAL_CELL 32.0
#define LEAST_CELL_PIXELS 8.0
enum {
    DARK = 4080,         /* Darkness is counted in this many steps. */
    UNDIMMED = DARK / 4, /* Daylight spills this much further before it starts to fade. */
    /* With cells no coarser than this level, any five texels of rock fill one. */
    LAST_TIGHT_LEVEL = 2,
    LEAST_FAR_AIR = 24, /* From afar, a cell with this much air in 255 counts as air. */
    LEAST_GROUND_CELLS = 3,
};

struct daylight_cell {
    uint16_t darkness; /* In the air it is the cost of the cheapest way from the sky. */
    uint16_t depth;    /* This is the darkness that a cell would have if all air were sky. */
    bool is_air, is_queued;
};

typedef struct survey {
    int level;
    double cell_size;
    rect shown, ground, all; /* The cells that are wanted, and those that each step must cover. */
    daylight_cell *cells;
    uint8_t has_holes;
} survey;

static int cells_in(const survey *job, double units) {
    return (int)ceil(units / job->cell_size) + 1;
}

static double ground_reach(const survey *job) {
    return fmax(GROUND_REACH, LEAST_GROUND_CELLS * job->cell_size);
}

static survey survey_for(const scree_terrain *terrain, box area, double pixel) {
    survey job = {.cell_size = terrain->texel_size};
    while (job.cell_size < LEAST_CELL_PIXELS * pixel ||
           (job.cell_size * 1.5 < USUAL_CELL && job.level < LAST_TIGHT_LEVEL)) {
        job.level++;
        job.cell_size *= 2;
    }
    const double extra = 1 + (double)UNDIMMED / DARK;
    job.shown = rect_grow(box_cells(area, job.cell_size), 2);
    job.ground = rect_grow(job.shown, cells_in(&job, ground_reach(&job)));
    const int across = cells_in(&job, extra * SPILL_ACROSS);
    job.all = (rect){job.ground.x0 - across, job.ground.y0 - cells_in(&job, extra * SPILL_UP),
                     job.ground.x1 + across, job.ground.y1 + cells_in(&job, extra * SPILL_DOWN)};
    return job;
}

uint64_t daylight_revision(const scree_terrain *terrain, box area, double pixel,
                           uint8_t has_holes) {
    const survey job = survey_for(terrain, area, pixel);
    const rect texels = rect_union(grid_coarse_source(terrain->density, job.level, job.all),
                                   gloom_source(terrain, job.shown, job.cell_size));
    uint64_t latest = terrain_revision(terrain, texels);
    const layer_stack *stack = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < stack->count; i++) {
        const layer *each = &stack->items[i];
        const uint64_t painted =
            has_holes >> i & 1 ? grid_revision(each->mask, rect_scale(texels, each->detail)) : 0;
        latest = painted > latest ? painted : latest;
    }
    return latest;
}

static daylight_cell *cell_at(const survey *job, int x, int y) {
    return &job->cells[rect_index(job->all, x, y)];
}

/* Daylight comes through a wall that has windows or gaps in it, so that counts as none. */
static void open_windows(const survey *job, const scree_terrain *terrain, uint8_t *wall,
                         uint8_t *mask) {
    const layer_stack *stack = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < stack->count; i++) {
        const grid *painted = stack->items[i].mask;
        const int level = job->level + stack->items[i].detail / 2;
        if ((job->has_holes >> i & 1) &&
            grid_uniform_value(painted, grid_coarse_source(painted, level, job->all)) != 0) {
            grid_read_coarse(painted, level, job->all, mask, rect_width(job->all));
            for (size_t at = 0; at < rect_area(job->all); at++) {
                wall[at] = mask[at] >= TERRAIN_SOLID ? 0 : wall[at];
            }
        }
    }
}

/* The outermost ring is left as ground, so that no step needs to check the bounds. */
static void read_cells(const survey *job, const scree_terrain *terrain, uint8_t *texels) {
    const int width = rect_width(job->all), height = rect_height(job->all);
    uint8_t *density = texels, *wall = texels + rect_area(job->all);
    grid_read_coarse(terrain->wall, job->level, job->all, wall, width);
    open_windows(job, terrain, wall, density);
    grid_read_coarse(terrain->density, job->level, job->all, density, width);
    const bool is_far = job->level > 0 && job->cell_size > 1.5 * USUAL_CELL;
    const int most_ground = is_far ? 255 - LEAST_FAR_AIR : TERRAIN_SOLID - 1;
    for (int y = 0, i = 0; y < height; y++) {
        for (int x = 0; x < width; x++, i++) {
            const bool is_air =
                density[i] <= most_ground && x > 0 && x < width - 1 && y > 0 && y < height - 1;
            const bool is_sky = is_air && wall[i] + (is_far ? density[i] : 0) <= most_ground;
            job->cells[i] =
                (daylight_cell){is_sky ? 0 : DARK + UNDIMMED, is_air ? 0 : DARK, .is_air = is_air};
        }
    }
}

/* Finds the cheapest ways from the sky by correcting labels (Bellman and Ford, with a queue). */
static void spill(const survey *job, int *queue) {
    const int width = rect_width(job->all), count = (int)rect_area(job->all);
    daylight_cell *cells = job->cells;
    int costs[9], offsets[9];
    for (int i = 0; i < 9; i++) {
        const int dx = i % 3 - 1, dy = i / 3 - 1;
        const vec step = {dx / SPILL_ACROSS, dy / (dy > 0 ? SPILL_UP : SPILL_DOWN)};
        /* From afar, the first cell stands for the mouth of a cave, and must not be dark
         * already. */
        costs[i] = (int)fmin(DARK * job->cell_size * vec_length(step), DARK / 2.0);
        offsets[i] = dy * width + dx;
    }
    int head = 0, waiting = 0;
    for (int i = width; i < count - width; i++) {
        if (cells[i].darkness == 0 && (cells[i - 1].darkness | cells[i + 1].darkness |
                                       cells[i - width].darkness | cells[i + width].darkness)) {
            queue[waiting++] = i;
            cells[i].is_queued = true;
        }
    }
    for (; waiting > 0; head = (head + 1) % count, waiting--) {
        daylight_cell *from = &cells[queue[head]];
        from->is_queued = false;
        for (int i = 0; i < 9; i++) {
            daylight_cell *to = from + offsets[i];
            const int darkness = from->darkness + costs[i];
            if (darkness < to->darkness && to->is_air && from[i % 3 - 1].is_air &&
                to[1 - i % 3].is_air) {
                to->darkness = (uint16_t)darkness;
                if (!to->is_queued) {
                    to->is_queued = true;
                    queue[(head + waiting++) % count] = (int)(to - cells);
                }
            }
        }
    }
}

/* One of the two passes of a chamfer distance transform (Borgefors, 1986). `sign` is 1 to go up and
 * to the right, and -1 to go back. */
static void soak_into_ground(const survey *job, int sign) {
    const int width = rect_width(job->all);
    const int straight = (int)(DARK * job->cell_size / ground_reach(job)),
              diagonal = straight * 7 / 5;
    const int offsets[4] = {-sign, -sign * width, -sign * (width + 1), -sign * (width - 1)};
    const rect *area = &job->ground;
    for (int row = 0; row < rect_height(*area); row++) {
        daylight_cell *cell = sign > 0 ? cell_at(job, area->x0, area->y0 + row)
                                       : cell_at(job, area->x1 - 1, area->y1 - 1 - row);
        for (int column = 0; column < rect_width(*area); column++, cell += sign) {
            for (int i = 0; !cell->is_air && i < 4; i++) {
                const daylight_cell *from = cell + offsets[i];
                /* The surface lies about half way between a cell of air and one of ground. */
                const int cost = (i < 2 ? straight : diagonal) >> from->is_air;
                cell->darkness = (uint16_t)min_int(cell->darkness, from->darkness + cost);
                cell->depth = (uint16_t)min_int(cell->depth, from->depth + cost);
            }
        }
    }
}

/* Smooths the darkness, which would otherwise show the eight directions that it spreads in. */
static void write_sheet(const survey *job, light_sheet *out) {
    const int width = rect_width(job->all);
    for (int y = out->cells.y0; y < out->cells.y1; y++) {
        for (int x = out->cells.x0; x < out->cells.x1; x++) {
            const daylight_cell *middle = cell_at(job, x, y);
            int sum = 0, weights = 0;
            for (int i = 0; i < 9; i++) {
                const daylight_cell *cell = middle + (ptrdiff_t)(i / 3 - 1) * width + (i % 3 - 1);
                const int weight = cell->is_air == middle->is_air
                                       ? (i % 3 == 1 ? 2 : 1) * (i / 3 == 1 ? 2 : 1)
                                       : 0;
                sum += weight * (cell->darkness - cell->depth);
                weights += weight;
            }
            uint8_t *cell = light_sheet_at(out, x, y);
            cell[0] = cell[3] = (uint8_t)(sum ? sum * 255 / (weights * DARK) : 0);
        }
    }
}

static scree_status measure_darkness(daylight_scratch *scratch, const scree_terrain *terrain,
                                     survey *job) {
    const int count = (int)rect_area(job->all);
    if (!ARRAY_RESERVE(scratch->cells, count) || !ARRAY_RESERVE(scratch->texels, 2 * count) ||
        !ARRAY_RESERVE(scratch->queue, count)) {
        return status_no_memory();
    }
    job->cells = scratch->cells.items;
    read_cells(job, terrain, scratch->texels.items);
    spill(job, scratch->queue.items);
    for (int i = 0; i < count; i++) {
        job->cells[i].darkness = (uint16_t)max_int(0, job->cells[i].darkness - UNDIMMED);
    }
    soak_into_ground(job, 1);
    soak_into_ground(job, -1);
    return status_ok();
}

scree_status daylight_measure(daylight_scratch *scratch, const scree_terrain *terrain, box area,
                              double pixel, uint8_t has_holes, light_sheet *out) {
    survey job = survey_for(terrain, area, pixel);
    job.has_holes = has_holes;
    if (!light_sheet_begin(out, job.cell_size, rect_grow(job.shown, -1))) {
        return status_no_memory();
    }
    if (grid_uniform_value(terrain->wall,
                           grid_coarse_source(terrain->wall, job.level, job.ground)) != 0) {
        TRY(measure_darkness(scratch, terrain, &job));
        write_sheet(&job, out);
    }
    if (!gloom_measure(terrain, out)) {
        return status_no_memory();
    }
    light_sheet_finish(out);
    return status_ok();
}

void daylight_scratch_release(daylight_scratch *scratch) {
    free(scratch->cells.items);
    free(scratch->texels.items);
    free(scratch->queue.items);
}
