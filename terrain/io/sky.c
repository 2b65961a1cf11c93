#include "terrain/io/sky.h"

#include "base/os/worker.h"

#define STEEPEST_GRADIENT 1024.0 /* Levels of a channel, over the picture's width or height. */
#define REOPENING_RUN 0.125      /* Sky that is this much of a row is open even under a roof. */
enum {
    SKYLINE_ROWS = 3, /* Compression blurs the skyline over this many rows. */
    LEAST_HOLE = 6,   /* Inside the ground, a shorter run of the sky's colour is texture. */
    SURELY_SKY = IMAGE_NOISE / 4,
    PLAINLY_GROUND = 2 * IMAGE_NOISE + 1,
};

typedef struct sky_column {
    double rgb[3];
    bool open; /* In the last row it was joined to the sky at the top. */
    int depth; /* The number of rows since it was last plainly sky. */
} sky_column;

static int distance_to(const image *source, size_t pixel, const sky_column *sky) {
    double greatest = 0;
    for (int i = 0; i < 3; i++) {
        const double apart = fabs(image_channel(source, pixel, i) - sky->rgb[i]);
        greatest = apart > greatest ? apart : greatest;
    }
    return min_int(255, (int)greatest);
}

/* Moves the estimate towards a pixel by at most `rate`, and adds the move to `moved`. */
static void follow(const image *source, size_t pixel, double rate, sky_column *sky,
                   double moved[3]) {
    for (int i = 0; i < 3; i++) {
        const double step = clamp(image_channel(source, pixel, i) - sky->rgb[i], -rate, rate);
        sky->rgb[i] += step;
        moved[i] += step;
    }
}

/* Follows the top row both ways from one column, and returns how many pixels of it were sky. */
static int follow_top_row(const image *source, size_t first, int width, int start,
                          sky_column *columns) {
    int count = 0;
    for (int direction = -1; direction <= 1; direction += 2) {
        sky_column sky = {0};
        follow(source, first + (size_t)start, 255, &sky, (double[3]){0});
        for (int x = start; x >= 0 && x < width; x += direction) {
            sky.open = distance_to(source, first + (size_t)x, &sky) <= IMAGE_NOISE;
            if (sky.open) {
                follow(source, first + (size_t)x, STEEPEST_GRADIENT / width, &sky, (double[3]){0});
            }
            columns[x] = sky;
            count += sky.open;
        }
    }
    return count;
}

/* A tree or a cloud may touch the top, so a few places are tried. */
static void start_at_top(const image *source, size_t first, int width, sky_column *columns) {
    enum { TRIES = 7 };
    int best = 0;
    int most = 0;
    for (int i = 0; i < TRIES; i++) {
        const int start = width * (2 * i + 1) / (2 * TRIES);
        const int count = follow_top_row(source, first, width, start, columns);
        best = count > most ? start : best;
        most = max_int(most, count);
    }
    follow_top_row(source, first, width, best, columns);
}

/* Textured ground may have specks that are close to the sky's colour. They would be holes, and the
 * estimate would follow them down, so they are given a distance that leaves no doubt. */
static void bury_specks(uint8_t *distances, int width, sky_column *columns) {
    for (int x = 0; x < width;) {
        int end = x;
        while (end < width && distances[end] <= IMAGE_NOISE) {
            end++;
        }
        const bool is_wide = end - x >= min_int(LEAST_HOLE, width);
        for (end = max_int(end, x + 1); x < end; x++) {
            const bool in_shaft = columns[x].open && distances[x] <= SURELY_SKY;
            columns[x].depth = is_wide || in_shaft ? 0 : columns[x].depth + 1;
            if (columns[x].depth > SKYLINE_ROWS) {
                distances[x] = (uint8_t)max_int(distances[x], PLAINLY_GROUND);
            }
        }
    }
}

/* A run of the sky's colour is open if it is long, or if it touches open sky in the row above.
 * Returns the number of open columns. */
static int mark_open(const uint8_t *distances, int width, sky_column *columns) {
    int count = 0;
    for (int x = 0; x < width;) {
        int end = x;
        bool open = false;
        for (; end < width && distances[end] <= IMAGE_NOISE; end++) {
            open |= columns[end].open;
        }
        open |= end - x >= REOPENING_RUN * width;
        count += open ? end - x : 0;
        for (end = max_int(end, x + 1); x < end; x++) {
            columns[x].open = open && distances[x] <= IMAGE_NOISE;
        }
    }
    return count;
}

static void follow_row(const image *source, size_t first, int width, double rate,
                       sky_column *columns, uint8_t *distances) {
    for (int x = 0; x < width; x++) {
        distances[x] = (uint8_t)distance_to(source, first + (size_t)x, &columns[x]);
    }
    bury_specks(distances, width, columns);
    const int open = mark_open(distances, width, columns);
    double moved[3] = {0};
    for (int x = 0; x < width; x++) {
        if (columns[x].open) {
            follow(source, first + (size_t)x, rate, &columns[x], moved);
        } else if (!open && distances[x] <= IMAGE_NOISE) {
            distances[x] = 255; /* Below the horizon, a speck of the sky's colour is ground. */
        }
    }
    for (int x = 0; open && x < width; x++) {
        for (int i = 0; i < 3 && !columns[x].open; i++) {
            columns[x].rgb[i] += moved[i] / open;
        }
    }
}

scree_status sky_measure_distances(const image *source, rect area, uint8_t *distances) {
    const int width = rect_width(area);
    sky_column *columns = calloc((size_t)width, sizeof *columns);
    if (!columns) {
        return status_no_memory();
    }
    start_at_top(source, image_index(source, area.x0, area.y0), width, columns);
    for (int y = area.y0; y < area.y1; y++) {
        worker_give_way();
        const size_t first = image_index(source, area.x0, y);
        follow_row(source, first, width, STEEPEST_GRADIENT / rect_height(area), columns,
                   distances + first);
    }
    free(columns);
    return status_ok();
}
