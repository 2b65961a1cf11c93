#include "app/view/aim.h"

#include "physics/convert.h"

const hand_def hand_table[HAND_COUNT] = {
    [HAND_DIG] = {VERB_PRESS, .uses = 1 << PLAY_DIG | 1 << PLAY_PULL | 1 << PLAY_CARRY},
    [HAND_CANNON] = {VERB_FIRE, .uses = 1 << PLAY_CANNON},
    [HAND_CRATE] = {VERB_CRATE, .uses = 1 << PLAY_CRATES},
    [HAND_BALL] = {VERB_BALL, .uses = 1 << PLAY_BALLS},
    [HAND_SCREE] = {VERB_POUR, .uses = 1 << PLAY_SCREE, .pours = true},
    [HAND_WATER] = {VERB_WATER, .uses = 1 << PLAY_WATER, .pours = true},
};

double aim_cannon_angle(const aim *aim, const buggy *buggy, const viewport *view) {
    const vec pivot = pose_to_world(body_pose(buggy->chassis), CANNON_PIVOT);
    const vec towards = vec_length(aim->stick) > 0
                            ? aim->stick
                            : vec_sub(viewport_from_pointer(view, aim->pointer), pivot);
    return atan2(towards.y, towards.x);
}

bool hand_is_allowed(hand hand, const rules *rules) {
    return (hand_table[hand].uses & ~rules->forbidden) != 0;
}

void aim_follow_rules(aim *aim, const rules *rules) {
    if (!hand_is_allowed(aim->hand, rules)) {
        hand first = HAND_DIG;
        while (first < HAND_COUNT && !hand_is_allowed(first, rules)) {
            first++;
        }
        aim->hand = first < HAND_COUNT ? first : HAND_DIG;
    }
}
