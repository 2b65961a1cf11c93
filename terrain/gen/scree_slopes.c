#include "terrain/gen/scree_slopes.h"

#include "base/os/worker.h"
#include "terrain/flow/slide_plan.h"

#include <stdlib.h>

#define THICKNESS 5.0 /* In texels. */
/* Ground is made firm this far round, over and under a texel that would move. */
enum { FIRM_BESIDE = 1, FIRM_OVER = 4, FIRM_UNDER = 8 };

static double cover(const site *at) {
    /* Ground that is much nearer to another surface than to the road is too thin to hold any. */
    if (at->over_road > 2 || at->over_road < -THICKNESS - 3 ||
        at->depth < -0.8 * at->over_road - 0.7) {
        return 0;
    }
    const double slope =
        smoothstep(-0.05, -0.16, at->road_slope) * smoothstep(-0.62, -0.52, at->road_slope);
    const double chosen = smoothstep(0.1, -0.1, fabs(at->country) - 0.5 * at->flow);
    const double thickness = slope * chosen * (THICKNESS + 2 + at->wobble) - 2;
    return smoothstep(1, -1, at->depth - thickness) * smoothstep(-2, 0, thickness) *
           (at->depth > -2);
}

const layer_rule scree_slopes_rule = {"scree", cover, LAYER_MATERIAL, 0};

static scree_status firm_chunk(slide_plan *plan, slide_cells *cells, scree_terrain *terrain,
                               grid *mask, rect area) {
    static const uint8_t bare[2 * FIRM_BESIDE + 1] = {0};
    TRY(slide_cells_begin(cells, terrain));
    slide_plan_begin(plan, cells);
    slide_plan_area(plan, area);
    for (int i = 0; i < plan->moves.count; i++) {
        const slide_move move = plan->moves.items[i];
        if (move.verb == SLIDE_TAKE || move.verb == SLIDE_SWEEP) {
            const rect round = {move.x - FIRM_BESIDE, move.y - FIRM_UNDER, move.x + FIRM_BESIDE + 1,
                                move.y + FIRM_OVER + 1};
            TRY(terrain_write(terrain, mask, round, bare, 0));
        }
    }
    return cells->is_out_of_memory ? status_no_memory() : status_ok();
}

scree_status scree_slopes_make_stable(scree_terrain *terrain) {
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    if (materials->count == 0 || !layer_is_loose(&materials->items[materials->count - 1])) {
        return status_ok();
    }
    grid *mask = materials->items[materials->count - 1].mask;
    slide_cells cells = {0};
    slide_plan plan = {0};
    scree_status status = status_ok();
    /* Each pass looks again only where the one before changed something. */
    for (uint64_t seen = 0; mask->revision > seen && !status.code;) {
        const uint64_t since = seen;
        seen = mask->revision;
        for (int i = 0; i < mask->columns * mask->rows && !status.code; i++) {
            const rect area = grid_slot_area(mask, i), near = rect_grow(area, FIRM_UNDER);
            if (grid_uniform_value(mask, near) != 0 && grid_revision(mask, near) > since) {
                worker_give_way();
                status = firm_chunk(&plan, &cells, terrain, mask, area);
            }
        }
    }
    slide_cells_release(&cells);
    free(plan.moves.items);
    return status;
}
