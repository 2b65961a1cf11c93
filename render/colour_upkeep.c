#include "render/colour_upkeep.h"

#include "base/random.h"

#include <limits.h>
#include <stdlib.h>

enum {
    BUDGET = 48, /* A hurried frame builds about this many pages of the terrain. */
    /* Rough baking builds at most this many more. A new view takes them out of BUDGET instead. */
    ROUGH_BUDGET = 32,
    MOST_ROUGHNESS = 8,
    /* The terrain's pages for a piece with sides of this many colour pages about fit in the
     * budget. */
    SMALL_PIECE = 6,
    MOST_REFINED_PIECES = 4, /* This limits what the GPU has to draw again in one frame. */
};

/* What a page needs. PASSED_OVER is added while a sweep goes on. */
enum { NEEDS_BAKING = 1, NEEDS_REFINING = 2, PASSED_OVER = 4 };

typedef struct frame_work {
    colour_upkeep *upkeep;
    terrain_shader *shader;
    colour_pages *pages;
    const scree_terrain *terrain;
    uint64_t look_revision, recipe;
    int budget, spent; /* Pages of the terrain. */
} frame_work;

/* One pass over the view, which bakes the pages with one need as far as the budget goes. */
typedef struct sweep {
    uint8_t need;
    int longest_side, most_pieces, roughness;
} sweep;

void colour_upkeep_release(colour_upkeep *upkeep) {
    colour_baker_release(&upkeep->baker);
    free(upkeep->needs.items);
}

static uint8_t *need_at(const frame_work *work, int column, int row) {
    const rect *all = &work->pages->in_view;
    return &work->upkeep->needs.items[(row - all->y0) * rect_width(*all) + column - all->x0];
}

static bool has_changed(const frame_work *work, page_key key, uint64_t since) {
    const page_request request =
        colour_baking_request(work->pages, work->terrain, rect_of_block(key.column, key.row, 1), 0);
    if (artwork_pages_may_have_changed(&request, since)) {
        return true;
    }
    if (work->pages->lattice.bakes_edges) {
        return terrain_pages_may_have_changed(&request, since) ||
               materials_may_have_changed(&request, since);
    }
    return terrain_pages_have_changed(&work->shader->pages, request.area, since) ||
           materials_have_changed(&work->shader->materials, request.area, since);
}

static bool can_keep_ground(const frame_work *work, page_key key, uint64_t since) {
    const page_request request =
        colour_baking_request(work->pages, work->terrain, rect_of_block(key.column, key.row, 1), 0);
    return !work->pages->lattice.bakes_edges &&
           !terrain_pages_change_reaches(&work->shader->pages, request.area, since) &&
           !materials_have_changed(&work->shader->materials, request.area, since) &&
           !artwork_pages_may_have_changed(&request, since);
}

static bool has_new_light(const frame_work *work, page_key key, colour_slot *held) {
    const lighting *lighting = &work->shader->lighting;
    const uint64_t before = held->light_hash;
    held->light_version = lighting->version;
    held->light_hash = 0;
    if (!lighting->darkness.is_blank || !lighting->still.is_blank) {
        const rect page = rect_of_block(key.column, key.row, 1);
        held->light_hash = lighting_hash(
            lighting, colour_baking_request(work->pages, work->terrain, page, 0).area);
    }
    return held->light_hash != before;
}

static uint8_t find_need(const frame_work *work, int column, int row) {
    const page_key key = {column, row, .recipe = work->recipe};
    const page_lookup slot = page_cache_find(&work->pages->cache, key);
    colour_slot *held = &work->pages->slots[slot.index];
    const bool checks_light = !slot.held || held->light_version != work->shader->lighting.version;
    if ((checks_light && has_new_light(work, key, held)) || !slot.held) {
        held->keeps_ground = false;
        return NEEDS_BAKING;
    }
    if (slot.checked_at < work->look_revision) {
        if (has_changed(work, key, slot.checked_at)) {
            held->keeps_ground = can_keep_ground(work, key, slot.checked_at);
            return NEEDS_BAKING;
        }
        page_cache_store(&work->pages->cache, key, work->terrain->clock);
    }
    return held->is_rough ? NEEDS_REFINING : 0;
}

static bool row_has_need(const frame_work *work, rect piece, uint8_t need) {
    for (int column = piece.x0; column < piece.x1; column++) {
        if (*need_at(work, column, piece.y1) != need) {
            return false;
        }
    }
    return true;
}

/* Grows a rectangle from a page, first across and then up. It stops at the textures' seams. */
static rect find_piece(const frame_work *work, const sweep *how, int column, int row) {
    const colour_pages *pages = work->pages;
    const page_lookup slot =
        page_cache_find(&pages->cache, (page_key){.column = column, .row = row});
    const int right = min_int(
        pages->in_view.x1, column + min_int(how->longest_side, pages->cache.columns - slot.column));
    const int top =
        min_int(pages->in_view.y1, row + min_int(how->longest_side, pages->cache.rows - slot.row));
    rect piece = rect_of_block(column, row, 1);
    while (piece.x1 < right && *need_at(work, piece.x1, row) == how->need) {
        piece.x1++;
    }
    while (piece.y1 < top && row_has_need(work, piece, how->need)) {
        piece.y1++;
    }
    return piece;
}

static void set_needs(const frame_work *work, rect piece, uint8_t need) {
    for (int row = piece.y0; row < piece.y1; row++) {
        for (int column = piece.x0; column < piece.x1; column++) {
            *need_at(work, column, row) = need;
        }
    }
}

static scree_status bake_piece(frame_work *work, rect piece, int roughness) {
    colour_pages *pages = work->pages;
    TRY(colour_baking_bake(&work->upkeep->baker, work->shader, pages, work->terrain, piece,
                           roughness));
    for (int row = piece.y0; row < piece.y1; row++) {
        for (int column = piece.x0; column < piece.x1; column++) {
            page_cache_store(&pages->cache, (page_key){column, row, .recipe = work->recipe},
                             work->terrain->clock);
            pages->slots[page_cache_index(&pages->cache, column, row)].is_rough = roughness > 0;
        }
    }
    set_needs(work, piece, roughness > 0 ? NEEDS_REFINING : 0);
    work->upkeep->baked += (int)rect_area(piece);
    return status_ok();
}

static int cost_of(const frame_work *work, rect area, int roughness) {
    const page_request request = colour_baking_request(work->pages, work->terrain, area, roughness);
    return terrain_pages_count_missing(&work->shader->pages, &request);
}

/* One piece is always refined in a frame that has built nothing else, so refining never stalls. */
static bool afford(frame_work *work, const sweep *how, rect piece) {
    if (work->budget == INT_MAX || how->roughness > 0) {
        return true;
    }
    const int cost = cost_of(work, piece, 0);
    if (cost > 0 && work->spent + cost > work->budget &&
        (work->spent > 0 || how->need != NEEDS_REFINING)) {
        return false;
    }
    work->spent += cost;
    return true;
}

static scree_status run_sweep(frame_work *work, sweep how) {
    const rect all = work->pages->in_view;
    uint8_t *needs = work->upkeep->needs.items;
    const int count = (int)rect_area(all);
    for (int i = 0, pieces = 0; i < count && pieces < how.most_pieces; i++) {
        if (needs[i] != how.need) {
            continue;
        }
        const rect piece =
            find_piece(work, &how, all.x0 + i % rect_width(all), all.y0 + i / rect_width(all));
        if (afford(work, &how, piece)) {
            TRY(bake_piece(work, piece, how.roughness));
            pieces++;
        } else {
            set_needs(work, piece, how.need | PASSED_OVER);
        }
    }
    for (int i = 0; i < count; i++) {
        needs[i] &= (uint8_t)~PASSED_OVER;
    }
    return status_ok();
}

static rect unbaked_bounds(const frame_work *work) {
    const rect all = work->pages->in_view;
    rect rest = {0};
    for (int i = 0; i < (int)rect_area(all); i++) {
        if (work->upkeep->needs.items[i] == NEEDS_BAKING) {
            rest = rect_union(
                rest, rect_of_block(all.x0 + i % rect_width(all), all.y0 + i / rect_width(all), 1));
        }
    }
    return rest;
}

static scree_status bake_the_rest_roughly(frame_work *work) {
    const rect rest = unbaked_bounds(work);
    if (rect_empty(rest)) {
        return status_ok();
    }
    int roughness = 1;
    while (roughness < MOST_ROUGHNESS && cost_of(work, rest, roughness) > ROUGH_BUDGET) {
        roughness++;
    }
    work->spent = INT_MAX / 2; /* Nothing more is built in this frame. */
    return run_sweep(work, (sweep){NEEDS_BAKING, COLOUR_LARGEST_PIECE, INT_MAX, roughness});
}

/* A view is mostly new after a zoom or a jump. Scattered edits do not make it so, because they
 * would flicker if they were baked roughly. */
static bool is_mostly_new(const frame_work *work) {
    const int all = (int)rect_area(work->pages->in_view);
    int unbaked = 0;
    for (int i = 0; i < all; i++) {
        unbaked += work->upkeep->needs.items[i] == NEEDS_BAKING;
    }
    return unbaked > all / 2;
}

static scree_status bake_within_budget(frame_work *work) {
    const bool is_too_much = is_mostly_new(work) && cost_of(work, unbaked_bounds(work), 0) > BUDGET;
    work->budget = is_too_much ? BUDGET - ROUGH_BUDGET : BUDGET;
    TRY(run_sweep(work, (sweep){NEEDS_BAKING, COLOUR_LARGEST_PIECE, .most_pieces = INT_MAX}));
    TRY(run_sweep(work, (sweep){NEEDS_BAKING, SMALL_PIECE, .most_pieces = INT_MAX}));
    TRY(bake_the_rest_roughly(work));
    return run_sweep(work,
                     (sweep){NEEDS_REFINING, SMALL_PIECE, .most_pieces = MOST_REFINED_PIECES});
}

static scree_status bake_all(frame_work *work) {
    work->budget = INT_MAX;
    TRY(run_sweep(work, (sweep){NEEDS_BAKING, COLOUR_LARGEST_PIECE, .most_pieces = INT_MAX}));
    return run_sweep(work, (sweep){NEEDS_REFINING, COLOUR_LARGEST_PIECE, .most_pieces = INT_MAX});
}

scree_status colour_upkeep_run(colour_upkeep *upkeep, terrain_shader *shader, colour_pages *pages,
                               const scree_terrain *terrain, bool hurried) {
    const rect all = pages->in_view;
    if (!ARRAY_RESERVE(upkeep->needs, (int)rect_area(all))) {
        return status_no_memory();
    }
    const page_request request = colour_baking_request(pages, terrain, all, 0);
    glActiveTexture(GL_TEXTURE0);
    TRY(lighting_update_still(&shader->lighting, terrain, request.area, request.pixel));
    if (!pages->lattice.bakes_edges) {
        TRY(terrain_shader_load_shapes(shader, &request));
    }
    const uint64_t materials = hash_mix(shader->materials.picture_changes,
                                        (uint64_t)terrain->layout.stacks[LAYER_MATERIAL].count);
    frame_work work = {
        upkeep,
        shader,
        pages,
        terrain,
        .look_revision = terrain_look_revision(terrain),
        .recipe = hash_mix(hash_mix(materials, 2 * terrain->artwork_stamp +
                                                   lighting_applies(&shader->lighting, terrain)),
                           pages->lattice.number)};
    const uint64_t causes =
        hash_mix(hash_mix(work.recipe, work.look_revision), shader->lighting.version);
    const rect settled = causes == pages->settled_causes ? pages->settled : (rect){0};
    uint8_t *need = upkeep->needs.items;
    for (int row = all.y0; row < all.y1; row++) {
        for (int column = all.x0; column < all.x1; column++) {
            *need++ = rect_contains(settled, column, row) ? 0 : find_need(&work, column, row);
        }
    }
    upkeep->baked = upkeep->rough = 0;
    const scree_status status =
        hurried && pages->lattice.bakes_edges ? bake_within_budget(&work) : bake_all(&work);
    for (int i = 0; i < (int)rect_area(all); i++) {
        upkeep->rough += upkeep->needs.items[i] == NEEDS_REFINING;
    }
    pages->settled = status.code || upkeep->rough > 0 ? (rect){0} : all;
    pages->settled_causes = causes;
    return status;
}
