/* pacer.h: turns real time into whole ticks, and says when the next frame is due. */
#ifndef SCREE_PACER_H
#define SCREE_PACER_H

#include <stdbool.h>

typedef struct pacer {
    double frame_seconds;    /* The least time between two frames. */
    double last, next_frame; /* When the present frame began, and when the next is due. */
    double owed_ticks;
    bool paused; /* The ticks move only the camera, and not the game. */
    double fps, counted_since;
    int counted_frames;
} pacer;

pacer pacer_create(double now, double frames_per_second);

/* Starts a frame. After a stall most of the lost time is dropped, not caught up. */
void pacer_begin_frame(pacer *pacer, double now);

/* Takes one tick if a whole one is owed. The fraction that is left over blends the frame between
 * two ticks. */
bool pacer_take_tick(pacer *pacer);

#endif
