#include "app/session/runs/run_file.h"

#include "app/game/tick.h"
#include "app/save/output_guard.h"
#include "app/session/runs/recorder.h"
#include "base/random.h"
#include "base/text.h"
#include "terrain/io/world.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The heading's last line is this, the hash of the start, and three counts of ticks. */
#define RUN_MARK "# run "
#define ENDING "state\n# hash "
enum {
    HEADING_SIZE = FILE_PATH_MAX + RECORDED_READING_SIZE + 256,
    ENDING_SIZE = sizeof ENDING + 16
};

/* A new title or new medal times do not make it another start. */
static uint64_t hash_of_start(const world *start) {
    return hash_mix(terrain_hash(start->terrain), layout_course_hash(&start->terrain->layout));
}

void run_file_name_world(const char *path, char world_path[FILE_PATH_MAX]) {
    snprintf(world_path, FILE_PATH_MAX, "%.*s" WORLD_EXTENSION, (int)(strrchr(path, '.') - path),
             path);
}

/* A file's name must not end the comment that it stands in. */
static void write_heading(const recorded_run *run, const char *arguments, const char *opening,
                          char heading[HEADING_SIZE]) {
    const int length = (int)strcspn(arguments, "\r\n");
    snprintf(
        heading, HEADING_SIZE,
        RECORDING_MARK " Replay it with: scree %.*s%s--script FILE\n" RECORDING_PHYSICS "%d\n%s%s",
        length, arguments, length > 0 ? " " : "", PHYSICS_VERSION, opening, *opening ? "\n" : "");
    text_append(heading, HEADING_SIZE, RUN_MARK "%016" PRIx64 " %" PRIu64 " %" PRIu64 " %d\n",
                hash_of_start(&run->start), run->shown_from, run->ticks, run->race_ticks);
}

scree_status run_file_write(const recorded_run *run, const run_source *source, const char *path,
                            const char *world_path, bool *wrote_world) {
    *wrote_world = terrain_full_hash(run->start.terrain) != source->hash;
    if (*wrote_world) {
        TRY(world_save(&run->start, world_path));
    }
    const size_t room = HEADING_SIZE + (size_t)run->script.count + ENDING_SIZE + 1;
    char *text = malloc(room);
    if (!text) {
        return status_no_memory();
    }
    write_heading(run, *wrote_world ? file_name_of(world_path) : source->arguments,
                  *wrote_world ? "" : source->heading, text);
    text_append(text, room, "%.*s" ENDING "%016" PRIx64 "\n", run->script.count, run->script.items,
                run->hash);
    const scree_status status = file_replace(path, (const uint8_t *)text, strlen(text));
    free(text);
    return status;
}

static scree_status parse(const char *text, recorded_run *out, uint64_t *start_hash) {
    const char *version = strstr(text, "\n" RECORDING_PHYSICS), *mark = strstr(text, "\n" RUN_MARK);
    const char *ending = mark ? strstr(mark, "\n" ENDING) : NULL;
    if (!version || !ending) {
        return status_fail(SCREE_BAD_DATA, "its recording is damaged");
    }
    if (strtol(version + sizeof RECORDING_PHYSICS, NULL, 10) != PHYSICS_VERSION) {
        return status_fail(SCREE_BAD_DATA, "it was driven with another version of the physics");
    }
    char *at = NULL;
    *start_hash = strtoull(mark + sizeof RUN_MARK, &at, 16);
    out->shown_from = strtoull(at, &at, 10);
    out->ticks = strtoull(at, &at, 10);
    const uint64_t race_ticks = strtoull(at, &at, 10);
    out->hash = strtoull(ending + sizeof ENDING, NULL, 16);
    if (*at != '\n' || at > ending || out->ticks > RUN_MOST_SECONDS * TICKS_PER_SECOND ||
        out->shown_from > out->ticks || race_ticks > out->ticks) {
        return status_fail(SCREE_BAD_DATA, "its recording is damaged");
    }
    out->race_ticks = (int)race_ticks;
    return run_add_text(out, at + 1, (size_t)(ending - at));
}

static scree_status find_start(const char *path, const world *course, uint64_t hash, world *out) {
    if (hash_of_start(course) == hash) {
        return world_snapshot(course, out);
    }
    char world_path[FILE_PATH_MAX];
    run_file_name_world(path, world_path);
    if (file_exists(world_path)) {
        TRY(world_open(world_path, &(import_options){0}, out));
    }
    return out->terrain && hash_of_start(out) == hash
               ? status_ok()
               : status_fail(SCREE_BAD_DATA, "the world has changed since it was driven");
}

scree_status run_file_read(const char *path, const world *course, recorded_run *out) {
    *out = (recorded_run){0};
    blob file;
    TRY(file_read(path, HEADING_SIZE + RUN_MOST_BYTES + ENDING_SIZE + 1, &file));
    char *text = realloc(file.data, file.size + 1);
    if (!text) {
        free(file.data);
        return status_no_memory();
    }
    text[file.size] = '\0';
    uint64_t start_hash = 0;
    scree_status status = parse(text, out, &start_hash);
    free(text);
    status = status.code ? status : find_start(path, course, start_hash, &out->start);
    if (status.code) {
        run_release(out);
    }
    return status;
}
