/* A page's locks and temporary files are never stored, so none outlives its run. A file is
 * therefore held for as long as it exists. */
#include "base/os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

int lock_create(const char *path, lock *created) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0) {
        return errno;
    }
    *created = (lock){true, descriptor};
    return 0;
}

void lock_release(lock *lock) {
    if (lock->held) {
        close(lock->descriptor);
        lock->held = false;
    }
}

bool lock_is_held(const char *path) {
    return access(path, F_OK) == 0;
}

void lock_remove_abandoned(const char *folder, const char *start, const char *end) {
    (void)folder, (void)start, (void)end;
}
