#include "terrain/io/world_file.h"

#include "base/array.h"
#include "terrain/io/artwork_file.h"
#include "terrain/io/course_file.h"
#include "terrain/io/custom_keys.h"
#include "terrain/io/layer_file.h"
#include "terrain/io/lighting_file.h"
#include "terrain/io/loose_file.h"
#include "terrain/io/png_encode.h"
#include "terrain/io/rules_file.h"
#include "terrain/io/water_file.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MANIFEST "world.json"
#define FORMAT "scree"
/* All that version 2 adds lies under this one key, because any plainer name at the top level may
 * already be another tool's custom key in somebody's file. */
#define ADDITIONS "version_2"

/* The first release reads no more than this, so a manifest is kept within it wherever it can be. */
#define MANIFEST_FIRST_LIMIT ((size_t)1 << 20)
/* This leaves room for the longest custom keys beside the most flags, lamps, rules and layers. */
#define MANIFEST_LIMIT (CUSTOM_KEYS_LIMIT + ((size_t)64 << 10))

static bool is_version_1_key(const char *key) {
    static const char *const keys[] = {"format",     "version", "width",       "height",
                                       "texel_size", "spawn",   "checkpoints", "finish",
                                       "open_floor", "ghost",   "materials",   "decorations"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        found |= strcmp(key, keys[i]) == 0;
    }
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        found |= !channel_table[id].added_later && strcmp(key, channel_table[id].name) == 0;
    }
    return found;
}

static bool is_version_2_key(const char *key) {
    return is_version_1_key(key) || strcmp(key, ADDITIONS) == 0;
}

static int read_version(doc_node root) {
    const doc_node format = doc_key(root, "format");
    if (strcmp(doc_string(format), FORMAT) != 0) {
        doc_fault(format, status_fail(SCREE_BAD_DATA, "must be \"" FORMAT "\""));
    }
    const doc_node version = doc_key(root, "version");
    const int number = doc_integer(version, 1, INT_MAX);
    if (number > WORLD_FILE_VERSION) {
        doc_fault(version, status_fail(SCREE_BAD_DATA,
                                       "the file has format version %d, from a newer Scree; this "
                                       "one reads up to version %d",
                                       number, WORLD_FILE_VERSION));
    }
    return number;
}

static void read_channels(archive *zip, doc_node root, bool added_later, scree_terrain *terrain) {
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        const channel *row = &terrain->channels[id];
        const doc_node name = doc_key(root, row->name);
        if (row->saved && row->added_later == added_later && (row->required || doc_present(name))) {
            layer_file_read_grid(zip, name, terrain, terrain->grids[id]);
        }
    }
}

static void read_additions(archive *zip, doc_node additions, world *out) {
    if (doc_present(additions)) {
        doc_allow_keys(additions,
                       (const char *const[]){"artwork", "lamps", "darkness", "repose", "falling",
                                             "flight", "water", "rules", NULL});
        read_channels(zip, additions, true, out->terrain);
        loose_file_read(additions, &out->terrain->layout.stacks[LAYER_MATERIAL]);
        lighting_file_read(additions, out->terrain);
        rules_file_read(doc_key(additions, "rules"), out->terrain);
        artwork_file_read(zip, doc_key(additions, "artwork"), out->terrain);
        water_file_read(zip, doc_key(additions, "water"), out->terrain);
    }
}

static void read_world(archive *zip, doc_node root, int version, world *out) {
    const doc_node width = doc_key(root, "width");
    const int columns = doc_integer(width, 1, TERRAIN_MAX_SIDE);
    const int rows = doc_integer(doc_key(root, "height"), 1, TERRAIN_MAX_SIDE);
    const double texel_size =
        doc_number(doc_key(root, "texel_size"), TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE);
    if (!doc_failed(&root)) {
        doc_fault(width, terrain_create(columns, rows, texel_size, &out->terrain));
    }
    if (out->terrain) {
        course_file_read(root, out);
        read_channels(zip, root, false, out->terrain);
        layer_file_read(zip, root, out->terrain);
        if (version >= 2) {
            read_additions(zip, doc_key(root, ADDITIONS), out);
        }
        course_file_read_ghost(zip, root, out);
    }
}

/* If `zip` is NULL, the parts that the manifest names are not read. */
static scree_status read_manifest(archive *zip, blob text, world *out) {
    document json;
    const doc_node root = doc_open(&json, text.data, text.size);
    const int version = read_version(root);
    read_world(zip, root, version, out);
    if (!doc_failed(&root)) {
        json.status = custom_keys_extract(root.value, text,
                                          version >= 2 ? is_version_2_key : is_version_1_key,
                                          &out->custom_keys);
    }
    return status_about(MANIFEST, doc_close(&json));
}

scree_status world_file_decode(const uint8_t *data, size_t size, world *out) {
    archive *zip = NULL;
    TRY(archive_open(data, size, MANIFEST, &zip));
    blob text;
    scree_status status = archive_read(zip, MANIFEST, MANIFEST_LIMIT, &text);
    if (!status.code) {
        status = read_manifest(zip, text, out);
        free(text.data);
    }
    archive_close(zip);
    return status;
}

static scree_status encode_channel(const world *source, channel_id id, archive_part *part) {
    snprintf(part->name, sizeof part->name, "%s.png", source->terrain->channels[id].name);
    if (id == CHANNEL_DENSITY) {
        return world_encode_density(source, &part->contents);
    }
    return png_encode_grid(source->terrain->grids[id], NULL, &part->contents);
}

/* A channel that is left out is written as null, unless it was added later. */
static scree_status encode_channels(const world *source, bool added_later, json_t *root,
                                    archive_part *parts, int *count) {
    for (channel_id id = 0; id < CHANNEL_COUNT; id++) {
        const bool is_stored = terrain_stores_channel(source->terrain, id);
        if (source->terrain->channels[id].added_later != added_later ||
            (added_later && !is_stored)) {
            continue;
        }
        archive_part *part = NULL;
        if (is_stored) {
            part = &parts[(*count)++];
            TRY(encode_channel(source, id, part));
        }
        if (json_object_set_new(root, source->terrain->channels[id].name,
                                part ? json_string(part->name) : json_null()) != 0) {
            return status_no_memory();
        }
    }
    return status_ok();
}

/* Raises the manifest's version if the world has anything that version 1 cannot hold. */
static scree_status describe_additions(const world *source, json_t *root, archive_part *parts,
                                       int *count) {
    json_t *additions = json_object();
    scree_status status =
        additions ? artwork_file_write(&source->terrain->artwork, additions, parts, count)
                  : status_no_memory();
    status = status.code ? status : lighting_file_write(&source->terrain->layout, additions);
    status = status.code ? status : rules_file_write(&source->terrain->layout.rules, additions);
    status = status.code ? status : loose_file_write(&source->terrain->layout, additions);
    status = status.code ? status : encode_channels(source, true, additions, parts, count);
    status = status.code ? status : water_file_write(source->terrain, additions, parts, count);
    if (!status.code && json_object_size(additions) > 0) {
        json_integer_set(json_object_get(root, "version"), 2);
        status = json_object_set(root, ADDITIONS, additions) == 0 ? status : status_no_memory();
    }
    json_decref(additions);
    return status;
}

static scree_status describe(const world *source, json_t *root, archive_part *parts, int *count) {
    TRY(course_file_write(source, root, parts, count));
    TRY(encode_channels(source, false, root, parts, count));
    TRY(layer_file_write(&source->terrain->layout, root, parts, count));
    return describe_additions(source, root, parts, count);
}

/* The manifest is the first part; the grids and the layers add theirs after it. */
static scree_status encode_parts(const world *source, archive_part *parts, int *count) {
    const scree_terrain *terrain = source->terrain;
    json_t *root = json_pack("{ss si si si sf}", "format", FORMAT, "version", 1, "width",
                             terrain->density->width, "height", terrain->density->height,
                             "texel_size", terrain->texel_size);
    scree_status status = root ? describe(source, root, parts, count) : status_no_memory();
    if (!status.code) {
        status =
            custom_keys_write(root, source->custom_keys, MANIFEST_FIRST_LIMIT, &parts[0].contents);
    }
    json_decref(root);
    return status;
}

/* Puts a manifest through the reader itself. The other parts need not be decoded: a grid's PNG is
 * far below its limit, art was decoded when it was added, and a ghost is checked as it is
 * written. */
static scree_status check_readable(blob manifest) {
    world read = {0};
    const scree_status status = manifest.size > MANIFEST_LIMIT
                                    ? status_fail(SCREE_TOO_LARGE, MANIFEST " is too large")
                                    : read_manifest(NULL, manifest, &read);
    world_release(&read);
    return status.code == SCREE_NO_MEMORY
               ? status_no_memory()
               : status_about("not saved, because it would not open again", status);
}

scree_status world_file_encode(const world *source, blob *out) {
    archive_part parts[4 + CHANNEL_COUNT + LAYER_FILE_MAX_PARTS] = {{.name = MANIFEST}};
    int count = 1;
    scree_status status = encode_parts(source, parts, &count);
    status = status.code ? status : check_readable(parts[0].contents);
    status = status.code ? status : archive_pack(parts, count, out);
    for (int i = 0; i < count; i++) {
        free(parts[i].contents.data);
    }
    return status;
}
