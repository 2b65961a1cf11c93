#include "app/game/course_analysis.h"

#include "app/game/best_run.h"
#include "app/game/game.h"

scree_status course_analysis_aim(const world *world, analysis_def *def) {
    double *settings = def->settings;
    const course *flags = &world->terrain->layout.course;
    if (isnan(settings[SURVEY_TO_X]) && flags->has_finish) {
        settings[SURVEY_TO_X] = flags->finish.x;
        settings[SURVEY_TO_Y] = flags->finish.y + BUGGY_RIDE_HEIGHT;
    }
    if (isnan(settings[SURVEY_FROM_X]) && !isnan(settings[SURVEY_TO_X])) {
        hull outline;
        pose spawn;
        TRY(game_trace_outline(&outline));
        if (game_find_spawn(world, &outline, &spawn)) {
            settings[SURVEY_FROM_X] = spawn.position.x;
            settings[SURVEY_FROM_Y] = spawn.position.y;
        }
    }
    return status_ok();
}

scree_status course_analysis_accept_proof(const ghost *run, const scree_terrain *terrain,
                                          analysis *done) {
    route *way = &done->route;
    if (!run || !done->has_route || way->reachable ||
        !course_id_shares_terrain(run->course, best_run_course(terrain))) {
        return status_ok();
    }
    if (!ARRAY_RESERVE(way->points, run->count)) {
        return status_no_memory();
    }
    for (int i = 0; i < run->count; i++) {
        way->points.items[i] =
            (waypoint){pose_to_world(run->poses[i], (vec){0, -BUGGY_RIDE_HEIGHT}), 0};
    }
    way->points.count = run->count;
    way->reachable = true;
    done->proof_seconds = run->seconds;
    return status_ok();
}
