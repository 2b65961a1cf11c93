#include "terrain/io/bmp_image.h"

#include "base/bytes.h"
#include "terrain/terrain.h"

#include <stdlib.h>
#include <string.h>

/* Where the fields lie in the file. The oldest header has narrower ones. */
enum {
    AT_PIXELS = 10,
    AT_HEADER = 14,
    AT_WIDTH = 18,
    AT_HEIGHT = 22,
    AT_BITS = 28,
    AT_CODING = 30
};
enum { AT_OLDEST_HEIGHT = 20, AT_OLDEST_BITS = 24 };

/* The sizes in bytes of the versions of the header, and of what may follow one. */
enum { OLDEST = 12, COMMON = 40, WITH_MASKS = 52, WITH_ALPHA = 56, VERSION_4 = 108 };
enum { MASKS = 12, FULL_PALETTE = 256 * 4 };

enum { UNCODED = 0, RUNS_OF_8_BITS = 1, RUNS_OF_4_BITS = 2, MASKED = 3 };
enum { END_OF_ROW = 0, END_OF_IMAGE = 1, JUMP = 2 }; /* What a run of length 0 may stand for. */

typedef struct header {
    int64_t width, height;
    uint32_t size, bits, coding;
    size_t end, pixels; /* Where the header and its masks end, and where the pixels start. */
} header;

static scree_status read_header(const uint8_t *data, size_t size, header *out) {
    if (size < AT_HEADER + OLDEST || little_endian(data + AT_HEADER, 4) > size - AT_HEADER) {
        return image_truncated("BMP");
    }
    *out = (header){.size = little_endian(data + AT_HEADER, 4),
                    .pixels = little_endian(data + AT_PIXELS, 4)};
    if (out->size == OLDEST) {
        out->width = little_endian(data + AT_WIDTH, 2);
        out->height = little_endian(data + AT_OLDEST_HEIGHT, 2);
        out->bits = little_endian(data + AT_OLDEST_BITS, 2);
    } else if (out->size >= COMMON) {
        out->width = (int32_t)little_endian(data + AT_WIDTH, 4);
        /* A BMP that is stored top row first has a negative height. */
        out->height = llabs((int32_t)little_endian(data + AT_HEIGHT, 4));
        out->bits = little_endian(data + AT_BITS, 2);
        out->coding = little_endian(data + AT_CODING, 4);
    }
    if (out->bits == 0 || out->bits > 32 || out->coding > MASKED) {
        return status_fail(SCREE_BAD_DATA, "the BMP is damaged, or of a kind that cannot be read "
                                           "(such as one that wraps a JPEG)");
    }
    out->end = AT_HEADER + out->size + (out->size == COMMON && out->coding == MASKED ? MASKS : 0);
    return out->pixels < out->end ? image_damaged("BMP", "its pixels start inside its header")
           : out->pixels > size   ? image_truncated("BMP")
                                  : status_ok();
}

static bool has_runs(const header *head) {
    return head->coding == RUNS_OF_8_BITS || head->coding == RUNS_OF_4_BITS;
}

static int64_t row_bytes(int64_t width, int64_t bits) {
    return (width * bits + 31) / 32 * 4;
}

/* Writes `count` palette indices, from successive bytes or from one that is repeated. */
static void put_indices(const header *head, const uint8_t *from, bool repeated, int64_t count,
                        uint8_t *to) {
    const bool halves = head->coding == RUNS_OF_4_BITS;
    for (int64_t i = 0; i < count; i++) {
        const uint8_t byte = from[repeated ? 0 : halves ? i / 2 : i];
        to[i] = !halves ? byte : i % 2 ? byte & 15 : byte >> 4;
    }
}

/* Expands the runs into the rows of an uncoded 8-bit BMP, or only checks them if `rows` is NULL.
 * Pixels that the runs jump over are left alone. */
static scree_status expand_runs(const uint8_t *data, size_t size, const header *head,
                                uint8_t *rows) {
    const int64_t bits = head->coding == RUNS_OF_4_BITS ? 4 : 8;
    /* Some programs code the padding at the end of each row too. */
    const int64_t padded_width = row_bytes(head->width, bits) * 8 / bits;
    int64_t x = 0;
    for (size_t at = head->pixels, y = 0; y < (size_t)head->height;) {
        if (size - at < 2) {
            return image_truncated("BMP");
        }
        const uint8_t *code = data + at;
        const bool repeated = code[0] > 0;
        const int64_t count = repeated ? code[0] : code[1];
        const int64_t operands = repeated || count < JUMP ? 0
                                 : count == JUMP          ? 2
                                                          : (count * bits + 15) / 16 * 2;
        at += 2 + (size_t)operands;
        if (at > size) {
            return image_truncated("BMP");
        }
        if (repeated || count > JUMP) {
            if (x + count > padded_width) {
                return image_damaged("BMP", "a run of pixels is longer than its row");
            }
            if (rows && x < head->width) {
                put_indices(head, code + (repeated ? 1 : 2), repeated,
                            x + count < head->width ? count : head->width - x,
                            rows + (int64_t)y * row_bytes(head->width, 8) + x);
            }
            x += count;
        } else if (count == END_OF_IMAGE) {
            break;
        } else {
            x = count == END_OF_ROW ? 0 : x + code[2];
            y += count == END_OF_ROW ? 1 : code[3];
        }
    }
    return status_ok();
}

scree_status bmp_image_check(const uint8_t *data, size_t size, image_facts *facts) {
    header head;
    TRY(read_header(data, size, &head));
    facts->width = head.width;
    facts->height = head.height;
    TRY(terrain_check_size(head.width, head.height));
    const bool odd_start =
        head.pixels != head.end || head.size == WITH_MASKS || head.size == WITH_ALPHA;
    if (has_runs(&head) || (head.bits > 8 && head.size != OLDEST && odd_start)) {
        facts->format = IMAGE_UNUSUAL_BMP;
    }
    if (has_runs(&head)) {
        return expand_runs(data, size, &head, NULL);
    }
    const int64_t needed =
        row_bytes(head.width, head.bits) * (head.height - 1) + (head.width * head.bits + 7) / 8;
    return (int64_t)(size - head.pixels) < needed ? image_truncated("BMP") : status_ok();
}

static size_t at_most(size_t value, size_t limit) {
    return value < limit ? value : limit;
}

scree_status bmp_image_make_plain(const uint8_t *data, size_t size, blob *out) {
    *out = (blob){0};
    header head;
    TRY(read_header(data, size, &head));
    /* Every header is the start of version 4's, in which the masks lie where they would follow the
     * common one. */
    const size_t palette = AT_HEADER + VERSION_4;
    const size_t pixels = palette + (has_runs(&head) ? FULL_PALETTE : 0);
    out->size = pixels + (has_runs(&head) ? (size_t)(row_bytes(head.width, 8) * head.height)
                                          : size - head.pixels);
    out->data = calloc(out->size, 1);
    if (!out->data) {
        return status_no_memory();
    }
    memcpy(out->data, data, at_most(head.end, AT_HEADER + WITH_ALPHA));
    put_little_endian(out->data + AT_PIXELS, 4, pixels);
    put_little_endian(out->data + AT_HEADER, 4, VERSION_4);
    if (!has_runs(&head)) {
        memcpy(out->data + pixels, data + head.pixels, size - head.pixels);
        return status_ok();
    }
    put_little_endian(out->data + AT_BITS, 2, 8);
    put_little_endian(out->data + AT_CODING, 4, UNCODED);
    memcpy(out->data + palette, data + head.end, at_most(head.pixels - head.end, FULL_PALETTE));
    return expand_runs(data, size, &head, out->data + pixels);
}
