/* layer_commands.c: the `layer` and `decoration` commands. One that fails changes nothing. */
#include "app/editor/stack_edit.h"
#include "app/game/handlers.h"
#include "app/game/layer_presets.h"
#include "base/number.h"

#include <assert.h>
#include <string.h>

static scree_status check_selection(const stack_edit *edit) {
    if (edit->selected < 0 || edit->selected >= edit->stack->count) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no such one: the world has %d",
                           edit->stack->count);
    }
    return status_ok();
}

/* Begins an edit of the selected layer. After a failure there is nothing to finish. */
static scree_status begin_on_selected(game *game, const command *command, stack_edit *edit) {
    stack_edit_begin(game, grammar[command->verb].stack, edit);
    const scree_status status = check_selection(edit);
    return status.code ? stack_edit_abandon(edit, status) : status;
}

static layer *selected_layer(const stack_edit *edit) {
    assert(edit->selected >= 0);
    assert(edit->selected < edit->stack->count);
    return &edit->stack->items[edit->selected];
}

scree_status command_layer_add(game *game, const command *command) {
    stack_edit edit;
    stack_edit_begin(game, grammar[command->verb].stack, &edit);
    return stack_edit_finish(&edit, stack_edit_add(&edit, command->text));
}

scree_status command_layer_select(game *game, const command *command) {
    stack_edit edit;
    stack_edit_begin(game, grammar[command->verb].stack, &edit);
    edit.selected = (int)command->values[0] - 1;
    return stack_edit_finish(&edit, check_selection(&edit));
}

scree_status command_layer_remove(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    layer *removed = selected_layer(&edit);
    layer_release(removed);
    memmove(removed, removed + 1, (size_t)(--edit.stack->count - edit.selected) * sizeof *removed);
    return stack_edit_finish(&edit, status_ok());
}

static void swap_with(stack_edit *edit, int other) {
    if (other >= 0 && other < edit->stack->count) {
        const layer moved = *selected_layer(edit);
        *selected_layer(edit) = edit->stack->items[other];
        edit->stack->items[other] = moved;
        edit->selected = other;
    }
}

scree_status command_layer_up(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    swap_with(&edit, edit.selected + 1);
    return stack_edit_finish(&edit, status_ok());
}

scree_status command_layer_down(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    swap_with(&edit, edit.selected - 1);
    return stack_edit_finish(&edit, status_ok());
}

scree_status command_layer_tint(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    const double *rgb = command->values;
    selected_layer(&edit)->tint = (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | (uint32_t)rgb[2];
    return stack_edit_finish(&edit, status_ok());
}

scree_status command_layer_detail(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    int length = 0;
    const char *chosen =
        grammar_choice(&grammar[command->verb].parameters[0], (int)command->values[0], &length);
    const int detail = (int)number_parse(chosen, (size_t)length);
    return stack_edit_finish(&edit,
                             stack_edit_set_detail(game->terrain, selected_layer(&edit), detail));
}

static scree_status set_map(layer *chosen, art_map map, const char *path) {
    art_file *file = NULL;
    if (strcmp(path, "none") != 0) {
        TRY(presets_read_art(path, &file));
    }
    art_file_release(chosen->art[map]);
    chosen->art[map] = file;
    return status_ok();
}

scree_status command_layer_normal(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    return stack_edit_finish(&edit, set_map(selected_layer(&edit), ART_NORMAL, command->text));
}

scree_status command_layer_specular(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    return stack_edit_finish(&edit, set_map(selected_layer(&edit), ART_SPECULAR, command->text));
}

scree_status command_layer_friction(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    selected_layer(&edit)->friction = command->values[0];
    return stack_edit_finish(&edit, status_ok());
}

scree_status command_layer_bedrock(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    selected_layer(&edit)->bedrock = command->values[0] != 0;
    return stack_edit_finish(&edit, status_ok());
}

scree_status command_layer_loose(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    selected_layer(&edit)->repose = command->values[0];
    return stack_edit_finish(&edit, status_ok());
}

scree_status command_layer_firm(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    selected_layer(&edit)->repose = 0;
    return stack_edit_finish(&edit, status_ok());
}

scree_status command_layer_size(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    selected_layer(&edit)->size = command->values[0];
    return stack_edit_finish(&edit, status_ok());
}

scree_status command_layer_sway(game *game, const command *command) {
    stack_edit edit;
    TRY(begin_on_selected(game, command, &edit));
    selected_layer(&edit)->sway = command->values[0];
    return stack_edit_finish(&edit, status_ok());
}
