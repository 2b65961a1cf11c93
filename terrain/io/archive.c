#include "terrain/io/archive.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

enum { FIRST_OF_JANUARY_1980 = 1 << 5 | 1 }; /* As an MS-DOS date. */

enum { PATH_SIZE = 1024 };

struct archive {
    zip_t *zip;
    char folder[PATH_SIZE]; /* The anchor's folder, as the zip spells it. */
};

bool archive_is_zip(const uint8_t *data, size_t size) {
    return size >= 2 && memcmp(data, "PK", 2) == 0;
}

/* Writes a path in the form in which paths are compared: in lower case, with forward slashes, and
 * without empty or "." steps. Returns the number of folders in it, or -1 if it is too long. */
static int normalise(const char *path, char out[PATH_SIZE]) {
    int used = 0;
    int folders = 0;
    for (; *path && used < PATH_SIZE - 1; path++) {
        const bool starts_step = used == 0 || out[used - 1] == '/';
        if (*path != '/' && *path != '\\') {
            if (!starts_step || *path != '.' || (path[1] != '/' && path[1] != '\\')) {
                out[used++] = (char)(*path >= 'A' && *path <= 'Z' ? *path - 'A' + 'a' : *path);
            }
        } else if (!starts_step) {
            out[used++] = '/';
            folders++;
        }
    }
    out[used] = '\0';
    return *path ? -1 : folders;
}

static scree_status missing(const char *name) {
    return status_fail(SCREE_BAD_DATA, "%s is missing from the zip", name);
}

/* libzip sometimes replaces a lack of memory with a vaguer error, so errno is consulted too. */
static bool lacked_memory(const zip_error_t *error) {
    return zip_error_code_zip(error) == ZIP_ER_MEMORY || errno == ENOMEM;
}

/* Takes the folder of the anchor that is least deep, and prefers any that is spelt exactly. */
static scree_status find_folder(archive *opened, const char *anchor) {
    int best = INT_MAX;
    for (zip_int64_t i = 0; i < zip_get_num_entries(opened->zip, 0); i++) {
        const char *path = zip_get_name(opened->zip, (zip_uint64_t)i, 0);
        if (!path) {
            return status_no_memory();
        }
        char plain[PATH_SIZE];
        const int depth = normalise(path, plain);
        if (depth < 0 || strlen(path) >= PATH_SIZE || strcmp(file_name_of(plain), anchor) != 0 ||
            strstr(plain, "__macosx/")) {
            continue;
        }
        const size_t folder_length = strlen(path) - strlen(anchor);
        const int rank = depth + (strcmp(file_name_of(path), anchor) == 0 ? 0 : PATH_SIZE);
        if (rank < best) {
            best = rank;
            snprintf(opened->folder, sizeof opened->folder, "%.*s", (int)folder_length, path);
        }
    }
    return best < INT_MAX ? status_ok() : missing(anchor);
}

/* Finds the member with exactly this name, or else the only one that is spelt nearly so. */
static scree_status locate(const archive *from, const char *name, zip_uint64_t *index) {
    char path[2 * PATH_SIZE];
    char wanted[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", from->folder, name);
    if (normalise(path, wanted) < 0) {
        return missing(name);
    }
    const char *alike[2] = {NULL, NULL};
    for (zip_int64_t i = 0; i < zip_get_num_entries(from->zip, 0); i++) {
        const char *member = zip_get_name(from->zip, (zip_uint64_t)i, 0);
        char plain[PATH_SIZE];
        if (!member) {
            return status_no_memory();
        }
        if (normalise(member, plain) >= 0 && strcmp(plain, wanted) == 0) {
            *index = (zip_uint64_t)i;
            if (strcmp(member, path) == 0) {
                return status_ok();
            }
            alike[alike[0] != NULL] = member;
        }
    }
    if (alike[1]) {
        return status_fail(SCREE_BAD_DATA, "%s is ambiguous: the zip has both %s and %s", name,
                           alike[0], alike[1]);
    }
    return alike[0] ? status_ok() : missing(name);
}

scree_status archive_open(const uint8_t *data, size_t size, const char *anchor, archive **made) {
    archive *opened = calloc(1, sizeof *opened);
    if (!opened) {
        return status_no_memory();
    }
    zip_error_t error;
    zip_error_init(&error);
    errno = 0;
    zip_source_t *source = zip_source_buffer_create(data, size, 0, &error);
    opened->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    const scree_status status =
        opened->zip ? find_folder(opened, anchor)
        : lacked_memory(&error)
            ? status_no_memory()
            : status_fail(SCREE_BAD_DATA, "the zip is truncated or damaged (%s)",
                          zip_error_strerror(&error));
    zip_error_fini(&error);
    if (!opened->zip) {
        zip_source_free(source);
    }
    if (status.code) {
        archive_close(opened);
        return status;
    }
    *made = opened;
    return status;
}

void archive_close(archive *archive) {
    if (archive) {
        zip_discard(archive->zip);
        free(archive);
    }
}

/* Tries to read one byte past the declared end. That makes libzip check the CRC, and catches a part
 * that is longer than it claims. */
static scree_status unpack(zip_file_t *file, const char *name, blob *out) {
    uint8_t spare = 0;
    const bool whole = zip_fread(file, out->data, out->size) == (zip_int64_t)out->size &&
                       zip_fread(file, &spare, 1) == 0;
    if (!whole && lacked_memory(zip_file_get_error(file))) {
        return status_no_memory();
    }
    const bool explained = zip_error_code_zip(zip_file_get_error(file)) != ZIP_ER_OK;
    return whole ? status_ok()
                 : status_fail(SCREE_BAD_DATA, "%s is damaged (%s)", name,
                               explained ? zip_file_strerror(file)
                                         : "its size is not the one declared");
}

scree_status archive_read(archive *archive, const char *name, size_t limit_bytes, blob *out) {
    zip_uint64_t index = 0;
    TRY(locate(archive, name, &index));
    errno = 0;
    zip_stat_t info;
    if (zip_stat_index(archive->zip, index, 0, &info) != 0) {
        return lacked_memory(zip_get_error(archive->zip)) ? status_no_memory() : missing(name);
    }
    if (info.size > limit_bytes) {
        return status_fail(SCREE_TOO_LARGE, "%s is too large when unpacked: the limit is %zu KiB",
                           name, limit_bytes >> 10);
    }
    zip_file_t *file = zip_fopen_index(archive->zip, info.index, 0);
    if (!file && lacked_memory(zip_get_error(archive->zip))) {
        return status_no_memory();
    }
    if (!file) {
        return status_fail(SCREE_BAD_DATA, "%s cannot be unpacked (%s)", name,
                           zip_strerror(archive->zip));
    }
    *out = (blob){malloc((size_t)info.size + 1), (size_t)info.size};
    const scree_status status = out->data ? unpack(file, name, out) : status_no_memory();
    zip_fclose(file);
    if (status.code) {
        free(out->data);
        *out = (blob){0};
    }
    return status;
}

static bool add_part(zip_t *zip, const archive_part *part) {
    zip_source_t *source = zip_source_buffer(zip, part->contents.data, part->contents.size, 0);
    const zip_int64_t index = source ? zip_file_add(zip, part->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    /* Parts are stored uncompressed, because a PNG is compressed already and the JSON is small. */
    return zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0 &&
           zip_file_set_dostime(zip, (zip_uint64_t)index, 0, FIRST_OF_JANUARY_1980, 0) == 0;
}

static bool copy_out(zip_source_t *buffer, blob *out) {
    zip_stat_t info;
    if (zip_source_stat(buffer, &info) != 0 || zip_source_open(buffer) != 0) {
        return false;
    }
    *out = (blob){malloc((size_t)info.size), (size_t)info.size};
    const bool copied =
        out->data && zip_source_read(buffer, out->data, info.size) == (zip_int64_t)info.size;
    zip_source_close(buffer);
    return copied;
}

scree_status archive_pack(const archive_part *parts, int count, blob *out) {
    *out = (blob){0};
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = buffer ? zip_open_from_source(buffer, ZIP_TRUNCATE, NULL) : NULL;
    bool packed = zip != NULL;
    if (zip) {
        zip_source_keep(buffer); /* Otherwise closing the zip would free the buffer. */
        for (int i = 0; packed && i < count; i++) {
            packed = add_part(zip, &parts[i]);
        }
        packed = packed && zip_close(zip) == 0;
        if (!packed) {
            zip_discard(zip);
        }
    }
    packed = packed && copy_out(buffer, out);
    zip_source_free(buffer);
    if (!packed) {
        free(out->data);
        *out = (blob){0};
    }
    return packed ? status_ok() : status_no_memory();
}
