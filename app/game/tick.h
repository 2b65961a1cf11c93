/* tick.h: the length of the game's fixed step of time. */
#ifndef SCREE_TICK_H
#define SCREE_TICK_H

enum { TICKS_PER_SECOND = 240 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

#endif
