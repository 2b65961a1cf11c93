#include "terrain/grid.h"

#include "base/random.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int slot_count(const grid *grid) {
    return grid->columns * grid->rows;
}

static const grid_slot *slot_at(const grid *grid, int column, int row) {
    return &grid->slots[row * grid->columns + column];
}

/* The texels of a chunk that lie inside the grid. Chunks along the top and right edges may be cut
 * short. */
static rect chunk_area(const grid *grid, int column, int row) {
    return rect_intersect(rect_of_block(column, row, GRID_CHUNK), grid_bounds(grid));
}

rect grid_slot_area(const grid *grid, int slot_index) {
    return chunk_area(grid, slot_index % grid->columns, slot_index / grid->columns);
}

static rect chunks_touched(const grid *grid, rect area) {
    return rect_blocks(rect_clamp(area, grid_bounds(grid)), GRID_CHUNK);
}

static int texel_index(int x, int y) {
    return y % GRID_CHUNK * GRID_CHUNK + x % GRID_CHUNK;
}

/* Cuts off the parts of `area` that lie beyond a side of this kind or a later one. */
static rect cut_at_edges(const grid *grid, rect area, grid_edge kind) {
    const grid_edges *edges = &grid->edges;
    return (rect){edges->left >= kind ? max_int(area.x0, 0) : area.x0,
                  edges->bottom >= kind ? max_int(area.y0, 0) : area.y0,
                  edges->right >= kind ? min_int(area.x1, grid->width) : area.x1,
                  edges->top >= kind ? min_int(area.y1, grid->height) : area.y1};
}

int grid_value_beyond(const grid *grid, int x, int y) {
    const rect texel = rect_of_block(x, y, 1);
    if (!rect_empty(cut_at_edges(grid, texel, GRID_EMPTY))) {
        return -1;
    }
    return rect_empty(cut_at_edges(grid, texel, GRID_FULL)) ? 255 : 0;
}

grid *grid_create(int width, int height, uint8_t value) {
    assert(width > 0);
    assert(height > 0);
    grid *made = malloc(sizeof *made);
    if (!made) {
        return NULL;
    }
    const rect chunks = rect_blocks((rect){0, 0, width, height}, GRID_CHUNK);
    *made = (grid){
        .width = width, .height = height, .columns = chunks.x1, .rows = chunks.y1, .references = 1};
    made->slots = calloc((size_t)slot_count(made), sizeof *made->slots);
    if (!made->slots || !pyramid_init(&made->pyramid, made->slots, made->columns, made->rows)) {
        free(made->slots);
        free(made);
        return NULL;
    }
    if (value) {
        for (int i = 0; i < slot_count(made); i++) {
            const rect area = grid_slot_area(made, i);
            made->slots[i] = (grid_slot){.sum = value * (uint32_t)rect_area(area), .value = value};
        }
        pyramid_update(&made->pyramid, chunks);
    }
    return made;
}

grid *grid_snapshot(const grid *source) {
    grid *copy = grid_create(source->width, source->height, 0);
    if (!copy) {
        return NULL;
    }
    copy->revision = source->revision;
    copy->edges = source->edges;
    for (int i = 0; i < slot_count(copy); i++) {
        copy->slots[i] = grid_slot_retain(source->slots[i]);
    }
    pyramid_copy(&copy->pyramid, &source->pyramid);
    return copy;
}

void grid_destroy(grid *grid) {
    assert(!grid || grid->references > 0);
    if (!grid || --grid->references > 0) {
        return;
    }
    for (int i = 0; i < slot_count(grid); i++) {
        grid_slot_release(grid->slots[i]);
    }
    pyramid_release(&grid->pyramid);
    free(grid->slots);
    free(grid);
}

grid_slot grid_slot_retain(grid_slot slot) {
    assert(!slot.chunk || slot.chunk->references > 0);
    if (slot.chunk) {
        slot.chunk->references++;
    }
    return slot;
}

void grid_slot_release(grid_slot slot) {
    assert(!slot.chunk || slot.chunk->references > 0);
    if (slot.chunk && --slot.chunk->references == 0) {
        free(slot.chunk);
    }
}

void grid_swap_slot(grid *grid, int slot_index, grid_slot *other, uint64_t stamp) {
    assert(slot_index >= 0 && slot_index < slot_count(grid));
    grid_slot *slot = &grid->slots[slot_index];
    const grid_slot present = *slot;
    *slot = *other;
    slot->stamp = grid->revision = stamp;
    *other = present;
    pyramid_update(&grid->pyramid,
                   rect_of_block(slot_index % grid->columns, slot_index / grid->columns, 1));
}

void grid_slot_read(grid_slot slot, rect area, uint8_t *texels) {
    for (int y = area.y0; y < area.y1; y++, texels += GRID_CHUNK) {
        if (slot.chunk) {
            memcpy(texels, slot.chunk->texels + texel_index(area.x0, y), (size_t)rect_width(area));
        } else {
            memset(texels, slot.value, (size_t)rect_width(area));
        }
    }
}

bool grid_slots_match(grid_slot a, grid_slot b, rect area) {
    if (rect_empty(area) || (a.chunk == b.chunk && a.value == b.value)) {
        return true;
    }
    uint8_t texels[2][GRID_CHUNK * GRID_CHUNK] = {0};
    grid_slot_read(a, area, texels[0]);
    grid_slot_read(b, area, texels[1]);
    return memcmp(texels[0], texels[1], sizeof texels[0]) == 0;
}

static void read_row(const grid *grid, int x0, int x1, int y, uint8_t *texels) {
    const bool is_beyond = (y < 0 || y >= grid->height) && grid_value_beyond(grid, 0, y) >= 0;
    const int row = clamp_int(y, 0, grid->height - 1);
    for (int x = x0, end; x < x1; x = end) {
        uint8_t *out = texels + (x - x0);
        if (x < 0 || x >= grid->width || is_beyond) {
            end = min_int(x1, x < 0 ? 0 : x < grid->width ? grid->width : x1);
            memset(out, grid_get(grid, x, y), (size_t)(end - x));
            continue;
        }
        end = min_int(min_int(x1, grid->width), (x / GRID_CHUNK + 1) * GRID_CHUNK);
        const grid_slot *slot = slot_at(grid, x / GRID_CHUNK, row / GRID_CHUNK);
        if (slot->chunk) {
            memcpy(out, slot->chunk->texels + texel_index(x, row), (size_t)(end - x));
        } else {
            memset(out, slot->value, (size_t)(end - x));
        }
    }
}

void grid_read(const grid *grid, rect area, uint8_t *texels, ptrdiff_t stride) {
    for (int y = area.y0; y < area.y1; y++) {
        read_row(grid, area.x0, area.x1, y, texels + (y - area.y0) * stride);
    }
}

/* Adds up `part`, which lies within one chunk. */
static uint32_t sum_within(const grid_slot *slot, rect part) {
    if (!slot->chunk) {
        return slot->value * (uint32_t)rect_area(part);
    }
    uint32_t sum = 0;
    for (int y = part.y0; y < part.y1; y++) {
        const uint8_t *texels = slot->chunk->texels + texel_index(part.x0, y);
        for (int i = 0; i < rect_width(part); i++) {
            sum += texels[i];
        }
    }
    return sum;
}

static uint8_t rounded_mean(uint64_t sum, rect area) {
    assert(!rect_empty(area));
    const uint64_t count = (uint64_t)rect_width(area) * (uint64_t)rect_height(area);
    return (uint8_t)((sum + count / 2) / count);
}

/* Returns the mean of the texels of a coarse one that lie in the grid, or of the nearest strip. */
static uint8_t mean_inside(const grid *grid, int level, int x, int y) {
    const rect bounds = grid_bounds(grid);
    const rect coarse = rect_blocks(bounds, 1 << level);
    const rect area = rect_clamp(rect_of_block(x, y, 1 << level), bounds);
    if (level >= GRID_CHUNK_LEVEL && rect_contains(coarse, x, y)) {
        return rounded_mean(pyramid_sum(&grid->pyramid, level - GRID_CHUNK_LEVEL, x, y), area);
    }
    const rect chunks = rect_blocks(area, GRID_CHUNK);
    uint64_t sum = 0;
    for (int row = chunks.y0; row < chunks.y1; row++) {
        for (int column = chunks.x0; column < chunks.x1; column++) {
            sum += sum_within(slot_at(grid, column, row),
                              rect_intersect(area, rect_of_block(column, row, GRID_CHUNK)));
        }
    }
    return rounded_mean(sum, area);
}

/* Works out a coarse texel that the grid's edge cuts short, or that lies outside the grid. */
static uint8_t mean_at_edge(const grid *grid, int level, int x, int y) {
    const rect coarse = rect_blocks(grid_bounds(grid), 1 << level);
    const int column = clamp_int(x, -1, coarse.x1), row = clamp_int(y, -1, coarse.y1);
    const rect block = rect_of_block(column, row, 1 << level);
    const uint64_t own = rect_area(cut_at_edges(grid, block, GRID_EMPTY));
    const uint64_t full = rect_area(block) - rect_area(cut_at_edges(grid, block, GRID_FULL));
    const uint64_t sum = 255 * full + (own ? own * mean_inside(grid, level, column, row) : 0);
    return (uint8_t)(((sum >> (2 * level - 1)) + 1) / 2);
}

/* Reads a run of coarse texels that lie wholly inside the grid. */
static void read_whole_means(const grid *grid, int level, int x0, int x1, int y, uint8_t *out) {
    if (level >= GRID_CHUNK_LEVEL) {
        for (int x = x0; x < x1; x++) {
            const uint64_t sum = pyramid_sum(&grid->pyramid, level - GRID_CHUNK_LEVEL, x, y);
            out[x - x0] = (uint8_t)(((sum >> (2 * level - 1)) + 1) / 2);
        }
        return;
    }
    enum { BATCH = 128 }; /* This is a whole number of chunks at every level. */
    const int shift = GRID_CHUNK_LEVEL - level;
    const int mask = (1 << shift) - 1;
    for (int x = x0, end; x < x1; x = end) {
        const int start = x & ~mask;
        end = min_int(x1, start + BATCH);
        uint8_t means[BATCH];
        chunks_read_coarse_row(slot_at(grid, x >> shift, y >> shift), (end - start + mask) >> shift,
                               level, y & mask, means);
        memcpy(out + (x - x0), means + (x - start), (size_t)(end - x));
    }
}

static void read_coarse_row(const grid *grid, int level, int x0, int x1, int y, uint8_t *texels) {
    const rect whole = {0, 0, grid->width >> level, grid->height >> level};
    for (int x = x0, end; x < x1; x = end) {
        if (rect_contains(whole, x, y)) {
            end = min_int(x1, whole.x1);
            read_whole_means(grid, level, x, end, y, texels + (x - x0));
        } else {
            /* To the left and right of the grid, every texel of the row is the same. */
            end = x < 0 ? min_int(x1, 0) : x > whole.x1 ? x1 : x + 1;
            memset(texels + (x - x0), mean_at_edge(grid, level, x, y), (size_t)(end - x));
        }
    }
}

void grid_read_coarse(const grid *grid, int level, rect area, uint8_t *texels, ptrdiff_t stride) {
    assert(level >= 0);
    if (level == 0) {
        grid_read(grid, area, texels, stride);
        return;
    }
    const rect coarse = rect_blocks(grid_bounds(grid), 1 << level);
    for (int y = area.y0; y < area.y1; y++) {
        uint8_t *out = texels + (y - area.y0) * stride;
        /* Outside the grid every row repeats the one before, so it is copied and not averaged
         * again. */
        if (y > area.y0 && (y < 0 || y > coarse.y1)) {
            memcpy(out, out - stride, (size_t)rect_width(area));
        } else {
            read_coarse_row(grid, level, area.x0, area.x1, y, out);
        }
    }
}

static bool all_equal(const uint8_t *texels, int width, int height) {
    uint8_t differences = 0;
    for (int y = 0; y < height && !differences; y++) {
        for (int x = 0; x < width; x++) {
            differences |= texels[y * GRID_CHUNK + x] ^ texels[0];
        }
    }
    return !differences;
}

/* Texels that are all equal are always stored as one value, so that equal contents have equal
 * hashes. */
bool grid_slot_store(grid_slot *slot, const uint8_t *texels, rect area) {
    grid_chunk *chunk = NULL;
    if (!all_equal(texels, rect_width(area), rect_height(area))) {
        const bool unshared = slot->chunk && slot->chunk->references == 1;
        chunk = unshared ? slot->chunk : malloc(sizeof *chunk);
        if (!chunk) {
            return false;
        }
        chunk->references = 1;
        memcpy(chunk->texels, texels, sizeof chunk->texels);
    }
    if (slot->chunk != chunk) {
        grid_slot_release(*slot);
    }
    slot->chunk = chunk;
    slot->value = chunk ? 0 : texels[0];
    slot->sum = chunk ? chunk_shrink(chunk) : 0;
    if (!chunk || rect_area(area) < sizeof chunk->texels) {
        slot->sum = sum_within(slot, area);
    }
    return true;
}

/* Writes `part`, which lies within one chunk. */
static bool write_chunk(grid *grid, rect part, const uint8_t *texels, ptrdiff_t stride,
                        grid_edit *edit) {
    const int column = part.x0 / GRID_CHUNK;
    const int row = part.y0 / GRID_CHUNK;
    assert(rect_area(rect_intersect(part, chunk_area(grid, column, row))) == rect_area(part));
    const int index = row * grid->columns + column;
    grid_slot *slot = &grid->slots[index];

    uint8_t merged[GRID_CHUNK * GRID_CHUNK];
    if (slot->chunk) {
        memcpy(merged, slot->chunk->texels, sizeof merged);
    } else {
        memset(merged, slot->value, sizeof merged);
    }
    bool differs = false;
    for (int y = part.y0; y < part.y1; y++, texels += y < part.y1 ? stride : 0) {
        uint8_t *target = merged + texel_index(part.x0, y);
        differs = differs || memcmp(target, texels, (size_t)rect_width(part)) != 0;
        memcpy(target, texels, (size_t)rect_width(part));
    }
    if (!differs) {
        return true;
    }
    if (edit->before_change && !edit->before_change(edit->context, grid, index)) {
        return false;
    }
    slot->stamp = grid->revision = edit->stamp;
    edit->changed = true;
    return grid_slot_store(slot, merged, chunk_area(grid, column, row));
}

scree_status grid_write(grid *grid, rect area, const uint8_t *texels, ptrdiff_t stride,
                        grid_edit *edit) {
    const rect inside = rect_intersect(area, grid_bounds(grid));
    if (rect_empty(inside)) {
        return status_ok();
    }
    const rect chunks = rect_blocks(inside, GRID_CHUNK);
    bool written = true;
    for (int row = chunks.y0; written && row < chunks.y1; row++) {
        for (int column = chunks.x0; written && column < chunks.x1; column++) {
            const rect part = rect_intersect(inside, rect_of_block(column, row, GRID_CHUNK));
            const uint8_t *source = texels + (part.y0 - area.y0) * stride + (part.x0 - area.x0);
            written = write_chunk(grid, part, source, stride, edit);
        }
    }
    /* A write that fails may have changed some of its chunks already. */
    if (edit->changed) {
        pyramid_update(&grid->pyramid, chunks);
    }
    return written ? status_ok() : status_no_memory();
}

static int uniform_inside(const grid *grid, rect area) {
    const rect chunks = chunks_touched(grid, area);
    const grid_slot *first = slot_at(grid, chunks.x0, chunks.y0);
    if (first->chunk || rect_area(chunks) <= 1) {
        return first->chunk ? -1 : first->value;
    }
    const summary all = pyramid_summarise(&grid->pyramid, chunks);
    return all.least == all.greatest ? all.least : -1;
}

int grid_uniform_value(const grid *grid, rect area) {
    if (grid_repeats_all_round(grid) || rect_empty(area)) {
        return uniform_inside(grid, area);
    }
    const rect own = cut_at_edges(grid, area, GRID_EMPTY);
    const size_t not_full = rect_area(cut_at_edges(grid, area, GRID_FULL));
    const bool any_full = not_full < rect_area(area), any_empty = rect_area(own) < not_full;
    const int beyond = any_full ? 255 : 0;
    const int value = rect_empty(own) ? beyond : uniform_inside(grid, own);
    return (any_full && value != 255) || (any_empty && value != 0) ? -1 : value;
}

uint64_t grid_revision(const grid *grid, rect area) {
    return pyramid_summarise(&grid->pyramid, chunks_touched(grid, area)).stamp;
}

uint64_t grid_hash(const grid *grid) {
    uint64_t hash = hash_point(0, grid->width, grid->height);
    for (int i = 0; i < slot_count(grid); i++) {
        const grid_slot *slot = &grid->slots[i];
        const rect area = grid_slot_area(grid, i);
        hash = hash_mix(hash, slot->value);
        for (int y = 0; slot->chunk && y < rect_height(area); y++) {
            hash =
                hash_bytes(hash, slot->chunk->texels + texel_index(0, y), (size_t)rect_width(area));
        }
    }
    return hash;
}

bool grid_matches(const grid *a, const grid *b) {
    bool same = a->width == b->width && a->height == b->height;
    for (int i = 0; same && a != b && i < slot_count(a); i++) {
        same = grid_slots_match(a->slots[i], b->slots[i], grid_slot_area(a, i));
    }
    return same;
}

size_t grid_memory_bytes(const grid *grid) {
    size_t bytes = sizeof *grid + (size_t)grid->pyramid.entry_count * sizeof(summary);
    for (int i = 0; i < slot_count(grid); i++) {
        bytes += sizeof(grid_slot) + (grid->slots[i].chunk ? sizeof(grid_chunk) : 0);
    }
    return bytes;
}
