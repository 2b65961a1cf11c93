#include "app/session/level_thumbnails.h"

#include "app/session/drawing.h"
#include "app/ui/levels_panel.h"

#include <stdlib.h>

enum { WIDTH = 560, HEIGHT = 315 };

/* The picture is this many units high, and starts a little behind the buggy. */
#define VIEW_HEIGHT 1150.0
#define SHARE_AHEAD 0.38

static scree_status build(void *context) {
    level_thumbnails *thumbnails = context;
    world built;
    TRY(built_in_level_build(thumbnails->level, &built));
    return open_world_create(&built, LEVEL_PICTURE_ASPECT, &thumbnails->built);
}

static scree_status draw_and_read(session *session, open_world *level, picture *out) {
    const vec ahead = {SHARE_AHEAD * VIEW_HEIGHT * LEVEL_PICTURE_ASPECT, 0};
    camera_fix_inside_map(&level->scene.camera,
                          vec_add(scene_subject(&level->scene).position, ahead), VIEW_HEIGHT);
    const view_settings plain = {.live = session->view_settings.live};
    const frame still = {.scene = &level->scene,
                         .settings = &plain,
                         .aim = &(aim){.hand = HAND_DIG},
                         .view = camera_viewport(&level->scene.camera, 1, WIDTH, HEIGHT),
                         .blend = 1,
                         .frozen = true};
    TRY(painter_draw_terrain(level->painter, &still));
    glActiveTexture(GL_TEXTURE0);
    painter_draw_sprites(level->painter, &still, font_solid(session->ui.font));
    return target_read(WIDTH, HEIGHT, out);
}

static scree_status take_picture(session *session, open_world *level, GLuint *texture) {
    render_target target;
    TRY(target_create(WIDTH, HEIGHT, &target));
    picture taken = {0};
    const scree_status status = draw_and_read(session, level, &taken);
    target_release(&target);
    if (!status.code) {
        *texture = gl_create_texture(
            &(gl_texture_def){WIDTH, HEIGHT, taken.rgba, .smooth = true, .mipmaps = true});
    }
    free(taken.rgba);
    return status;
}

/* Leaves `*texture` alone while the level's layers are still being baked on another thread. */
static scree_status draw_when_ready(session *session, open_world *level, GLuint *texture) {
    if (session->open_world->painter) {
        session->open_world->painter = level->painter = NULL;
    }
    TRY(drawing_take_painter(session, level));
    painter *painter = level->painter;
    TRY(layer_textures_update(&painter->layer_textures, level->world.terrain, painter->renderer,
                              true));
    return painter->layer_textures.baked.worker.busy ? status_ok()
                                                     : take_picture(session, level, texture);
}

scree_status level_thumbnails_advance(level_thumbnails *thumbnails, session *session) {
    worker_finish(&thumbnails->worker, false);
    if (thumbnails->worker.busy || thumbnails->textures.count == built_in_level_count) {
        return status_ok();
    }
    if (!ARRAY_RESERVE(thumbnails->textures, built_in_level_count)) {
        return status_no_memory();
    }
    if (!thumbnails->level) {
        thumbnails->level = &built_in_levels[thumbnails->textures.count];
        return worker_start(&thumbnails->worker, build, thumbnails);
    }
    GLuint texture = 0;
    const scree_status status = thumbnails->built
                                    ? draw_when_ready(session, thumbnails->built, &texture)
                                    : thumbnails->worker.status;
    /* A level that fails goes without a picture. */
    if (texture || status.code || !thumbnails->built) {
        thumbnails->textures.items[thumbnails->textures.count++] = texture;
        open_world_destroy(thumbnails->built);
        thumbnails->built = NULL;
        thumbnails->level = NULL;
    }
    return status;
}

void level_thumbnails_release(level_thumbnails *thumbnails) {
    worker_finish(&thumbnails->worker, true);
    open_world_destroy(thumbnails->built);
    if (thumbnails->textures.count > 0) {
        glDeleteTextures(thumbnails->textures.count, thumbnails->textures.items);
    }
    free(thumbnails->textures.items);
}
