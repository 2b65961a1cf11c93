/* quad.h: four floats that the compiler keeps in one vector register, on any processor. */
#ifndef SCREE_QUAD_H
#define SCREE_QUAD_H

#include <stdint.h>
#include <string.h>

#ifdef __clang__
#define KEEP_LOOP
#else
#define KEEP_LOOP _Pragma("GCC unroll 1")
#endif

typedef float quad __attribute__((vector_size(16)));
typedef int32_t quad_bits __attribute__((vector_size(16)));

static inline quad quad_of(float value) {
    return (quad){value, value, value, value};
}

/* The floats need not be aligned. */
static inline void quad_store(float *to, quad value) {
    memcpy(to, &value, sizeof value);
}

static inline quad quad_abs(quad a) {
    return (quad)((quad_bits)a & INT32_MAX);
}

/* C has no operator for these two. A compiler turns each loop into one instruction, but GCC does so
 * reliably only if it has not unrolled the loop first. */
static inline quad quad_min(quad a, quad b) {
    quad least = a;
    KEEP_LOOP
    for (int i = 0; i < 4; i++) {
        least[i] = a[i] < b[i] ? a[i] : b[i];
    }
    return least;
}

static inline quad quad_max(quad a, quad b) {
    quad greatest = a;
    KEEP_LOOP
    for (int i = 0; i < 4; i++) {
        greatest[i] = a[i] > b[i] ? a[i] : b[i];
    }
    return greatest;
}

/* Returns the greatest of the four. */
static inline float quad_greatest(quad a) {
    const quad pairs = quad_max(a, (quad){a[2], a[3], a[0], a[1]});
    return pairs[0] > pairs[1] ? pairs[0] : pairs[1];
}

#endif
