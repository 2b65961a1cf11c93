#include "app/session/runs/replay.h"

#include "base/os/clock.h"

#include <string.h>

#define WINDING_SECONDS 0.008
enum { BRAKING_TICKS = 3 * TICKS_PER_SECOND / 2 };

static scree_status run_line(replay *replay) {
    const char *start = replay->run.script.items + replay->read;
    const char *end = memchr(start, '\n', (size_t)(replay->run.script.count - replay->read));
    char line[COMMAND_LINE_SIZE];
    if (!end || end - start >= COMMAND_LINE_SIZE) {
        return status_fail(SCREE_BAD_DATA, "a line is too long");
    }
    snprintf(line, sizeof line, "%.*s", (int)(end - start), start);
    replay->read += (int)(end - start) + 1;
    command given;
    TRY(command_parse(line, &given));
    if (given.verb == VERB_WAIT) {
        replay->waits_until += (uint64_t)given.values[0];
        return status_ok();
    }
    return open_world_apply(replay->world, &given);
}

static scree_status pull_up(replay *replay) {
    static const command commands[] = {{.verb = VERB_RELEASE},
                                       {.verb = VERB_THROTTLE},
                                       {.verb = VERB_LEAN},
                                       {VERB_BRAKE, .values = {1}}};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        TRY(open_world_apply(replay->world, &commands[i]));
    }
    return status_ok();
}

static scree_status run_due_lines(replay *replay) {
    while (replay->read < replay->run.script.count && replay->waits_until <= replay_now(replay)) {
        TRY(status_about("The run cannot be played again", run_line(replay)));
    }
    if (replay_now(replay) != replay->run.ticks) {
        return status_ok();
    }
    replay->has_strayed = game_hash(replay->world->game) != replay->run.hash;
    return replay_has_ended(replay) ? status_ok() : pull_up(replay);
}

static scree_status start(replay *replay, const recorded_run *run, double aspect) {
    world copy;
    TRY(run_copy(run, &replay->run));
    TRY(world_snapshot(&run->start, &copy));
    TRY(open_world_create_as_is(&copy, aspect, &replay->world));
    return run_due_lines(replay);
}

scree_status replay_open(replay *opened, const recorded_run *run, double aspect) {
    *opened = (replay){.end = run->ticks + (run->race_ticks > 0 ? BRAKING_TICKS : 0)};
    const scree_status status = start(opened, run, aspect);
    if (status.code) {
        replay_close(opened);
    }
    return status;
}

void replay_close(replay *closed) {
    open_world_destroy(closed->world);
    run_release(&closed->run);
    *closed = (replay){0};
}

double replay_share_played(const replay *replay, uint64_t from) {
    const double played = (double)replay_now(replay) - (double)from;
    return clamp(played / fmax(1, (double)replay->end - (double)from), 0, 1);
}

scree_status replay_tick(replay *replay) {
    TRY(open_world_tick(replay->world));
    return run_due_lines(replay);
}

scree_status replay_wind(replay *replay, uint64_t until) {
    const double deadline = clock_seconds() + WINDING_SECONDS;
    while (replay_now(replay) < until && clock_seconds() < deadline) {
        TRY(replay_tick(replay));
    }
    return status_ok();
}
