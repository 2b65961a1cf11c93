#include "app/view/aim.h"

#include "physics/convert.h"

double aim_cannon_angle(const aim *aim, const buggy *buggy, const viewport *view) {
    const vec pivot = pose_to_world(body_pose(buggy->chassis), CANNON_PIVOT);
    const vec towards = vec_length(aim->stick) > 0
                            ? aim->stick
                            : vec_sub(viewport_from_pointer(view, aim->pointer), pivot);
    return atan2(towards.y, towards.x);
}
