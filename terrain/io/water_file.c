/* water_file.c: the part holds each shelf of water_store.h in turn, as its header and its
 * records. */
#include "terrain/io/water_file.h"

#include "terrain/flow/water_store.h"

#include <stdio.h>
#include <stdlib.h>

#define PART_NAME "water.bin"

static rect rows_of(int shelf, int count) {
    return (rect){shelf * GRID_CHUNK, 0, (shelf + 1) * GRID_CHUNK, count};
}

static scree_status decode(blob file, scree_terrain *terrain) {
    size_t at = 0;
    for (int shelf = 0; shelf < terrain->water->columns; shelf++) {
        /* The header comes first, and says how long the whole shelf is. */
        rect rows = rows_of(shelf, 1);
        for (int pass = 0; pass < 2; pass++) {
            if (file.size - at < rect_area(rows)) {
                return status_fail(SCREE_BAD_DATA, "it is cut short, or is for a narrower world");
            }
            TRY(terrain_write(terrain, terrain->water, rows, file.data + at, WATER_RECORD_BYTES));
            rows = rows_of(shelf, 1 + water_read_header(terrain, shelf).count);
        }
        at += rect_area(rows);
    }
    return at == file.size ? status_ok()
                           : status_fail(SCREE_BAD_DATA, "it is too long for this world");
}

static scree_status read_part(archive *zip, const char *name, scree_terrain *terrain) {
    TRY(terrain_make_water(terrain));
    blob file;
    TRY(archive_read(zip, name, rect_area(grid_bounds(terrain->water)), &file));
    const scree_status status = status_about(name, decode(file, terrain));
    free(file.data);
    return status;
}

void water_file_read(archive *zip, doc_node name, scree_terrain *terrain) {
    if (doc_present(name)) {
        const char *text = doc_string(name);
        if (zip && !doc_failed(&name)) {
            doc_fault(name, read_part(zip, text, terrain));
        }
    }
}

scree_status water_file_write(const scree_terrain *terrain, json_t *parent, archive_part *parts,
                              int *count) {
    if (!terrain_has_water(terrain)) {
        return status_ok();
    }
    size_t size = 0;
    for (int shelf = 0; shelf < terrain->water->columns; shelf++) {
        size += rect_area(rows_of(shelf, 1 + water_read_header(terrain, shelf).count));
    }
    archive_part *part = &parts[(*count)++];
    snprintf(part->name, sizeof part->name, PART_NAME);
    part->contents = (blob){malloc(size ? size : 1), size};
    if (!part->contents.data || json_object_set_new(parent, "water", json_string(PART_NAME)) != 0) {
        return status_no_memory();
    }
    uint8_t *at = part->contents.data;
    for (int shelf = 0; shelf < terrain->water->columns; shelf++) {
        const rect rows = rows_of(shelf, 1 + water_read_header(terrain, shelf).count);
        grid_read(terrain->water, rows, at, WATER_RECORD_BYTES);
        at += rect_area(rows);
    }
    return status_ok();
}
