#include "render/sprites/font.h"

#include "base/utf8.h"

#include <assert.h>
#include <stb/stb_truetype.h>
#include <stdlib.h>

enum { BAND_TEXELS = 32768 }; /* A sheet is uploaded in bands of this many. */
enum {
    FIRST_LATIN = 32,
    LATIN_COUNT = 224,
    FIRST_ARROW = 0x2190,
    ARROW_COUNT = 4,
    GLYPHS = LATIN_COUNT + ARROW_COUNT,
    LARGEST_SHEET = 8192,
    RARE_SLOTS = 2048,
};

#define RING_SHARE 0.28 /* The ring is this share of the disc's radius thick. */

/* The characters that are rasterised when they are first drawn. They have a texture of their own,
 * which is emptied when it is full. */
typedef struct rare_glyphs {
    uint8_t *coverage;
    GLuint texture;
    stbtt_pack_context packer;
    int count;
    struct {
        uint32_t key; /* It is 0 in a free slot. */
        stbtt_packedchar glyph;
    } slots[RARE_SLOTS];
} rare_glyphs;

struct font {
    uint8_t *coverage; /* The texture's pixels, until they have been uploaded. */
    GLuint texture;
    int side, disc_radius;
    stbtt_packedchar glyphs[FONT_MAX_STYLES][GLYPHS];
    font_style styles[FONT_MAX_STYLES];
    stbtt_fontinfo faces[FONT_MAX_STYLES];
    rare_glyphs rare;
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

/* Paints the ring too, which lies to the right of the disc. */
static void paint_disc(const font *font, uint8_t *coverage) {
    const rect place = disc_place(font);
    const double middle = font->disc_radius + 1;
    for (int y = 0; y < rect_height(place); y++) {
        for (int x = 0; x < rect_width(place); x++) {
            const double distance =
                hypot(fmax(0, fabs(x + 0.5 - middle) - 1), fmax(0, fabs(y + 0.5 - middle) - 1));
            const double depth = font->disc_radius - distance + 0.5;
            const double hole = clamp(depth - round(RING_SHARE * font->disc_radius), 0, 1);
            uint8_t *texel = &coverage[(place.y0 + y) * font->side + x];
            *texel = (uint8_t)(255 * clamp(depth, 0, 1));
            texel[place.x1] = (uint8_t)(255 * (clamp(depth, 0, 1) - hole));
        }
    }
}

/* WebGL cannot spread one channel over four, so each texel is made a premultiplied white here. */
static void upload_rows(int side, const uint8_t *coverage, int top, int bottom) {
    uint32_t band[BAND_TEXELS];
    for (int y = top; y < bottom; y += BAND_TEXELS / side) {
        const int rows = min_int(BAND_TEXELS / side, bottom - y);
        for (int i = 0; i < rows * side; i++) {
            band[i] = coverage[y * side + i] * 0x01010101U;
        }
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, y, side, rows, GL_RGBA, GL_UNSIGNED_BYTE, band);
    }
}

static GLuint create_texture(int side, const uint8_t *coverage) {
    /* Glyphs land on whole pixels, so nothing needs filtering. */
    const GLuint texture = gl_create_texture(&(gl_texture_def){.width = side, .height = side});
    upload_rows(side, coverage, 0, side);
    return texture;
}

void font_upload(font *font) {
    font->texture = create_texture(font->side, font->coverage);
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
    for (int i = 0; i < count; i++) {
        fresh->styles[i] = styles[i];
        stbtt_InitFont(&fresh->faces[i], styles[i].truetype, 0);
    }
    *made = fresh;
    return status_ok();
}

static void forget_rare_glyphs(rare_glyphs *rare) {
    if (rare->coverage) {
        stbtt_PackEnd(&rare->packer);
        free(rare->coverage);
    }
    *rare = (rare_glyphs){.texture = rare->texture};
}

void font_destroy(font *font) {
    if (font) {
        forget_rare_glyphs(&font->rare);
        if (font->rare.texture) {
            glDeleteTextures(1, &font->rare.texture);
        }
        if (font->texture) {
            glDeleteTextures(1, &font->texture);
        }
        free(font->coverage);
        free(font);
    }
}

/* Returns NULL for a rare character. */
static const stbtt_packedchar *find_common(const font *font, int style, int code) {
    if (code >= FIRST_ARROW && code < FIRST_ARROW + ARROW_COUNT) {
        return &font->glyphs[style][LATIN_COUNT + code - FIRST_ARROW];
    }
    const bool is_latin = code >= FIRST_LATIN && code < FIRST_LATIN + LATIN_COUNT;
    return is_latin ? &font->glyphs[style][code - FIRST_LATIN] : NULL;
}

static bool rasterise_rare(font *font, int style, int code, stbtt_packedchar *glyph) {
    rare_glyphs *rare = &font->rare;
    const int side = font->side;
    if (!rare->coverage) {
        uint8_t *coverage = malloc((size_t)side * (size_t)side);
        if (!coverage || !stbtt_PackBegin(&rare->packer, coverage, side, side, 0, 1, NULL)) {
            free(coverage);
            return false;
        }
        rare->coverage = coverage;
        rare->texture = rare->texture ? rare->texture : create_texture(side, coverage);
    }
    const font_style *wanted = &font->styles[style];
    if (!stbtt_PackFontRange(&rare->packer, wanted->truetype, 0,
                             STBTT_POINT_SIZE((float)wanted->pixels), code, 1, glyph)) {
        return false;
    }
    gl_bind_texture(0, rare->texture);
    upload_rows(side, rare->coverage, glyph->y0, glyph->y1);
    return true;
}

/* Returns NULL if there is no room for it in this frame. */
static const stbtt_packedchar *find_rare(font *font, int style, int code) {
    rare_glyphs *rare = &font->rare;
    const uint32_t key = (uint32_t)(code * FONT_MAX_STYLES + style);
    uint32_t slot = key % RARE_SLOTS;
    while (rare->slots[slot].key && rare->slots[slot].key != key) {
        slot = (slot + 1) % RARE_SLOTS;
    }
    if (!rare->slots[slot].key) {
        if (++rare->count == RARE_SLOTS ||
            !rasterise_rare(font, style, code, &rare->slots[slot].glyph)) {
            forget_rare_glyphs(rare);
            return NULL;
        }
        rare->slots[slot].key = key;
    }
    return &rare->slots[slot].glyph;
}

static float rare_advance(const font *font, int style, int code) {
    const stbtt_fontinfo *face = &font->faces[style];
    int advance = 0;
    stbtt_GetCodepointHMetrics(face, code, &advance, NULL);
    return (float)advance *
           stbtt_ScaleForMappingEmToPixels(face, (float)font->styles[style].pixels);
}

static void draw_glyph(const font *font, batch *batch, GLuint texture,
                       const stbtt_packedchar *glyph, float x, float y, colour tint) {
    stbtt_aligned_quad quad;
    stbtt_GetPackedQuad(glyph, font->side, font->side, 0, &x, &y, &quad, 1);
    if (quad.x1 > quad.x0) {
        batch_box(batch, (region){texture, quad.s0, quad.t0, quad.s1, quad.t1},
                  (box){quad.x0, quad.y0, quad.x1, quad.y1}, tint);
    }
}

double font_draw(font *font, batch *batch, int style, const char *utf8, vec at, colour tint) {
    float x = (float)at.x;
    while (*utf8) {
        const int code = (int)utf8_next(&utf8);
        const stbtt_packedchar *common = find_common(font, style, code);
        const stbtt_packedchar *glyph = common || !batch ? common : find_rare(font, style, code);
        if (batch && glyph) {
            draw_glyph(font, batch, common ? font->texture : font->rare.texture, glyph, x,
                       (float)round(at.y), tint);
        }
        x += common ? common->xadvance : rare_advance(font, style, code);
    }
    return x - at.x;
}

/* Stretches the picture whose left side is at the texel `left` over a box, keeping its corners. */
static void draw_stretched(const font *font, batch *batch, int left, box place, colour tint) {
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
            const rect part = {left + cuts[i], top + cuts[j], left + cuts[i + 1],
                               top + cuts[j + 1]};
            batch_box(batch, region_of(font->texture, part, font->side, font->side),
                      (box){xs[i], ys[j], xs[i + 1], ys[j + 1]}, tint);
        }
    }
}

void font_draw_panel(const font *font, batch *batch, box place, colour tint) {
    draw_stretched(font, batch, 0, place, tint);
}

void font_draw_ring(const font *font, batch *batch, box place, colour tint) {
    draw_stretched(font, batch, disc_place(font).x1, place, tint);
}

region font_solid(const font *font) {
    return region_of(font->texture, rect_grow(disc_place(font), -font->disc_radius), font->side,
                     font->side);
}
