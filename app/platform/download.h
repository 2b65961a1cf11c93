/* download.h: fetches a late file, which is a built-in file that this build leaves out of the
 * program so that it starts sooner. Nothing here waits. */
#ifndef SCREE_DOWNLOAD_H
#define SCREE_DOWNLOAD_H

#include "base/os/file.h"

typedef struct download download;

/* `name` is a path under data/, and lasts as long as the program. */
scree_status download_start(const char *name, download **made);

/* Leaves `arrived->data` NULL while the file is on its way. Once the caller has been given the file
 * to free, or a failure, it only destroys the download. */
scree_status download_poll(download *download, blob *arrived);

/* Abandons the download if it is still under way. It may be NULL. */
void download_destroy(download *download);

#endif
