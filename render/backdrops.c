#include "render/backdrops.h"

scree_status backdrops_choose(backdrops *held, const theme *theme, const scree_terrain *terrain,
                              const viewport *view, bool hurried, const backdrop **chosen) {
    (void)hurried;
    *chosen = &held->only;
    return backdrop_update(&held->only, theme, terrain, view);
}

size_t backdrops_texture_bytes(const backdrops *held) {
    return gl_texture_bytes(held->only.width, held->only.height, false);
}

void backdrops_release(backdrops *held) {
    backdrop_release(&held->only);
}
