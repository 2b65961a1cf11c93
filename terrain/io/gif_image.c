#include "terrain/io/gif_image.h"

#include "base/array.h"
#include "terrain/terrain.h"

#include <errno.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

typedef struct reader {
    const uint8_t *next;
    size_t left;
    bool ran_out;
    GifFileType *gif;
    int clear_index; /* The palette's transparent entry, or NO_TRANSPARENT_COLOR. */
} reader;

static int give_bytes(GifFileType *gif, GifByteType *out, int count) {
    reader *file = gif->UserData;
    if ((size_t)count > file->left) {
        file->ran_out = true;
        return 0;
    }
    memcpy(out, file->next, (size_t)count);
    file->next += count;
    file->left -= (size_t)count;
    return count;
}

/* giflib has no error code for a lack of memory in some places, so errno is consulted. */
static scree_status failure(const reader *file, const char *cause) {
    return errno == ENOMEM ? status_no_memory()
           : file->ran_out ? image_truncated("GIF")
                           : image_damaged("GIF", cause);
}

static bool read_extension(reader *file) {
    int code = 0;
    GifByteType *block = NULL;
    bool sound = DGifGetExtension(file->gif, &code, &block);
    GraphicsControlBlock control;
    if (sound && block && code == GRAPHICS_EXT_FUNC_CODE &&
        DGifExtensionToGCB(block[0], block + 1, &control)) {
        file->clear_index = control.TransparentColor;
    }
    while (sound && block) {
        sound = DGifGetExtensionNext(file->gif, &block);
    }
    return sound;
}

/* Reads up to the next frame's pixels, or to the end of the file. */
static scree_status find_frame(reader *file, bool *found) {
    GifRecordType type;
    do {
        if (!DGifGetRecordType(file->gif, &type) ||
            (type == EXTENSION_RECORD_TYPE && !read_extension(file))) {
            return failure(file, "it has a block of an unknown kind");
        }
    } while (type == EXTENSION_RECORD_TYPE);
    *found = type == IMAGE_DESC_RECORD_TYPE;
    return !*found || DGifGetImageHeader(file->gif) ? status_ok()
                                                    : failure(file, "a frame's header is wrong");
}

/* Close `file->gif` afterwards, even on failure. */
static scree_status open_first_frame(const uint8_t *data, size_t size, reader *file) {
    *file = (reader){.next = data, .left = size, .clear_index = NO_TRANSPARENT_COLOR};
    errno = 0;
    file->gif = DGifOpen(file, give_bytes, &(int){0});
    if (!file->gif) {
        return failure(file, "its header is wrong");
    }
    bool found = false;
    TRY(find_frame(file, &found));
    return found && file->gif->Image.Width > 0 && file->gif->Image.Height > 0
               ? status_ok()
               : image_damaged("GIF", "it has no picture");
}

static scree_status check_frames(reader *file, image_facts *facts) {
    /* Some programs declare a canvas that is too small for the frame, and viewers enlarge it. */
    const GifImageDesc *frame = &file->gif->Image;
    facts->width = max_int(file->gif->SWidth, frame->Left + frame->Width);
    facts->height = max_int(file->gif->SHeight, frame->Top + frame->Height);
    TRY(terrain_check_size(facts->width, facts->height));
    for (bool more = true; more;) {
        GifByteType *block = NULL;
        do {
            if (!DGifGetCodeNext(file->gif, &block)) {
                return failure(file, "a frame's pixels cannot be read");
            }
        } while (block);
        TRY(find_frame(file, &more));
    }
    return status_ok();
}

scree_status gif_image_check(const uint8_t *data, size_t size, image_facts *facts) {
    reader file;
    scree_status status = open_first_frame(data, size, &file);
    if (!status.code) {
        status = check_frames(&file, facts);
    }
    DGifCloseFile(file.gif, NULL);
    return status;
}

static scree_status draw_row(const reader *file, GifPixelType *indices, uint8_t *rgba) {
    const GifImageDesc *frame = &file->gif->Image;
    const ColorMapObject *palette = frame->ColorMap ? frame->ColorMap : file->gif->SColorMap;
    if (!DGifGetLine(file->gif, indices, frame->Width)) {
        return failure(file, "its pixels cannot be decoded");
    }
    for (int x = 0; x < frame->Width; x++, rgba += 4) {
        const bool clear = indices[x] == file->clear_index;
        if (palette && indices[x] < palette->ColorCount) {
            const GifColorType entry = palette->Colors[indices[x]];
            memcpy(rgba, (uint8_t[]){entry.Red, entry.Green, entry.Blue, clear ? 0 : 255}, 4);
        } else if (!clear) {
            return image_damaged("GIF", "a pixel's colour is not in its palette");
        }
    }
    return status_ok();
}

static scree_status draw_frame(const reader *file, GifPixelType *indices, const picture *canvas) {
    /* The last four passes make up an interlaced frame. A plain one has only the first. */
    static const struct {
        int first_row, step;
    } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc *frame = &file->gif->Image;
    const int end = frame->Interlace ? COUNT_OF(passes) : 1;
    for (int pass = frame->Interlace ? 1 : 0; pass < end; pass++) {
        for (int y = passes[pass].first_row; y < frame->Height; y += passes[pass].step) {
            TRY(draw_row(file, indices, picture_at(canvas, frame->Left, frame->Top + y)));
        }
    }
    return status_ok();
}

scree_status gif_image_draw(const uint8_t *data, size_t size, const picture *canvas) {
    reader file;
    scree_status status = open_first_frame(data, size, &file);
    if (!status.code) {
        GifPixelType *indices = malloc((size_t)canvas->width);
        status = indices ? draw_frame(&file, indices, canvas) : status_no_memory();
        free(indices);
    }
    DGifCloseFile(file.gif, NULL);
    return status;
}
