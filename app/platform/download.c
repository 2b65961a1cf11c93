/* A desktop build holds every built-in file, so it has nowhere to download one from. */
#include "app/platform/download.h"

scree_status download_start(const char *name, download **made) {
    *made = NULL;
    return status_fail(SCREE_IO_ERROR, "%s is not in this build", name);
}

scree_status download_poll(download *download, blob *arrived) {
    (void)download;
    *arrived = (blob){0};
    return status_ok();
}

void download_destroy(download *download) {
    (void)download;
}
