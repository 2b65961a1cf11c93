#include "app/game/preset_worlds.h"

#include "base/array.h"
#include "data/built_in.h"
#include "terrain/field.h"
#include "terrain/flow/water.h"
#include "terrain/gen/scree_slopes.h"

#include <stdio.h>
#include <string.h>

/* A preset is in the level if the level has a mask for it. */
static scree_status add_level_layers(scree_terrain *terrain) {
    for (const preset *each = presets; each->name; each++) {
        char path[96];
        snprintf(path, sizeof path, "level/%s.png", each->name);
        const embedded_file *mask = built_in_find(path);
        if (mask) {
            layer_stack *stack = &terrain->layout.stacks[each->kind];
            layer *added = &stack->items[stack->count++];
            TRY(presets_make_layer(each->kind, each->name, added));
            added->seed = each->kind == LAYER_DECORATION ? stack->count : 0;
            TRY(terrain_create_mask(terrain, added->detail, &added->mask));
            TRY(import_grid(mask->begin, embedded_size(mask), terrain, added->mask));
        }
    }
    return status_ok();
}

static vec on_road(const scree_terrain *terrain, vec texel) {
    const vec above = vec_scale(texel, terrain->texel_size);
    return field_raycast(terrain, above, (vec){above.x, 0}).point;
}

static scree_status dress_level(scree_terrain *terrain) {
    /* These are texels a little above the road in data/sources/level.py. The last is the finish. */
    static const vec flags[] = {{214, 149},  {490, 145},  {860, 163},
                                {1200, 170}, {1570, 149}, {1966, 161}};
    course *course = &terrain->layout.course;
    for (int i = 0; i < COUNT_OF(flags) - 1; i++) {
        course->checkpoints[course->checkpoint_count++] = on_road(terrain, flags[i]);
    }
    course->has_finish = true;
    course->finish = on_road(terrain, flags[COUNT_OF(flags) - 1]);
    const embedded_file *wall = built_in_find("level/wall.png");
    TRY(import_grid(wall->begin, embedded_size(wall), terrain, terrain->wall));
    TRY(add_level_layers(terrain));
    TRY(scree_slopes_make_stable(terrain));
    /* This is a texel at the surface of the lake in data/sources/level.py. */
    const vec lake = vec_scale((vec){38, 163.2}, terrain->texel_size);
    return water_fill_basin(terrain, (vec){lake.x, lake.y - terrain->texel_size}, lake.y, INFINITY,
                            NULL);
}

scree_status preset_world_default(const import_options *options, world *out) {
    const embedded_file *level = built_in_find("level/density.png");
    import_options known = *options;
    known.rule.kind = known.rule.kind == RULE_AUTO ? RULE_LIGHT : known.rule.kind;
    TRY(world_decode(level->begin, embedded_size(level), &known, out));
    /* Any other rule for ground gives another landscape, which the masks and flags would not
     * fit. */
    if (strcmp(out->rule, "light") != 0) {
        return status_ok();
    }
    const scree_status status = dress_level(out->terrain);
    if (status.code) {
        world_release(out);
    }
    return status;
}

scree_status preset_world_generate(const recipe *recipe, world *out) {
    *out = (world){0};
    return generate(recipe, &(gen_hooks){.make_layer = presets_make_layer}, &out->terrain);
}

scree_status preset_world_blank(const world *like, int width, int height, world *out) {
    *out = (world){0};
    TRY(terrain_create(width, height, like ? like->terrain->texel_size : TERRAIN_DEFAULT_TEXEL_SIZE,
                       &out->terrain));
    /* The rule records that the opened file was an image, which a save must never overwrite. */
    if (like) {
        memcpy(out->rule, like->rule, sizeof out->rule);
    }
    scree_status status = status_ok();
    const int floor = height / 3;
    for (int left = 0; left < width && !status.code; left += GRID_CHUNK) {
        uint8_t row[GRID_CHUNK];
        memset(row, 255, sizeof row);
        status = terrain_write(out->terrain, out->terrain->density,
                               (rect){left, 0, left + GRID_CHUNK, floor}, row, 0);
    }
    if (status.code) {
        world_release(out);
    }
    return status;
}
