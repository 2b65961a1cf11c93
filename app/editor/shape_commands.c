/* shape_commands.c: the commands with which a script lays out a world in large strokes. */
#include "app/game/handlers.h"
#include "app/game/level.h"
#include "app/game/placement.h"
#include "base/number.h"
#include "terrain/edit/brush.h"
#include "terrain/edit/coat.h"
#include "terrain/edit/polygon.h"
#include "terrain/edit/wall.h"
#include "terrain/flow/water.h"

#include <stdlib.h>
#include <string.h>

/* A recording's line has room for a list of this many bytes. */
enum { LEAST_CORNERS = 3, MOST_CORNERS = 256, LONGEST_LIST = 4000 };

/* These are in the order of the words in the command's row. */
typedef enum shape_use {
    USE_FILL,
    USE_DIG,
    USE_BUILD,
    USE_PAINT,
    USE_ERASE,
    USE_DECORATE,
    USE_CLEAR,
    USE_WALL,
    USE_UNWALL
} shape_use;

/* Reads "X Y" or "X Y ROUND", which ends at a comma or with the text. Returns false for others. */
static bool parse_corner(const char **text, polygon_corner *corner) {
    double values[] = {NAN, NAN, corner->rounding};
    const char *at = *text + strspn(*text, " \t");
    for (int i = 0; *at && *at != ','; i++) {
        const size_t length = strcspn(at, " \t,");
        if (i == COUNT_OF(values)) {
            return false;
        }
        values[i] = number_parse(at, length);
        at += length + strspn(at + length, " \t");
    }
    *text = at + (*at == ',');
    *corner = (polygon_corner){{values[0], values[1]}, values[2]};
    return fabs(values[0]) <= COMMAND_MAX_COORDINATE && fabs(values[1]) <= COMMAND_MAX_COORDINATE &&
           values[2] >= 0;
}

static scree_status parse_corners(const char *text, double rounding,
                                  polygon_corner corners[MOST_CORNERS], int *count) {
    const bool fits = strlen(text) <= LONGEST_LIST;
    for (*count = 0; *text && *count < MOST_CORNERS; ++*count) {
        corners[*count].rounding = rounding;
        if (!parse_corner(&text, &corners[*count])) {
            return status_fail(
                SCREE_BAD_DATA,
                "corner %d must be 'X Y' or 'X Y ROUND', with a comma before the next", *count + 1);
        }
    }
    return fits && !*text && *count >= LEAST_CORNERS
               ? status_ok()
               : status_fail(SCREE_BAD_DATA, "there must be %d to %d corners, in at most %d bytes",
                             LEAST_CORNERS, MOST_CORNERS, LONGEST_LIST);
}

/* `material` is the one that coats the new ground, or -1. */
static scree_status change_ground(scree_terrain *terrain, const figure *shape, brush_mode mode,
                                  int material) {
    patch before;
    TRY(wall_remember(terrain, shape->bounds, &before));
    scree_status status = brush_figure(terrain, mode, shape);
    status = status.code ? status : wall_follow_edit(terrain, &before);
    status = status.code ? status : coat_figure(terrain, shape, &before, material, true);
    free(before.texels);
    return status;
}

static layer_kind stack_of(shape_use use) {
    return use == USE_DECORATE || use == USE_CLEAR ? LAYER_DECORATION : LAYER_MATERIAL;
}

static scree_status use_shape(const editor *editor, scree_terrain *terrain, const figure *shape,
                              shape_use use) {
    if (use == USE_FILL || use == USE_DIG) {
        return change_ground(terrain, shape, use == USE_FILL ? BRUSH_FILL : BRUSH_DIG, -1);
    }
    if (use == USE_WALL || use == USE_UNWALL) {
        return wall_paint_figure(terrain, shape, use == USE_UNWALL);
    }
    const int selected = editor_selection(editor, terrain, stack_of(use));
    if (selected < 0) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no %s to use; add one first",
                           stack_of(use) == LAYER_MATERIAL ? "layer" : "decoration");
    }
    if (use == USE_BUILD) {
        return change_ground(terrain, shape, BRUSH_FILL, selected);
    }
    return paint_figure(terrain, terrain->layout.stacks[stack_of(use)].items[selected].mask, shape,
                        use == USE_ERASE || use == USE_CLEAR);
}

static scree_status apply_shape(game *game, const figure *shape, shape_use use) {
    if (game->editor.active && level_draft(game)) {
        TRY(use_shape(&game->editor, level_draft(game), shape, use));
    }
    const scree_status status = use_shape(&game->editor, game->terrain, shape, use);
    placement_after_edit(game, shape->bounds);
    return status;
}

scree_status command_shape(game *game, const command *command) {
    const shape_use use = (shape_use)command->values[0];
    polygon_corner corners[MOST_CORNERS];
    polygon_def def = {corners, .roughness = command->values[2], .is_hole = use == USE_DIG,
                       .seed = game->editor.seed};
    TRY(status_about("shape",
                     parse_corners(command->text, command->values[1], corners, &def.count)));
    polygon *made = NULL;
    scree_status status = polygon_create(game->terrain, &def, &made);
    if (!status.code) {
        const figure shape = polygon_figure(made);
        status = apply_shape(game, &shape, use);
    }
    polygon_destroy(made);
    return status_about("shape", status);
}

static scree_status fill_lake(scree_terrain *terrain, vec surface, double *added) {
    return water_fill_basin(terrain, (vec){surface.x, surface.y - 1}, surface.y, INFINITY, added);
}

scree_status command_lake(game *game, const command *command) {
    double added = 0;
    if (game->editor.active && level_draft(game)) {
        TRY(fill_lake(level_draft(game), command_point(command, 0), NULL));
    }
    TRY(fill_lake(game->terrain, command_point(command, 0), &added));
    return added > 0 ? status_ok()
                     : status_fail(SCREE_BAD_ARGUMENT,
                                   "lake: the point must be in the air of a basin that holds "
                                   "water up to its height");
}
