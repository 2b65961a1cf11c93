#include "app/session/runs/recorder.h"

#include "app/save/output_guard.h"
#include "app/session/runs/recorded_reading.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct recorder {
    FILE *file;
    const char *path;
    uint64_t tick; /* The tick that the script has reached. */
    int error;     /* The errno of the first write that failed. */
    bool has_commands;
};

static void write_line(recorder *recorder, const char *line) {
    if ((fprintf(recorder->file, "%s\n", line) < 0 || fflush(recorder->file) != 0) &&
        !recorder->error) {
        recorder->error = errno;
    }
}

static scree_status cannot_write(const char *path, int error) {
    return status_fail(SCREE_IO_ERROR, "%s: cannot write the recording: %s", path, strerror(error));
}

scree_status recorder_open(const char *path, recorder **made) {
    TRY(output_guard(path, OUTPUT_RECORDING));
    recorder opened = {.file = file_open_to_write(path), .path = path};
    if (!opened.file) {
        return cannot_write(path, errno);
    }
    write_line(&opened, RECORDING_MARK " Replay it with --script, on the same world.");
    char version[32];
    snprintf(version, sizeof version, RECORDING_PHYSICS "%d", PHYSICS_VERSION);
    write_line(&opened, version);
    *made = opened.error ? NULL : malloc(sizeof opened);
    if (!*made) {
        fclose(opened.file);
        return opened.error ? cannot_write(path, opened.error) : status_no_memory();
    }
    **made = opened;
    return status_ok();
}

void recorder_write_reading(recorder *recorder, const import_options *asked,
                            const image_reading *reading) {
    char line[RECORDED_READING_SIZE];
    recorded_reading_format(asked, reading, line);
    write_line(recorder, line);
}

void recorder_write_level(recorder *recorder, const char *name) {
    char line[128];
    snprintf(line, sizeof line, RECORDING_LEVEL "%s", name);
    write_line(recorder, line);
}

bool recorder_has_commands(const recorder *recorder) {
    return recorder->has_commands;
}

static void write_command(recorder *recorder, const command *command) {
    recorder->has_commands = true;
    char line[COMMAND_LINE_SIZE];
    command_format(command, line, sizeof line);
    write_line(recorder, line);
}

void recorder_write(recorder *recorder, uint64_t tick, const command *command) {
    while (recorder->tick < tick) {
        const double ticks = fmin((double)(tick - recorder->tick), COMMAND_MAX_WAIT);
        write_command(recorder, &(struct command){VERB_WAIT, .values = {ticks}});
        recorder->tick += (uint64_t)ticks;
    }
    write_command(recorder, command);
}

scree_status recorder_close(recorder *recorder, const game *game) {
    if (!recorder) {
        return status_ok();
    }
    char line[64];
    snprintf(line, sizeof line, "# hash %016" PRIx64, game_hash(game));
    recorder_write(recorder, game->tick, &(command){.verb = VERB_STATE});
    write_line(recorder, line);
    const int error = fclose(recorder->file) != 0 && !recorder->error ? errno : recorder->error;
    const scree_status status = error ? cannot_write(recorder->path, error) : status_ok();
    free(recorder);
    return status;
}
