#include "base/os/lock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Between opening a file and locking it, another run may have removed or renamed it. */
static bool still_has_name(int descriptor, int folder, const char *name) {
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 &&
           fstatat(folder, name, &named, AT_SYMLINK_NOFOLLOW) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

int lock_create(const char *path, lock *created) {
    enum { ATTEMPTS = 8 };
    for (int attempt = 1;; attempt++) {
        const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0) {
            return errno;
        }
        flock(descriptor, LOCK_EX);
        if (access(path, F_OK) == 0 || attempt == ATTEMPTS) {
            *created = (lock){true, descriptor};
            return 0;
        }
        close(descriptor); /* Another run took it for abandoned before it was locked. */
    }
}

void lock_release(lock *lock) {
    if (lock->held) {
        close(lock->descriptor);
        lock->held = false;
    }
}

bool lock_is_held(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const bool held = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return held;
}

static void remove_if_abandoned(int folder, const char *name) {
    const int descriptor = openat(folder, name, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) {
        return;
    }
    if (flock(descriptor, LOCK_SH | LOCK_NB) == 0 && still_has_name(descriptor, folder, name)) {
        unlinkat(folder, name, 0);
    }
    close(descriptor);
}

void lock_remove_abandoned(const char *folder, const char *start, const char *end) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const size_t length = strlen(entry->d_name);
        if (length > strlen(start) + strlen(end) &&
            strncmp(entry->d_name, start, strlen(start)) == 0 &&
            strcmp(entry->d_name + length - strlen(end), end) == 0) {
            remove_if_abandoned(dirfd(listing), entry->d_name);
        }
    }
    closedir(listing);
}
