/* utf8.h: turns UTF-8 text into Unicode code points, and back. */
#ifndef SCREE_UTF8_H
#define SCREE_UTF8_H

#include <stdint.h>

enum { UTF8_MOST_BYTES = 4, UTF8_REPLACEMENT = 0xFFFD };

/* Reads one character and moves past it. A byte that starts no sound character is skipped by
 * itself, and reads as UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);

/* Returns the number of bytes that it wrote. It adds no terminator. */
int utf8_write(uint32_t character, char bytes[UTF8_MOST_BYTES]);

#endif
