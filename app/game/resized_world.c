#include "app/game/resized_world.h"

#include "terrain/edit/resize.h"

rect resized_map(const scree_terrain *terrain, int width, int height, int anchor) {
    const int across = anchor % ANCHORS_ACROSS, up = anchor / ANCHORS_ACROSS;
    const int left = (terrain->density->width - width) * across / 2;
    const int bottom = (terrain->density->height - height) * up / 2;
    return (rect){left, bottom, left + width, bottom + height};
}

static int count_flags(const layout *laid) {
    return laid->has_spawn + laid->course.has_finish + laid->course.checkpoint_count;
}

int resized_count_places(const layout *laid) {
    return count_flags(laid) + laid->lamp_count + laid->rules.prop_count + laid->rules.sign_count;
}

/* The ghost moves with the ground. As after any edit of that ground, the next finish replaces
 * it. */
static scree_status move_ghost(const ghost *old, rect map, world *out) {
    const course_id course = {layout_course_hash(&out->terrain->layout), old->course.ground,
                              old->course.materials};
    out->best = ghost_create(course, old->seconds, old->poses, old->count);
    if (!out->best) {
        return status_no_memory();
    }
    const vec shift = vec_scale((vec){map.x0, map.y0}, out->terrain->texel_size);
    for (int i = 0; i < old->count; i++) {
        out->best->poses[i].position = vec_sub(old->poses[i].position, shift);
    }
    return status_ok();
}

scree_status resized_world(const game *game, rect map, world *out) {
    TRY(game_snapshot_course(game, out));
    scree_terrain *old = out->terrain;
    out->terrain = NULL;
    ghost_release(out->best);
    out->best = NULL;
    scree_status status = terrain_resized(old, map, &out->terrain);
    if (!status.code && race_ghost(game) &&
        count_flags(&old->layout) == count_flags(&out->terrain->layout)) {
        status = move_ghost(race_ghost(game), map, out);
    }
    terrain_destroy(old);
    if (status.code) {
        world_release(out);
    }
    return status;
}
