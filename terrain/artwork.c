#include "terrain/artwork.h"

#include "base/random.h"

/* Pixels pass between the planes and RGBA in squares of this side. */
enum { BLOCK = 2 * GRID_CHUNK };

static scree_status check_complete(artwork *made) {
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        if (!made->planes[i]) {
            artwork_release(made);
            return status_no_memory();
        }
    }
    return status_ok();
}

scree_status artwork_create(int width, int height, int detail, artwork *made) {
    made->detail = detail;
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        made->planes[i] = grid_create(width * detail, height * detail, 0);
    }
    return check_complete(made);
}

scree_status artwork_snapshot(const artwork *source, artwork *made) {
    *made = (artwork){.detail = source->detail};
    if (!artwork_is_present(source)) {
        return status_ok();
    }
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        made->planes[i] = grid_snapshot(source->planes[i]);
    }
    return check_complete(made);
}

void artwork_release(artwork *art) {
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        grid_destroy(art->planes[i]);
    }
    *art = (artwork){0};
}

static rect block_at(rect area, int x, int y) {
    return rect_intersect(area, (rect){x, y, x + BLOCK, y + BLOCK});
}

static ptrdiff_t offset_of(rect area, int x, int y, ptrdiff_t stride) {
    return (y - area.y0) * stride + (ptrdiff_t)(x - area.x0) * ARTWORK_PLANES;
}

void artwork_read(const artwork *art, int level, rect area, uint8_t *rgba, ptrdiff_t stride) {
    uint8_t planes[ARTWORK_PLANES][BLOCK][BLOCK];
    for (int y0 = area.y0; y0 < area.y1; y0 += BLOCK) {
        for (int x0 = area.x0; x0 < area.x1; x0 += BLOCK) {
            const rect block = block_at(area, x0, y0);
            for (int i = 0; i < ARTWORK_PLANES; i++) {
                grid_read_coarse(art->planes[i], level, block, (uint8_t *)planes[i], BLOCK);
            }
            for (int y = 0; y < rect_height(block); y++) {
                uint8_t *out = rgba + offset_of(area, x0, y0 + y, stride);
                for (int x = 0; x < rect_width(block); x++) {
                    for (int i = 0; i < ARTWORK_PLANES; i++) {
                        *out++ = planes[i][y][x];
                    }
                }
            }
        }
    }
}

scree_status artwork_write(artwork *art, rect area, const uint8_t *rgba, ptrdiff_t stride) {
    uint8_t planes[ARTWORK_PLANES][BLOCK][BLOCK];
    for (int y0 = area.y0; y0 < area.y1; y0 += BLOCK) {
        for (int x0 = area.x0; x0 < area.x1; x0 += BLOCK) {
            const rect block = block_at(area, x0, y0);
            for (int y = 0; y < rect_height(block); y++) {
                const uint8_t *in = rgba + offset_of(area, x0, y0 + y, stride);
                for (int x = 0; x < rect_width(block); x++) {
                    for (int i = 0; i < ARTWORK_PLANES; i++) {
                        planes[i][y][x] = *in++;
                    }
                }
            }
            for (int i = 0; i < ARTWORK_PLANES; i++) {
                TRY(grid_write(art->planes[i], block, (uint8_t *)planes[i], BLOCK,
                               &(grid_edit){0}));
            }
        }
    }
    return status_ok();
}

uint64_t artwork_revision(const artwork *art, rect area) {
    uint64_t latest = 0;
    for (int i = 0; i < ARTWORK_PLANES; i++) {
        if (art->planes[i]->revision > latest) {
            const uint64_t revision = grid_revision(art->planes[i], area);
            latest = revision > latest ? revision : latest;
        }
    }
    return latest;
}

uint64_t artwork_hash(const artwork *art) {
    uint64_t hash = 0;
    for (int i = 0; artwork_is_present(art) && i < ARTWORK_PLANES; i++) {
        hash = hash_mix(hash, grid_hash(art->planes[i]));
    }
    return hash;
}

bool artwork_matches(const artwork *a, const artwork *b) {
    bool same = a->detail == b->detail;
    for (int i = 0; same && artwork_is_present(a) && i < ARTWORK_PLANES; i++) {
        same = grid_matches(a->planes[i], b->planes[i]);
    }
    return same;
}
