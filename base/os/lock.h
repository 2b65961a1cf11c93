/* lock.h: files that are marked as in use for as long as the run that made them lives.
 *
 * The system lets go of a lock however its run ends. A process id could not tell that, because ids
 * are used again. On a file system that has no locks, no file is ever seen as held. */
#ifndef SCREE_LOCK_H
#define SCREE_LOCK_H

#include <stdbool.h>

/* Zeroed, it holds nothing. */
typedef struct lock {
    bool held;
    int descriptor; /* The file, open for writing. */
} lock;

/* Creates a file that does not exist yet, and locks it. Returns 0 or an errno value. */
int lock_create(const char *path, lock *created);

/* The file stays. Rename or remove it first, or it counts as abandoned. */
void lock_release(lock *lock);

/* Whether any run holds the file, this one included. */
bool lock_is_held(const char *path);

/* Removes the files in a folder whose names start and end like this, and that nobody holds. */
void lock_remove_abandoned(const char *folder, const char *start, const char *end);

#endif
