#include "app/session/open_world.h"

#include <stdlib.h>

scree_status stage_create(world *opened, double aspect, stage **made) {
    stage *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        world_release(opened);
        return status_no_memory();
    }
    fresh->world = *opened;
    *opened = (world){0};
    const scree_status status = game_create(&fresh->world, &fresh->game);
    if (status.code) {
        stage_destroy(fresh);
        return status;
    }
    scene_init(&fresh->scene, fresh->game, aspect);
    *made = fresh;
    return status;
}

void stage_destroy(stage *stage) {
    if (stage) {
        surveyor_release(&stage->surveyor);
        painter_destroy(stage->painter);
        game_destroy(stage->game);
        world_release(&stage->world);
        free(stage);
    }
}

scree_status stage_apply(stage *stage, const command *order) {
    const scree_status status = game_apply(stage->game, order);
    scene_sync(&stage->scene);
    return status;
}

scree_status stage_tick(stage *stage) {
    TRY(game_tick(stage->game));
    scene_tick(&stage->scene);
    return status_ok();
}

scree_status stage_frame(stage *stage, const theme *theme, const hud *hud, rect size, double blend,
                         frame *out) {
    if (!stage->painter) {
        TRY(painter_create(stage->world.terrain, theme, &stage->painter));
    }
    stage->scene.camera.aspect = (double)size.x1 / size.y1;
    *out =
        (frame){&stage->scene, hud, camera_viewport(&stage->scene.camera, blend, size.x1, size.y1),
                blend, stage->scene.mode == VIEW_ANALYSIS ? &stage->surveyor.shown : NULL};
    if (!hud->steady && !hud_holds_game(hud) && stage->scene.camera.mode != CAMERA_FIXED) {
        out->view.centre =
            vec_add(out->view.centre, effects_shake(&stage->scene.effects, stage->game));
    }
    return status_ok();
}
