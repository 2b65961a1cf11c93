#include "app/view/lamp_mount.h"

#include "terrain/field.h"

#define LONGEST_CORD 260.0
#define LONGEST_BRACKET 90.0
#define TALLEST_POST 260.0
#define POST_ARM 24.0
#define HOOK_HEIGHT (LAMP_RING_HEIGHT + 9)
#define BALLOON_HEIGHT (LAMP_RING_HEIGHT + 16)

static field_hit look(const scree_terrain *terrain, vec from, double x, double y) {
    return field_raycast(terrain, from, vec_add(from, (vec){x, y}));
}

lamp_mount lamp_mount_find(const scree_terrain *terrain, vec flame) {
    const vec hook = {flame.x, flame.y + HOOK_HEIGHT};
    if (field_is_ground(terrain, flame)) {
        return (lamp_mount){MOUNT_BOLT, hook, hook};
    }
    const field_hit roof = look(terrain, flame, 0, LONGEST_CORD);
    if (roof.hit) {
        const vec top = {flame.x, fmax(roof.point.y, flame.y + LAMP_RING_HEIGHT)};
        return (lamp_mount){MOUNT_CORD, top, top};
    }
    const field_hit left = look(terrain, hook, -LONGEST_BRACKET, 0);
    const field_hit right = look(terrain, hook, LONGEST_BRACKET, 0);
    if (left.hit || right.hit) {
        const bool left_is_nearer = hook.x - left.point.x < right.point.x - hook.x;
        return (lamp_mount){MOUNT_BRACKET, hook, left_is_nearer ? left.point : right.point};
    }
    for (int side = -1; side <= 1; side += 2) {
        const field_hit floor =
            look(terrain, (vec){hook.x + side * POST_ARM, hook.y}, 0, -TALLEST_POST);
        if (floor.hit) {
            return (lamp_mount){MOUNT_POST, hook, floor.point};
        }
    }
    if (terrain_has_wall_texel(terrain, hook)) {
        return (lamp_mount){MOUNT_BOLT, hook, hook};
    }
    const vec knot = {flame.x, flame.y + BALLOON_HEIGHT};
    return (lamp_mount){MOUNT_BALLOON, knot, knot};
}
