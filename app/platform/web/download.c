#include "app/platform/download.h"

#include "app/platform/web/browser.h"

#include <stdlib.h>

struct download {
    const char *name;
    int number;
};

scree_status download_start(const char *name, download **made) {
    *made = NULL;
    if (!browser_exists()) {
        return status_fail(SCREE_IO_ERROR, "%s can be had only in a browser", name);
    }
    *made = malloc(sizeof **made);
    if (!*made) {
        return status_no_memory();
    }
    **made = (download){name, browser_fetch(name)};
    return status_ok();
}

scree_status download_poll(download *download, blob *arrived) {
    *arrived = (blob){0};
    const int size = browser_fetched_size(download->number);
    if (size < 0) {
        return status_fail(SCREE_IO_ERROR, "%s could not be downloaded", download->name);
    }
    if (size > 0) {
        *arrived = (blob){malloc((size_t)size), (size_t)size};
        browser_end_fetch(download->number, arrived->data);
    }
    return size > 0 && !arrived->data ? status_no_memory() : status_ok();
}

void download_destroy(download *download) {
    if (download) {
        browser_end_fetch(download->number, NULL);
        free(download);
    }
}
