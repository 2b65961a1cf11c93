#include "app/session/pacer.h"

#include "app/game/game.h"

#define MOST_CATCH_UP_SECONDS 0.25
#define FPS_EVERY_SECONDS 0.5

pacer pacer_create(double now, double frames_per_second) {
    return (pacer){.frame_seconds = 1 / frames_per_second,
                   .last = now,
                   .next_frame = now + 1 / frames_per_second,
                   .counted_since = now};
}

void pacer_begin_frame(pacer *pacer, double now) {
    const double most = fmax(MOST_CATCH_UP_SECONDS, 1.5 * pacer->frame_seconds);
    pacer->owed_ticks += fmin(now - pacer->last, most) * TICKS_PER_SECOND;
    pacer->last = now;
    pacer->next_frame = fmax(pacer->next_frame + pacer->frame_seconds, now);

    pacer->counted_frames++;
    if (now - pacer->counted_since >= FPS_EVERY_SECONDS) {
        pacer->fps = pacer->counted_frames / (now - pacer->counted_since);
        pacer->counted_frames = 0;
        pacer->counted_since = now;
    }
}

bool pacer_take_tick(pacer *pacer) {
    const bool owed = pacer->owed_ticks >= 1;
    pacer->owed_ticks -= owed;
    return owed;
}
