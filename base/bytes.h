/* bytes.h: whole numbers that are stored as `count` bytes in a fixed order. */
#ifndef SCREE_BYTES_H
#define SCREE_BYTES_H

#include <stdint.h>

static inline uint32_t big_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static inline uint32_t little_endian(const uint8_t *bytes, int count) {
    uint32_t value = 0;
    while (count-- > 0) {
        value = value << 8 | bytes[count];
    }
    return value;
}

static inline void put_little_endian(uint8_t *bytes, int count, uint64_t value) {
    for (int i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

#endif
