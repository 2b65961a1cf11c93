#include "terrain/io/artwork_file.h"

#include "terrain/io/image.h"
#include "terrain/io/layer_file.h"
#include "terrain/io/png_encode.h"

#include <stdio.h>

#define PICTURE_NAME "artwork.png"

static scree_status decode(blob file, int detail, scree_terrain *terrain) {
    const rect size = rect_scale(grid_bounds(terrain->density), detail);
    image_facts facts;
    TRY(image_check(file.data, file.size, &facts));
    if (facts.width != size.x1 || facts.height != size.y1) {
        return status_fail(SCREE_BAD_DATA, "its size is %dx%d, but the world needs %dx%d",
                           (int)facts.width, (int)facts.height, size.x1, size.y1);
    }
    picture decoded;
    TRY(image_decode_picture(file.data, file.size, TERRAIN_MAX_SIDE, &decoded));
    artwork art = {0};
    scree_status status =
        artwork_create(terrain->density->width, terrain->density->height, detail, &art);
    if (!status.code) {
        status = artwork_write(&art, size, picture_at(&decoded, 0, size.y1 - 1),
                               -4 * (ptrdiff_t)size.x1);
    }
    free(decoded.rgba);
    if (!status.code) {
        terrain_set_artwork(terrain, &art);
    }
    artwork_release(&art);
    return status;
}

void artwork_file_read(archive *zip, doc_node node, scree_terrain *terrain) {
    if (!doc_present(node)) {
        return;
    }
    doc_allow_keys(node, (const char *const[]){"detail", "picture", NULL});
    const doc_node detail_node = doc_key(node, "detail"), name = doc_key(node, "picture");
    const int detail = doc_integer(detail_node, 1, TERRAIN_MAX_SIDE);
    const int64_t width = (int64_t)terrain->density->width * detail;
    const int64_t height = (int64_t)terrain->density->height * detail;
    doc_fault(detail_node, terrain_check_size(width, height));
    blob file = {0};
    if (!doc_failed(&node) && layer_file_read_picture(zip, name, (size_t)(width * height), &file)) {
        doc_fault(name, status_about(doc_string(name), decode(file, detail, terrain)));
    }
    free(file.data);
}

scree_status artwork_file_write(const artwork *art, json_t *parent, archive_part *parts,
                                int *count) {
    if (!artwork_is_present(art)) {
        return status_ok();
    }
    json_t *entry = json_pack("{si ss}", "detail", art->detail, "picture", PICTURE_NAME);
    if (json_object_set_new(parent, "artwork", entry) != 0) {
        return status_no_memory();
    }
    archive_part *part = &parts[(*count)++];
    snprintf(part->name, sizeof part->name, PICTURE_NAME);
    return png_encode_artwork(art, &part->contents);
}
