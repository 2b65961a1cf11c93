/* text.h: small jobs on C strings. */
#ifndef SCREE_TEXT_H
#define SCREE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* Compares up to `length` bytes, taking A to Z for a to z. Unlike strncasecmp it does not depend on
 * the locale, and it exists everywhere. */
bool text_starts_alike(const char *a, const char *b, size_t length);

/* Compares two whole strings in the same way. */
bool text_is_alike(const char *a, const char *b);

/* Adds to the string in a buffer of `size` bytes, and cuts off what does not fit. */
__attribute__((format(printf, 3, 4))) void text_append(char *text, size_t size, const char *format,
                                                       ...);

#endif
