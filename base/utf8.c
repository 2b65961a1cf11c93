#include "base/utf8.h"

#include <stdbool.h>

static int bytes_for(uint32_t character) {
    return 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

uint32_t utf8_next(const char **text) {
    const unsigned char *at = (const unsigned char *)(*text)++;
    if (*at < 0x80) {
        return *at;
    }
    const int length = 2 + (*at >= 0xE0) + (*at >= 0xF0);
    uint32_t character = *at & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return UTF8_REPLACEMENT;
        }
        character = character << 6 | (at[i] & 0x3FU);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (*at < 0xC0 || *at > 0xF4 || bytes_for(character) != length || is_surrogate ||
        character > 0x10FFFF) {
        return UTF8_REPLACEMENT;
    }
    *text += length - 1;
    return character;
}

int utf8_write(uint32_t character, char bytes[UTF8_MOST_BYTES]) {
    static const uint32_t lead_marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const int length = bytes_for(character);
    for (int i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(lead_marks[length] | character);
    return length;
}
