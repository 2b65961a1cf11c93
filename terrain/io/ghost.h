/* ghost.h: the best run on a course. It is kept as poses and not as key presses, so that it still
 * plays back after the physics has changed. */
#ifndef SCREE_GHOST_H
#define SCREE_GHOST_H

#include "base/geometry.h"
#include "base/os/file.h"

enum { GHOST_RATE = 30, GHOST_MOST_POSES = 3600 * GHOST_RATE };
#define GHOST_FILE_LIMIT ((size_t)16 << 20)

/* Identifies the course that a run was driven on. */
typedef struct course_id {
    uint64_t flags, ground, materials; /* Each is a hash. */
} course_id;

static inline bool course_id_shares_terrain(course_id a, course_id b) {
    return a.ground == b.ground && a.materials == b.materials;
}

static inline bool course_id_matches(course_id a, course_id b) {
    return a.flags == b.flags && course_id_shares_terrain(a, b);
}

/* A ghost never changes once it is made. It is shared by reference count, on the editing thread
 * only. */
typedef struct ghost {
    int references;
    course_id course;
    double seconds;
    int count;
    bool by_autopilot; /* The autopilot drove some or all of it. */
    pose poses[];      /* The chassis's poses from the start, GHOST_RATE of them each second. */
} ghost;

/* Copies `count` poses, of which there must be at least one. Returns NULL when out of memory. */
ghost *ghost_create(course_id course, double seconds, const pose *poses, int count);

/* Both accept NULL. */
ghost *ghost_retain(ghost *shared);
void ghost_release(ghost *shared);

pose ghost_pose_at(const ghost *run, double seconds);

/* Write and read a ghost as JSON. A ghost from the first release has no hash of the materials, and
 * is given `assumed_materials`. */
scree_status ghost_encode(const ghost *run, blob *out);
scree_status ghost_decode(const uint8_t *text, size_t size, uint64_t assumed_materials,
                          ghost **made);

#endif
