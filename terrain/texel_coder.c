#include "terrain/texel_coder.h"

#include "base/geometry.h"

#include <stdlib.h>
#include <string.h>

/* Odds are the chance of a 1 in 2048ths. They are stored relative to an even chance, so that zeroed
 * memory is ready for use. Each bit moves them a sixteenth of the way towards itself. */
enum { ODDS_BITS = 11, CERTAIN = 1 << ODDS_BITS, EVEN = CERTAIN / 2, LEARNING_SHIFT = 4 };

static void shift_byte(texel_coder *coder) {
    if (coder->packed) {
        coder->failed |= !ARRAY_PUSH(*coder->packed, (uint8_t)(coder->low >> 24));
    } else {
        coder->failed |= coder->next == coder->end;
        coder->code = coder->code << 8 | (coder->failed ? 0U : *coder->next++);
    }
    coder->low <<= 8;
    coder->high = coder->high << 8 | 255;
}

static void shift_word(texel_coder *coder) {
    for (int i = 0; i < 4; i++) {
        shift_byte(coder);
    }
}

void coder_start_packing(texel_coder *coder, byte_list *packed) {
    *coder = (texel_coder){.packed = packed, .high = UINT32_MAX};
}

void coder_start_unpacking(texel_coder *coder, const uint8_t *bytes, size_t size) {
    *coder = (texel_coder){.next = bytes, .end = bytes + size};
    shift_word(coder);
}

bool coder_finish(texel_coder *coder) {
    if (coder->packed) {
        shift_word(coder);
    }
    return !coder->failed && coder->next == coder->end;
}

/* An arithmetic coder that needs no carries, because it sends a byte only once both ends of the
 * range agree on it. Mahoney's "Data Compression Explained" describes the method. */
static inline bool code_bit(texel_coder *coder, uint16_t *odds, bool bit) {
    const uint32_t chance = *odds ^ (uint32_t)EVEN;
    const uint32_t middle =
        coder->low + (uint32_t)((uint64_t)(coder->high - coder->low) * chance >> ODDS_BITS);
    bit = coder->packed ? bit : coder->code <= middle;
    coder->high = bit ? middle : coder->high;
    coder->low = bit ? coder->low : middle + 1;
    *odds = (uint16_t)(EVEN ^ (bit ? chance + ((CERTAIN - chance) >> LEARNING_SHIFT)
                                   : chance - (chance >> LEARNING_SHIFT)));
    while ((coder->low ^ coder->high) >> 24 == 0) {
        shift_byte(coder);
    }
    return bit;
}

/* Elias's gamma code of one more than the number. */
static inline int code_number(texel_coder *coder, number_odds *odds, int number) {
    const int whole = number + 1;
    int length = 0;
    while (length < CODER_NUMBER_BITS - 1 &&
           code_bit(coder, &odds->longer[length], whole >> (length + 1))) {
        length++;
    }
    int found = 1;
    for (int i = length - 1; i >= 0; i--) {
        found = 2 * found + code_bit(coder, &odds->digits[length][found > 1], whole >> i & 1);
    }
    return found - 1;
}

int coder_count(texel_coder *coder, int count) {
    return code_number(coder, &coder->counts, count);
}

/* Errors wrap round, so whatever is unpacked is a valid texel. */
static uint8_t code_texel(texel_coder *coder, int context, int predicted, int texel) {
    const int error = ((texel - predicted + 128) & 255) - 128;
    const int size = code_number(coder, &coder->errors[context], abs(error));
    const bool negative = size > 0 && code_bit(coder, &coder->negative[context], error < 0);
    return (uint8_t)(negative ? predicted - size : predicted + size);
}

static bool is_flat(uint8_t texels[GRID_CHUNK][GRID_CHUNK], int width, int height) {
    for (int y = 0; y < height; y++) {
        if (texels[y][0] != texels[0][0] ||
            memcmp(texels[y], texels[y] + 1, (size_t)width - 1) != 0) {
            return false;
        }
    }
    return true;
}

/* Sorts how much the neighbours differ into eight classes, by powers of two. */
static int class_of(int roughness) {
    int found = 0;
    for (; roughness > 0 && found < CODER_CONTEXTS / 2 - 1; roughness /= 2) {
        found++;
    }
    return found;
}

void coder_square(texel_coder *coder, uint8_t texels[GRID_CHUNK][GRID_CHUNK], int width, int height,
                  bool smooth) {
    const bool flat =
        code_bit(coder, &coder->flat, coder->packed && is_flat(texels, width, height));
    const uint8_t first = (uint8_t)code_number(coder, &coder->values, texels[0][0]);
    if (flat) {
        memset(texels, first, sizeof(uint8_t[GRID_CHUNK][GRID_CHUNK]));
        return;
    }
    texels[0][0] = first;
    bool missed = false;
    for (int y = 0; y < height; y++) {
        for (int x = y == 0; x < width; x++) {
            const int left = x > 0 ? texels[y][x - 1] : texels[y - 1][x];
            const int below = y > 0 ? texels[y - 1][x] : left;
            const int between = x > 0 && y > 0 ? texels[y - 1][x - 1] : left;
            const int ahead = y > 0 && x + 1 < width ? texels[y - 1][x + 1] : below;
            /* A picture's prediction stays between its neighbours, as in LOCO-I. */
            const int predicted =
                clamp_int(left + below - between, smooth ? 0 : min_int(left, below),
                          smooth ? 255 : max_int(left, below));
            const int roughness = abs(left - between) + abs(below - between) + abs(ahead - below);
            texels[y][x] =
                code_texel(coder, 2 * class_of(roughness) + missed, predicted, texels[y][x]);
            missed = texels[y][x] != predicted;
        }
    }
}
