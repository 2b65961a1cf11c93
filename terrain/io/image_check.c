#include "terrain/io/image_check.h"

#include "terrain/terrain.h"

#include <errno.h>
#include <stb/stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static uint32_t little_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    while (count-- > 0) {
        value = value << 8 | bytes[count];
    }
    return value;
}

static scree_status truncated(const char *format) {
    return status_fail(SCREE_BAD_DATA, "the %s is truncated", format);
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
        } else if (memcmp(type, "IEND", 4) == 0) {
            return status_ok();
        }
        at += FRAMING + (size_t)length;
    }
}

/* Walks the markers to the end of the image. Segments are skipped by their length, because an
 * embedded thumbnail has an end marker of its own. */
static scree_status check_jpeg(const uint8_t *data, size_t size) {
    enum { END_OF_IMAGE = 0xD9, FIRST_RESTART = 0xD0 };
    for (size_t at = 2; at + 1 < size;) {
        const uint8_t marker = data[at + 1];
        if (data[at] != 0xFF || marker == 0 || marker == 0xFF ||
            (marker >= FIRST_RESTART && marker < END_OF_IMAGE)) {
            at++;
        } else if (marker == END_OF_IMAGE) {
            return status_ok();
        } else {
            at += 2 + (at + 4 <= size ? big_endian(data + at + 2, 2) : 0);
        }
    }
    return truncated("JPEG");
}

static scree_status check_bmp(const uint8_t *data, size_t size, const image_facts *facts) {
    enum { OLDEST_HEADER = 12, LEAST_SIZE = 30 };
    if (size < LEAST_SIZE) {
        return truncated("BMP");
    }
    const bool oldest = little_endian(data + 14, 4) == OLDEST_HEADER;
    const int64_t row_bits = facts->width * little_endian(data + (oldest ? 24 : 28), 2);
    const int64_t needed = little_endian(data + 10, 4) +
                           (row_bits + 31) / 32 * 4 * (facts->height - 1) + (row_bits + 7) / 8;
    return (int64_t)size < needed ? truncated("BMP") : status_ok();
}

static scree_status check_tga(const uint8_t *data, size_t size, const image_facts *facts) {
    enum { HEADER = 18, RUN_LENGTH_CODED = 8 };
    if (size < HEADER) {
        return truncated("TGA");
    }
    const size_t pixel = (data[16] + 7U) / 8;
    const size_t palette = data[1] ? little_endian(data + 5, 2) * ((data[7] + 7U) / 8) : 0;
    size_t at = HEADER + data[0] + palette;
    int64_t left = facts->width * facts->height;
    if (!(data[2] & RUN_LENGTH_CODED)) {
        return at + (size_t)left * pixel > size ? truncated("TGA") : status_ok();
    }
    while (left > 0 && at < size) {
        const int count = (data[at] & 127) + 1;
        at += 1 + pixel * (size_t)(data[at] & 128 ? 1 : count);
        left -= count;
    }
    return left > 0 || at > size ? truncated("TGA") : status_ok();
}

scree_status image_check(const uint8_t *data, size_t size, image_facts *facts) {
    *facts = (image_facts){0};
    if (size == 0) {
        return status_fail(SCREE_BAD_DATA, "the file is empty");
    }
    if (size > INT32_MAX) {
        return status_fail(SCREE_TOO_LARGE, "the file is too large for an image");
    }
    if (size >= 8 && memcmp(data, "\x89PNG\r\n\x1a\n", 8) == 0) {
        return check_png(data, size, facts);
    }
    const bool jpeg = size >= 3 && memcmp(data, "\xFF\xD8\xFF", 3) == 0;
    const bool bmp = size >= 2 && memcmp(data, "BM", 2) == 0;
    if (jpeg) {
        TRY(check_jpeg(data, size));
    }
    int width = 0;
    int height = 0;
    errno = 0;
    if (!stbi_info_from_memory(data, (int)size, &width, &height, NULL)) {
        if (errno == ENOMEM) {
            return status_no_memory();
        }
        return jpeg || bmp
                   ? status_fail(SCREE_BAD_DATA,
                                 "the %s is damaged, or of a kind that cannot be read "
                                 "(such as %s)",
                                 jpeg ? "JPEG" : "BMP",
                                 jpeg ? "12-bit or arithmetic-coded" : "run-length coded")
                   : status_fail(SCREE_BAD_DATA,
                                 "not a PNG, JPEG, BMP or TGA image, or its start is damaged");
    }
    facts->lossy = jpeg;
    facts->width = width;
    facts->height = llabs(height); /* A BMP stored top row first has a negative height. */
    TRY(terrain_check_size(facts->width, facts->height));
    if (jpeg) {
        return status_ok();
    }
    return bmp ? check_bmp(data, size, facts) : check_tga(data, size, facts);
}
