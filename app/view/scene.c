#include "app/view/scene.h"

#include "physics/convert.h"

#define SWAY_PER_ACCELERATION (1.0 / 5000) /* Radians. */
#define MOST_SWAY 0.22
#define SWAY_RATE 9.0

/* A picture often has no ground along its bottom edge, so the buggy drives on the map's frame. The
 * view may go this many units lower, or the buggy would be hidden behind the HUD's buttons. */
#define ROOM_UNDER_ARTWORK 130.0

camera_subject scene_subject(const scene *scene) {
    const game *game = scene->game;
    if (!game->buggy) {
        return (camera_subject){.position = box_centre(terrain_bounds(game->terrain))};
    }
    return (camera_subject){body_pose(game->buggy->chassis).position,
                            from_cpv(cpBodyGetVelocity(game->buggy->chassis)),
                            grab_holds(&game->grab, game->buggy->chassis)};
}

void scene_init(scene *made, const game *game, double aspect) {
    *made = (scene){.game = game, .teleports_seen = -1};
    box frame = terrain_bounds(game->terrain);
    frame.y0 -= artwork_is_present(&game->terrain->artwork) ? ROOM_UNDER_ARTWORK : 0;
    made->camera = camera_create(frame, aspect, scene_subject(made));
    scene_sync(made);
}

void scene_sync(scene *scene) {
    const game *game = scene->game;
    if (!game->buggy) {
        return;
    }
    scene->drawn_buggy = drawn_buggy_of(game->buggy, scene->drawn_buggy.sway);
    if (scene->teleports_seen != game->teleports) {
        scene->teleports_seen = game->teleports;
        scene->previous_drawn_buggy = scene->drawn_buggy;
        camera_catch_up(&scene->camera, scene_subject(scene));
    }
}

void scene_tick(scene *scene) {
    const camera_subject subject = scene_subject(scene);
    scene->previous_drawn_buggy = scene->drawn_buggy;
    const double push = vec_dot(vec_sub(subject.velocity, scene->previous_velocity),
                                vec_from_angle(scene->drawn_buggy.chassis.angle));
    const double sway = clamp(push / TICK_SECONDS * SWAY_PER_ACCELERATION, -MOST_SWAY, MOST_SWAY);
    scene->drawn_buggy.sway = lerp(scene->drawn_buggy.sway, sway, SWAY_RATE * TICK_SECONDS);
    scene->previous_velocity = subject.velocity;
    scene_sync(scene);
    camera_tick(&scene->camera, subject, TICK_SECONDS);
    effects_tick(&scene->effects, scene->game, scene->camera.centre);
}

void scene_tick_paused(scene *scene) {
    camera_subject subject = scene_subject(scene);
    subject.velocity = (vec){0, 0};
    scene->previous_drawn_buggy = scene->drawn_buggy;
    camera_tick(&scene->camera, subject, TICK_SECONDS);
}
