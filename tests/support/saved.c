#include "tests/support/saved.h"

#include "terrain/io/archive.h"
#include "terrain/io/world.h"
#include "tests/support/check.h"

json_t *saved_manifest(const char *path, size_t limit_bytes) {
    blob file, text;
    archive *zip = NULL;
    assert_ok(file_read(path, 8 << 20, &file));
    assert_ok(archive_open(file.data, file.size, "world.json", &zip));
    assert_ok(archive_read(zip, "world.json", limit_bytes, &text));
    json_t *root = json_loadb((const char *)text.data, text.size, 0, NULL);
    require(root);
    free(text.data);
    archive_close(zip);
    free(file.data);
    return root;
}

int saved_version(const char *path) {
    json_t *root = saved_manifest(path, 1 << 20);
    const int version = (int)json_integer_value(json_object_get(root, "version"));
    json_decref(root);
    return version;
}

uint64_t saved_hash(const char *path) {
    world opened;
    assert_ok(world_open(path, &(import_options){0}, &opened));
    const uint64_t hash = terrain_hash(opened.terrain);
    world_release(&opened);
    return hash;
}
