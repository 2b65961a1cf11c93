/* strict_maths.h: refuses the compiler options that change floating-point results.
 *
 * Chipmunk gives static bodies an infinite mass, bad numbers are recognised as NaN, and a replay
 * needs every operation to be rounded as it is written. */
#ifndef SCREE_STRICT_MATHS_H
#define SCREE_STRICT_MATHS_H

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) ||           \
    defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__)
#error "Scree needs exact IEEE arithmetic: build it without -ffast-math, its parts or -Ofast."
#endif

#endif
