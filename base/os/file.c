#include "base/os/file.h"

#include "base/os/path_syntax.h"
#include "base/random.h"
#include "base/text.h"

#include <errno.h>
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
    const uint64_t expected = fstat(fileno(file), &info) == 0 ? (uint64_t)info.st_size : 0;
    if (expected > limit_bytes) {
        return too_large(path, limit_bytes);
    }
    for (size_t capacity = (size_t)expected + 1;; capacity = capacity * 2 + 65536) {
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
    if (!*opened && errno == ENOMEM) {
        return status_about(path, status_no_memory());
    }
    if (!*opened) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot open: %s", path, strerror(errno));
    }
    return status_ok();
}

/* Opening a pipe would wait for a writer, and reading it would take bytes that are not ours. */
static FILE *open_if_ordinary(const char *path) {
    return file_is_ordinary(path) ? fopen(path, "rb") : NULL;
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

uint64_t file_fingerprint(const char *path) {
    FILE *file = open_if_ordinary(path);
    if (!file) {
        return 0;
    }
    uint64_t hash = 0;
    uint8_t block[16384];
    for (size_t count = sizeof block; count == sizeof block;) {
        count = fread(block, 1, sizeof block, file);
        hash = hash_bytes(hash_mix(hash, count), block, count);
    }
    fclose(file);
    return hash | 1;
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

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_newer(const char *path, const char *other) {
    struct timespec first, second;
    return file_modified_at(path, &first) && file_modified_at(other, &second) &&
           (first.tv_sec != second.tv_sec ? first.tv_sec > second.tv_sec
                                          : first.tv_nsec > second.tv_nsec);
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

const char *file_name_of(const char *path) {
    const char *name = path + path_drive_length(path);
    for (const char *separator; (separator = strpbrk(name, PATH_SEPARATORS));) {
        name = separator + 1;
    }
    return name;
}

bool file_has_extension(const char *path, const char *extension) {
    const size_t length = strlen(path);
    return length >= strlen(extension) &&
           text_is_alike(path + length - strlen(extension), extension);
}
