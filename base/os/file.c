#include "base/os/file.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

scree_status blob_copy(const uint8_t *data, size_t size, blob *out) {
    *out = (blob){malloc(size), size};
    if (!out->data) {
        return status_no_memory();
    }
    memcpy(out->data, data, size);
    return status_ok();
}

static scree_status too_large(const char *path, size_t limit_bytes) {
    return status_fail(SCREE_TOO_LARGE, "%s: the file is too large: the limit is %zu MiB", path,
                       limit_bytes >> 20);
}

/* The size is only a first guess: a pipe has none, and a file can grow. */
static scree_status read_all(FILE *file, const char *path, size_t limit_bytes, blob *out) {
    struct stat info;
    size_t capacity = fstat(fileno(file), &info) == 0 ? (size_t)info.st_size + 1 : 1;
    if (capacity > limit_bytes + 1) {
        return too_large(path, limit_bytes);
    }
    for (;; capacity = capacity * 2 + 65536) {
        uint8_t *grown = realloc(out->data, capacity);
        if (!grown) {
            return status_about(path, status_no_memory());
        }
        out->data = grown;
        out->size += fread(out->data + out->size, 1, capacity - out->size, file);
        if (ferror(file)) {
            return status_fail(SCREE_IO_ERROR, "%s: cannot read: %s", path, strerror(errno));
        }
        if (out->size > limit_bytes) {
            return too_large(path, limit_bytes);
        }
        if (out->size < capacity) {
            return status_ok();
        }
    }
}

scree_status file_open_to_read(const char *path, FILE **opened) {
    *opened = fopen(path, "rb");
    if (!*opened) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot open: %s", path, strerror(errno));
    }
    return status_ok();
}

/* Opening a pipe would wait for a writer, and reading it would take bytes that are not ours. */
static FILE *open_if_ordinary(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode) ? fopen(path, "rb") : NULL;
}

size_t file_read_start(const char *path, uint8_t *bytes, size_t size) {
    FILE *file = open_if_ordinary(path);
    if (!file) {
        return 0;
    }
    const size_t count = fread(bytes, 1, size, file);
    fclose(file);
    return count;
}

FILE *file_open_to_write(const char *path) {
    return fopen(path, "wb");
}

scree_status file_read(const char *path, size_t limit_bytes, blob *out) {
    *out = (blob){0};
    FILE *file = NULL;
    TRY(file_open_to_read(path, &file));
    const scree_status status = read_all(file, path, limit_bytes, out);
    fclose(file);
    if (status.code) {
        free(out->data);
        *out = (blob){0};
    }
    return status;
}

/* These return 0 or an errno value. */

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

/* Makes the rename durable. Some file systems cannot sync a folder, which is no failure. */
static void sync_folder_of(const char *path) {
    char copy[FILE_PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    const int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* Named after the folder alone, so that the longest legal file name can be replaced too. */
static int create_temporary_beside(const char *path, char *temporary, size_t room) {
    char copy[FILE_PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    const char *folder = dirname(copy);
    for (int attempt = 0;; attempt++) {
        snprintf(temporary, room, "%s/.scree-%ld-%d.tmp", folder, (long)getpid(), attempt);
        const int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
    }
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
    char temporary[FILE_PATH_MAX + 64];
    const int descriptor = create_temporary_beside(path, temporary, sizeof temporary);
    if (descriptor < 0) {
        return errno;
    }
    if (exists) {
        fchmod(descriptor, old.st_mode & 0777);
    }
    int error = write_and_close(descriptor, data, size, true);
    if (!error && rename(temporary, path) != 0) {
        error = errno;
    }
    if (error) {
        unlink(temporary);
    } else {
        sync_folder_of(path);
    }
    return error;
}

scree_status file_replace(const char *path, const uint8_t *data, size_t size) {
    char resolved[FILE_PATH_MAX];
    file_resolve(path, resolved);
    const int error = strlen(path) < FILE_PATH_MAX ? replace(resolved, data, size) : ENAMETOOLONG;
    return error ? status_fail(SCREE_IO_ERROR, "%s: cannot write: %s", path, strerror(error))
                 : status_ok();
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_modified_at(const char *path, time_t *when) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return false;
    }
    *when = info.st_mtime;
    return true;
}

bool file_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool file_remove(const char *path) {
    return unlink(path) == 0;
}

void file_choose_free_name(const char *stem, const char *extension, char path[FILE_PATH_MAX]) {
    snprintf(path, FILE_PATH_MAX, "%s%s", stem, extension);
    for (int copy = 2; file_exists(path); copy++) {
        snprintf(path, FILE_PATH_MAX, "%s-%d%s", stem, copy, extension);
    }
}

void file_resolve(const char *path, char resolved[FILE_PATH_MAX]) {
    char *full = realpath(path, NULL);
    snprintf(resolved, FILE_PATH_MAX, "%s", full ? full : path);
    free(full);
}

const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_has_extension(const char *path, const char *extension) {
    const size_t length = strlen(path);
    return length >= strlen(extension) &&
           text_is_alike(path + length - strlen(extension), extension);
}

bool file_is_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
