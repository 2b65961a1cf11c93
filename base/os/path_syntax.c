#include "base/os/path_syntax.h"

const char PATH_SEPARATORS[] = "/";
const char PATH_HOME_VARIABLE[] = "HOME";

size_t path_drive_length(const char *path) {
    (void)path;
    return 0;
}
