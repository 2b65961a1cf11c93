#include "render/light/light_sheet.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

/* No side is a power of two, for which a software renderer would compile its shaders again. */
static int plain_side(int side) {
    side = max_int(side, 3);
    return side + ((side & (side - 1)) == 0);
}

bool light_sheet_begin(light_sheet *sheet, double cell_size, rect cells) {
    cells.x1 = cells.x0 + plain_side(rect_width(cells));
    cells.y1 = cells.y0 + plain_side(rect_height(cells));
    const int bytes = 4 * ((int)rect_area(cells) + 1);
    if (!ARRAY_RESERVE(sheet->rgba, bytes)) {
        return false;
    }
    memset(sheet->rgba.items, 0, (size_t)bytes);
    sheet->cell_size = cell_size;
    sheet->cells = cells;
    return true;
}

static void upload(light_sheet *sheet, int width, int height, const uint8_t *rgba) {
    if (!sheet->texture) {
        sheet->texture = gl_create_texture(&(gl_texture_def){1, 1, .smooth = true});
    }
    glBindTexture(GL_TEXTURE_2D, sheet->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
}

void light_sheet_clear(light_sheet *sheet) {
    if (!sheet->is_blank) {
        upload(sheet, 3, 3, (const uint8_t[3 * 3 * 4]){0});
        sheet->is_blank = true;
    }
}

void light_sheet_finish(light_sheet *sheet) {
    uint8_t any = 0;
    for (size_t i = 0; i < rect_area(sheet->cells); i++) {
        any |= sheet->rgba.items[4 * i + 3];
    }
    if (any) {
        upload(sheet, rect_width(sheet->cells), rect_height(sheet->cells), sheet->rgba.items);
        sheet->is_blank = false;
    } else {
        light_sheet_clear(sheet);
    }
}

void light_sheet_release(light_sheet *sheet) {
    glDeleteTextures(1, &sheet->texture);
    free(sheet->rgba.items);
}

colour light_sheet_sample(const light_sheet *sheet, vec point) {
    float sums[4] = {0};
    if (!sheet->is_blank) {
        const rect *cells = &sheet->cells;
        const double x = clamp(point.x / sheet->cell_size - 0.5, cells->x0, cells->x1 - 1.001);
        const double y = clamp(point.y / sheet->cell_size - 0.5, cells->y0, cells->y1 - 1.001);
        const int column = floor_int(x), row = floor_int(y);
        const float across = (float)(x - column), up = (float)(y - row);
        const uint8_t *below = light_sheet_at(sheet, column, row),
                      *above = light_sheet_at(sheet, column, row + 1);
        for (int i = 0; i < 4; i++) {
            const float low = (float)below[i] + across * (float)(below[i + 4] - below[i]);
            const float high = (float)above[i] + across * (float)(above[i + 4] - above[i]);
            sums[i] = (low + up * (high - low)) / 255;
        }
    }
    return (colour){sums[0], sums[1], sums[2], sums[3]};
}

void light_sheet_sample_row(const light_sheet *sheet, vec start, double step, int count,
                            float *out) {
    if (sheet->is_blank) {
        memset(out, 0, (size_t)count * sizeof *out);
        return;
    }
    const rect *cells = &sheet->cells;
    const double y = clamp(start.y / sheet->cell_size - 0.5, cells->y0, cells->y1 - 1.001);
    const float up = (float)(y - floor_int(y));
    const uint8_t *below = light_sheet_at(sheet, cells->x0, floor_int(y));
    const uint8_t *above = light_sheet_at(sheet, cells->x0, floor_int(y) + 1);
    const double first = start.x / sheet->cell_size - 0.5 - cells->x0,
                 cells_per_step = step / sheet->cell_size;
    for (int i = 0; i < count; i++) {
        const double x = clamp(first + i * cells_per_step, 0, rect_width(*cells) - 1.001);
        const int at = 4 * (int)x;
        const float left = (float)below[at] + up * (float)(above[at] - below[at]);
        const float right = (float)below[at + 4] + up * (float)(above[at + 4] - below[at + 4]);
        out[i] = (left + (float)(x - (int)x) * (right - left)) * (1.0F / 255);
    }
}

bool light_sheet_find_red(const light_sheet *sheet, box *found) {
    rect red = {0};
    for (int y = sheet->cells.y0; !sheet->is_blank && y < sheet->cells.y1; y++) {
        int first = sheet->cells.x0, end = sheet->cells.x1;
        while (first < end && !*light_sheet_at(sheet, first, y)) {
            first++;
        }
        while (first < end && !*light_sheet_at(sheet, end - 1, y)) {
            end--;
        }
        red = rect_union(red, (rect){first, y, end, y + 1});
    }
    const double size = sheet->cell_size;
    *found = box_grow((box){red.x0 * size, red.y0 * size, red.x1 * size, red.y1 * size}, size / 2);
    return !rect_empty(red);
}

uint64_t light_sheet_hash(const light_sheet *sheet, box area, uint64_t hash) {
    if (sheet->is_blank) {
        return hash;
    }
    const rect cells = rect_intersect(
        box_cells(box_grow(area, sheet->cell_size / 2), sheet->cell_size), sheet->cells);
    for (int y = cells.y0; y < cells.y1; y++) {
        for (int x = cells.x0; x < cells.x1; x++) {
            uint32_t cell;
            memcpy(&cell, light_sheet_at(sheet, x, y), sizeof cell);
            if (cell) {
                hash = hash_mix(hash + (uint16_t)x + ((uint64_t)(uint16_t)y << 16), cell);
            }
        }
    }
    return hash;
}
