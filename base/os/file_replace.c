/* file_replace.c: the part of file.h that replaces a file in one step. */
#include "base/os/file.h"
#include "base/os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_START ".scree-"
#define TEMPORARY_END ".tmp"

/* The functions that return an int give 0 or an errno value. */

static int write_and_close(int descriptor, const uint8_t *data, size_t size, bool sync) {
    int error = 0;
    while (size > 0 && !error) {
        const ssize_t written = write(descriptor, data, size);
        if (written >= 0) {
            data += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (!error && sync && fsync(descriptor) != 0) {
        error = errno;
    }
    return close(descriptor) != 0 && !error ? errno : error;
}

/* This makes the rename durable. Some file systems cannot sync a folder, which is no failure. */
static void sync_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static void name_folder_of(const char *path, char folder[FILE_PATH_MAX]) {
    char copy[FILE_PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    snprintf(folder, FILE_PATH_MAX, "%s", dirname(copy));
}

void file_remove_temporaries(const char *folder) {
    lock_remove_abandoned(folder, TEMPORARY_START, TEMPORARY_END);
}

void file_remove_temporaries_beside(const char *path) {
    char resolved[FILE_PATH_MAX], folder[FILE_PATH_MAX];
    file_resolve(path, resolved);
    name_folder_of(resolved, folder);
    file_remove_temporaries(folder);
}

/* The name does not hold the file's own, so that the longest legal name can be replaced too. The
 * lock tells other runs that this temporary file was not left behind by a kill. */
static int create_temporary(const char *folder, char *path, size_t room, lock *created) {
    int error = EEXIST;
    for (int attempt = 0; error == EEXIST; attempt++) {
        snprintf(path, room, "%s/" TEMPORARY_START "%ld-%d" TEMPORARY_END, folder, (long)getpid(),
                 attempt);
        error = lock_create(path, created);
    }
    return error;
}

static int replace(const char *path, const uint8_t *data, size_t size) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        /* A pipe or a device is written to, never replaced. */
        const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : write_and_close(descriptor, data, size, false);
    }
    if (exists && access(path, W_OK) != 0) {
        return errno;
    }
    char folder[FILE_PATH_MAX], temporary[FILE_PATH_MAX + 64];
    name_folder_of(path, folder);
    file_remove_temporaries(folder);
    lock held = {0};
    int error = create_temporary(folder, temporary, sizeof temporary, &held);
    if (error) {
        return error;
    }
    /* Closing can fail, so it must come before the rename, which the lock must outlast. */
    const int descriptor = open(temporary, O_WRONLY | O_CLOEXEC);
    if (descriptor >= 0 && exists) {
        fchmod(descriptor, old.st_mode & 0777);
    }
    error = descriptor < 0 ? errno : write_and_close(descriptor, data, size, true);
    if (!error && rename(temporary, path) != 0) {
        error = errno;
    }
    if (error) {
        unlink(temporary);
    } else {
        sync_folder(folder);
    }
    lock_release(&held);
    return error;
}

static int find_obstacle(const char *path) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return errno;
    }
    if (exists && !S_ISREG(old.st_mode)) {
        return S_ISDIR(old.st_mode) ? EISDIR : 0;
    }
    char folder[FILE_PATH_MAX];
    name_folder_of(path, folder);
    return access(folder, W_OK | X_OK) == 0 ? 0 : errno;
}

static scree_status status_of(const char *path, int error) {
    return error ? status_fail(SCREE_IO_ERROR, "%s: cannot write: %s", path, strerror(error))
                 : status_ok();
}

scree_status file_replace(const char *path, const uint8_t *data, size_t size) {
    char resolved[FILE_PATH_MAX];
    file_resolve(path, resolved);
    return status_of(path,
                     strlen(path) < FILE_PATH_MAX ? replace(resolved, data, size) : ENAMETOOLONG);
}

scree_status file_check_replaceable(const char *path) {
    char resolved[FILE_PATH_MAX];
    file_resolve(path, resolved);
    return status_of(path, strlen(path) < FILE_PATH_MAX ? find_obstacle(resolved) : ENAMETOOLONG);
}
