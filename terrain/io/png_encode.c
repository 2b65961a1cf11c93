#include "terrain/io/png_encode.h"

#include "base/os/worker.h"
#include "terrain/io/image_check.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct job {
    const grid *grid; /* Exactly one of these three is set. */
    const artwork *artwork;
    const picture *picture;
    int width, height, colour_type;
    const char *mark;
    uint8_t *row;
    blob made;
    size_t capacity;
} job;

static void append(png_structp png, png_bytep bytes, size_t count) {
    job *work = png_get_io_ptr(png);
    if (work->made.size + count > work->capacity) {
        work->capacity = (work->made.size + count) * 2;
        uint8_t *grown = realloc(work->made.data, work->capacity);
        if (!grown) {
            png_longjmp(png, 1);
        }
        work->made.data = grown;
    }
    memcpy(work->made.data + work->made.size, bytes, count);
    work->made.size += count;
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void fail_quietly(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void write_header(png_structp png, png_infop info, const job *work) {
    png_set_IHDR(png, info, (png_uint_32)work->width, (png_uint_32)work->height, 8,
                 work->colour_type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* Grids are mostly long runs, which the fastest setting packs well enough. */
    png_set_compression_level(png, work->grid ? 1 : 3);
    png_set_filter(png, 0, work->grid ? PNG_FILTER_NONE : PNG_FILTER_SUB);
    if (work->mark) {
        png_text text = {.compression = PNG_TEXT_COMPRESSION_NONE,
                         .key = (png_charp)IMAGE_MARK_KEYWORD,
                         .text = (png_charp)work->mark};
        png_set_text(png, info, &text, 1);
        /* Without memory for the text, libpng may only warn and go on. */
        if (png_get_text(png, info, NULL, NULL) != 1) {
            png_longjmp(png, 1);
        }
    }
    png_write_info(png, info);
    if (work->colour_type == PNG_COLOR_TYPE_RGB) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
}

static bool write_all(png_structp png, png_infop info, job *work) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_write_fn(png, work, append, flush_nothing);
    write_header(png, info, work);
    for (int y = 0; y < work->height; y++) {
        worker_give_way();
        const rect row = {0, work->height - 1 - y, work->width, work->height - y};
        if (work->grid) {
            grid_read(work->grid, row, work->row, 0);
        } else if (work->artwork) {
            artwork_read(work->artwork, 0, row, work->row, 0);
        }
        png_write_row(png, work->picture ? picture_at(work->picture, 0, y) : work->row);
    }
    png_write_end(png, info);
    return true;
}

/* The sizes are valid and the output goes to memory, so the only way to fail is to run out of
 * memory. */
static scree_status encode(job work, blob *out) {
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail_quietly, ignore_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    work.row = malloc((size_t)work.width * ARTWORK_PLANES);
    const bool written = info && work.row && write_all(png, info, &work);
    png_destroy_write_struct(&png, &info);
    free(work.row);
    if (!written) {
        free(work.made.data);
        *out = (blob){0};
        return status_no_memory();
    }
    *out = work.made;
    return status_ok();
}

scree_status png_encode_grid(const grid *source, const char *mark, blob *out) {
    return encode((job){.grid = source,
                        .width = source->width,
                        .height = source->height,
                        .colour_type = PNG_COLOR_TYPE_GRAY,
                        .mark = mark},
                  out);
}

scree_status png_encode_artwork(const artwork *source, blob *out) {
    return encode((job){.artwork = source,
                        .width = source->planes[0]->width,
                        .height = source->planes[0]->height,
                        .colour_type = PNG_COLOR_TYPE_RGBA},
                  out);
}

scree_status png_encode_picture(const picture *source, bool with_alpha, blob *out) {
    return encode((job){.picture = source,
                        .width = source->width,
                        .height = source->height,
                        .colour_type = with_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB},
                  out);
}

scree_status png_save_picture(const picture *source, const char *path) {
    blob encoded;
    TRY(status_about(path, png_encode_picture(source, false, &encoded)));
    const scree_status status = file_replace(path, encoded.data, encoded.size);
    free(encoded.data);
    return status;
}
