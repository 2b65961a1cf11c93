#include "terrain/edit/resize.h"

#include "terrain/flow/water.h"

scree_status terrain_check_resize(const scree_terrain *source, int width, int height) {
    TRY(terrain_check_size(width, height));
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        const layer_stack *stack = &source->layout.stacks[kind];
        for (int i = 0; i < stack->count; i++) {
            const int64_t detail = stack->items[i].detail;
            if (terrain_check_size(width * detail, height * detail).code) {
                return status_fail(SCREE_TOO_LARGE,
                                   "the mask of '%s' would be too large; lower its detail first",
                                   stack->items[i].name);
            }
        }
    }
    const int64_t detail = max_int(1, source->artwork.detail);
    return status_about("the artwork", terrain_check_size(width * detail, height * detail));
}

/* Fills a blank grid from `source`. Past that grid's edge it stays blank, unless it `extends`. */
static scree_status copy_grid(scree_terrain *terrain, grid *target, const grid *source, rect kept,
                              bool extends) {
    kept = rect_scale(kept, target->width / rect_width(kept));
    for (int i = 0; i < target->columns * target->rows; i++) {
        rect from = rect_move(grid_slot_area(target, i), kept.x0, kept.y0);
        from = extends ? from : rect_intersect(from, grid_bounds(source));
        if (!rect_empty(from) &&
            grid_uniform_value(source, rect_clamp(from, grid_bounds(source))) != 0) {
            uint8_t texels[GRID_CHUNK * GRID_CHUNK];
            grid_read(source, from, texels, GRID_CHUNK);
            TRY(terrain_write(terrain, target, rect_move(from, -kept.x0, -kept.y0), texels,
                              GRID_CHUNK));
        }
    }
    return status_ok();
}

static scree_status copy_layers(scree_terrain *terrain, rect kept) {
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        for (int i = 0; i < terrain->layout.stacks[kind].count; i++) {
            layer *each = &terrain->layout.stacks[kind].items[i];
            grid *old = each->mask;
            grid *fresh = NULL;
            TRY(terrain_create_mask(terrain, each->detail, &fresh));
            each->mask = fresh;
            const scree_status status = copy_grid(terrain, fresh, old, kept, true);
            grid_destroy(old);
            TRY(status);
        }
    }
    return status_ok();
}

/* New ground shows the theme, because the edge of a picture would be drawn out into streaks. */
static scree_status copy_artwork(scree_terrain *terrain, const artwork *source, rect kept) {
    if (!artwork_is_present(source)) {
        return status_ok();
    }
    artwork blank = {0};
    TRY(artwork_create(rect_width(kept), rect_height(kept), source->detail, &blank));
    terrain_set_artwork(terrain, &blank);
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        TRY(copy_grid(terrain, terrain->artwork.planes[i], source->planes[i], kept,
                      i != ARTWORK_SHOWS));
    }
    return status_ok();
}

/* Moves a point into the coordinates of `frame`, and returns whether it lies inside. */
static bool move_into(box frame, vec *point) {
    const bool is_inside = box_contains(frame, *point);
    *point = vec_sub(*point, (vec){frame.x0, frame.y0});
    return is_inside;
}

static void move_places(layout *laid, box frame) {
    course *flags = &laid->course;
    rules *rules = &laid->rules;
    laid->has_spawn = laid->has_spawn && move_into(frame, &laid->spawn.position);
    flags->has_finish = flags->has_finish && move_into(frame, &flags->finish);
    int checkpoints = 0, lamps = 0, props = 0, signs = 0;
    for (int i = 0; i < flags->checkpoint_count; i++) {
        flags->checkpoints[checkpoints] = flags->checkpoints[i];
        checkpoints += move_into(frame, &flags->checkpoints[checkpoints]);
    }
    for (int i = 0; i < laid->lamp_count; i++) {
        laid->lamps[lamps] = laid->lamps[i];
        lamps += move_into(frame, &laid->lamps[lamps].position);
    }
    for (int i = 0; i < rules->prop_count; i++) {
        rules->props[props] = rules->props[i];
        props += move_into(frame, &rules->props[props].position);
    }
    for (int i = 0; i < rules->sign_count; i++) {
        rules->signs[signs] = rules->signs[i];
        signs += move_into(frame, &rules->signs[signs].position);
    }
    flags->checkpoint_count = checkpoints;
    laid->lamp_count = lamps;
    rules->prop_count = props;
    rules->sign_count = signs;
}

static scree_status copy_all(scree_terrain *terrain, const scree_terrain *source, rect kept) {
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        TRY(copy_grid(terrain, terrain->grids[id], source->grids[id], kept,
                      source->channels[id].extends));
    }
    const double size = source->texel_size;
    terrain->layout = layout_retain(&source->layout);
    move_places(&terrain->layout,
                (box){kept.x0 * size, kept.y0 * size, kept.x1 * size, kept.y1 * size});
    TRY(copy_layers(terrain, kept));
    TRY(copy_artwork(terrain, &source->artwork, kept));
    return water_copy(terrain, source, -kept.x0, -kept.y0);
}

scree_status terrain_resized(const scree_terrain *source, rect kept, scree_terrain **made) {
    TRY(terrain_check_resize(source, rect_width(kept), rect_height(kept)));
    TRY(terrain_create(rect_width(kept), rect_height(kept), source->texel_size, made));
    const scree_status status = copy_all(*made, source, kept);
    if (status.code) {
        terrain_destroy(*made);
        *made = NULL;
    }
    return status;
}
