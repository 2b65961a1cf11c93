#include "terrain/io/world.h"

#include "terrain/io/archive.h"
#include "terrain/io/image.h"
#include "terrain/io/world_file.h"

#include <stdio.h>
#include <stdlib.h>

static scree_status decode_image(const uint8_t *data, size_t size, const import_options *options,
                                 world *out) {
    import_options complete = *options;
    picture art = {0};
    if (options->art == ART_FILE && !options->art_picture) {
        TRY(status_about("--art", import_open_art(options->art_path, &art)));
        complete.art_picture = &art;
    }
    const scree_status status = import_image(data, size, &complete, &out->terrain, &out->reading);
    free(art.rgba);
    snprintf(out->rule, sizeof out->rule, "%s", ground_rule_name(&out->reading.rule).text);
    return status;
}

scree_status world_decode(const uint8_t *data, size_t size, const import_options *options,
                          world *out) {
    *out = (world){0};
    const scree_status status = archive_is_zip(data, size) ? world_file_decode(data, size, out)
                                                           : decode_image(data, size, options, out);
    if (status.code) {
        world_release(out);
    }
    return status;
}

static size_t size_limit(const char *path) {
    return file_has_extension(path, WORLD_EXTENSION) ? WORLD_FILE_LIMIT : IMAGE_FILE_LIMIT;
}

scree_status world_open(const char *path, const import_options *options, world *out) {
    blob file;
    TRY(file_read(path, size_limit(path), &file));
    const scree_status status = world_decode(file.data, file.size, options, out);
    free(file.data);
    return status_about(path, status);
}

scree_status world_check_name(const char *path) {
    return file_has_extension(path, WORLD_EXTENSION) || file_has_extension(path, ".png")
               ? status_ok()
               : status_fail(SCREE_BAD_ARGUMENT,
                             "%s: the name must end in " WORLD_EXTENSION " or .png", path);
}

scree_status world_save(const world *source, const char *path) {
    blob encoded;
    const bool density_only = file_has_extension(path, ".png");
    TRY(status_about(path,
                     (density_only ? world_encode_density : world_file_encode)(source, &encoded)));
    const scree_status status =
        encoded.size > size_limit(path)
            ? status_fail(SCREE_TOO_LARGE,
                          "%s: not saved, because a file over %zu MiB would not open again", path,
                          size_limit(path) >> 20)
            : file_replace(path, encoded.data, encoded.size);
    free(encoded.data);
    return status;
}
