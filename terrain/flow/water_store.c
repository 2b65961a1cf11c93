#include "terrain/flow/water_store.h"

#include "base/bytes.h"

#include <string.h>

#define SPEED_STEP 0x1p-20
#define MOST_VOLUME 0x1p26

static const uint8_t *row_at(const scree_terrain *terrain, int shelf, int row, water_row spare) {
    const grid *store = terrain->water;
    const grid_slot *slot = &store->slots[row / GRID_CHUNK * store->columns + shelf];
    return slot->chunk ? &slot->chunk->texels[(size_t)(row % GRID_CHUNK) * GRID_CHUNK]
                       : memset(spare, slot->value, WATER_RECORD_BYTES);
}

/* Numbers are signed, and have their lowest byte first. */
static int32_t get_32(const uint8_t *at) {
    return (int32_t)little_endian(at, 4);
}

static uint64_t get_64(const uint8_t *at) {
    return little_endian(at, 4) | (uint64_t)little_endian(at + 4, 4) << 32;
}

static void put_steps(uint8_t *at, double value, double step) {
    put_little_endian(at, 4, (uint64_t)(int64_t)clamp(value / step, INT32_MIN, INT32_MAX));
}

static double get_volume(const uint8_t *at) {
    return clamp((double)(int64_t)get_64(at) * WATER_QUANTUM, 0, MOST_VOLUME);
}

static double get_height(const scree_terrain *terrain, const uint8_t *at) {
    return clamp(get_32(at) * WATER_HEIGHT_STEP, WATER_ABYSS, terrain->density->height + WATER_SKY);
}

shelf_header water_read_header(const scree_terrain *terrain, int shelf) {
    water_row spare;
    const uint8_t *row = row_at(terrain, shelf, 0, spare);
    const int most = terrain->density->height + WATER_SKY;
    return (shelf_header){.count = clamp_int(get_32(row), 0, WATER_SHELF_RECORDS),
                          .is_awake = row[4],
                          .ticks = row[5],
                          .calm_steps = row[20],
                          .next_strip = row[6] | row[7] << 8,
                          .low = clamp_int(get_32(row + 8), WATER_ABYSS, most),
                          .high = clamp_int(get_32(row + 12), WATER_ABYSS, most),
                          .roof = clamp_int(get_32(row + 16), WATER_ABYSS, most),
                          .ground_print = get_64(row + 24)};
}

static void pack_header(shelf_header header, water_row row) {
    memset(row, 0, WATER_RECORD_BYTES);
    put_little_endian(row, 4, (uint64_t)header.count);
    row[4] = header.is_awake;
    row[5] = (uint8_t)header.ticks;
    put_little_endian(row + 6, 2, (uint64_t)header.next_strip);
    put_little_endian(row + 8, 4, (uint64_t)header.low);
    put_little_endian(row + 12, 4, (uint64_t)header.high);
    put_little_endian(row + 16, 4, (uint64_t)header.roof);
    row[20] = (uint8_t)header.calm_steps;
    put_little_endian(row + 24, 8, header.ground_print);
}

span_record water_read_span(const scree_terrain *terrain, int strip, int index) {
    water_row spare;
    const uint8_t *row = row_at(terrain, strip, index + 1, spare);
    const double floor = get_height(terrain, row + 4), ceiling = get_height(terrain, row + 8);
    return (span_record){
        .x = min_int(strip * WATER_STRIP + row[0] % WATER_STRIP, terrain->density->width - 1),
        .kind = (span_kind)(row[1] % SPAN_KINDS),
        .foam = row[2],
        .floor = floor,
        .ceiling = ceiling > floor ? ceiling : floor,
        .speeds = {get_32(row + 12) * SPEED_STEP, get_32(row + 16) * SPEED_STEP},
        .volume = get_volume(row + 24)};
}

void water_pack_span(const span_record *span, water_row row) {
    memset(row, 0, WATER_RECORD_BYTES);
    row[0] = (uint8_t)(span->x % WATER_STRIP);
    row[1] = (uint8_t)span->kind;
    row[2] = (uint8_t)span->foam;
    put_steps(row + 4, span->floor, WATER_HEIGHT_STEP);
    put_steps(row + 8, span->ceiling, WATER_HEIGHT_STEP);
    put_steps(row + 12, span->speeds[0], SPEED_STEP);
    put_steps(row + 16, span->speeds[1], SPEED_STEP);
    put_little_endian(row + 24, 8, (uint64_t)(span->volume / WATER_QUANTUM));
}

int water_find_column(const scree_terrain *terrain, int x, int count) {
    int first = 0;
    while (first < count) {
        water_row spare;
        const int middle = (first + count) / 2;
        if (row_at(terrain, x / WATER_STRIP, middle + 1, spare)[0] < x % WATER_STRIP) {
            first = middle + 1;
        } else {
            count = middle;
        }
    }
    return first;
}

int water_count_drops(const scree_terrain *terrain) {
    int count = 0;
    for (int i = 0; i < TERRAIN_WATER_DROP_SHELVES && count == i * WATER_SHELF_RECORDS; i++) {
        count += water_read_header(terrain, water_strip_count(terrain) + i).count;
    }
    return count;
}

drop_record water_read_drop(const scree_terrain *terrain, int index) {
    water_row spare;
    const uint8_t *row = row_at(terrain, water_strip_count(terrain) + index / WATER_SHELF_RECORDS,
                                index % WATER_SHELF_RECORDS + 1, spare);
    return (drop_record){{clamp(get_32(row) * WATER_HEIGHT_STEP, -1, terrain->density->width + 1),
                          get_height(terrain, row + 4)},
                         {get_32(row + 8) * SPEED_STEP, get_32(row + 12) * SPEED_STEP},
                         get_volume(row + 24)};
}

void water_pack_drop(const drop_record *drop, water_row row) {
    memset(row, 0, WATER_RECORD_BYTES);
    put_steps(row, drop->at.x, WATER_HEIGHT_STEP);
    put_steps(row + 4, drop->at.y, WATER_HEIGHT_STEP);
    put_steps(row + 8, drop->velocity.x, SPEED_STEP);
    put_steps(row + 12, drop->velocity.y, SPEED_STEP);
    put_little_endian(row + 24, 8, (uint64_t)(drop->volume / WATER_QUANTUM));
}

static scree_status write_rows(scree_terrain *terrain, int shelf, const uint8_t *rows, int count) {
    const rect area = {shelf * GRID_CHUNK, 0, (shelf + 1) * GRID_CHUNK, count};
    return terrain_write(terrain, terrain->water, area, rows, WATER_RECORD_BYTES);
}

scree_status water_write_shelf(scree_terrain *terrain, int shelf, shelf_header header,
                               water_row *rows) {
    const int longest = max_int(header.count, water_read_header(terrain, shelf).count);
    pack_header(header, rows[0]);
    memset(rows + 1 + header.count, 0, (size_t)(longest - header.count) * sizeof *rows);
    return write_rows(terrain, shelf, (const uint8_t *)rows, longest + 1);
}

scree_status water_write_header(scree_terrain *terrain, int shelf, shelf_header header) {
    water_row row;
    pack_header(header, row);
    return write_rows(terrain, shelf, row, 1);
}
