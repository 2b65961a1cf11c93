#include "app/view/sprite_warm_up.h"

#include "app/view/draw_debris.h"
#include "render/sprites/atlas.h"

#include <assert.h>

typedef enum texture_kind {
    TEXTURE_ATLAS,
    TEXTURE_ROCK,
    TEXTURE_MAP, /* The minimap and the preview of a new world, which can be of any size. */
} texture_kind;

enum { ODD_SIDE = 3, POWER_SIDE = 4 };

static const struct {
    texture_kind kind;
    int width, height;
} steps[] = {
    {TEXTURE_ATLAS, 0, 0},
    {TEXTURE_ROCK, ODD_SIDE, ODD_SIDE},
    {TEXTURE_MAP, ODD_SIDE, ODD_SIDE},
    {TEXTURE_MAP, ODD_SIDE, POWER_SIDE},
    {TEXTURE_MAP, POWER_SIDE, ODD_SIDE},
    {TEXTURE_MAP, POWER_SIDE, POWER_SIDE},
};
const int sprite_warm_up_steps = COUNT_OF(steps);

static void draw_with(batch *batch, GLuint texture) {
    batch_begin_screen(batch, 100, 100);
    batch_box(batch, (region){texture, 0, 0, 1, 1}, (box){0, 0, 1, 1}, (colour){0});
    batch_end(batch);
}

static scree_status draw_rock(batch *batch, int width, int height) {
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    render_target rock;
    TRY(rock_picture_create(width, height, &rock));
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)framebuffer);
    draw_with(batch, rock.texture);
    target_release(&rock);
    return status_ok();
}

static scree_status draw_atlas(batch *batch) {
    region made;
    TRY(atlas_create(&(picture){1, 1, (uint8_t[4]){0}}, 1, &made));
    draw_with(batch, made.texture);
    glDeleteTextures(1, &made.texture);
    return status_ok();
}

static void draw_map(batch *batch, int width, int height) {
    static const uint8_t clear[POWER_SIDE * POWER_SIDE * 4];
    const GLuint map = gl_create_texture(&(gl_texture_def){width, height, clear, .smooth = true});
    draw_with(batch, map);
    glDeleteTextures(1, &map);
}

scree_status sprite_warm_up(int step, batch *batch) {
    assert(step >= 0 && step < COUNT_OF(steps));
    switch (steps[step].kind) {
    case TEXTURE_ATLAS:
        return draw_atlas(batch);
    case TEXTURE_ROCK:
        return draw_rock(batch, steps[step].width, steps[step].height);
    case TEXTURE_MAP:
        draw_map(batch, steps[step].width, steps[step].height);
        break;
    }
    return status_ok();
}
