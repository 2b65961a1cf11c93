/* light_sheet.h: a coarse picture of light that is fixed to the world, and its texture.
 *
 * A cell whose alpha is 0 has no effect on anything, and nor has a blank sheet. Beyond its cells a
 * sheet repeats its edge. */
#ifndef SCREE_LIGHT_SHEET_H
#define SCREE_LIGHT_SHEET_H

#include "base/array.h"
#include "base/geometry.h"
#include "render/gl.h"

/* Zero-initialise. */
typedef struct light_sheet {
    double cell_size;
    rect cells;
    ARRAY(uint8_t) rgba; /* The bottom row comes first, and a spare cell follows the last. */
    bool is_blank;
    GLuint texture;
} light_sheet;

/* Makes the sheet cover at least `cells`, with zeros. Returns false when out of memory. */
bool light_sheet_begin(light_sheet *sheet, double cell_size, rect cells);

/* The first uploads what has been written since the sheet was begun, and the second makes it blank.
 * Both may bind its texture to the active unit. */
void light_sheet_finish(light_sheet *sheet);
void light_sheet_clear(light_sheet *sheet);

void light_sheet_release(light_sheet *sheet);

static inline uint8_t *light_sheet_at(const light_sheet *sheet, int x, int y) {
    return sheet->rgba.items + rect_index(sheet->cells, x, y) * 4;
}

/* Filters the sheet as the shader does. */
colour light_sheet_sample(const light_sheet *sheet, vec point);

/* Filters only the red channel, at the centres of `count` cells of another size in a row. The first
 * is at `start`. */
void light_sheet_sample_row(const light_sheet *sheet, vec start, double step, int count,
                            float *out);

/* Gives the part of the world in which the red channel is not zero, and says whether there is
 * any. */
bool light_sheet_find_red(const light_sheet *sheet, box *found);

/* Mixes into `hash` all the cells that have an effect on `area`. */
uint64_t light_sheet_hash(const light_sheet *sheet, box area, uint64_t hash);

#endif
