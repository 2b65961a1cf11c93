/* Feeds bytes to the world reader: as they are, and past the checksums that would turn nearly every
 * mutation away. Text becomes the manifest of a sound zip, and a PNG gets its CRCs mended. */
#include "app/game/game.h"
#include "terrain/io/archive.h"
#include "terrain/io/image_check.h"
#include "terrain/io/world.h"
#include "terrain/io/world_file.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MOST_TEXELS = 1 << 16 }; /* Larger images are valid, but too slow to fuzz. */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

static void play_briefly(world *opened) {
    game *game = NULL;
    insist(!game_create(opened, &game).code);
    for (int i = 0; i < 10; i++) {
        insist(!game_tick(game).code);
    }
    game_destroy(game);
}

/* Whatever opens must survive being saved and opened again, and a world file being played. */
static void try_to_open(const uint8_t *data, size_t size, rule_kind rule) {
    image_facts facts;
    if (!image_check(data, size, &facts).code && facts.width * facts.height > MOST_TEXELS) {
        return;
    }
    world opened;
    const scree_status status =
        world_decode(data, size, &(import_options){.rule.kind = rule}, &opened);
    insist(!status.code || *status.message);
    if (!status.code) {
        blob saved;
        world again;
        insist(!world_file_encode(&opened, &saved).code);
        insist(!world_decode(saved.data, saved.size, &(import_options){0}, &again).code);
        insist(terrain_hash(again.terrain) == terrain_hash(opened.terrain));
        insist(rules_hash(&again.terrain->layout.rules, 0) ==
               rules_hash(&opened.terrain->layout.rules, 0));
        insist(!opened.custom_keys || json_equal(again.custom_keys, opened.custom_keys));
        if (!world_is_from_image(&opened)) {
            play_briefly(&opened);
        }
        world_release(&again);
        world_release(&opened);
        free(saved.data);
    }
}

static void mend_png(uint8_t *data, size_t size) {
    for (size_t at = 8; at + 12 <= size;) {
        const size_t length = (size_t)data[at + 2] << 8 | data[at + 3];
        if (length > size - at - 12) {
            return;
        }
        const uLong crc = crc32(0, data + at + 4, (uInt)length + 4);
        for (size_t i = 0; i < 4; i++) {
            data[at + 8 + length + i] = (uint8_t)(crc >> (24 - 8 * i));
        }
        at += 12 + length;
    }
}

static void try_as_manifest(uint8_t *text, size_t size) {
    archive_part parts[] = {{"world.json", {text, size}}, {.name = "density.png"}};
    world blank = {0};
    blob zip;
    insist(!terrain_create(70, 40, 32, &blank.terrain).code);
    insist(!brush_capsule(blank.terrain, BRUSH_FILL, (capsule){{0, 0}, {600, 300}, 90}).code);
    insist(!world_encode_density(&blank, &parts[1].contents).code);
    insist(!archive_pack(parts, 2, &zip).code);
    try_to_open(zip.data, zip.size, RULE_AUTO);
    free(zip.data);
    free(parts[1].contents.data);
    world_release(&blank);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *copy = size ? malloc(size) : NULL;
    if (!copy) {
        return 0;
    }
    memcpy(copy, data, size);
    if (copy[0] == '{') {
        try_as_manifest(copy, size);
    } else {
        if (copy[0] == 0x89) {
            mend_png(copy, size);
        }
        try_to_open(copy, size, (rule_kind)(size % (RULE_HEIGHT + 1)));
    }
    free(copy);
    return 0;
}
