/* course_file.h: the part of a world file that is for racing: the spawn, the flags, the floor and
 * the ghost. */
#ifndef SCREE_COURSE_FILE_H
#define SCREE_COURSE_FILE_H

#include "terrain/io/archive.h"
#include "terrain/io/document.h"
#include "terrain/io/world_data.h"

/* Reads all but the ghost into a world whose terrain has been created. Faults are recorded in the
 * document. */
void course_file_read(doc_node root, world *out);

/* Call this once the world has its materials. */
void course_file_read_ghost(archive *zip, doc_node root, world *out);

/* Sets the course's keys in the manifest `root`. If there is a ghost, it is appended to `parts`. */
scree_status course_file_write(const world *source, json_t *root, archive_part *parts, int *count);

/* A file holds the spawn's angle in degrees, which cannot give every number of radians. This
 * returns the nearest angle that comes back exactly, so that a run replays on a saved copy of its
 * world. */
double course_file_nearest_angle(double angle);

#endif
