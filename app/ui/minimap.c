#include "app/ui/minimap.h"

#include <string.h>

enum { FITTED_WIDTH = 256, FITTED_HEIGHT = 64, LARGEST_SIDE = 4096, BLOCK = 16 };

static rect cells_at(const grid *density, int level) {
    return rect_blocks(grid_bounds(density), 1 << level);
}

/* The level is fine enough to fill the panel in one direction. The map scrolls in the other. */
static int choose_level(const grid *density) {
    int level = 0;
    for (rect cells = cells_at(density, 0); (cells.x1 > FITTED_WIDTH && cells.y1 > FITTED_HEIGHT) ||
                                            max_int(cells.x1, cells.y1) > LARGEST_SIDE;) {
        cells = cells_at(density, ++level);
    }
    return level;
}

static void paint_block(const minimap *minimap, const grid *density, rect area, colour tint) {
    uint8_t means[BLOCK * BLOCK];
    uint8_t rgba[BLOCK * BLOCK][4];
    grid_read_coarse(density, minimap->level, area, means, rect_width(area));
    for (int i = 0; i < rect_width(area) * rect_height(area); i++) {
        const float cover = means[i];
        memcpy(rgba[i],
               (uint8_t[]){(uint8_t)(tint.r * cover), (uint8_t)(tint.g * cover),
                           (uint8_t)(tint.b * cover), means[i]},
               4);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x0, area.y0, rect_width(area), rect_height(area),
                    GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

void minimap_update(minimap *minimap, const scree_terrain *terrain, const theme *theme) {
    const grid *density = terrain->density;
    const bool fresh = !minimap->texture;
    if (fresh) {
        minimap->level = choose_level(density);
        minimap->cells = cells_at(density, minimap->level);
        minimap->texture = gl_create_texture(
            &(gl_texture_def){minimap->cells.x1, minimap->cells.y1, .smooth = true});
    } else if (minimap->clock == terrain->clock) {
        return;
    }
    gl_bind_texture(0, minimap->texture);
    const rect blocks = rect_blocks(minimap->cells, BLOCK);
    for (int i = 0; i < blocks.x1 * blocks.y1; i++) {
        const rect area =
            rect_intersect(rect_of_block(i % blocks.x1, i / blocks.x1, BLOCK), minimap->cells);
        if (fresh ||
            grid_revision(density, rect_scale(area, 1 << minimap->level)) > minimap->clock) {
            paint_block(minimap, density, area,
                        colour_mix(theme->particles.dirt, theme->particles.dust, 0.3F));
        }
    }
    minimap->clock = terrain->clock;
}

void minimap_release(minimap *released) {
    if (released->texture) {
        glDeleteTextures(1, &released->texture);
    }
    *released = (minimap){0};
}

static vec to_panel(const box *shown, box place, vec point) {
    return (vec){
        lerp(place.x0, place.x1, clamp((point.x - shown->x0) / (shown->x1 - shown->x0), 0, 1)),
        lerp(place.y1, place.y0, clamp((point.y - shown->y0) / (shown->y1 - shown->y0), 0, 1))};
}

void minimap_draw(const minimap *minimap, ui *ui, box place, const scene *scene,
                  const viewport *view) {
    const scree_terrain *terrain = scene->game->terrain;
    const box frame = terrain_bounds(terrain);
    const double units = fmin(frame.x1 / (place.x1 - place.x0), frame.y1 / (place.y1 - place.y0));
    const vec half = {units * (place.x1 - place.x0) / 2, units * (place.y1 - place.y0) / 2};
    const vec centre = {clamp(view->centre.x, half.x, frame.x1 - half.x),
                        clamp(view->centre.y, half.y, frame.y1 - half.y)};
    const box shown = box_around(vec_sub(centre, half), vec_add(centre, half), 0);

    const vec size = vec_scale((vec){minimap->cells.x1, minimap->cells.y1},
                               terrain->texel_size * (1 << minimap->level));
    const region part = {minimap->texture, (float)(shown.x0 / size.x), (float)(shown.y1 / size.y),
                         (float)(shown.x1 / size.x), (float)(shown.y0 / size.y)};
    batch_box(ui->batch, part, ui_to_pixels(ui, place), (colour){1, 1, 1, 0.9F});

    const box seen = viewport_bounds(view);
    ui_fill(ui,
            box_around(to_panel(&shown, place, (vec){seen.x0, seen.y0}),
                       to_panel(&shown, place, (vec){seen.x1, seen.y1}), 1),
            colour_fade(UI_INK, 0.25));
    if (scene->game->buggy) {
        const vec buggy = to_panel(&shown, place, scene->drawn_buggy.chassis.position);
        ui_panel(ui, box_around(buggy, buggy, 2), UI_INK);
    }
    ui_add_map(ui, place, shown);
}
