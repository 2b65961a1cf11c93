#include "app/editor/stack_edit.h"

#include "app/game/layer_presets.h"
#include "app/game/level.h"

#include <string.h>

void stack_edit_begin(game *game, layer_kind kind, stack_edit *edit) {
    edit->game = game;
    edit->kind = kind;
    edit->copy = layout_retain(&game->terrain->layout);
    edit->stack = &edit->copy.stacks[edit->kind];
    edit->selected = editor_selection(&game->editor, game->terrain, edit->kind);
}

scree_status stack_edit_abandon(stack_edit *edit, scree_status failure) {
    layout_release(&edit->copy);
    return status_about(edit->kind == LAYER_MATERIAL ? "layer" : "decoration", failure);
}

static scree_status resample(const layer *old, double texel_size, const layer *fresh) {
    for (int i = 0; i < fresh->mask->columns * fresh->mask->rows; i++) {
        const rect area =
            rect_of_block(i % fresh->mask->columns, i / fresh->mask->columns, GRID_CHUNK);
        const rect source = rect_grow(rect_blocks(rect_scale(area, old->detail), fresh->detail), 1);
        const int uniform = grid_uniform_value(old->mask, source);
        uint8_t texels[GRID_CHUNK * GRID_CHUNK];
        memset(texels, max_int(uniform, 0), sizeof texels);
        for (int j = 0; uniform < 0 && j < GRID_CHUNK * GRID_CHUNK; j++) {
            const int row = j / GRID_CHUNK;
            const vec centre = {area.x0 + j % GRID_CHUNK + 0.5, area.y0 + row + 0.5};
            texels[j] =
                (uint8_t)lround(255 * layer_mask_at(old, texel_size,
                                                    vec_scale(centre, texel_size / fresh->detail)));
        }
        TRY(grid_write(fresh->mask, area, texels, GRID_CHUNK, &(grid_edit){0}));
    }
    return status_ok();
}

scree_status stack_edit_set_detail(const scree_terrain *terrain, layer *chosen, int detail) {
    if (detail == chosen->detail) {
        return status_ok();
    }
    const layer old = *chosen;
    TRY(terrain_create_mask(terrain, detail, &chosen->mask));
    chosen->detail = detail;
    const scree_status status = resample(&old, terrain->texel_size, chosen);
    grid_destroy(old.mask);
    return status;
}

static int find_mask(const layer_stack *stack, const grid *mask) {
    for (int i = 0; i < stack->count; i++) {
        if (stack->items[i].mask == mask) {
            return i;
        }
    }
    return -1;
}

/* Swaps the mask of an edited layer for the draft's own, which no fallen rock has painted. */
static scree_status take_draft_mask(const stack_edit *edit, const scree_terrain *draft, int index,
                                    layer *edited) {
    const layer_stack *own = &draft->layout.stacks[edit->kind];
    const int found = find_mask(&edit->game->terrain->layout.stacks[edit->kind], edited->mask);
    /* A new mask belongs to a layer that is added on top, or to one whose detail has changed. */
    const int was_at = found >= 0 ? found : index;
    const int detail = edited->detail;
    grid_destroy(edited->mask);
    edited->mask = NULL;
    if (was_at >= own->count) {
        return terrain_create_mask(draft, detail, &edited->mask);
    }
    edited->mask = own->items[was_at].mask;
    edited->mask->references++;
    edited->detail = own->items[was_at].detail;
    return stack_edit_set_detail(draft, edited, detail);
}

/* Gives a course's draft the edited stack. */
static scree_status edit_draft(const stack_edit *edit, scree_terrain *draft) {
    layout changed = layout_retain(&draft->layout);
    layout edited = layout_retain(&edit->copy);
    layer_stack *stack = &changed.stacks[edit->kind];
    *stack = edited.stacks[edit->kind];
    edited.stacks[edit->kind] = draft->layout.stacks[edit->kind];
    layout_release(&edited);
    for (int i = 0; i < stack->count; i++) {
        const scree_status status = take_draft_mask(edit, draft, i, &stack->items[i]);
        if (status.code) {
            layout_release(&changed);
            return status;
        }
    }
    return terrain_set_layout(draft, &changed);
}

scree_status stack_edit_finish(stack_edit *edit, scree_status status) {
    if (!status.code && level_draft(edit->game)) {
        status = edit_draft(edit, level_draft(edit->game));
    }
    if (status.code) {
        return stack_edit_abandon(edit, status);
    }
    edit->game->editor.selected[edit->kind] = edit->selected;
    return terrain_set_layout(edit->game->terrain, &edit->copy);
}

scree_status stack_edit_add(stack_edit *edit, const char *name) {
    layer_stack *stack = edit->stack;
    if (stack->count == LAYERS_MAX) {
        return status_fail(SCREE_TOO_LARGE, "a world can have %d of these and no more", LAYERS_MAX);
    }
    edit->selected = stack->count++;
    layer *added = &stack->items[edit->selected];
    TRY(presets_make_layer(edit->kind, name, added));
    /* A decoration gets a seed of its own, so that no two stand on the same spots. */
    for (int i = 0; edit->kind == LAYER_DECORATION && i < edit->selected; i++) {
        added->seed = max_int(added->seed, stack->items[i].seed % INT32_MAX + 1);
    }
    return terrain_create_mask(edit->game->terrain, added->detail, &added->mask);
}

scree_status layer_find_or_add_loose(game *game, const char *name, int *index) {
    const layer_stack *materials = &game->terrain->layout.stacks[LAYER_MATERIAL];
    for (*index = 0; *index < materials->count; ++*index) {
        const layer *each = &materials->items[*index];
        if (layer_is_loose(each) && strcmp(each->name, name) == 0) {
            return status_ok();
        }
    }
    if (materials->count == LAYERS_MAX) {
        return status_fail(
            SCREE_TOO_LARGE,
            "all %d materials are in use, so there is no room for %s; remove one first", LAYERS_MAX,
            name);
    }
    stack_edit edit;
    stack_edit_begin(game, LAYER_MATERIAL, &edit);
    const int selected = max_int(edit.selected, 0);
    const scree_status status = stack_edit_add(&edit, name);
    edit.selected = selected;
    return stack_edit_finish(&edit, status);
}
