#include "terrain/io/ghost.h"

#include "terrain/io/document.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FARTHEST 1e9

ghost *ghost_create(course_id course, double seconds, const pose *poses, int count) {
    ghost *made = calloc(1, sizeof *made + (size_t)count * sizeof(pose));
    if (made) {
        *made = (ghost){1, course, seconds, count};
        for (int i = 0; poses && i < count; i++) {
            made->poses[i] = poses[i];
        }
    }
    return made;
}

ghost *ghost_retain(ghost *shared) {
    if (shared) {
        shared->references++;
    }
    return shared;
}

void ghost_release(ghost *shared) {
    assert(!shared || shared->references > 0);
    if (shared && --shared->references == 0) {
        free(shared);
    }
}

pose ghost_pose_at(const ghost *run, double seconds) {
    assert(run->count > 0);
    const double at = clamp(seconds * GHOST_RATE, 0, run->count - 1);
    const pose from = run->poses[(int)at];
    pose to = run->poses[min_int((int)at + 1, run->count - 1)];
    to.angle = from.angle + wrap_angle(to.angle - from.angle);
    return pose_lerp(from, to, fraction(at));
}

static double tenths(double value) {
    return round(value * 10) / 10;
}

scree_status ghost_encode(const ghost *run, blob *out) {
    json_t *poses = json_array();
    bool ok = true;
    for (int i = 0; ok && i < run->count; i++) {
        const pose at = run->poses[i];
        ok = json_array_append_new(poses,
                                   json_pack("[fff]", tenths(at.position.x), tenths(at.position.y),
                                             tenths(degrees(wrap_angle(at.angle))))) == 0;
    }
    json_t *root = json_pack("{sf so so so}", "seconds", run->seconds, "flags",
                             json_sprintf("%016" PRIx64, run->course.flags), "ground",
                             json_sprintf("%016" PRIx64, run->course.ground), "poses", poses);
    char *text = ok && root ? json_dumps(root, JSON_COMPACT | JSON_REAL_PRECISION(15)) : NULL;
    json_decref(root);
    *out = (blob){(uint8_t *)text, text ? strlen(text) : 0};
    return text ? status_ok() : status_no_memory();
}

static uint64_t read_hash(doc_node root, const char *key) {
    return strtoull(doc_string(doc_key(root, key)), NULL, 16);
}

scree_status ghost_decode(const uint8_t *text, size_t size, ghost **made) {
    document json;
    const doc_node root = doc_open(&json, text, size);
    const doc_node poses = doc_key(root, "poses");
    const int count = doc_length(poses, 1, GHOST_MOST_POSES);
    ghost *read = ghost_create((course_id){read_hash(root, "flags"), read_hash(root, "ground")},
                               doc_number(doc_key(root, "seconds"), 0, FARTHEST), NULL, count);
    for (int i = 0; read && i < count && !doc_failed(&root); i++) {
        const doc_node at = doc_item(poses, i);
        doc_length(at, 3, 3);
        read->poses[i] = (pose){{doc_number(doc_item(at, 0), -FARTHEST, FARTHEST),
                                 doc_number(doc_item(at, 1), -FARTHEST, FARTHEST)},
                                radians(doc_number(doc_item(at, 2), -360, 360))};
    }
    const scree_status status = doc_close(&json);
    if (status.code) {
        ghost_release(read);
        return status;
    }
    *made = read;
    return read ? status : status_no_memory();
}
