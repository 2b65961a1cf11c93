/* random.h: hashes and seeded streams that give the same numbers on every machine. */
#ifndef SCREE_RANDOM_H
#define SCREE_RANDOM_H

#include "base/geometry.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Folds `value` into `hash` with the finaliser of SplitMix64 (Steele, Lea and Flood). */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t z = (hash ^ value) + 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

static inline uint64_t hash_double(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_mix(hash, bits);
}

static inline uint64_t hash_vec(uint64_t hash, vec point) {
    return hash_double(hash_double(hash, point.x), point.y);
}

static inline uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t count) {
    for (size_t at = 0; at < count; at += 8) {
        uint64_t word = 0;
        for (size_t i = at; i < count && i < at + 8; i++) {
            word = word << 8 | bytes[i];
        }
        hash = hash_mix(hash, word);
    }
    return hash;
}

/* One hash for each point of an integer lattice. */
static inline uint64_t hash_point(uint64_t seed, int x, int y) {
    return hash_mix(hash_mix(0, seed), (uint64_t)(uint32_t)x << 32 | (uint32_t)y);
}

/* Turns a hash into a number that is at least 0 and less than 1. */
static inline double hash_to_unit(uint64_t hash) {
    return (double)(hash >> 11) * 0x1p-53;
}

/* A sequence of random numbers. Start one by setting `state` to the seed.
 *
 * Draw at most once in a statement. C leaves the order of arguments, operands and initialisers
 * open, and compilers differ. */
typedef struct random_stream {
    uint64_t state;
} random_stream;

static inline uint64_t random_next(random_stream *stream) {
    stream->state += 0x9e3779b97f4a7c15U;
    return hash_mix(0, stream->state);
}

static inline double random_between(random_stream *stream, double low, double high) {
    return low + (high - low) * hash_to_unit(random_next(stream));
}

/* Returns a whole number from 0 to `count` - 1. */
static inline int random_below(random_stream *stream, int count) {
    return (int)(random_next(stream) % (uint64_t)count);
}

#endif
