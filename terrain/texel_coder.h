/* texel_coder.h: compresses squares of texels without loss, and unpacks them again.
 *
 * Each texel is predicted from its neighbours, and the error goes through an adaptive binary
 * arithmetic coder. The same calls pack and unpack, so the two cannot disagree. No bit costs less
 * than a hundredth of a bit, which limits how much a few bytes can unpack to. */
#ifndef SCREE_TEXEL_CODER_H
#define SCREE_TEXEL_CODER_H

#include "base/array.h"
#include "terrain/chunk.h"

typedef ARRAY(uint8_t) byte_list;

enum { CODER_CONTEXTS = 16, CODER_NUMBER_BITS = 24 };

/* The odds of each bit of a number that is written as its length and then its digits. */
typedef struct number_odds {
    uint16_t longer[CODER_NUMBER_BITS];
    uint16_t digits[CODER_NUMBER_BITS][2];
} number_odds;

typedef struct texel_coder {
    byte_list *packed; /* This is NULL while unpacking. */
    const uint8_t *next, *end;
    bool failed; /* Memory ran out while packing, or the bytes did while unpacking. */
    uint32_t low, high, code;
    uint16_t flat, negative[CODER_CONTEXTS];
    number_odds counts, values, errors[CODER_CONTEXTS];
} texel_coder;

/* Start a coder that appends to a list, or one that reads. */
void coder_start_packing(texel_coder *coder, byte_list *packed);
void coder_start_unpacking(texel_coder *coder, const uint8_t *bytes, size_t size);

/* Returns whether all went well, which when unpacking means that exactly all the bytes were
 * used. */
bool coder_finish(texel_coder *coder);

/* Packs `count` and returns it, or ignores it and returns the one that is unpacked. A count is less
 * than 2^23. */
int coder_count(texel_coder *coder, int count);

/* Packs the first `width` by `height` texels, or unpacks into them. `smooth` suits ramps, and
 * otherwise hard edges are expected, as in a picture. */
void coder_square(texel_coder *coder, uint8_t texels[GRID_CHUNK][GRID_CHUNK], int width, int height,
                  bool smooth);

#endif
