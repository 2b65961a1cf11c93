#include "terrain/io/image_check.h"

#include "base/array.h"
#include "base/bytes.h"
#include "terrain/io/bmp_image.h"
#include "terrain/io/gif_image.h"
#include "terrain/io/orientation.h"
#include "terrain/io/webp_image.h"
#include "terrain/terrain.h"

#include <errno.h>
#include <stb/stb_image.h>
#include <string.h>
#include <zlib.h>

static void note_exif(size_t offset, size_t size, image_facts *facts) {
    if (facts->exif_size == 0) {
        facts->exif_offset = offset;
        facts->exif_size = size;
    }
}

static void read_mark(const uint8_t *text, size_t length, image_facts *facts) {
    const size_t key = sizeof IMAGE_MARK_KEYWORD;
    if (length > key && length - key < sizeof facts->mark &&
        memcmp(text, IMAGE_MARK_KEYWORD, key) == 0) {
        memcpy(facts->mark, text + key, length - key);
        facts->mark[length - key] = '\0';
    }
}

/* Checks each chunk's CRC, and the declared size as soon as it is known. */
static scree_status check_png(const uint8_t *data, size_t size, image_facts *facts) {
    enum { SIGNATURE = 8, FRAMING = 12, HEADER = 13 };
    for (size_t at = SIGNATURE;;) {
        if (size - at < FRAMING || big_endian(data + at, 4) > size - at - FRAMING) {
            return status_fail(SCREE_BAD_DATA,
                               "the PNG is truncated or damaged: the chunk at "
                               "byte %zu runs past the end of the file",
                               at);
        }
        const uint32_t length = big_endian(data + at, 4);
        const uint8_t *type = data + at + 4;
        const uint8_t *body = type + 4;
        if (crc32(0, type, length + 4) != big_endian(body + length, 4)) {
            return status_fail(SCREE_BAD_DATA,
                               "the PNG is damaged: the chunk at byte %zu fails its CRC check", at);
        }
        if (at == SIGNATURE) {
            if (memcmp(type, "IHDR", 4) != 0 || length != HEADER) {
                return status_fail(SCREE_BAD_DATA, "the PNG is damaged: it has no header");
            }
            facts->width = big_endian(body, 4);
            facts->height = big_endian(body + 4, 4);
            TRY(terrain_check_size(facts->width, facts->height));
        } else if (memcmp(type, "tEXt", 4) == 0) {
            read_mark(body, length, facts);
        } else if (memcmp(type, "tRNS", 4) == 0) {
            facts->colour_keyed = true;
        } else if (memcmp(type, "eXIf", 4) == 0) {
            note_exif((size_t)(body - data), length, facts);
        } else if (memcmp(type, "IEND", 4) == 0) {
            return status_ok();
        }
        at += FRAMING + (size_t)length;
    }
}

/* `unknown` is the message for a file whose size stb_image cannot find. */
static scree_status measure(const uint8_t *data, size_t size, const char *unknown,
                            image_facts *facts) {
    int width = 0;
    int height = 0;
    errno = 0;
    if (!stbi_info_from_memory(data, (int)size, &width, &height, NULL)) {
        return errno == ENOMEM ? status_no_memory() : status_fail(SCREE_BAD_DATA, "%s", unknown);
    }
    facts->width = width;
    facts->height = height;
    return terrain_check_size(width, height);
}

/* stb_image writes past the end of a Huffman table that declares too many codes. */
static bool huffman_tables_fit(const uint8_t *tables, size_t size, size_t readable) {
    enum { LENGTHS = 16, MOST_CODES = 256 };
    for (size_t at = 0; at < size && at < readable;) {
        size_t codes = 0;
        for (size_t i = 1; i <= LENGTHS && at + i < readable; i++) {
            codes += tables[at + i];
        }
        if (codes > MOST_CODES) {
            return false;
        }
        at += 1 + LENGTHS + codes;
    }
    return true;
}

/* Walks the markers to the end of the image. Segments are skipped by their length, because an
 * embedded thumbnail has an end marker of its own. */
static scree_status check_jpeg(const uint8_t *data, size_t size, image_facts *facts) {
    enum { END_OF_IMAGE = 0xD9, FIRST_RESTART = 0xD0, HUFFMAN = 0xC4, METADATA = 0xE1 };
    enum { FRAMING = 4, BEFORE_EXIF = 10 };
    facts->lossy = true;
    for (size_t at = 2; at + 1 < size;) {
        const uint8_t marker = data[at + 1];
        if (data[at] != 0xFF || marker == 0 || marker == 0xFF ||
            (marker >= FIRST_RESTART && marker < END_OF_IMAGE)) {
            at++;
        } else if (marker == END_OF_IMAGE) {
            return measure(data, size,
                           "the JPEG is damaged, or of a kind that cannot be read (such as 12-bit "
                           "or arithmetic-coded)",
                           facts);
        } else {
            const size_t length = 2 + (at + 4 <= size ? big_endian(data + at + 2, 2) : 0);
            if (marker == METADATA && length > BEFORE_EXIF && length <= size - at &&
                memcmp(data + at + 4, "Exif", sizeof "Exif") == 0) {
                note_exif(at + BEFORE_EXIF, length - BEFORE_EXIF, facts);
            }
            if (marker == HUFFMAN && length > FRAMING &&
                !huffman_tables_fit(data + at + FRAMING, length - FRAMING, size - at - FRAMING)) {
                return image_damaged("JPEG", "a Huffman table has too many codes");
            }
            at += length;
        }
    }
    return image_truncated("JPEG");
}

static scree_status check_tga(const uint8_t *data, size_t size, image_facts *facts) {
    enum { HEADER = 18, RUN_LENGTH_CODED = 8 };
    TRY(measure(data, size, "not a PNG, JPEG, GIF, WebP, BMP or TGA image, or its start is damaged",
                facts));
    if (size < HEADER) {
        return image_truncated("TGA");
    }
    const size_t pixel = (data[16] + 7U) / 8;
    const size_t palette = data[1] ? little_endian(data + 5, 2) * ((data[7] + 7U) / 8) : 0;
    size_t at = HEADER + data[0] + palette;
    int64_t left = facts->width * facts->height;
    if (!(data[2] & RUN_LENGTH_CODED)) {
        return at + (size_t)left * pixel > size ? image_truncated("TGA") : status_ok();
    }
    while (left > 0 && at < size) {
        const int count = (data[at] & 127) + 1;
        at += 1 + pixel * (size_t)(data[at] & 128 ? 1 : count);
        left -= count;
    }
    return left > 0 || at > size ? image_truncated("TGA") : status_ok();
}

/* A file is in the first format whose signature it has. TGA has none, so it comes last. */
static const struct {
    image_format format;
    size_t offset;
    const char *signature;
    scree_status (*check)(const uint8_t *data, size_t size, image_facts *facts);
} formats[] = {
    {IMAGE_PNG, 0, "\x89PNG\r\n\x1a\n", check_png}, {IMAGE_JPEG, 0, "\xFF\xD8\xFF", check_jpeg},
    {IMAGE_GIF, 0, "GIF8", gif_image_check},        {IMAGE_BMP, 0, "BM", bmp_image_check},
    {IMAGE_WEBP, 8, "WEBP", webp_image_check},      {IMAGE_TGA, 0, "", check_tga},
};

static bool has_signature(const uint8_t *data, size_t size, int row) {
    const size_t length = strlen(formats[row].signature);
    return size >= formats[row].offset + length &&
           memcmp(data + formats[row].offset, formats[row].signature, length) == 0;
}

scree_status image_check(const uint8_t *data, size_t size, image_facts *facts) {
    *facts = (image_facts){.orientation = ORIENTATION_UPRIGHT};
    if (size == 0) {
        return status_fail(SCREE_BAD_DATA, "the file is empty");
    }
    if (size > INT32_MAX) {
        return status_fail(SCREE_TOO_LARGE, "the file is too large for an image");
    }
    int row = 0;
    while (row < COUNT_OF(formats) - 1 && !has_signature(data, size, row)) {
        row++;
    }
    facts->format = formats[row].format;
    TRY(formats[row].check(data, size, facts));
    if (facts->exif_size > 0) {
        TRY(orientation_read(data + facts->exif_offset, facts->exif_size, &facts->orientation));
    }
    if (orientation_swaps_sides(facts->orientation)) {
        const int64_t stored_width = facts->width;
        facts->width = facts->height;
        facts->height = stored_width;
    }
    return status_ok();
}
