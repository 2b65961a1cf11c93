#include "terrain/terrain.h"

#include "base/random.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#define NAMES_CHANNEL(member, id)                                                                  \
    (offsetof(scree_terrain, member) == offsetof(scree_terrain, grids) + (id) * sizeof(grid *))
static_assert(NAMES_CHANNEL(density, CHANNEL_DENSITY), "density must be its channel's grid");
static_assert(NAMES_CHANNEL(wall, CHANNEL_WALL), "wall must be its channel's grid");
static_assert(NAMES_CHANNEL(scorch, CHANNEL_SCORCH), "scorch must be its channel's grid");

scree_status terrain_check_size(int64_t width, int64_t height) {
    if (width < 1 || height < 1) {
        return status_fail(SCREE_BAD_ARGUMENT, "%" PRId64 "x%" PRId64 " texels is an empty world",
                           width, height);
    }
    if (width > TERRAIN_MAX_SIDE || height > TERRAIN_MAX_SIDE ||
        width * height > TERRAIN_MAX_TEXELS) {
        return status_fail(SCREE_TOO_LARGE,
                           "%" PRId64 "x%" PRId64 " texels is too large: the limit is %d a side "
                           "and %d (2^26) in all",
                           width, height, TERRAIN_MAX_SIDE, TERRAIN_MAX_TEXELS);
    }
    return status_ok();
}

/* Moves `parts` to the heap. If that fails, or if any grid is NULL because it could not be made,
 * all the grids are destroyed. */
static scree_status adopt(scree_terrain parts, scree_terrain **made) {
    bool complete = true;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        complete = complete && parts.grids[i];
    }
    *made = complete ? malloc(sizeof parts) : NULL;
    if (!*made) {
        for (int i = 0; i < CHANNEL_COUNT; i++) {
            grid_destroy(parts.grids[i]);
        }
        return status_no_memory();
    }
    **made = parts;
    return status_ok();
}

scree_status terrain_create(int width, int height, double texel_size, scree_terrain **made) {
    TRY(terrain_check_size(width, height));
    if (!(texel_size >= TERRAIN_MIN_TEXEL_SIZE && texel_size <= TERRAIN_MAX_TEXEL_SIZE)) {
        return status_fail(SCREE_BAD_ARGUMENT, "the texel size must be from %d to %d, not %g",
                           TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE, texel_size);
    }
    scree_terrain parts = {.channels = channel_table, .texel_size = texel_size};
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        parts.grids[i] = grid_create(width, height, 0);
    }
    TRY(adopt(parts, made));
    terrain_set_units(*made, texel_size, false);
    return status_ok();
}

void terrain_set_units(scree_terrain *terrain, double texel_size, bool y_down) {
    terrain->units = (host_units){texel_size, terrain->texel_size / texel_size, y_down,
                                  terrain_bounds(terrain).y1};
}

static grid_edges without_full(grid_edges edges, grid_edge instead) {
    return (grid_edges){edges.left == GRID_FULL ? instead : edges.left,
                        edges.right == GRID_FULL ? instead : edges.right,
                        edges.bottom == GRID_FULL ? instead : edges.bottom,
                        edges.top == GRID_FULL ? instead : edges.top};
}

void terrain_set_edges(scree_terrain *terrain, grid_edges edges) {
    terrain->density->edges = edges;
    /* The back wall runs on behind a solid side, so that no sky shows between the two. */
    terrain->wall->edges = without_full(edges, GRID_REPEAT);
    terrain->scorch->edges = without_full(edges, GRID_EMPTY);
}

scree_status terrain_snapshot(const scree_terrain *source, scree_terrain **made) {
    scree_terrain parts = {.channels = source->channels,
                           .texel_size = source->texel_size,
                           .units = source->units,
                           .implied_wall = source->implied_wall,
                           .clock = source->clock,
                           .flowed = source->flowed,
                           .layout_stamp = source->layout_stamp,
                           .artwork_stamp = source->artwork_stamp};
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        parts.grids[i] = grid_snapshot(source->grids[i]);
    }
    TRY(adopt(parts, made));
    scree_status status = layout_snapshot(&source->layout, &(*made)->layout);
    status = status.code ? status : artwork_snapshot(&source->artwork, &(*made)->artwork);
    if (!status.code && source->water) {
        (*made)->water = grid_snapshot(source->water);
        status = (*made)->water ? status : status_no_memory();
    }
    if (status.code) {
        terrain_destroy(*made);
        *made = NULL;
    }
    return status;
}

void terrain_destroy(scree_terrain *terrain) {
    if (terrain) {
        for (int i = 0; i < CHANNEL_COUNT; i++) {
            grid_destroy(terrain->grids[i]);
        }
        if (terrain->kept) {
            terrain->release_kept(terrain->kept);
        }
        layout_release(&terrain->layout);
        artwork_release(&terrain->artwork);
        grid_destroy(terrain->water);
        free(terrain);
    }
}

/* A grid that is no channel is a layer's mask, a plane of the artwork or the water, and those are
 * always undone. */
static bool is_undone(const scree_terrain *terrain, const grid *target) {
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (terrain->grids[i] == target) {
            return terrain->channels[i].undone;
        }
    }
    return true;
}

scree_status terrain_write(scree_terrain *terrain, grid *target, rect area, const uint8_t *texels,
                           ptrdiff_t stride) {
    if (terrain->rehearsed) {
        const rect inside = rect_intersect(area, grid_bounds(target));
        const int detail = target->width / terrain->density->width;
        if (!rect_empty(inside)) {
            *terrain->rehearsed = rect_union(*terrain->rehearsed, rect_blocks(inside, detail));
        }
        return status_ok();
    }
    grid_edit edit = {.stamp = terrain->clock + 1,
                      .before_change = is_undone(terrain, target) ? terrain->before_change : NULL,
                      .context = terrain->listener};
    const scree_status status = grid_write(target, area, texels, stride, &edit);
    terrain->clock += edit.changed;
    terrain->flowed += edit.changed && terrain->is_flowing;
    return status;
}

scree_status terrain_create_mask(const scree_terrain *terrain, int detail, grid **made) {
    if (detail != 1 && detail != 2 && detail != LAYER_FINEST_DETAIL) {
        return status_fail(SCREE_BAD_ARGUMENT, "a mask's detail must be 1, 2 or 4, not %d", detail);
    }
    const rect size = rect_scale(grid_bounds(terrain->density), detail);
    TRY(status_about("the mask", terrain_check_size(size.x1, size.y1)));
    *made = grid_create(size.x1, size.y1, 0);
    return *made ? status_ok() : status_no_memory();
}

static uint64_t masks_hash(const layout *layout, uint64_t hash) {
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        for (int i = 0; i < layout->stacks[kind].count; i++) {
            hash = hash_mix(hash, grid_hash(layout->stacks[kind].items[i].mask));
        }
    }
    return hash;
}

/* A mask that was copied from another terrain has that terrain's stamps, and no stamp may be later
 * than the clock. */
static void catch_up_with_masks(scree_terrain *terrain) {
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        for (int i = 0; i < terrain->layout.stacks[kind].count; i++) {
            const uint64_t revision = terrain->layout.stacks[kind].items[i].mask->revision;
            terrain->clock = revision > terrain->clock ? revision : terrain->clock;
        }
    }
}

scree_status terrain_set_layout(scree_terrain *terrain, layout *changed) {
    const bool same = layout_hash(changed) == layout_hash(&terrain->layout) &&
                      layout_masks_match(changed, &terrain->layout);
    if (same ||
        (terrain->before_layout_change && !terrain->before_layout_change(terrain->listener))) {
        layout_release(changed);
        return same ? status_ok() : status_no_memory();
    }
    layout_release(&terrain->layout);
    terrain->layout = *changed;
    catch_up_with_masks(terrain);
    terrain->layout_stamp = ++terrain->clock;
    *changed = (layout){0};
    return status_ok();
}

void terrain_set_artwork(scree_terrain *terrain, artwork *changed) {
    artwork_release(&terrain->artwork);
    terrain->artwork = *changed;
    terrain->artwork_stamp = ++terrain->clock;
    *changed = (artwork){0};
}

scree_status terrain_make_water(scree_terrain *terrain) {
    if (!terrain->water) {
        const int shelves = terrain->density->columns + TERRAIN_WATER_DROP_SHELVES;
        terrain->water = grid_create(shelves * GRID_CHUNK, TERRAIN_WATER_ROWS, 0);
    }
    return terrain->water ? status_ok() : status_no_memory();
}

int terrain_limit_detail(const scree_terrain *terrain, int detail) {
    const int64_t width = terrain->density->width, height = terrain->density->height;
    while (terrain_check_size(width * detail, height * detail).code) {
        detail--;
    }
    return detail;
}

int terrain_detail_for_paint(const scree_terrain *terrain, double pixel_size) {
    enum { FINEST = 32 };
    const double slack = 0.01; /* Rounding must not make the artwork finer than the paint. */
    const double wanted = clamp(ceil(terrain->texel_size / pixel_size - slack), 1, FINEST);
    return artwork_is_present(&terrain->artwork) ? terrain->artwork.detail
                                                 : terrain_limit_detail(terrain, (int)wanted);
}

colour terrain_artwork_at(const scree_terrain *terrain, vec point) {
    const artwork *art = &terrain->artwork;
    uint8_t rgba[ARTWORK_PLANES] = {0};
    if (artwork_is_present(art)) {
        artwork_read(art, 0,
                     box_cells(box_around(point, point, 0), terrain->texel_size / art->detail),
                     rgba, 0);
    }
    return colour_hex((uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]),
                      (float)rgba[ARTWORK_SHOWS] / 255);
}

scree_status terrain_restore_grid(scree_terrain *terrain, grid *target, const grid *source) {
    assert(target->width == source->width && target->height == source->height);
    for (int i = 0; i < source->columns * source->rows; i++) {
        if (target->slots[i].chunk != source->slots[i].chunk ||
            target->slots[i].value != source->slots[i].value) {
            const rect area = rect_of_block(i % source->columns, i / source->columns, GRID_CHUNK);
            uint8_t texels[GRID_CHUNK * GRID_CHUNK];
            grid_read(source, area, texels, GRID_CHUNK);
            TRY(terrain_write(terrain, target, area, texels, GRID_CHUNK));
        }
    }
    return status_ok();
}

static scree_status restore_artwork(scree_terrain *terrain, const artwork *source) {
    if (terrain->artwork.detail != source->detail) {
        artwork blank = {0};
        if (artwork_is_present(source)) {
            TRY(artwork_create(terrain->density->width, terrain->density->height, source->detail,
                               &blank));
        }
        terrain_set_artwork(terrain, &blank);
    }
    for (int i = 0; artwork_is_present(source) && i < ARTWORK_PLANES; i++) {
        TRY(terrain_restore_grid(terrain, terrain->artwork.planes[i], source->planes[i]));
    }
    return status_ok();
}

static scree_status restore_water(scree_terrain *terrain, const grid *source) {
    if (source) {
        TRY(terrain_make_water(terrain));
        return terrain_restore_grid(terrain, terrain->water, source);
    }
    if (!terrain_has_water(terrain)) {
        return status_ok();
    }
    grid *dry = grid_create(terrain->water->width, terrain->water->height, 0);
    const scree_status status =
        dry ? terrain_restore_grid(terrain, terrain->water, dry) : status_no_memory();
    grid_destroy(dry);
    return status;
}

scree_status terrain_restore(scree_terrain *terrain, const scree_terrain *snapshot) {
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        TRY(terrain_restore_grid(terrain, terrain->grids[i], snapshot->grids[i]));
    }
    TRY(restore_artwork(terrain, &snapshot->artwork));
    TRY(restore_water(terrain, snapshot->water));
    layout restored;
    const scree_status status = layout_snapshot(&snapshot->layout, &restored);
    if (status.code) {
        layout_release(&restored);
        return status;
    }
    return terrain_set_layout(terrain, &restored);
}

bool terrain_texels_match(const scree_terrain *a, const scree_terrain *b) {
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (a->channels[i].saved && !grid_matches(a->grids[i], b->grids[i])) {
            return false;
        }
    }
    return layout_masks_match(&a->layout, &b->layout) && artwork_matches(&a->artwork, &b->artwork);
}

uint64_t terrain_revision(const scree_terrain *terrain, rect area) {
    uint64_t latest = 0;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        if (terrain->channels[i].drawn && terrain->grids[i]->revision > latest) {
            const uint64_t revision = grid_revision(terrain->grids[i], area);
            latest = revision > latest ? revision : latest;
        }
    }
    return latest;
}

uint64_t terrain_ground_revision(const scree_terrain *terrain) {
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    uint64_t latest = terrain->layout_stamp;
    for (int i = -1; i < materials->count; i++) {
        const grid *each = i < 0 ? terrain->density : materials->items[i].mask;
        latest = each->revision > latest ? each->revision : latest;
    }
    return latest;
}

static uint64_t later_revision(uint64_t revision, const grid *changed) {
    return changed->revision > revision ? changed->revision : revision;
}

uint64_t terrain_look_revision(const scree_terrain *terrain) {
    uint64_t latest = terrain->layout_stamp > terrain->artwork_stamp ? terrain->layout_stamp
                                                                     : terrain->artwork_stamp;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        latest = terrain->channels[i].drawn ? later_revision(latest, terrain->grids[i]) : latest;
    }
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        for (int i = 0; i < terrain->layout.stacks[kind].count; i++) {
            latest = later_revision(latest, terrain->layout.stacks[kind].items[i].mask);
        }
    }
    for (int i = 0; artwork_is_present(&terrain->artwork) && i < ARTWORK_PLANES; i++) {
        latest = later_revision(latest, terrain->artwork.planes[i]);
    }
    return latest;
}

box terrain_bounds(const scree_terrain *terrain) {
    return (box){0, 0, terrain->density->width * terrain->texel_size,
                 terrain->density->height * terrain->texel_size};
}

void terrain_imply_wall(scree_terrain *terrain) {
    terrain->implied_wall = grid_hash(terrain->wall);
}

bool terrain_stores_channel(const scree_terrain *terrain, channel_id id) {
    if (id == CHANNEL_WALL && terrain->implied_wall &&
        terrain->implied_wall == grid_hash(terrain->wall)) {
        return false;
    }
    const channel *row = &terrain->channels[id];
    return row->saved && (row->required || !grid_is_blank(terrain->grids[id]));
}

uint64_t terrain_hash(const scree_terrain *terrain) {
    uint64_t hash = grid_hash(terrain->density);
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        if (id != CHANNEL_DENSITY && terrain_stores_channel(terrain, id)) {
            hash = hash_mix(hash + (uint64_t)id, grid_hash(terrain->grids[id]));
        }
    }
    hash = terrain_has_water(terrain) ? hash_mix(hash, grid_hash(terrain->water)) : hash;
    return masks_hash(&terrain->layout, hash);
}

uint64_t terrain_full_hash(const scree_terrain *terrain) {
    return hash_mix(terrain_hash(terrain), layout_hash(&terrain->layout)) ^
           artwork_hash(&terrain->artwork);
}

double terrain_ground_share(const scree_terrain *terrain) {
    const grid *density = terrain->density;
    int64_t solid = 0;
    for (int i = 0; i < density->columns * density->rows; i++) {
        const grid_slot *slot = &density->slots[i];
        const rect area =
            rect_intersect(rect_of_block(i % density->columns, i / density->columns, GRID_CHUNK),
                           grid_bounds(density));
        if (!slot->chunk) {
            solid += slot->value >= TERRAIN_SOLID ? rect_width(area) * rect_height(area) : 0;
            continue;
        }
        for (int y = 0; y < rect_height(area); y++) {
            for (int x = 0; x < rect_width(area); x++) {
                solid += slot->chunk->texels[y * GRID_CHUNK + x] >= TERRAIN_SOLID;
            }
        }
    }
    return (double)solid / ((double)density->width * density->height);
}
