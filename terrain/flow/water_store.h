/* water_store.h: how the whole state of a terrain's water lies in one grid of bytes.
 *
 * Being a grid, it is undone, copied, hashed and sent as the channels are. It is not a picture of
 * the map. Each column of chunks is a shelf, and each row of a shelf is one record of 32 bytes.
 * Row 0 says how many follow, and the rows after those are zeros. There is a shelf of spans for
 * each strip of 32 columns of the map, and then a few shelves of drops.
 *
 * Lengths here are in texels and volumes in square texels. Any bytes at all are safe to read. */
#ifndef SCREE_WATER_STORE_H
#define SCREE_WATER_STORE_H

#include "terrain/terrain.h"

enum {
    WATER_STRIP = GRID_CHUNK,
    WATER_RECORD_BYTES = GRID_CHUNK,
    WATER_SHELF_RECORDS = TERRAIN_WATER_ROWS - 1,
    WATER_MOST_DROPS = TERRAIN_WATER_DROP_SHELVES * WATER_SHELF_RECORDS,
    WATER_ABYSS = -8,  /* The floor of a column that is open below. */
    WATER_SKY = 16384, /* A column that is open above has its ceiling this far over the map. */
};

/* Every volume is a whole number of these, so sums of volumes are exact. */
#define WATER_QUANTUM 0x1p-24
#define WATER_HEIGHT_STEP 0x1p-12 /* Floors and ceilings are whole numbers of these. */
/* A full span's excess, times this, is the height of water that its pressure would hold up. */
#define WATER_STIFFNESS 120.0

typedef enum span_kind {
    SPAN_RESTING, /* It lies on the ground. */
    SPAN_HANGING, /* Its floor has been dug away, and it leaks through where that was. */
    SPAN_FALLING, /* It is in free fall, and `ceiling` is its top. */
    SPAN_KINDS
} span_kind;

/* The water in one stretch of air in one column. */
typedef struct span_record {
    int x;
    span_kind kind;
    double floor, ceiling, volume;
    /* The speeds to the right over the floor's left and right ends. A falling span has its speed
     * downwards in the first. */
    double speeds[2];
    int foam; /* From 0 to 255. */
} span_record;

/* What left a ledge or a leak in one step. */
typedef struct drop_record {
    vec at, velocity;
    double volume;
} drop_record;

typedef struct shelf_header {
    int count;
    bool is_awake;
    /* For a strip: the rows that its water reaches, and the row under its highest ceiling. */
    int low, high, roof;
    uint64_t ground_print; /* For a strip: a hash of the ground that its spans were fitted to. */
    /* For the first shelf of drops, which speaks for all the water: the ticks since the last step,
     * the strip that the next step starts from, and how many steps have seen only creeping. */
    int ticks, next_strip, calm_steps;
} shelf_header;

static inline double water_round_volume(double volume) {
    return (double)(int64_t)(volume / WATER_QUANTUM) * WATER_QUANTUM;
}

static inline double water_round_height(double height) {
    return floor(height / WATER_HEIGHT_STEP) * WATER_HEIGHT_STEP;
}

/* The height that a span's water stands at, or would rise to if it had no ceiling. */
static inline double span_level(const span_record *span) {
    const double top = span->floor + span->volume;
    return top > span->ceiling ? span->ceiling + (top - span->ceiling) * WATER_STIFFNESS : top;
}

static inline double span_top(const span_record *span) {
    const double top = span->floor + span->volume;
    return top > span->ceiling ? span->ceiling : top;
}

/* This is also the number of the first shelf of drops. */
static inline int water_strip_count(const scree_terrain *terrain) {
    return terrain->density->columns;
}

/* These read a terrain that has a grid of water. A strip's spans are in order of their columns. */
shelf_header water_read_header(const scree_terrain *terrain, int shelf);
span_record water_read_span(const scree_terrain *terrain, int strip, int index);
int water_count_drops(const scree_terrain *terrain);
drop_record water_read_drop(const scree_terrain *terrain, int index);

/* Returns the index of the first span in column `x` or after it, among its strip's `count`. */
int water_find_column(const scree_terrain *terrain, int x, int count);

typedef uint8_t water_row[WATER_RECORD_BYTES];

void water_pack_span(const span_record *span, water_row row);
void water_pack_drop(const drop_record *drop, water_row row);

/* Replaces a shelf. The records start at `rows[1]`, and there is room for a whole shelf. */
scree_status water_write_shelf(scree_terrain *terrain, int shelf, shelf_header header,
                               water_row *rows);

/* Replaces only the header, whose count must be as it was. */
scree_status water_write_header(scree_terrain *terrain, int shelf, shelf_header header);

#endif
