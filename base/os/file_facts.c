/* file_facts.c: the part of file.h that asks the system about a file, or renames it. */
#include "base/os/file.h"

#include <stdlib.h>
#include <sys/stat.h>

bool file_is_ordinary(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

bool file_modified_at(const char *path, struct timespec *when) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return false;
    }
    *when = info.st_mtim;
    return true;
}

bool file_is_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return a && b && stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool file_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void file_resolve(const char *path, char resolved[FILE_PATH_MAX]) {
    char *full = realpath(path, NULL);
    snprintf(resolved, FILE_PATH_MAX, "%s", full ? full : path);
    free(full);
}
