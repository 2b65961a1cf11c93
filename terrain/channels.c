#include "terrain/channels.h"

const channel channel_table[CHANNEL_COUNT] = {
    [CHANNEL_DENSITY] = {"density", .saved = true, .required = true, .undone = true, .drawn = true},
    [CHANNEL_WALL] = {"wall", .saved = true, .undone = true, .drawn = true},
    [CHANNEL_SCORCH] = {"scorch", .saved = true, .undone = true, .drawn = true, .carried = true},
};
