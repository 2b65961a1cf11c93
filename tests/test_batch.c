/* What the sprite batch draws: tints, and the mipmap that it reads. */
#include "render/sprites/batch.h"
#include "render/target.h"
#include "tests/support/canvas.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 64 };

typedef struct easel {
    render_target target;
    batch *batch;
} easel;

static easel easel_open(void) {
    easel made = {0};
    assert_ok(target_create(SIDE, SIDE, &made.target));
    glViewport(0, 0, SIDE, SIDE);
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0, 0, 0, 1});
    assert_ok(batch_create(&made.batch));
    batch_begin_screen(made.batch, SIDE, SIDE);
    return made;
}

static picture easel_close(easel *used) {
    batch_end(used->batch);
    picture drawn;
    assert_ok(target_read(SIDE, SIDE, &drawn));
    batch_destroy(used->batch);
    target_release(&used->target);
    return drawn;
}

/* A falling rock's picture is such a texture. */
static void an_upright_quad_of_a_screen_texture_takes_its_tint(void **state) {
    (void)state;
    uint8_t white[SIDE * SIDE * 4];
    memset(white, 255, sizeof white);
    const GLuint texture = gl_create_screen_texture(SIDE, SIDE, white);
    easel on = easel_open();
    batch_box(on.batch, (region){texture, 0.25F, 0.25F, 0.75F, 0.75F}, (box){16, 16, 48, 48},
              (colour){0.2F, 0.4F, 0.8F, 1});
    const picture drawn = easel_close(&on);
    for (int i = 0; i < 3; i++) {
        assert_near(picture_at(&drawn, 32, 32)[i], 51 << i, 1);
    }
    free(drawn.rgba);
    glDeleteTextures(1, &texture);
}

/* The texture's columns are black and white in turn, so every smaller mipmap is grey. */
static void each_picture_reads_the_mipmap_that_suits_its_own_size(void **state) {
    (void)state;
    uint8_t stripes[SIDE * SIDE * 4];
    for (int i = 0; i < (int)sizeof stripes; i++) {
        stripes[i] = i % 8 < 3 ? 0 : 255;
    }
    const GLuint texture =
        gl_create_texture(&(gl_texture_def){SIDE, SIDE, stripes, .smooth = true, .mipmaps = true});
    const region whole = {texture, 0, 0, 1, 1};
    easel on = easel_open();
    batch_picture(on.batch, whole, SIDE, (box){0, 0, SIDE, 8});
    batch_picture(on.batch, whole, SIDE, (box){0, 8, 21, 16});
    const picture drawn = easel_close(&on);
    for (int x = 0; x < 21; x++) {
        assert_near(picture_at(&drawn, x, 4)[0], x % 2 * 255, 2);
        assert_near(picture_at(&drawn, x, 12)[0], 127.5, 2);
    }
    free(drawn.rgba);
    glDeleteTextures(1, &texture);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_upright_quad_of_a_screen_texture_takes_its_tint),
        cmocka_unit_test(each_picture_reads_the_mipmap_that_suits_its_own_size),
    };
    return RUN_TESTS(tests, canvas_open, canvas_close);
}
