#include "app/game/test_drive.h"

#include "app/game/placement.h"
#include "physics/convert.h"
#include "terrain/field.h"

#define GIVING_UP_SECONDS 45.0 /* It gives up after this long without getting any nearer. */

static scree_status drive(game *game, const double *settings, test_drive *out) {
    const course *flags = &game->terrain->layout.course;
    const bool to_finish = isnan(settings[SURVEY_TO_X]);
    if (!isnan(settings[SURVEY_FROM_X])) {
        game->spawn = (pose){{settings[SURVEY_FROM_X], settings[SURVEY_FROM_Y]}, 0};
        TRY(placement_set_down(game, game->spawn));
        game->rescues = 0;
    }
    if (!game->buggy || (to_finish && !flags->has_finish)) {
        return status_fail(SCREE_BAD_DATA,
                           game->buggy ? "there is no finish to drive to; give one with --to X,Y"
                                       : "there is no room for the buggy");
    }
    const vec goal = to_finish ? vec_add(flags->finish, (vec){0, BUGGY_RIDE_HEIGHT})
                               : (vec){settings[SURVEY_TO_X], settings[SURVEY_TO_Y]};
    const vec foot = field_raycast(game->terrain, goal, (vec){goal.x, fmin(0, goal.y)}).point;
    const double limit = TEST_DRIVE_SECONDS * fmax(1, terrain_bounds(game->terrain).x1 / 65536);
    const autopilot *pilot = &game->autopilot;
    TRY(autopilot_start_towards(&game->autopilot, game_autopilot_senses(game), goal, settings));
    game->autopilot.is_racing = to_finish;
    double least = INFINITY;
    for (double gained_at = 0;
         !out->finished && out->seconds < fmin(limit, gained_at + GIVING_UP_SECONDS);) {
        TRY(game_tick(game));
        const vec at = body_pose(game->buggy->chassis).position;
        out->seconds = (double)game->tick * TICK_SECONDS;
        out->finished = to_finish ? game->race.phase == RACE_FINISHED
                                  : race_is_at_flag(game->terrain, foot, at);
        /* Any place with a route is nearer than any without. */
        const double left = pilot->guide.route.reachable
                                ? -1.0 / (pilot->guide.route.points.count - pilot->guide.reached)
                                : round(vec_distance(at, foot) / BUGGY_RIDE_HEIGHT);
        if (left < least) {
            least = left;
            gained_at = out->seconds;
            out->furthest = at;
        }
    }
    out->falls = game->falls;
    out->rescues = game->rescues;
    return status_ok();
}

scree_status test_drive_run(world *world, const double settings[SURVEY_SETTINGS], test_drive *out) {
    game *game = NULL;
    *out = (test_drive){0};
    TRY(game_create(world, &game));
    const scree_status status = drive(game, settings, out);
    game_destroy(game);
    return status;
}
