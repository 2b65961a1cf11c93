#include "terrain/io/layer_file.h"

#include "terrain/io/image.h"
#include "terrain/io/import.h"
#include "terrain/io/orientation.h"
#include "terrain/io/png_encode.h"

/* The largest file accepted for a grid. It leaves room for a paint program to save the grid as
 * uncompressed 16-bit RGBA, with metadata. */
#define GRID_LIMIT(texels) (9 * (texels) + ((size_t)4 << 20))

static const char *const kind_keys[LAYER_KINDS] = {
    [LAYER_MATERIAL] = "materials",
    [LAYER_DECORATION] = "decorations",
};
static const char *const map_keys[ART_MAPS] = {
    [ART_DIFFUSE] = "diffuse",
    [ART_NORMAL] = "normal",
    [ART_SPECULAR] = "specular",
};

/* Returns NULL for a format that a world file may not hold, because the first release cannot read
 * it. */
static const char *extension_of(image_format format) {
    return format == IMAGE_PNG    ? "png"
           : format == IMAGE_JPEG ? "jpg"
           : format == IMAGE_BMP  ? "bmp"
           : format == IMAGE_TGA  ? "tga"
                                  : NULL;
}

static scree_status art_as_png(const picture *decoded, art_file **made) {
    blob png;
    TRY(png_encode_picture(decoded, true, &png));
    *made = png.size <= LAYER_ART_LIMIT ? art_file_create(png.data, png.size) : NULL;
    free(png.data);
    if (png.size > LAYER_ART_LIMIT) {
        return status_fail(SCREE_TOO_LARGE,
                           "it must be kept as a PNG, which would be over the limit of %zu MiB; "
                           "make the picture smaller",
                           LAYER_ART_LIMIT >> 20);
    }
    return status_ok();
}

/* A picture that is already `in_world` is never turned. The first release saved photographs there
 * with their EXIF data and showed them as stored, and their bytes are part of the terrain's hash.
 */
static scree_status make_art(const uint8_t *bytes, size_t size, bool in_world, art_file **made) {
    image_facts facts;
    picture decoded;
    TRY(image_check(bytes, size, &facts));
    TRY(in_world ? image_decode_unturned(bytes, size, LAYER_ART_MAX_SIDE, &decoded)
                 : image_decode_picture(bytes, size, LAYER_ART_MAX_SIDE, &decoded));
    scree_status status = status_ok();
    if (extension_of(facts.format) && (in_world || facts.orientation == ORIENTATION_UPRIGHT)) {
        *made = art_file_create(bytes, size);
    } else {
        status = art_as_png(&decoded, made);
    }
    free(decoded.rgba);
    return status.code || *made ? status : status_no_memory();
}

scree_status layer_art_from_bytes(const uint8_t *bytes, size_t size, art_file **made) {
    return make_art(bytes, size, false, made);
}

static bool read_part(archive *zip, doc_node node, size_t limit_bytes, blob *out) {
    const char *name = doc_string(node);
    if (zip && !doc_failed(&node)) {
        doc_fault(node, archive_read(zip, name, limit_bytes, out));
    }
    return zip && !doc_failed(&node);
}

bool layer_file_read_picture(archive *zip, doc_node node, size_t pixels, blob *out) {
    return read_part(zip, node, GRID_LIMIT(pixels), out);
}

void layer_file_read_grid(archive *zip, doc_node node, scree_terrain *terrain, grid *target) {
    blob png = {0};
    if (layer_file_read_picture(zip, node, rect_area(grid_bounds(target)), &png)) {
        doc_fault(node,
                  status_about(doc_string(node), import_grid(png.data, png.size, terrain, target)));
    }
    free(png.data);
}

static void read_art(archive *zip, doc_node node, layer *out) {
    for (int map = 0; map < ART_MAPS; map++) {
        const doc_node name = doc_key(node, map_keys[map]);
        blob file = {0};
        if ((map == ART_DIFFUSE || doc_present(name)) &&
            read_part(zip, name, LAYER_ART_LIMIT, &file)) {
            doc_fault(name, status_about(doc_string(name),
                                         make_art(file.data, file.size, true, &out->art[map])));
        }
        free(file.data);
    }
}

static void read_layer(archive *zip, doc_node node, layer_kind kind, scree_terrain *terrain,
                       layer *out) {
    layer_set_name(out, doc_string(doc_key(node, "name")));
    out->tint = colour_to_hex(doc_colour(doc_key(node, "tint")));
    if (kind == LAYER_MATERIAL) {
        out->friction = doc_number(doc_key(node, "friction"), 0, LAYER_MOST_FRICTION);
        out->bedrock = doc_boolean(doc_key(node, "bedrock"));
    } else {
        out->size = doc_number(doc_key(node, "size"), LAYER_LEAST_SIZE, LAYER_MOST_SIZE);
        out->sway = doc_number(doc_key(node, "sway"), 0, 1);
        out->seed = doc_integer(doc_key(node, "seed"), 0, INT32_MAX);
    }
    read_art(zip, node, out);
    const doc_node detail = doc_key(node, "detail");
    out->detail = doc_integer(detail, 1, LAYER_FINEST_DETAIL);
    doc_fault(detail, terrain_create_mask(terrain, out->detail, &out->mask));
    if (out->mask) {
        layer_file_read_grid(zip, doc_key(node, "mask"), terrain, out->mask);
    }
}

void layer_file_read(archive *zip, doc_node root, scree_terrain *terrain) {
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        const doc_node list = doc_key(root, kind_keys[kind]);
        layer_stack *stack = &terrain->layout.stacks[kind];
        const int count = doc_present(list) ? doc_length(list, 0, LAYERS_MAX) : 0;
        for (; stack->count < count && !doc_failed(&root); stack->count++) {
            read_layer(zip, doc_item(list, stack->count), (layer_kind)kind, terrain,
                       &stack->items[stack->count]);
        }
    }
}

static json_t *describe(const layer *source, layer_kind kind) {
    char tint[16];
    snprintf(tint, sizeof tint, "#%06x", (unsigned)source->tint);
    return kind == LAYER_MATERIAL
               ? json_pack("{ss si ss sf sb}", "name", source->name, "detail", source->detail,
                           "tint", tint, "friction", source->friction, "bedrock", source->bedrock)
               : json_pack("{ss si ss sf sf si}", "name", source->name, "detail", source->detail,
                           "tint", tint, "size", source->size, "sway", source->sway, "seed",
                           source->seed);
}

/* Claims and names the next part of the archive, and puts its name in a layer's entry in the
 * manifest. Returns NULL when out of memory. */
static archive_part *next_part(archive_part *parts, int *count, json_t *entry, const char *folder,
                               const char *key, const char *extension) {
    archive_part *part = &parts[(*count)++];
    snprintf(part->name, sizeof part->name, "%.24s/%s.%s", folder, key, extension);
    return json_object_set_new(entry, key, json_string(part->name)) == 0 ? part : NULL;
}

static scree_status write_layer(const layer *source, const char *folder, json_t *entry,
                                archive_part *parts, int *count) {
    archive_part *part = next_part(parts, count, entry, folder, "mask", "png");
    if (!part) {
        return status_no_memory();
    }
    TRY(png_encode_grid(source->mask, NULL, &part->contents));
    for (int map = 0; map < ART_MAPS; map++) {
        const art_file *file = source->art[map];
        if (file && file->size > LAYER_ART_LIMIT) {
            return status_fail(SCREE_TOO_LARGE, "%s: its %s picture is over the limit of %zu MiB",
                               folder, map_keys[map], LAYER_ART_LIMIT >> 20);
        }
        if (file) {
            image_facts facts;
            TRY(status_about(folder, image_check(file->bytes, file->size, &facts)));
            part =
                next_part(parts, count, entry, folder, map_keys[map], extension_of(facts.format));
            if (!part) {
                return status_no_memory();
            }
            TRY(blob_copy(file->bytes, file->size, &part->contents));
        }
    }
    return status_ok();
}

scree_status layer_file_write(const layout *source, json_t *root, archive_part *parts, int *count) {
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        json_t *list = json_array();
        if (json_object_set_new(root, kind_keys[kind], list) != 0) {
            return status_no_memory();
        }
        for (int i = 0; i < source->stacks[kind].count; i++) {
            char folder[32];
            snprintf(folder, sizeof folder, "%s/%d", kind_keys[kind], i + 1);
            json_t *entry = describe(&source->stacks[kind].items[i], (layer_kind)kind);
            if (json_array_append_new(list, entry) != 0) {
                return status_no_memory();
            }
            TRY(write_layer(&source->stacks[kind].items[i], folder, entry, parts, count));
        }
    }
    return status_ok();
}
