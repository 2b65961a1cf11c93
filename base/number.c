#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 8192 }; /* Bytes. A line of a script is no longer than this. */

double number_parse(const char *text, size_t length) {
    if (length == 0 || length > LONGEST_NUMBER) {
        return NAN;
    }
    /* strtod reads a copy, or it would run on from the 0 of 0x20 when that is a pair. */
    char copy[LONGEST_NUMBER + 1];
    memcpy(copy, text, length);
    copy[length] = '\0';
    char *end = NULL;
    const double value = strtod(copy, &end);
    return end == copy + length && isfinite(value) ? value : NAN;
}

void number_parse_pair(const char *text, const char *separators, double pair[2]) {
    pair[0] = pair[1] = NAN;
    for (const char *split = strpbrk(text, separators); split && isnan(pair[1]);
         split = strpbrk(split + 1, separators)) {
        const double first = number_parse(text, (size_t)(split - text));
        if (!isnan(first)) {
            pair[0] = first;
            pair[1] = number_parse(split + 1, strlen(split + 1));
        }
    }
}

bool number_is_within(double value, double least, double most, bool whole) {
    return value >= least && value <= most && (!whole || value == floor(value));
}
