/* scenes.h: what happens in each of the bench's scenes. They work on any world.
 *
 * A scene is cut into legs that start at even steps across the world's width. */
#ifndef SCREE_SCENES_H
#define SCREE_SCENES_H

#include "app/session/open_world.h"

enum { BENCH_TICKS_PER_FRAME = 4 };

typedef struct bench_cue {
    int frame, frames; /* How far the whole scene has got. */
    int leg_frame;     /* 0 at the start of a leg. */
    double leg_x;      /* Where the leg starts. */
} bench_cue;

typedef struct bench_scene {
    const char *name;
    scree_status (*direct)(open_world *open_world,
                           bench_cue cue); /* Is called before each frame's ticks. */
    int most_legs;
    bool in_caves; /* It is played in the default caves, and not in the world that was opened. */
    int rivals;    /* How many of the next scenes are compared with it. */
    bool resizes;  /* Its framebuffer has the size that bench_resized gives. */
    bool shows_analysis;
} bench_scene;

extern const bench_scene bench_scenes[];
extern const int bench_scene_count;

/* NULL if there is none of that name. */
const bench_scene *bench_find_scene(const char *name);

bench_cue bench_cue_for(const bench_scene *scene, const scree_terrain *terrain, int frame,
                        int frames);

/* The size of a window whose corner is being dragged to and fro around the size `usual`. */
rect bench_resized(rect usual, int frame);

#endif
