#include "render/colour_baking.h"

#include "render/strata.h"

#include <limits.h>
#include <stdlib.h>

/* A filtered lookup reads up to this far from where it is made. */
#define MARGIN_PIXELS 1.0
enum { TILE_PIXELS = 16, BLOCKS_IN_TILE = TILE_PIXELS / COLOUR_BLOCK_PIXELS };
enum { ANY_GROUND = HAS_GROUND | HAS_EDGE };

/* One rectangle of pages, while it is being baked. */
typedef struct bake {
    colour_baker *baker;
    terrain_shader *shader;
    colour_pages *pages;
    rect slots; /* Where it lies in the textures, counted in pages. */
    viewport view;
    shading_job job;
} bake;

void colour_baker_release(colour_baker *baker) {
    free(baker->tiles.contents.items);
    free(baker->blocks.contents.items);
    tiling_release(&baker->tiling);
}

page_request colour_baking_request(const colour_pages *pages, const scree_terrain *terrain,
                                   rect area, int roughness) {
    const viewport view = colour_pages_viewport(pages, area);
    const double pixel = pages->lattice.pixel;
    /* A live edge needs the terrain's pages for the whole view, and a baked one only for a
     * piece. */
    const int most =
        pages->lattice.bakes_edges ? COLOUR_LARGEST_PIECE * COLOUR_PAGE_PIXELS : INT_MAX;
    return (page_request){terrain, .area = box_grow(viewport_bounds(&view), MARGIN_PIXELS * pixel),
                          .pixel = pixel * (1 << roughness),
                          .width = min_int(most, pages->ground.width),
                          .height = min_int(most, pages->ground.height)};
}

static bool find_contents(bake *work) {
    const viewport *view = &work->view;
    tile_grid *tiles = &work->baker->tiles, *blocks = &work->baker->blocks;
    tile_limits limits = uniforms_limits(&work->job.uniforms);
    limits.margin_pixels = MARGIN_PIXELS;
    /* The live edge is a pixel of the screen wide, and that may be larger than one of the
     * lattice. */
    limits.air_clearance *= COLOUR_MOST_SHRINK;
    limits.ground_clearance = fmax(limits.ground_clearance, limits.air_clearance);
    if (!tile_grid_begin(tiles, view->width, view->height, TILE_PIXELS)) {
        return false;
    }
    tile_features_mark_ground(tiles, &work->shader->pages, view, limits);
    tile_features_mark_materials(tiles, &work->shader->materials, view, MARGIN_PIXELS);
    tile_features_mark_light(tiles, &work->shader->lighting.darkness, view, HAS_SHADE);
    tile_features_mark_light(tiles, &work->shader->lighting.still, view, HAS_SHADE);
    if (work->pages->lattice.bakes_edges) {
        return true;
    }
    /* The rim and the crust are in the pages, so the screen's tiles need to know only of the
     * edge. */
    limits.ground_clearance = limits.air_clearance;
    limits.solid_depth = 0;
    if (!tile_grid_begin(blocks, view->width, view->height, COLOUR_BLOCK_PIXELS)) {
        return false;
    }
    tile_features_mark_ground(blocks, &work->shader->pages, view, limits);
    return true;
}

/* Returns the flags of a block as the screen's tiles need them. `tile` holds it, and `close` is its
 * own. */
static uint8_t block_flags(const bake *work, uint32_t tile, uint32_t close) {
    const bool has_windows =
        (close & HAS_WALL) && (materials_present(tile) & work->shader->materials.has_holes);
    const uint32_t opening = (close & HAS_OPENING) | (has_windows ? HAS_OPENING : 0);
    if (work->pages->lattice.bakes_edges) {
        return (uint8_t)(HAS_AIR | opening | (close & (ANY_GROUND | HAS_WALL) ? HAS_WALL : 0));
    }
    return (uint8_t)((close & (HAS_AIR | ANY_GROUND | HAS_WALL)) | opening);
}

static void note_blocks(const bake *work) {
    const tile_grid *tiles = &work->baker->tiles;
    const uint32_t *close =
        work->pages->lattice.bakes_edges ? NULL : work->baker->blocks.contents.items;
    const rect place = rect_scale(work->slots, COLOUR_PAGE_PIXELS / COLOUR_BLOCK_PIXELS);
    for (int y = 0; y < rect_height(place); y++) {
        uint8_t *out =
            work->pages->blocks +
            (size_t)(place.y0 + y) * (size_t)(work->pages->ground.width / COLOUR_BLOCK_PIXELS) +
            place.x0;
        const uint32_t *row = tiles->contents.items + y / BLOCKS_IN_TILE * tiles->columns;
        for (int x = 0; x < rect_width(place); x++) {
            const uint32_t tile = row[x / BLOCKS_IN_TILE];
            out[x] = block_flags(work, tile, close ? *close++ : tile);
        }
    }
}

static bool keeps_ground(const bake *work, int tile) {
    enum { TILES_IN_PAGE = COLOUR_PAGE_PIXELS / TILE_PIXELS };
    const int columns = work->baker->tiles.columns;
    const int column = work->slots.x0 + tile % columns / TILES_IN_PAGE;
    const int row = work->slots.y0 + tile / columns / TILES_IN_PAGE;
    return work->pages->slots[row * work->pages->cache.columns + column].keeps_ground;
}

/* Each of these gives the flags by which a tile is drawn into one texture. A tile of mere air is
 * left out. */
typedef uint32_t tile_filter(const bake *work, int tile, uint32_t contents);

static uint32_t ground_alone(const bake *work, int tile, uint32_t contents) {
    const bool is_stale = (contents & (HAS_EDGE | HAS_CRUST)) ||
                          ((contents & HAS_GROUND) && !keeps_ground(work, tile));
    return is_stale ? contents & ~(uint32_t)(HAS_WALL | HAS_OPENING) : HAS_AIR;
}

static uint32_t wall_alone(const bake *work, int tile, uint32_t contents) {
    (void)work, (void)tile;
    return contents & HAS_WALL ? contents & ~(uint32_t)(ANY_GROUND | HAS_CRUST | HAS_SCORCH)
                               : HAS_AIR;
}

static uint32_t everything(const bake *work, int tile, uint32_t contents) {
    (void)work, (void)tile;
    return contents;
}

/* Makes the tiling for one texture. `any` says whether it has something to draw. */
static scree_status tile_for(bake *work, tile_filter *filter, bool *any) {
    const tile_grid *tiles = &work->baker->tiles;
    tiling *tiling = &work->baker->tiling;
    if (!tile_grid_begin(&tiling->screen, work->view.width, work->view.height, TILE_PIXELS)) {
        return status_no_memory();
    }
    *any = false;
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        tiling->screen.contents.items[i] = filter(work, i, tiles->contents.items[i]);
        *any |= (tiling->screen.contents.items[i] & (ANY_GROUND | HAS_WALL)) != 0;
    }
    /* A strip never crosses from one page to the next, so neighbours bend their strata alike. */
    const int strip =
        min_int(COLOUR_PAGE_PIXELS / TILE_PIXELS,
                strata_strip_tiles(work->shader->theme, TILE_PIXELS, work->pages->lattice.pixel));
    const tiling_def def = {&no_backdrop, work->view.width, work->view.height, strip,
                            .has_holes = work->shader->materials.has_holes};
    return !*any || tiling_merge(tiling, &def) ? status_ok() : status_no_memory();
}

void colour_baking_clear(rect pixels) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixels.x0, pixels.y0, rect_width(pixels), rect_height(pixels));
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    glDisable(GL_SCISSOR_TEST);
}

/* Notes whether the slots now hold something behind, and returns whether any did before. */
static bool swap_has_behind(const bake *work, bool has_behind) {
    bool had = false;
    for (int row = work->slots.y0; row < work->slots.y1; row++) {
        for (int column = work->slots.x0; column < work->slots.x1; column++) {
            colour_slot *slot = &work->pages->slots[row * work->pages->cache.columns + column];
            had |= slot->has_behind;
            slot->has_behind = has_behind;
        }
    }
    return had;
}

static scree_status bake_behind(bake *work) {
    bool any = false;
    TRY(tile_for(work, work->pages->lattice.bakes_edges ? everything : wall_alone, &any));
    const bool had = swap_has_behind(work, any);
    if (had || any) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, work->pages->behind.framebuffer);
    }
    if (had) {
        colour_baking_clear(rect_scale(work->slots, COLOUR_PAGE_PIXELS));
    }
    return any ? terrain_shader_draw(work->shader, &work->job) : status_ok();
}

/* The ground's texture is never cleared, because the live edge hides whatever lies in its air. */
static scree_status bake_ground(bake *work) {
    bool any = false;
    TRY(tile_for(work, ground_alone, &any));
    if (!any) {
        return status_ok();
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, work->pages->ground.framebuffer);
    uniforms_extend_ground(&work->job.uniforms);
    return terrain_shader_draw(work->shader, &work->job);
}

scree_status colour_baking_bake(colour_baker *baker, terrain_shader *shader, colour_pages *pages,
                                const scree_terrain *terrain, rect area, int roughness) {
    const page_request request = colour_baking_request(pages, terrain, area, roughness);
    TRY(terrain_shader_load(shader, &request));
    const page_lookup first =
        page_cache_find(&pages->cache, (page_key){.column = area.x0, .row = area.y0});
    bake work = {baker, shader, pages, rect_move(area, first.column - area.x0, first.row - area.y0),
                 .view = colour_pages_viewport(pages, area)};
    work.job = terrain_shader_job(shader, &work.view, &no_backdrop, (vec){0, 0}, 0);
    shading_job_set_light(&work.job, &shader->lighting.darkness, &shader->lighting.still);
    work.job.mode = SHADE_CLEAR;
    work.job.tiling = &baker->tiling;
    work.job.target = rect_scale(work.slots, COLOUR_PAGE_PIXELS);
    if (!find_contents(&work)) {
        return status_no_memory();
    }
    note_blocks(&work);
    TRY(bake_behind(&work));
    if (!pages->lattice.bakes_edges) {
        TRY(bake_ground(&work));
    }
    terrain_shader_start_work(shader);
    return status_ok();
}
