#include "app/game/run.h"

#include <stdlib.h>
#include <string.h>

scree_status run_add_text(recorded_run *run, const char *text, size_t size) {
    if (size > (size_t)(RUN_MOST_BYTES - run->script.count)) {
        return status_fail(SCREE_TOO_LARGE, "it has too many commands");
    }
    if (!ARRAY_RESERVE(run->script, run->script.count + (int)size + 1)) {
        return status_no_memory();
    }
    if (size > 0) {
        memcpy(run->script.items + run->script.count, text, size);
        run->script.count += (int)size;
    }
    return status_ok();
}

static scree_status add_line(recorded_run *run, const command *command) {
    char line[COMMAND_LINE_SIZE];
    command_format(command, line, sizeof line);
    const size_t length = strlen(line);
    line[length] = '\n';
    return run_add_text(run, line, length + 1);
}

scree_status run_add(recorded_run *run, uint64_t tick, const command *command) {
    if (tick > run->ticks) {
        TRY(add_line(run, &(struct command){VERB_WAIT, .values = {(double)(tick - run->ticks)}}));
        run->ticks = tick;
    }
    return command ? add_line(run, command) : status_ok();
}

scree_status run_copy(const recorded_run *source, recorded_run *copy) {
    recorded_run made = {.ticks = source->ticks,
                         .shown_from = source->shown_from,
                         .hash = source->hash,
                         .race_ticks = source->race_ticks};
    TRY(world_snapshot(&source->start, &made.start));
    const scree_status status =
        run_add_text(&made, source->script.items, (size_t)source->script.count);
    if (status.code) {
        run_release(&made);
    }
    *copy = made;
    return status;
}

void run_release(recorded_run *released) {
    world_release(&released->start);
    free(released->script.items);
    *released = (recorded_run){0};
}
