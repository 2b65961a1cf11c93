/* number.h: reads the numbers that people type, on the command line and in scripts alike. */
#ifndef SCREE_NUMBER_H
#define SCREE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

/* Reads `length` bytes that spell one number, such as 32, -0.5, 1e3 or 0x20. Anything else gives
 * NaN, which no range contains. */
double number_parse(const char *text, size_t length);

/* Reads two numbers that are parted by one of the `separators`, as in 512x256. An x may also belong
 * to a hexadecimal number, so the first split that leaves two numbers is taken. */
void number_parse_pair(const char *text, const char *separators, double pair[2]);

/* Whether a value is from `least` to `most` and, if `whole` is set, has no fraction. */
bool number_is_within(double value, double least, double most, bool whole);

#endif
