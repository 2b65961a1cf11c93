#include "terrain/flow/slide.h"

#include "terrain/flow/slide_column.h"
#include "terrain/flow/slide_write.h"

#include <stdlib.h>

/* The search for the chunks that are awake. */
typedef struct search {
    slide *slide;
    const scree_terrain *terrain;
    int moving; /* How many of those found so far have something that moves. */
} search;

/* The last time that anything changed which could set the ground in these chunks moving. */
static uint64_t disturbed_at(const scree_terrain *terrain, rect chunks) {
    const rect area = rect_scale(rect_grow(chunks, 1), GRID_CHUNK);
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    const grid *channels[] = {terrain->density, terrain->grids[CHANNEL_FALLING],
                              terrain->grids[CHANNEL_FLIGHT]};
    uint64_t latest = terrain->layout_stamp;
    for (int i = 0; i < COUNT_OF(channels) + materials->count; i++) {
        const layer *material =
            i < COUNT_OF(channels) ? NULL : &materials->items[i - COUNT_OF(channels)];
        const grid *each = material ? material->mask : channels[i];
        if (each->revision > latest) {
            const uint64_t revision =
                grid_revision(each, rect_scale(area, material ? material->detail : 1));
            latest = revision > latest ? revision : latest;
        }
    }
    return latest;
}

static bool may_hold_loose_ground(const scree_terrain *terrain, rect chunks) {
    /* A thin coat lies partly in the texels above the surface that it belongs to. */
    const rect area = rect_grow(rect_scale(chunks, GRID_CHUNK), SLIDE_TAIL);
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    for (int i = 0; i < materials->count; i++) {
        const layer *each = &materials->items[i];
        if (layer_is_loose(each) &&
            grid_uniform_value(each->mask, rect_scale(area, each->detail)) != 0) {
            const int density = grid_uniform_value(terrain->density, area);
            const bool is_inside =
                area.y0 >= 0 && area.x0 >= 0 && area.x1 <= terrain->density->width;
            if (density != 0 && !(density == 255 && is_inside)) {
                return true;
            }
        }
    }
    return grid_uniform_value(terrain->grids[CHANNEL_FALLING], rect_scale(chunks, GRID_CHUNK)) != 0;
}

/* Plans the chunks that are awake, from the bottom up. It recurses once for each halving. */
static void plan_chunks(search *job, rect chunks) { /* NOLINT(misc-no-recursion) */
    slide *slide = job->slide;
    const scree_terrain *terrain = job->terrain;
    if (job->moving == SLIDE_MOST_CHUNKS || !may_hold_loose_ground(terrain, chunks)) {
        return;
    }
    const uint64_t disturbed = disturbed_at(terrain, chunks);
    if (disturbed < slide->all_looked_at) {
        return;
    }
    if (rect_area(chunks) > 1) {
        rect first = chunks, second = chunks;
        if (rect_height(chunks) >= rect_width(chunks)) {
            first.y1 = second.y0 = (chunks.y0 + chunks.y1) / 2;
        } else {
            first.x1 = second.x0 = (chunks.x0 + chunks.x1) / 2;
        }
        plan_chunks(job, first);
        plan_chunks(job, second);
        return;
    }
    const int slot = chunks.y0 * terrain->density->columns + chunks.x0;
    if (disturbed >= slide->looked_at[slot]) {
        const bool moves = slide_plan_area(&slide->plan, grid_slot_area(terrain->density, slot));
        slide->looked_at[slot] = moves ? 0 : terrain->clock + 1;
        job->moving += moves;
    }
}

static void owe(slide_cells *cells, slide_move move) {
    slide_cell *cell = slide_cell_to_change(cells, move.x, move.y);
    cell->owed += move.amount;
    cell->owed_material = (uint8_t)flight_material(move.flight);
}

/* What a parcel has no room for goes into those under it. If it meets the ground, the move becomes
 * one that lays the rest there. */
static void drop(slide_cells *cells, slide_move *move) {
    for (; move->amount > 0 && !slide_is_ground(cells, move->x, move->y); move->y--) {
        slide_cell *cell = slide_cell_to_change(cells, move->x, move->y);
        const int added = min_int(move->amount, 255 - cell->falling);
        if (!cell->falling || (added > cell->falling && flight_age(move->flight) > 0)) {
            cell->flight = move->flight;
        }
        cell->falling = (uint8_t)(cell->falling + added);
        move->amount -= added;
    }
    if (move->amount > 0) {
        move->verb = SLIDE_LAY;
        owe(cells, *move);
    }
}

static void pack(slide_cells *cells, slide_move *move) {
    slide_cell *cell = slide_cell_to_change(cells, move->x, move->y);
    const int added = min_int(move->amount, 255 - cell->density);
    if (cell->density == cell->firm) {
        cell->material = (uint8_t)flight_material(move->flight);
    }
    cell->density = (uint8_t)(cell->density + added);
    move->amount -= added;
    move->verb = SLIDE_LAY;
    owe(cells, *move);
}

/* Picks everything up, and cuts each move that puts down to what there really is for it. */
static void pick_up(slide_plan *plan) {
    int held = 0;
    for (int i = 0; i < plan->moves.count; i++) {
        slide_move *move = &plan->moves.items[i];
        if (move->verb == SLIDE_TAKE) {
            held = slide_column_take(plan->cells, move->x, move->y, move->amount);
        } else if (move->verb == SLIDE_SWEEP) {
            slide_cell *cell = slide_cell_to_change(plan->cells, move->x, move->y);
            held = min_int(cell->density - cell->firm, move->amount);
            cell->density = (uint8_t)(cell->density - held);
        } else if (move->verb == SLIDE_LIFT) {
            slide_cell *cell = slide_cell_to_change(plan->cells, move->x, move->y);
            held = cell->falling;
            cell->falling = cell->flight = 0;
        } else {
            move->amount = min_int(move->amount, held);
            held -= move->amount;
        }
    }
}

/* Under a roof a column can fill up, and the rest then goes to those beside it. */
static void lay_what_is_owed(slide_cells *cells, int x, int y) {
    slide_cell *cell = slide_cell_to_change(cells, x, y);
    const int material = cell->owed_material;
    int left = cell->owed;
    cell->owed = 0;
    left = left > 0 ? slide_column_give(cells, x, y, left, material) : 0;
    for (int way = -1; way <= 1; way += 2) {
        for (int at = x + way; left > 0 && abs(at - x) < GRID_CHUNK && !slide_is_firm(cells, at, y);
             at += way) {
            left = slide_column_give(cells, at, y, left, material);
        }
    }
}

static void carry_out(slide_plan *plan) {
    pick_up(plan);
    for (int i = 0; i < plan->moves.count; i++) {
        slide_move *move = &plan->moves.items[i];
        if (move->verb == SLIDE_LAY) {
            owe(plan->cells, *move);
        } else if (move->verb == SLIDE_PACK) {
            pack(plan->cells, move);
        } else if (move->verb == SLIDE_DROP) {
            drop(plan->cells, move);
        }
    }
    for (int i = 0; i < plan->moves.count; i++) {
        if (plan->moves.items[i].verb == SLIDE_LAY) {
            lay_what_is_owed(plan->cells, plan->moves.items[i].x, plan->moves.items[i].y);
        }
    }
}

static void report_laying(const slide_plan *plan, slide_report *report) {
    const scree_terrain *terrain = plan->cells->terrain;
    double total = 0, sum = 0;
    for (int i = 0; i < plan->moves.count; i++) {
        total += plan->moves.items[i].verb == SLIDE_LAY ? plan->moves.items[i].amount : 0;
    }
    for (int i = 0, sign = 0; i < plan->moves.count; i++) {
        const slide_move *move = &plan->moves.items[i];
        sum += move->verb == SLIDE_LAY ? move->amount : 0;
        while (sign < SLIDE_SIGNS && sum > total * (sign + 0.5) / SLIDE_SIGNS) {
            report->signs[sign++] = terrain_texel_centre(terrain, move->x, move->y);
        }
    }
    report->area = total / 255 * terrain->texel_size * terrain->texel_size;
}

/* Works a step out in the cells, and leaves the terrain as it is. */
static scree_status work_out(slide *slide, const scree_terrain *terrain,
                             const slide_stirring *stirring) {
    const rect chunks = {0, 0, terrain->density->columns, terrain->density->rows};
    if (!may_hold_loose_ground(terrain, chunks) ||
        (terrain->clock < slide->all_looked_at && stirring->throw_count == 0)) {
        return status_ok();
    }
    const size_t slots = (size_t)chunks.x1 * (size_t)chunks.y1;
    if (!slide->looked_at && !(slide->looked_at = calloc(slots, sizeof(uint64_t)))) {
        return status_no_memory();
    }
    TRY(slide_cells_begin(&slide->cells, terrain));
    slide_plan_begin(&slide->plan, &slide->cells);
    search job = {slide, terrain, 0};
    plan_chunks(&job, chunks);
    for (const slide_throw *each = stirring->throws;
         each < stirring->throws + stirring->throw_count; each++) {
        slide_plan_throw(&slide->plan, each->from, each->to, each->area);
    }
    if (job.moving > 0 && stirring->headroom.x1 > stirring->headroom.x0) {
        slide_plan_crumble(&slide->plan, box_cells(stirring->headroom, terrain->texel_size));
    }
    carry_out(&slide->plan);
    slide->last.chunks_read = slide->cells.used;
    if (slide->cells.is_out_of_memory) {
        slide_release(slide);
        return status_no_memory();
    }
    slide->last.moved = slide_cells_have_changed(&slide->cells);
    if (job.moving == 0) {
        slide->all_looked_at = terrain->clock + 1;
    }
    return status_ok();
}

scree_status slide_step(slide *slide, scree_terrain *terrain, const slide_stirring *stirring) {
    slide->last = (slide_report){0};
    TRY(work_out(slide, terrain, stirring ? stirring : &(slide_stirring){0}));
    if (!slide->last.moved) {
        return status_ok();
    }
    report_laying(&slide->plan, &slide->last);
    const bool was_flowing = terrain->is_flowing;
    terrain->is_flowing = true;
    const scree_status status = slide_write(&slide->cells, terrain, &slide->last.changed);
    terrain->is_flowing = was_flowing;
    return status;
}

scree_status slide_look_over(slide *slide, const scree_terrain *terrain) {
    const scree_status status = work_out(slide, terrain, &(slide_stirring){0});
    slide->last = (slide_report){0};
    return status;
}

void slide_release(slide *released) {
    slide_cells_release(&released->cells);
    free(released->plan.moves.items);
    free(released->looked_at);
    *released = (slide){0};
}

bool slide_would_move(const scree_terrain *terrain) {
    slide trial = {0};
    const bool moves = !work_out(&trial, terrain, &(slide_stirring){0}).code && trial.last.moved;
    slide_release(&trial);
    return moves;
}
