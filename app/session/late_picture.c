#include "app/session/late_picture.h"

#include "data/built_in.h"
#include "terrain/io/image.h"

#include <stdlib.h>

scree_status late_picture_poll(download **under_way, const char *name, picture *out) {
    *out = (picture){0};
    const embedded_file *file = built_in_find(name);
    if (!file || file->begin) {
        return built_in_load_picture(name, out);
    }
    if (!*under_way) {
        TRY(download_start(file->name, under_way));
    }
    blob arrived = {0};
    scree_status status = download_poll(*under_way, &arrived);
    if (status.code || arrived.data) {
        download_destroy(*under_way);
        *under_way = NULL;
    }
    if (arrived.data) {
        status = image_decode_picture(arrived.data, arrived.size, INT16_MAX, out);
        free(arrived.data);
    }
    return status;
}
