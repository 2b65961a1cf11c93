#include "app/save/output_guard.h"

#include "base/os/file.h"
#include "terrain/io/image_check.h"

#include <string.h>

enum { START_BYTES = 512 }; /* An exported density has its mark within this many. */

static const struct {
    const char *name;
    const char *signature; /* Such a file has these bytes, */
    size_t offset;         /* this far from its start. */
} kinds[] = {
    [OUTPUT_WORLD] = {"a world file", "PK\3\4", 0},
    [OUTPUT_DENSITY] = {"a PNG picture", "\x89PNG", 0},
    [OUTPUT_PICTURE] = {"a PNG picture", "\x89PNG", 0},
    [OUTPUT_RECORDING] = {"a recording", RECORDING_MARK, 0},
    [OUTPUT_CLIP] = {"a WebP picture", "WEBP", 8},
    [OUTPUT_SVG_OUTLINE] = {"an SVG outline from Scree", SVG_OUTLINE_MARK, 0},
    [OUTPUT_JSON_OUTLINE] = {"a JSON outline from Scree", JSON_OUTLINE_MARK, 0},
};

static bool holds_at(const uint8_t *bytes, size_t size, size_t offset, const char *text) {
    return offset + strlen(text) <= size && memcmp(bytes + offset, text, strlen(text)) == 0;
}

scree_status output_guard(const char *path, output_kind kind) {
    uint8_t start[START_BYTES];
    const size_t size = file_read_start(path, start, sizeof start);
    if (size > 0 && !holds_at(start, size, kinds[kind].offset, kinds[kind].signature)) {
        return status_fail(
            SCREE_BAD_ARGUMENT,
            "%s: this file is not %s, so it is not replaced; choose another name, or remove it",
            path, kinds[kind].name);
    }
    for (size_t i = 0; kind == OUTPUT_PICTURE && i < size; i++) {
        if (holds_at(start, size, i, IMAGE_MARK_KEYWORD)) {
            return status_fail(SCREE_BAD_ARGUMENT,
                               "%s: this file is a world's density, so it is not replaced; choose "
                               "another name, or remove it",
                               path);
        }
    }
    return status_ok();
}

scree_status output_guard_world(const char *path) {
    return output_guard(path, file_has_extension(path, ".png") ? OUTPUT_DENSITY : OUTPUT_WORLD);
}
