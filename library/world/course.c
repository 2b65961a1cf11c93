/* course.c: reads and writes a terrain's spawn and flags in the host's units. */
#include "library/arguments.h"
#include "library/world/same_build.h"

#include <assert.h>
#include <scree/world.h>

#define FIRST_COURSE SIZE_THROUGH(scree_course, checkpoints)
static_assert((int)SCREE_MOST_CHECKPOINTS == COURSE_MOST_CHECKPOINTS, "the limits must agree");

scree_status scree_world_get_course(const scree_terrain *terrain, scree_course *out) {
    NEED(terrain);
    NEED(out);
    TRY(same_build_check());
    TRY(argument_check_size("scree_course", out->size, FIRST_COURSE, sizeof *out));
    const host_units *units = &terrain->units;
    const layout *laid = &terrain->layout;
    scree_course whole = {.size = out->size,
                          .has_spawn = laid->has_spawn,
                          .has_finish = laid->course.has_finish,
                          .checkpoint_count = laid->course.checkpoint_count};
    if (whole.has_spawn) {
        whole.spawn = (scree_pose){result_point(units, laid->spawn.position),
                                   units_angle(units, laid->spawn.angle)};
    }
    if (whole.has_finish) {
        whole.finish = result_point(units, laid->course.finish);
    }
    for (int i = 0; i < whole.checkpoint_count; i++) {
        whole.checkpoints[i] = result_point(units, laid->course.checkpoints[i]);
    }
    memcpy(out, &whole, whole.size);
    return status_ok();
}

static scree_status place_in_map(const scree_terrain *terrain, const char *name, scree_vec point,
                                 vec *out) {
    const host_units *units = &terrain->units;
    TRY(argument_check_number(name, point.x, 0, terrain->density->width * units->texel_size));
    TRY(argument_check_number(name, point.y, 0, terrain->density->height * units->texel_size));
    /* Rounding must not put it outside the frame, where a world file may not have it. */
    const vec inside = units_point_in(units, (vec){point.x, point.y});
    const box frame = terrain_bounds(terrain);
    *out = (vec){clamp(inside.x, 0, frame.x1), clamp(inside.y, 0, frame.y1)};
    return status_ok();
}

scree_status scree_world_set_course(scree_terrain *terrain, const scree_course *given) {
    NEED(terrain);
    NEED(given);
    TRY(same_build_check());
    TRY(argument_check_size("scree_course", given->size, FIRST_COURSE, sizeof *given));
    TRY(argument_check_number("checkpoint_count", given->checkpoint_count, 0,
                              SCREE_MOST_CHECKPOINTS));
    pose spawn = {0};
    course flags = {.checkpoint_count = given->checkpoint_count, .has_finish = given->has_finish};
    if (given->has_spawn) {
        TRY(argument_pose(&terrain->units, "spawn", given->spawn, &spawn));
        TRY(place_in_map(terrain, "spawn", given->spawn.position, &spawn.position));
    }
    if (given->has_finish) {
        TRY(place_in_map(terrain, "finish", given->finish, &flags.finish));
    }
    for (int i = 0; i < flags.checkpoint_count; i++) {
        TRY(place_in_map(terrain, "a checkpoint", given->checkpoints[i], &flags.checkpoints[i]));
    }
    layout changed = layout_retain(&terrain->layout);
    changed.has_spawn = given->has_spawn;
    changed.spawn = spawn;
    changed.course = flags;
    return terrain_set_layout(terrain, &changed);
}
