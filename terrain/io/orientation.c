#include "terrain/io/orientation.h"

#include "base/array.h"
#include "base/geometry.h"
#include "base/os/huge_pages.h"
#include "base/os/worker.h"

#include <errno.h>
#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_EXIF_BYTES = 1 << 16, /* A JPEG can hold no more, and libexif reads no more. */
    BAND = 32                  /* Turning this many columns at a time keeps them in the cache. */
};

/* Whether the upright image's rows are the stored columns, and whether its rows and its columns run
 * backwards through what is stored. */
static const struct {
    bool swapped, backwards_across, backwards_down;
} turns[] = {[1] = {false, false, false}, [2] = {false, true, false}, [3] = {false, true, true},
             [4] = {false, false, true},  [5] = {true, false, false}, [6] = {true, true, false},
             [7] = {true, true, true},    [8] = {true, false, true}};

static int orientation_in(ExifData *tags) {
    const ExifEntry *entry = exif_content_get_entry(tags->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (!entry || entry->format != EXIF_FORMAT_SHORT || !entry->data || entry->size < 2) {
        return ORIENTATION_UPRIGHT;
    }
    const int value = exif_get_short(entry->data, exif_data_get_byte_order(tags));
    return value >= 1 && value < COUNT_OF(turns) ? value : ORIENTATION_UPRIGHT;
}

scree_status orientation_read(const uint8_t *exif, size_t size, int *orientation) {
    /* libexif needs the heading that the block has in a JPEG. Other formats mostly leave it out. */
    static const uint8_t heading[] = {'E', 'x', 'i', 'f', 0, 0};
    const bool headed = size >= sizeof heading && memcmp(exif, heading, sizeof heading) == 0;
    const size_t start = headed ? 0 : sizeof heading;
    size = size < MOST_EXIF_BYTES ? size : MOST_EXIF_BYTES;
    errno = 0;
    uint8_t *block = malloc(start + size);
    ExifData *tags = block ? exif_data_new() : NULL;
    if (tags) {
        memcpy(block, heading, sizeof heading);
        memcpy(block + start, exif, size);
        exif_data_unset_option(tags, EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
        exif_data_load_data(tags, block, (unsigned)(start + size));
        *orientation = orientation_in(tags);
    }
    /* libexif leaves out a tag that it has no memory for, and reports nothing. */
    const bool complete = tags && errno != ENOMEM;
    exif_data_unref(tags);
    free(block);
    return complete ? status_ok() : status_no_memory();
}

bool orientation_swaps_sides(int orientation) {
    return turns[orientation].swapped;
}

void *orientation_apply(int orientation, const void *pixels, int width, int height,
                        int pixel_bytes) {
    const bool swapped = turns[orientation].swapped;
    const int columns = swapped ? height : width;
    const int rows = swapped ? width : height;
    const ptrdiff_t pixel = pixel_bytes;
    ptrdiff_t across = swapped ? pixel * width : pixel;
    ptrdiff_t down = swapped ? pixel : pixel * width;
    const uint8_t *corner = pixels;
    if (turns[orientation].backwards_across) {
        corner += across * (columns - 1);
        across = -across;
    }
    if (turns[orientation].backwards_down) {
        corner += down * (rows - 1);
        down = -down;
    }
    uint8_t *upright = huge_pages_allocate((size_t)(pixel * width * height));
    for (int left = 0; upright && left < columns; left += BAND) {
        worker_give_way();
        for (ptrdiff_t y = 0; y < rows; y++) {
            for (int x = left; x < min_int(left + BAND, columns); x++) {
                memcpy(upright + (y * columns + x) * pixel, corner + y * down + x * across,
                       (size_t)pixel);
            }
        }
    }
    return upright;
}
