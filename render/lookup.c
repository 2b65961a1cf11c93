#include "render/lookup.h"

#include "base/geometry.h"

#include <stdlib.h>

#define SHADOW 0.42
#define INNER_TONE 0.62

static uint8_t to_byte(double share) {
    return (uint8_t)(share * 255 + 0.5);
}

GLuint lookup_create_texture(void) {
    uint8_t *table = malloc(gl_texture_bytes(LOOKUP_SIZE, LOOKUP_SIZE, false));
    if (!table) {
        return 0;
    }
    uint8_t *entry = table;
    for (int y = 0; y < LOOKUP_SIZE; y++) {
        const double depth = lerp(LOOKUP_FIRST_DEPTH, LOOKUP_LAST_DEPTH, y / (LOOKUP_SIZE - 1.0));
        const double crust = clamp(0.5 + (LOOKUP_CRUST_DEPTH - depth) / LOOKUP_EDGE_WIDTH, 0, 1);
        const double open = smoothstep(LOOKUP_CRUST_DEPTH - 0.1, LOOKUP_LAST_DEPTH, depth);
        const double inner = smoothstep(LOOKUP_FIRST_DEPTH, LOOKUP_CRUST_DEPTH, depth);
        for (int x = 0; x < LOOKUP_SIZE; x++) {
            *entry++ = to_byte(crust);
            *entry++ = to_byte(lerp(1 - SHADOW, 1, open));
            *entry++ = to_byte(lerp(1, INNER_TONE, inner));
            *entry++ = to_byte(x / (LOOKUP_SIZE - 1.0));
        }
    }
    const GLuint texture =
        gl_create_texture(&(gl_texture_def){LOOKUP_SIZE, LOOKUP_SIZE, .pixels = table});
    free(table);
    return texture;
}
