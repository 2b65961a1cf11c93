/* flow.c: implements scree/flow.h. */
#include "library/arguments.h"
#include "terrain/flow/falling.h"
#include "terrain/flow/pour.h"
#include "terrain/flow/slide.h"
#include "terrain/flow/water.h"

#include <scree/flow.h>
#include <stdlib.h>

#define MOST_SECONDS 60.0
#define TICK_SLACK 1e-6 /* Rounding must not lose a tick of a time that is meant to be whole. */

/* What a terrain keeps from one call to the next. */
typedef struct flow_keeping {
    slide slide;
    double ticks_owed;
    int ticks_since_slide;
    uint64_t slid_at; /* The terrain's edit clock when loose ground last took a step. */
} flow_keeping;

static void release_keeping(void *kept) {
    slide_release(&((flow_keeping *)kept)->slide);
    free(kept);
}

scree_status scree_flow_pour(scree_terrain *terrain, int material, scree_vec centre,
                             double radius) {
    NEED(terrain);
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    if (material < 0 || material >= materials->count ||
        !layer_is_loose(&materials->items[material])) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "the terrain has no loose material with the number %d", material);
    }
    vec at;
    TRY(argument_point(&terrain->units, "centre", centre, &at));
    TRY(argument_length(&terrain->units, "radius", radius, 0, ARGUMENT_FARTHEST, &radius));
    return pour_disc(terrain, material, at, radius);
}

static scree_status tick(scree_terrain *terrain, flow_keeping *kept) {
    if (++kept->ticks_since_slide == lround(SLIDE_STEP_SECONDS / WATER_TICK_SECONDS)) {
        kept->ticks_since_slide = 0;
        kept->slid_at = terrain_edit_clock(terrain);
        TRY(slide_step(&kept->slide, terrain, NULL));
    }
    return water_tick(terrain);
}

scree_status scree_flow_step(scree_terrain *terrain, double seconds, bool *moving) {
    NEED(terrain);
    TRY(argument_check_number("seconds", seconds, 0, MOST_SECONDS));
    if (!terrain->kept && !(terrain->kept = calloc(1, sizeof(flow_keeping)))) {
        return status_no_memory();
    }
    terrain->release_kept = release_keeping;
    flow_keeping *kept = terrain->kept;
    const double ticks = kept->ticks_owed + seconds / WATER_TICK_SECONDS;
    const int whole = (int)(ticks + TICK_SLACK);
    kept->ticks_owed = fmax(0, ticks - whole);
    for (int i = 0; i < whole; i++) {
        TRY(tick(terrain, kept));
    }
    if (moving) {
        /* An edit that no step has seen yet may have set loose ground going. */
        const bool is_unseen = kept->slid_at != terrain_edit_clock(terrain) &&
                               layout_has_loose_material(&terrain->layout);
        *moving = kept->slide.last.moved || is_unseen || water_is_moving(terrain);
    }
    return status_ok();
}

typedef struct parcel_listing {
    const host_units *units;
    scree_parcel *parcels;
    int capacity, count;
} parcel_listing;

static void list_parcel(void *context, const parcel *found) {
    parcel_listing *list = context;
    const double scale = list->units->scale;
    if (list->count < list->capacity) {
        list->parcels[list->count++] = (scree_parcel){
            result_point(list->units, found->middle), falling_speed(found->age) / scale,
            found->area / (scale * scale), found->material};
    }
}

/* The time since loose ground last moved, as a share of its step. */
static double steps_since_slide(const flow_keeping *kept) {
    return (kept->ticks_since_slide + kept->ticks_owed) * WATER_TICK_SECONDS / SLIDE_STEP_SECONDS;
}

scree_status scree_flow_list_falling(const scree_terrain *terrain, scree_parcel *parcels,
                                     int capacity, int *count) {
    NEED(terrain);
    NEED(parcels);
    NEED(count);
    TRY(argument_check_number("capacity", capacity, 0, INT32_MAX));
    parcel_listing list = {&terrain->units, parcels, capacity, 0};
    falling_visit(terrain, grid_bounds(terrain->density),
                  terrain->kept ? steps_since_slide(terrain->kept) : 0, list_parcel, &list);
    *count = list.count;
    return status_ok();
}
