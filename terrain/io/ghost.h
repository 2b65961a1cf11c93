/* ghost.h: the best run of a course, as poses, so that it outlives changes to the physics. */
#ifndef SCREE_GHOST_H
#define SCREE_GHOST_H

#include "base/geometry.h"
#include "base/os/file.h"

enum { GHOST_RATE = 30, GHOST_MOST_POSES = 3600 * GHOST_RATE };
#define GHOST_FILE_LIMIT ((size_t)16 << 20)

/* Which course a run was on. */
typedef struct course_id {
    uint64_t flags, ground; /* Hashes. */
} course_id;

/* It never changes, and is shared by reference count on the editing thread. */
typedef struct ghost {
    int references;
    course_id course;
    double seconds;
    int count;
    pose poses[]; /* Of the chassis, GHOST_RATE to a second from the start. */
} ghost;

/* `count` is at least 1. Returns NULL when out of memory. */
ghost *ghost_create(course_id course, double seconds, const pose *poses, int count);

/* Both take NULL. */
ghost *ghost_retain(ghost *shared);
void ghost_release(ghost *shared);

pose ghost_pose_at(const ghost *run, double seconds);

/* As JSON. */
scree_status ghost_encode(const ghost *run, blob *out);
scree_status ghost_decode(const uint8_t *text, size_t size, ghost **made);

#endif
