#include "base/os/path_syntax.h"

#include <ctype.h>
#include <string.h>

const char PATH_SEPARATORS[] = "\\/";
const char PATH_HOME_VARIABLE[] = "USERPROFILE";

size_t path_drive_length(const char *path) {
    if (strspn(path, PATH_SEPARATORS) != 2) {
        return isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
    }
    const size_t server = 2 + strcspn(path + 2, PATH_SEPARATORS);
    return path[server] ? server + 1 + strcspn(path + server + 1, PATH_SEPARATORS) : server;
}
