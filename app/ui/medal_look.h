/* medal_look.h: how each medal is named and coloured, wherever it is shown. */
#ifndef SCREE_MEDAL_LOOK_H
#define SCREE_MEDAL_LOOK_H

#include "base/picture.h"
#include "terrain/rules.h"

static inline const char *medal_title(medal medal) {
    static const char *const titles[MEDAL_KINDS] = {"Finished", "Bronze", "Silver", "Gold"};
    return titles[medal];
}

static inline colour medal_colour(medal medal) {
    static const uint32_t metals[MEDAL_KINDS] = {0xcdbfdc, 0xd98e55, 0xd5dde8, 0xffd24a};
    return colour_hex(metals[medal], 1);
}

#endif
