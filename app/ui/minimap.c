#include "app/ui/minimap.h"

#include "terrain/flow/water_view.h"

#include <string.h>

/* Dark artwork would be lost against the dark panel that otherwise stands for air. */
#define AIR_BEHIND_ARTWORK colour_hex(0x8f7fc0, 0.5F)
#define LAMP_DOT colour_hex(0xffd860, 1)
#define FLAG_PASSED colour_hex(0x60f0a0, 1)
#define FLAG_SQUARE 3.0 /* A flag is two of these each way. */
#define POLE_HEIGHT 12.0

enum { FITTED_WIDTH = 256, FITTED_HEIGHT = 64, LARGEST_SIDE = 4096, BLOCK = 16, MOST_SPANS = 16 };
enum { FRAMES_PER_WATER = 12 }; /* Flowing water is redrawn this seldom. */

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

/* Gives one pixel of the artwork for each cell, or does nothing if there is no artwork. The
 * pixels come from the coarsest level that is as fine as the cells. */
static void read_artwork(const artwork *art, int level, rect area, uint8_t rgba[][4]) {
    if (!artwork_is_present(art)) {
        return;
    }
    int finer = 0;
    while (2 << finer <= art->detail) {
        finer++;
    }
    const double per_cell = (double)art->detail / (1 << finer);
    const int left = (int)(area.x0 * per_cell), bottom = (int)(area.y0 * per_cell);
    const rect read = {left, bottom, (int)ceil(area.x1 * per_cell), (int)ceil(area.y1 * per_cell)};
    uint8_t pixels[2 * BLOCK + 2][2 * BLOCK + 2][4];
    artwork_read(art, level + finer, read, &pixels[0][0][0], sizeof pixels[0]);
    for (int y = area.y0, i = 0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++, i++) {
            memcpy(rgba[i],
                   pixels[(int)((y + 0.5) * per_cell) - bottom][(int)((x + 0.5) * per_cell) - left],
                   4);
        }
    }
}

/* Gives the share of each cell's height that is water, down the middle of the cell. */
static void read_water(const scree_terrain *terrain, int level, rect area, float *shares) {
    const double size = terrain->texel_size * (1 << level);
    for (int x = area.x0; terrain->water && x < area.x1; x++) {
        water_span spans[MOST_SPANS];
        const int count = water_list_spans(terrain, (int)((x + 0.5) * (1 << level)), area.y0 * size,
                                           area.y1 * size, spans, MOST_SPANS);
        for (int i = 0; i < count * rect_height(area); i++) {
            const water_span *each = &spans[i % count];
            const int row = i / count;
            const double bottom = (area.y0 + row) * size;
            const double top = fmin(fmin(each->level, each->ceiling), bottom + size);
            shares[row * rect_width(area) + x - area.x0] +=
                (float)fmax(0, (top - fmax(each->floor, bottom)) / size);
        }
    }
}

static void paint_block(const minimap *minimap, const scree_terrain *terrain, rect area,
                        const theme *theme) {
    const colour tint = colour_mix(theme->particles.dirt, theme->particles.dust, 0.3F);
    const colour water = theme->shallow_water;
    float wet[BLOCK * BLOCK] = {0};
    read_water(terrain, minimap->level, area, wet);
    uint8_t means[BLOCK * BLOCK];
    uint8_t rgba[BLOCK * BLOCK][4] = {{0}};
    grid_read_coarse(terrain->density, minimap->level, area, means, rect_width(area));
    read_artwork(&terrain->artwork, minimap->level, area, rgba);
    const colour air = artwork_is_present(&terrain->artwork) ? AIR_BEHIND_ARTWORK : (colour){0};
    for (int i = 0; i < rect_width(area) * rect_height(area); i++) {
        const colour ground =
            colour_mix(tint, colour_of_bytes(rgba[i]), (float)rgba[i][ARTWORK_SHOWS] / 255);
        const float cover = means[i], flood = fminf(255 * wet[i], 255 - cover);
        const float haze = air.a * (255 - cover - flood);
        memcpy(rgba[i],
               (uint8_t[]){(uint8_t)(ground.r * cover + water.r * flood + air.r * haze),
                           (uint8_t)(ground.g * cover + water.g * flood + air.g * haze),
                           (uint8_t)(ground.b * cover + water.b * flood + air.b * haze),
                           (uint8_t)(cover + flood + haze)},
               4);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x0, area.y0, rect_width(area), rect_height(area),
                    GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

static bool has_changed(const minimap *minimap, const scree_terrain *terrain, rect cells) {
    const artwork *art = &terrain->artwork;
    const rect texels = rect_scale(cells, 1 << minimap->level);
    return grid_revision(terrain->density, texels) > minimap->clock ||
           (artwork_is_present(art) &&
            artwork_revision(art, rect_scale(texels, art->detail)) > minimap->clock);
}

void minimap_update(minimap *minimap, const scree_terrain *terrain, const theme *theme) {
    const grid *density = terrain->density;
    const bool fresh = !minimap->texture;
    if (fresh) {
        minimap->level = choose_level(density);
        minimap->cells = cells_at(density, minimap->level);
        minimap->texture = gl_create_texture(
            &(gl_texture_def){minimap->cells.x1, minimap->cells.y1, .smooth = true});
    } else if (minimap->clock == terrain->clock && minimap->water_clock == terrain->clock) {
        return;
    }
    minimap->frames = (minimap->frames + 1) % FRAMES_PER_WATER;
    const bool shows_water = minimap->frames == 0;
    if (!fresh && !shows_water && terrain->density->revision <= minimap->clock &&
        !artwork_is_present(&terrain->artwork)) {
        return;
    }
    gl_bind_texture(0, minimap->texture);
    const rect blocks = rect_blocks(minimap->cells, BLOCK);
    for (int i = 0; i < blocks.x1 * blocks.y1; i++) {
        const rect area =
            rect_intersect(rect_of_block(i % blocks.x1, i / blocks.x1, BLOCK), minimap->cells);
        if (fresh || has_changed(minimap, terrain, area) ||
            (shows_water && water_revision(terrain, area.x0 << minimap->level,
                                           area.x1 << minimap->level) > minimap->water_clock)) {
            paint_block(minimap, terrain, area, theme);
        }
    }
    minimap->clock = terrain->clock;
    minimap->water_clock = fresh || shows_water ? terrain->clock : minimap->water_clock;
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

/* A flag at the edge of the map is moved inwards, so that all of it shows. */
static void draw_flag(ui *ui, const box *shown, box place, vec foot, colour light, colour dark) {
    if (!box_contains(*shown, foot)) {
        return;
    }
    const vec at = to_panel(shown, place, foot);
    const vec top = {clamp(at.x, place.x0 + 1, place.x1 - 2 * FLAG_SQUARE - 2),
                     fmax(at.y - POLE_HEIGHT, place.y0)};
    ui_fill(ui, box_grow(ui_box(top.x, top.y, 1 + 2 * FLAG_SQUARE, 2 * FLAG_SQUARE), 1), UI_DARK);
    ui_fill(ui, ui_box(top.x, top.y, 1, POLE_HEIGHT), UI_INK);
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < 2; i++) {
            ui_fill(ui,
                    ui_box(top.x + 1 + i * FLAG_SQUARE, top.y + row * FLAG_SQUARE, FLAG_SQUARE,
                           FLAG_SQUARE),
                    i == row ? dark : light);
        }
    }
}

static void draw_flags(ui *ui, const box *shown, box place, const game *game) {
    const course *flags = &game->terrain->layout.course;
    for (int i = 0; i < flags->checkpoint_count; i++) {
        const colour tint = game->race.passed >> i & 1 ? FLAG_PASSED : UI_ACCENT;
        draw_flag(ui, shown, place, flags->checkpoints[i], tint, tint);
    }
    if (flags->has_finish) {
        draw_flag(ui, shown, place, flags->finish, UI_INK, UI_DARK);
    }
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

    for (int i = 0; i < terrain->layout.lamp_count; i++) {
        const vec flame = terrain->layout.lamps[i].position;
        if (box_contains(shown, flame)) {
            const vec dot = to_panel(&shown, place, flame);
            ui_fill(ui, box_around(dot, dot, 1), LAMP_DOT);
        }
    }
    const box seen = viewport_bounds(view);
    ui_fill(ui,
            box_around(to_panel(&shown, place, (vec){seen.x0, seen.y0}),
                       to_panel(&shown, place, (vec){seen.x1, seen.y1}), 1),
            colour_fade(UI_INK, 0.25));
    draw_flags(ui, &shown, place, scene->game);
    if (scene->game->buggy) {
        const vec buggy =
            to_panel(&shown, box_grow(place, -2), scene->drawn_buggy.chassis.position);
        ui_panel(ui, box_around(buggy, buggy, 2), UI_INK);
    }
    ui_add_map(ui, place, shown);
}
