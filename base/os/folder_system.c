#include "base/os/folder_system.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

int folder_system_make(const char *path, bool is_private) {
    return mkdir(path, is_private ? 0700 : 0777);
}

scree_status folder_system_visit(const char *path, folder_visitor *visit, void *context) {
    DIR *folder = opendir(path);
    if (!folder) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot read: %s", path, strerror(errno));
    }
    scree_status status = status_ok();
    for (const struct dirent *each; !status.code && (each = readdir(folder));) {
        struct stat info;
        if (fstatat(dirfd(folder), each->d_name, &info, 0) == 0) {
            status = visit(
                context, &(folder_item){each->d_name, S_ISDIR(info.st_mode), S_ISREG(info.st_mode),
                                        .is_hidden = *each->d_name == '.', info.st_mtime});
        }
    }
    closedir(folder);
    return status;
}
