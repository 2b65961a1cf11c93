#include "render/sprites/font.h"

#include <assert.h>
#include <stb/stb_truetype.h>
#include <stdlib.h>

enum {
    FIRST_LATIN = 32,
    LATIN_COUNT = 224,
    FIRST_ARROW = 0x2190,
    ARROW_COUNT = 4,
    GLYPHS = LATIN_COUNT + ARROW_COUNT,
    LARGEST_SHEET = 8192,
};

struct font {
    uint8_t *coverage; /* The texture's pixels, until they have been uploaded. */
    GLuint texture;
    int side, disc_radius;
    stbtt_packedchar glyphs[FONT_MAX_STYLES][GLYPHS];
};

/* Leaves the bottom rows free for the disc. */
static bool pack_glyphs(font *font, const font_style *styles, int count, uint8_t *coverage) {
    stbtt_pack_context packer;
    const int rows = font->side - 2 * font->disc_radius - 2;
    if (rows <= 0 || !stbtt_PackBegin(&packer, coverage, font->side, rows, 0, 1, NULL)) {
        return false;
    }
    bool packed = true;
    for (int i = 0; packed && i < count; i++) {
        const float size = STBTT_POINT_SIZE((float)styles[i].pixels);
        stbtt_pack_range ranges[] = {
            {size, FIRST_LATIN, NULL, LATIN_COUNT, font->glyphs[i], 0, 0},
            {size, FIRST_ARROW, NULL, ARROW_COUNT, font->glyphs[i] + LATIN_COUNT, 0, 0}};
        packed = stbtt_PackFontRanges(&packer, styles[i].truetype, 0, ranges, 2);
    }
    stbtt_PackEnd(&packer);
    return packed;
}

/* Two texels of flat colour run through the disc's middle. A panel's sides are stretched from
 * them. */
static rect disc_place(const font *font) {
    const int size = 2 * font->disc_radius + 2;
    return (rect){0, font->side - size, size, font->side};
}

static void paint_disc(const font *font, uint8_t *coverage) {
    const rect place = disc_place(font);
    const double middle = font->disc_radius + 1;
    for (int y = 0; y < rect_height(place); y++) {
        for (int x = 0; x < rect_width(place); x++) {
            const double distance =
                hypot(fmax(0, fabs(x + 0.5 - middle) - 1), fmax(0, fabs(y + 0.5 - middle) - 1));
            coverage[(place.y0 + y) * font->side + x] =
                (uint8_t)(255 * clamp(font->disc_radius - distance + 0.5, 0, 1));
        }
    }
}

void font_upload(font *font) {
    /* Glyphs land on whole pixels, so nothing needs filtering. */
    font->texture = gl_create_texture(
        &(gl_texture_def){font->side, font->side, font->coverage, .single_channel = true});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_G, GL_RED);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_B, GL_RED);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_RED);
    free(font->coverage);
    font->coverage = NULL;
}

scree_status font_create(const font_style *styles, int count, int disc_radius, font **made) {
    assert(count <= FONT_MAX_STYLES);
    font *fresh = calloc(1, sizeof *fresh);
    for (int side = 512; fresh && !fresh->coverage && side <= LARGEST_SHEET; side *= 2) {
        fresh->side = side;
        fresh->disc_radius = disc_radius;
        uint8_t *coverage = calloc((size_t)side, (size_t)side);
        if (coverage && pack_glyphs(fresh, styles, count, coverage)) {
            paint_disc(fresh, coverage);
            fresh->coverage = coverage;
        } else {
            free(coverage);
        }
    }
    if (!fresh || !fresh->coverage) {
        free(fresh);
        return status_no_memory();
    }
    *made = fresh;
    return status_ok();
}

void font_destroy(font *font) {
    if (font) {
        if (font->texture) {
            glDeleteTextures(1, &font->texture);
        }
        free(font->coverage);
        free(font);
    }
}

/* Reads one UTF-8 character, moves past it, and returns the index of its glyph. */
static int next_glyph(const char **text) {
    const unsigned char *at = (const unsigned char *)*text;
    const int lead = *at++;
    int code = lead < 0x80 ? lead : lead & (lead < 0xE0 ? 0x1F : 0x0F);
    for (int i = 0; i < 3 && lead >= 0x80 && (*at & 0xC0) == 0x80; i++) {
        code = code << 6 | (*at++ & 0x3F);
    }
    *text = (const char *)at;
    if (code >= FIRST_ARROW && code < FIRST_ARROW + ARROW_COUNT) {
        return LATIN_COUNT + code - FIRST_ARROW;
    }
    return (code >= FIRST_LATIN && code < FIRST_LATIN + LATIN_COUNT ? code : '?') - FIRST_LATIN;
}

double font_draw(const font *font, batch *batch, int style, const char *utf8, vec at, colour tint) {
    float x = (float)at.x;
    float y = (float)round(at.y);
    while (*utf8) {
        stbtt_aligned_quad quad;
        stbtt_GetPackedQuad(font->glyphs[style], font->side, font->side, next_glyph(&utf8), &x, &y,
                            &quad, 1);
        if (batch && quad.x1 > quad.x0) {
            batch_box(batch, (region){font->texture, quad.s0, quad.t0, quad.s1, quad.t1},
                      (box){quad.x0, quad.y0, quad.x1, quad.y1}, tint);
        }
    }
    return x - at.x;
}

void font_draw_panel(const font *font, batch *batch, box place, colour tint) {
    const int whole = font->disc_radius;
    const box snapped = {round(place.x0), round(place.y0), round(place.x1), round(place.y1)};
    const double radius =
        fmin(whole, floor(fmin(snapped.x1 - snapped.x0, snapped.y1 - snapped.y0) / 2));
    const double xs[] = {snapped.x0, snapped.x0 + radius, snapped.x1 - radius, snapped.x1};
    const double ys[] = {snapped.y0, snapped.y0 + radius, snapped.y1 - radius, snapped.y1};
    const int cuts[] = {0, whole, whole + 2, 2 * whole + 2};
    const int top = disc_place(font).y0;
    for (int j = 0; j < 3; j++) {
        for (int i = 0; i < 3; i++) {
            const rect part = {cuts[i], top + cuts[j], cuts[i + 1], top + cuts[j + 1]};
            batch_box(batch, region_of(font->texture, part, font->side, font->side),
                      (box){xs[i], ys[j], xs[i + 1], ys[j + 1]}, tint);
        }
    }
}

region font_solid(const font *font) {
    return region_of(font->texture, rect_grow(disc_place(font), -font->disc_radius), font->side,
                     font->side);
}
