#include "render/sprites/atlas.h"

#include <stdlib.h>

enum {
    WIDTH = 2016, /* The sheet is no wider than it needs to be, and this keeps it under 2048. */
    /* Pictures are placed and spaced in whole texels of the last mipmap, so that none bleeds
     * into another. */
    GRAIN = 1 << BATCH_LAST_MIPMAP,
};

typedef struct shelves {
    int x, y, height;
} shelves;

static rect next_place(shelves *packer, const picture *placed) {
    const rect grains = rect_blocks((rect){0, 0, placed->width, placed->height}, GRAIN);
    const rect size = rect_scale(grains, GRAIN);
    if (packer->x + size.x1 + 2 * GRAIN > WIDTH) {
        *packer = (shelves){0, packer->height, packer->height};
    }
    const int x = packer->x + GRAIN;
    const int y = packer->y + GRAIN;
    packer->x = x + size.x1;
    packer->height = max_int(packer->height, y + size.y1);
    return (rect){x, y, x + placed->width, y + placed->height};
}

static void copy_premultiplied(const picture *from, const picture *sheet, rect place) {
    for (int y = 0; y < from->height; y++) {
        const uint8_t *in = picture_at(from, 0, y);
        uint8_t *out = picture_at(sheet, place.x0, place.y0 + y);
        for (int x = 0; x < from->width; x++, in += 4, out += 4) {
            const unsigned alpha = in[3];
            if (alpha == 0) {
                continue; /* The sheet starts clear. */
            }
            for (int i = 0; i < 3; i++) {
                out[i] = (uint8_t)((in[i] * alpha + 127) / 255);
            }
            out[3] = (uint8_t)alpha;
        }
    }
}

/* Shelves waste least if they are filled from the tallest picture down. Returns the one to place
 * after `last`, which is -1 at first. */
static int next_tallest(const picture *pictures, int count, int last) {
    int found = -1;
    for (int i = 0; i < count; i++) {
        const int height = pictures[i].height;
        const bool is_later = last < 0 || height < pictures[last].height ||
                              (height == pictures[last].height && i > last);
        found = is_later && (found < 0 || height > pictures[found].height) ? i : found;
    }
    return found;
}

scree_status atlas_pack(const picture *pictures, int count, region *regions, picture *sheet) {
    shelves packer = {0};
    int right = 0;
    for (int i = -1; (i = next_tallest(pictures, count, i)) >= 0;) {
        if (next_place(&packer, &pictures[i]).x1 > WIDTH) {
            return status_fail(SCREE_TOO_LARGE, "a sprite %d pixels wide is too large",
                               pictures[i].width);
        }
        right = max_int(right, packer.x);
    }
    *sheet = (picture){batch_plain_side(right + GRAIN, GRAIN),
                       batch_plain_side(packer.height + GRAIN, GRAIN), NULL};
    sheet->rgba = calloc(gl_texture_bytes(sheet->width, sheet->height, false), 1);
    if (!sheet->rgba) {
        return status_no_memory();
    }
    packer = (shelves){0};
    for (int i = -1; (i = next_tallest(pictures, count, i)) >= 0;) {
        const rect place = next_place(&packer, &pictures[i]);
        copy_premultiplied(&pictures[i], sheet, place);
        regions[i] = region_of(0, place, sheet->width, sheet->height);
    }
    return status_ok();
}

void atlas_upload(picture *sheet, int count, region *regions) {
    const GLuint texture = gl_create_texture(&(gl_texture_def){
        sheet->width, sheet->height, sheet->rgba, .smooth = true, .mipmaps = true});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, BATCH_LAST_MIPMAP);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    free(sheet->rgba);
    sheet->rgba = NULL;
    for (int i = 0; i < count; i++) {
        regions[i].texture = texture;
    }
}

scree_status atlas_create(const picture *pictures, int count, region *regions) {
    picture sheet;
    TRY(atlas_pack(pictures, count, regions, &sheet));
    atlas_upload(&sheet, count, regions);
    return status_ok();
}
