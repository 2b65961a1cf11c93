/* late_picture.h: loads a built-in picture that this build may have to download first. */
#ifndef SCREE_LATE_PICTURE_H
#define SCREE_LATE_PICTURE_H

#include "app/platform/download.h"
#include "base/picture.h"

/* Call it with the same name until it fails or `out->rgba` is not NULL, and then free that.
 * `*under_way` starts as NULL and ends so. To give up sooner, destroy it. */
scree_status late_picture_poll(download **under_way, const char *name, picture *out);

#endif
