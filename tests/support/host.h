/* host.h: terrains that are made through the public interface, in each kind of host's units.
 *
 * Tests give every length in texels with y up, and these functions convert. */
#ifndef SCREE_HOST_H
#define SCREE_HOST_H

#include "tests/support/check.h"

#include <scree/paint.h>
#include <scree/query.h>
#include <scree/stamp.h>
#include <scree/state.h>
#include <scree/water.h>

enum { HOST_WIDTH = 200, HOST_HEIGHT = 100, HOST_KINDS = 3 };

typedef struct host {
    scree_terrain *terrain;
    double texel;
    double up; /* This is 1, or -1 if y runs down. */
} host;

static inline host host_open_with_edges(int kind, scree_edge edge) {
    scree_terrain_def def = scree_terrain_def_default();
    def.width = HOST_WIDTH;
    def.height = HOST_HEIGHT;
    def.texel_size = (double[HOST_KINDS]){32, 0.05, 1}[kind];
    def.y_down = kind > 0;
    def.left_edge = def.right_edge = def.bottom_edge = (int)edge;
    host made = {NULL, def.texel_size, def.y_down ? -1 : 1};
    assert_ok(scree_terrain_create(&def, &made.terrain));
    return made;
}

static inline host host_open(int kind) {
    return host_open_with_edges(kind, SCREE_EDGE_REPEAT);
}

static inline scree_vec host_point(const host *on, double x, double y) {
    return (scree_vec){x * on->texel, (on->up < 0 ? HOST_HEIGHT - y : y) * on->texel};
}

static inline vec host_texels(const host *on, scree_vec point) {
    const double y = point.y / on->texel;
    return (vec){point.x / on->texel, on->up < 0 ? HOST_HEIGHT - y : y};
}

static inline scree_brush_def host_stroke(const host *on, int mode, vec from, vec to,
                                          double radius) {
    scree_brush_def brush = scree_brush_def_default();
    brush.mode = mode;
    brush.from = host_point(on, from.x, from.y);
    brush.to = host_point(on, to.x, to.y);
    brush.radius = radius * on->texel;
    return brush;
}

static inline void host_disc(const host *on, int mode, double x, double y, double radius) {
    const scree_brush_def brush = host_stroke(on, mode, (vec){x, y}, (vec){x, y}, radius);
    assert_ok(scree_terrain_brush(on->terrain, &brush));
}

/* Fills the map up to a height. */
static inline void host_floor(const host *on, double height, int material) {
    scree_brush_def brush =
        host_stroke(on, SCREE_FILL, (vec){-9, 0}, (vec){HOST_WIDTH + 9, 0}, height);
    brush.material = material;
    assert_ok(scree_terrain_brush(on->terrain, &brush));
}

static inline int host_material(const host *on, double friction, bool bedrock, int detail) {
    scree_material_def def = scree_material_def_default();
    def.friction = friction;
    def.bedrock = bedrock;
    def.detail = detail;
    int material = -1;
    assert_ok(scree_terrain_add_material(on->terrain, &def, &material));
    return material;
}

static inline bool host_is_ground(const host *on, double x, double y) {
    double density = 0;
    assert_ok(scree_terrain_sample(on->terrain, host_point(on, x, y), &density));
    return density >= 0.5;
}

static inline scree_surface host_surface(const host *on, double x, double y) {
    scree_surface found = {0};
    assert_ok(scree_terrain_material_at(on->terrain, host_point(on, x, y), &found));
    return found;
}

/* Returns a channel's texel at a point. */
static inline int host_channel(const host *on, int channel, double x, double y) {
    int detail = 0;
    uint8_t texel = 0;
    assert_ok(scree_terrain_channel_detail(on->terrain, channel, &detail));
    const scree_rect area = {(int)(x * detail), (int)((on->up < 0 ? HOST_HEIGHT - y : y) * detail),
                             1, 1};
    assert_ok(scree_terrain_read_channel(on->terrain, channel, area, &texel, 1));
    return texel;
}

static inline uint64_t host_revision(const host *on) {
    uint64_t revision = 0;
    assert_ok(scree_terrain_revision(on->terrain, NULL, &revision));
    return revision;
}

static inline void assert_refused(scree_status status, scree_code code, const char *part) {
    assert_contains(status.message, part);
    check(status.code, ==, code);
}

#endif
