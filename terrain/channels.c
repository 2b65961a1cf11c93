#include "terrain/channels.h"

const channel channel_table[CHANNEL_COUNT] = {
    [CHANNEL_DENSITY] = {"density", .saved = true, .required = true, .undone = true, .drawn = true,
                         .extends = true},
    [CHANNEL_WALL] = {"wall", .saved = true, .undone = true, .drawn = true, .extends = true},
    [CHANNEL_SCORCH] = {"scorch", .saved = true, .undone = true, .drawn = true, .carried = true},
    [CHANNEL_FALLING] = {"falling", .saved = true, .added_later = true, .undone = true},
    [CHANNEL_FLIGHT] = {"flight", .saved = true, .added_later = true, .undone = true},
};
