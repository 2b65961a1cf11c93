#include "terrain/io/ghost.h"

#include "terrain/io/document.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FARTHEST 1e9

ghost *ghost_create(course_id course, double seconds, const pose *poses, int count) {
    ghost *made = calloc(1, sizeof *made + (size_t)count * sizeof(pose));
    if (made) {
        *made = (ghost){1, course, seconds, .count = count};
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

static bool can_be_read_back(const ghost *run) {
    bool valid = run->count >= 1 && run->count <= GHOST_MOST_POSES && run->seconds >= 0 &&
                 run->seconds <= FARTHEST;
    for (int i = 0; valid && i < run->count; i++) {
        const pose at = run->poses[i];
        valid = fabs(at.position.x) <= FARTHEST && fabs(at.position.y) <= FARTHEST &&
                isfinite(at.angle);
    }
    return valid;
}

/* The time needs all 17 digits to be read back as the same number, and the poses would be three
 * times as long with them. Jansson has one precision for a whole text, so the two are joined
 * here. */
static scree_status add_heading(const ghost *run, blob poses, blob *out) {
    char heading[192];
    const size_t length =
        (size_t)snprintf(heading, sizeof heading,
                         "{\"seconds\":%.17g,\"flags\":\"%016" PRIx64 "\",\"ground\":\"%016" PRIx64
                         "\",\"materials\":\"%016" PRIx64 "\",%s\"poses\":",
                         run->seconds, run->course.flags, run->course.ground, run->course.materials,
                         run->by_autopilot ? "\"autopilot\":true," : "");
    uint8_t *text = malloc(length + poses.size + 1);
    if (!text) {
        return status_no_memory();
    }
    memcpy(text, heading, length);
    memcpy(text + length, poses.data, poses.size);
    text[length + poses.size] = '}';
    *out = (blob){text, length + poses.size + 1};
    return status_ok();
}

scree_status ghost_encode(const ghost *run, blob *out) {
    *out = (blob){0};
    if (!can_be_read_back(run)) {
        return status_fail(SCREE_BAD_DATA, "the best run's time or poses are out of range");
    }
    json_t *poses = json_array();
    bool ok = true;
    for (int i = 0; ok && i < run->count; i++) {
        const pose at = run->poses[i];
        ok = json_array_append_new(poses,
                                   json_pack("[fff]", tenths(at.position.x), tenths(at.position.y),
                                             tenths(degrees(wrap_angle(at.angle))))) == 0;
    }
    blob list = {0};
    scree_status status =
        doc_write(ok ? poses : NULL, JSON_COMPACT | JSON_REAL_PRECISION(15), &list);
    json_decref(poses);
    if (!status.code) {
        status = add_heading(run, list, out);
    }
    free(list.data);
    return status;
}

static uint64_t read_hash(doc_node root, const char *key) {
    return strtoull(doc_string(doc_key(root, key)), NULL, 16);
}

scree_status ghost_decode(const uint8_t *text, size_t size, uint64_t assumed_materials,
                          ghost **made) {
    document json;
    const doc_node root = doc_open(&json, text, size);
    const doc_node poses = doc_key(root, "poses");
    const int count = doc_length(poses, 1, GHOST_MOST_POSES);
    course_id course = {read_hash(root, "flags"), read_hash(root, "ground"), assumed_materials};
    if (doc_present(doc_key(root, "materials"))) {
        course.materials = read_hash(root, "materials");
    }
    ghost *read =
        ghost_create(course, doc_number(doc_key(root, "seconds"), 0, FARTHEST), NULL, count);
    const doc_node autopilot = doc_key(root, "autopilot");
    if (read && doc_present(autopilot)) {
        read->by_autopilot = doc_boolean(autopilot);
    }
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
