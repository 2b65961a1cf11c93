#include "app/bench/scenes.h"

#include "physics/bodies/spawn.h"
#include "terrain/field.h"

#include <string.h>

#define SPEED 900.0 /* The speed of the pan, and of the buggy at the start of a leg. */
#define GROUND_LINE 0.42
#define LEAD_IN 1200.0      /* Keeps the first leg clear of the map's left wall. */
#define STROKE_BEHIND 230.0 /* The strokes of `dig` are this far behind the buggy. */
#define STROKE_DEPTH 130.0
#define BLAST_AHEAD 460.0
#define BLAST_RADIUS 64.0
#define BODY_SPACING 20.0
#define FAR_VIEW_HEIGHT 16000.0
#define RESIZE_SHARE 0.25 /* A side of the framebuffer grows and shrinks by this much. */
enum { FRAMES_PER_RESIZE = 60 };
enum { LOOSE_BODIES = 200, FRAMES_PER_BLAST = TICKS_PER_SECOND / BENCH_TICKS_PER_FRAME / 10 };

/* The highest floor in a column; where there is none, half way up. */
static double ground_height(const scree_terrain *terrain, double x) {
    const double top = terrain_bounds(terrain).y1;
    vec from = {x, top};
    while (from.y > 0 && field_is_ground(terrain, from)) {
        from.y -= terrain->texel_size;
    }
    const field_hit floor = field_raycast(terrain, from, (vec){x, 0});
    return floor.hit && from.y > 0 ? floor.point.y : top / 2;
}

/* Sets the buggy off at speed from a floor. */
static scree_status launch(open_world *open_world, vec floor) {
    const game *game = open_world->game;
    const vec above = {floor.x, floor.y + BUGGY_RIDE_HEIGHT};
    pose start;
    if (!spawn_stand_below(game->terrain, &game->outline, above, &start)) {
        start = (pose){above, 0};
    }
    const vec velocity = vec_scale(vec_from_angle(start.angle), SPEED);
    if (game->buggy) {
        TRY(open_world_apply(open_world,
                             &(command){VERB_PLACE, .values = {start.position.x, start.position.y,
                                                               degrees(start.angle)}}));
    }
    TRY(open_world_apply(open_world,
                         &(command){VERB_VELOCITY, .values = {velocity.x, velocity.y}}));
    return open_world_apply(open_world, &(command){VERB_THROTTLE, .values = {1}});
}

static scree_status drive(open_world *open_world, bench_cue cue) {
    return cue.leg_frame > 0
               ? status_ok()
               : launch(open_world,
                        (vec){cue.leg_x, ground_height(open_world->game->terrain, cue.leg_x)});
}

/* Starts each leg from the checkpoint that is nearest to it. */
static scree_status explore(open_world *open_world, bench_cue cue) {
    const course *flags = &open_world->game->terrain->layout.course;
    const int index =
        (int)(cue.leg_x / terrain_bounds(open_world->game->terrain).x1 * flags->checkpoint_count);
    return cue.leg_frame > 0 ? status_ok() : launch(open_world, flags->checkpoints[index]);
}

static scree_status pan(open_world *open_world, bench_cue cue) {
    const double x = cue.leg_x + cue.leg_frame * BENCH_TICKS_PER_FRAME * TICK_SECONDS * SPEED;
    const double y =
        ground_height(open_world->game->terrain, x) + (0.5 - GROUND_LINE) * NORMAL_VIEW_HEIGHT;
    camera_fix(&open_world->scene.camera, (vec){x, y}, NORMAL_VIEW_HEIGHT);
    return drive(open_world, cue);
}

/* A new stroke each frame, from the air into the ground that is on screen behind the buggy. */
static scree_status dig(open_world *open_world, bench_cue cue) {
    TRY(drive(open_world, cue));
    const vec buggy = scene_subject(&open_world->scene).position;
    const double x = buggy.x - STROKE_BEHIND;
    const double y = clamp(ground_height(open_world->game->terrain, x), buggy.y - STROKE_BEHIND,
                           buggy.y + STROKE_BEHIND);
    TRY(open_world_apply(open_world, &(command){VERB_PRESS, .values = {x, y + STROKE_DEPTH / 2}}));
    TRY(open_world_apply(open_world, &(command){VERB_MOVE, .values = {x, y}}));
    return open_world_apply(open_world, &(command){.verb = VERB_RELEASE});
}

/* Shells the ground ahead of the buggy, among loose bodies strewn along the leg. */
static scree_status blast(open_world *open_world, bench_cue cue) {
    TRY(drive(open_world, cue));
    const scree_terrain *terrain = open_world->game->terrain;
    if (cue.leg_frame == 0) {
        props_remove_all(&open_world->game->props);
    }
    for (int i = 0; cue.leg_frame == 0 && i < LOOSE_BODIES; i++) {
        const double x = cue.leg_x + BLAST_AHEAD / 2 + i * BODY_SPACING;
        const vec point = {x, ground_height(terrain, x) + (i % 4 + 0.6) * 1.3 * DEBRIS_CRATE_SIDE};
        const scree_status dropped =
            props_add(&open_world->game->props, i % 2 ? PROP_BALL : PROP_CRATE, point);
        /* A world may have no air there. */
        if (dropped.code != SCREE_BAD_ARGUMENT) {
            TRY(dropped);
        }
    }
    if (cue.leg_frame % FRAMES_PER_BLAST != 0) {
        return status_ok();
    }
    const double x = scene_subject(&open_world->scene).position.x +
                     BLAST_AHEAD * (cue.leg_frame / FRAMES_PER_BLAST % 2 ? 1 : -0.7);
    return open_world_apply(
        open_world, &(command){VERB_BLAST, .values = {x, ground_height(terrain, x), BLAST_RADIUS}});
}

/* What `flood` does at the start of a leg. Points are measured from the ground there, and a command
 * for a disc takes only the first. */
static const struct {
    verb verb;
    capsule shape;
} flood_works[] = {
    {VERB_DIG, {{-250, 0}, {650, 0}, 130}},     /* The lake's basin. */
    {VERB_DIG, {{0, -430}, {650, -430}, 150}},  /* The cave that it drains into. */
    {VERB_DIG, {{420, -100}, {420, -400}, 30}}, /* The drain. */
    {VERB_POUR, {{800, 150}, .radius = 120}},   /* The scree that slides down its far bank. */
};

static scree_status flood(open_world *open_world, bench_cue cue) {
    if (cue.leg_frame > 0) {
        return status_ok();
    }
    const vec shore = {cue.leg_x, ground_height(open_world->game->terrain, cue.leg_x)};
    for (int i = 0; i < COUNT_OF(flood_works); i++) {
        const capsule shape = flood_works[i].shape;
        const vec from = vec_add(shore, shape.from), to = vec_add(shore, shape.to);
        const bool is_disc = flood_works[i].verb == VERB_POUR;
        const scree_status done = open_world_apply(
            open_world, &(command){flood_works[i].verb,
                                   .values = {from.x, from.y, is_disc ? shape.radius : to.x, to.y,
                                              shape.radius}});
        /* A world may have no room for another material, and then has no scree. */
        if (!is_disc || done.code == SCREE_NO_MEMORY) {
            TRY(done);
        }
    }
    const capsule basin = flood_works[0].shape;
    for (int x = (int)basin.from.x; x <= basin.to.x; x += (int)basin.radius) {
        TRY(open_world_apply(
            open_world, &(command){VERB_WATER, .values = {shore.x + x, shore.y - basin.radius / 2,
                                                          0.8 * basin.radius}}));
    }
    return launch(open_world, (vec){shore.x, shore.y - basin.radius});
}

/* Swings across the middle of the map, as many pixels a second as `pan` at the fastest. */
static scree_status pan_far(open_world *open_world, bench_cue cue) {
    camera *camera = &open_world->scene.camera;
    const double middle = camera->frame.x1 / 2;
    const double reach = fmax(middle / 2, middle - FAR_VIEW_HEIGHT * camera->aspect / 2);
    const double travelled = cue.frame * BENCH_TICKS_PER_FRAME * TICK_SECONDS * SPEED *
                             FAR_VIEW_HEIGHT / NORMAL_VIEW_HEIGHT;
    if (cue.frame == 0) {
        camera_fix_inside_map(camera,
                              (vec){middle, ground_height(open_world->game->terrain, middle)},
                              FAR_VIEW_HEIGHT);
    }
    camera_fix(camera, (vec){middle + reach * sin(travelled / reach), camera->centre.y},
               FAR_VIEW_HEIGHT);
    return status_ok();
}

/* Goes out from the closest zoom to the whole map and back. The camera jumps to each leg. */
static scree_status zoom(open_world *open_world, bench_cue cue) {
    camera *camera = &open_world->scene.camera;
    const double out = 1 - fabs(2.0 * cue.frame / cue.frames - 1);
    const double times = pow(camera_furthest_zoom(camera) / CAMERA_CLOSEST_ZOOM, out);
    camera_fix_inside_map(camera,
                          (vec){cue.leg_x, ground_height(open_world->game->terrain, cue.leg_x)},
                          NORMAL_VIEW_HEIGHT * CAMERA_CLOSEST_ZOOM * times);
    return status_ok();
}

const bench_scene bench_scenes[] = {
    {"surface", pan, .most_legs = 16},
    {"drive", drive, .most_legs = 4, .rivals = 2},
    {"dig", dig, .most_legs = 4},
    {"blast", blast, .most_legs = 4},
    {"flood", flood, .most_legs = 2},
    {"caves", explore, .most_legs = 8, .in_caves = true},
    {"far", pan_far, .most_legs = 1},
    {"zoom", zoom, .most_legs = 9},
    {"resize", drive, .most_legs = 4, .resizes = true},
    {"overlay", zoom, .most_legs = 9, .shows_analysis = true},
};
const int bench_scene_count = COUNT_OF(bench_scenes);

const bench_scene *bench_find_scene(const char *name) {
    for (int i = 0; i < bench_scene_count; i++) {
        if (strcmp(bench_scenes[i].name, name) == 0) {
            return &bench_scenes[i];
        }
    }
    return NULL;
}

bench_cue bench_cue_for(const bench_scene *scene, const scree_terrain *terrain, int frame,
                        int frames) {
    enum { LONGEST_LEG = 120 };
    const int64_t legs = min_int(frames, max_int(scene->most_legs, frames / LONGEST_LEG));
    const int64_t leg = frame * legs / frames;
    const int64_t first = (leg * frames + legs - 1) / legs;
    const double length = terrain_bounds(terrain).x1 / (double)legs;
    return (bench_cue){frame, frames, (int)(frame - first),
                       (double)leg * length + fmin(LEAD_IN, length / 3)};
}

rect bench_resized(rect usual, int frame) {
    /* The corner goes round an ellipse, so one side is always changing, and the mean area is the
     * usual one. */
    const vec drag = vec_scale(vec_from_angle(2 * PI * frame / FRAMES_PER_RESIZE), RESIZE_SHARE);
    return (rect){0, 0, (int)lround(usual.x1 * (1 + drag.y)), (int)lround(usual.y1 * (1 + drag.x))};
}
