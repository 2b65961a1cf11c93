#include "app/editor/layer_commands.h"

#include "app/game/presets.h"

#include <string.h>

/* A command's work on a copy of one stack. */
typedef struct edit {
    const scree_terrain *terrain;
    layer_kind kind;
    layer_stack *stack;
    int selected;
} edit;

static scree_status add(edit *change, const char *name) {
    layer_stack *stack = change->stack;
    if (stack->count == LAYERS_MAX) {
        return status_fail(SCREE_TOO_LARGE, "a world can have %d of these and no more", LAYERS_MAX);
    }
    change->selected = stack->count;
    layer *added = &stack->items[stack->count++];
    TRY(presets_make_layer(change->kind, name, added));
    /* A seed of its own, so that two decorations do not stand on the same spots. */
    for (int i = 0; change->kind == LAYER_DECORATION && i < change->selected; i++) {
        added->seed = max_int(added->seed, stack->items[i].seed % INT32_MAX + 1);
    }
    return terrain_create_mask(change->terrain, added->detail, &added->mask);
}

static void swap_with(edit *change, int other) {
    if (other >= 0 && other < change->stack->count) {
        const layer moved = change->stack->items[change->selected];
        change->stack->items[change->selected] = change->stack->items[other];
        change->stack->items[other] = moved;
        change->selected = other;
    }
}

static void remove_selected(edit *change) {
    layer *removed = &change->stack->items[change->selected];
    layer_release(removed);
    memmove(removed, removed + 1,
            (size_t)(--change->stack->count - change->selected) * sizeof *removed);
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

static scree_status set_detail(const edit *change, layer *chosen, int detail) {
    if (detail == chosen->detail) {
        return status_ok();
    }
    const layer old = *chosen;
    TRY(terrain_create_mask(change->terrain, detail, &chosen->mask));
    chosen->detail = detail;
    const scree_status status = resample(&old, change->terrain->texel_size, chosen);
    grid_destroy(old.mask);
    return status;
}

static scree_status set_map(layer *chosen, art_map map, const char *path) {
    art_file *file = NULL;
    TRY(strcmp(path, "none") == 0 ? status_ok() : presets_read_art(path, &file));
    art_file_release(chosen->art[map]);
    chosen->art[map] = file;
    return status_ok();
}

static scree_status change_selected(edit *change, verb verb, const command *command) {
    layer *chosen = &change->stack->items[change->selected];
    const double *values = command->values;
    switch (verb) {
    case VERB_LAYER_REMOVE:
        remove_selected(change);
        break;
    case VERB_LAYER_UP:
    case VERB_LAYER_DOWN:
        swap_with(change, change->selected + (verb == VERB_LAYER_UP ? 1 : -1));
        break;
    case VERB_LAYER_TINT:
        chosen->tint = (uint32_t)values[0] << 16 | (uint32_t)values[1] << 8 | (uint32_t)values[2];
        break;
    case VERB_LAYER_DETAIL:
        return set_detail(change, chosen, 1 << (int)values[0]);
    case VERB_LAYER_NORMAL:
    case VERB_LAYER_SPECULAR:
        return set_map(chosen, verb == VERB_LAYER_NORMAL ? ART_NORMAL : ART_SPECULAR,
                       command->text);
    case VERB_LAYER_FRICTION:
        chosen->friction = values[0];
        break;
    case VERB_LAYER_BEDROCK:
        chosen->bedrock = values[0] != 0;
        break;
    case VERB_DECORATION_SIZE:
        chosen->size = values[0];
        break;
    default:
        chosen->sway = values[0];
    }
    return status_ok();
}

static scree_status perform(edit *change, const command *command) {
    /* The two kinds share their first commands, in the same order. */
    const bool shared = change->kind == LAYER_DECORATION && command->verb < VERB_DECORATION_SIZE;
    const verb meant =
        shared ? command->verb - VERB_DECORATION_ADD + VERB_LAYER_ADD : command->verb;
    if (meant == VERB_LAYER_ADD) {
        return add(change, command->text);
    }
    change->selected = meant == VERB_LAYER_SELECT ? (int)command->values[0] - 1 : change->selected;
    if (change->selected < 0 || change->selected >= change->stack->count) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no such one: the world has %d",
                           change->stack->count);
    }
    return meant == VERB_LAYER_SELECT ? status_ok() : change_selected(change, meant, command);
}

scree_status layer_commands_apply(editor *editor, scree_terrain *terrain, const command *command) {
    const layer_kind kind =
        command->verb >= VERB_DECORATION_ADD ? LAYER_DECORATION : LAYER_MATERIAL;
    layout changed = layout_retain(&terrain->layout);
    edit change = {terrain, kind, &changed.stacks[kind], editor_selection(editor, terrain, kind)};
    const scree_status status = perform(&change, command);
    if (status.code) {
        layout_release(&changed);
        return status_about(kind == LAYER_MATERIAL ? "layer" : "decoration", status);
    }
    editor->selected[kind] = change.selected;
    return terrain_set_layout(terrain, &changed);
}
