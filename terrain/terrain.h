/* terrain.h: a world's shape, held as grids of texels with a scale and a clock.
 *
 * Every edit advances the clock and stamps the chunks that it really changed. No one is notified.
 * Whatever caches something about the terrain remembers the clock that it last saw, and compares
 * that with the revision of the channel or area that it depends on. */
#ifndef SCREE_TERRAIN_H
#define SCREE_TERRAIN_H

#include "base/picture.h"
#include "terrain/artwork.h"
#include "terrain/channels.h"
#include "terrain/layers.h"
#include "terrain/units.h"

enum {
    TERRAIN_MAX_SIDE = 65536,     /* The longest side, in texels. */
    TERRAIN_MAX_TEXELS = 1 << 26, /* The greatest width times height. */
    TERRAIN_MIN_TEXEL_SIZE = 4,   /* The side of a texel, in world units. */
    TERRAIN_MAX_TEXEL_SIZE = 128,
    TERRAIN_DEFAULT_TEXEL_SIZE = 32,
    TERRAIN_SOLID = 128, /* A texel with at least this density counts as ground. */
    /* These give the size of the grid of water, which terrain/flow/water_store.h describes. */
    TERRAIN_WATER_ROWS = 2048,
    TERRAIN_WATER_DROP_SHELVES = 2,
};

typedef struct scree_terrain {
    /* One grid for each channel, all of one size. The most used ones also go by name. */
    union {
        grid *grids[CHANNEL_COUNT];
        struct {
            grid *density, *wall, *scorch;
        };
    };
    const channel *channels; /* How each grid is treated. A new terrain has `channel_table`. */
    double texel_size;
    host_units units; /* Only the library uses these. At first they are the world's own. */
    layout layout;
    artwork artwork;
    grid *water; /* This is NULL until there has been water, and is never replaced after that. */
    uint64_t water_checked_at; /* The clock when the water last looked for changed ground. */
    uint64_t implied_wall;     /* See `terrain_imply_wall`. It is 0 if that has not been called. */
    uint64_t clock;
    uint64_t flowed; /* How much of the clock's rise was flow, and not edits. */
    /* While this is set, writes are flow. They clear no redo, and belong to the last undo step. */
    bool is_flowing;
    uint64_t layout_stamp;  /* The clock when the layout was last replaced. */
    uint64_t artwork_stamp; /* The same for the artwork. */
    /* The undo history sets these, to be told before a chunk or the layout changes. */
    bool (*before_change)(void *context, grid *changing, int slot_index);
    bool (*before_layout_change)(void *context);
    void *listener;
    /* While this is set, a write changes nothing, and only adds its area to this one. */
    rect *rehearsed;
    /* What the library keeps between steps of flow. It is freed with the terrain, and never
     * copied. */
    void *kept;
    void (*release_kept)(void *kept);
} scree_terrain;

/* Refuses a size that is over the limits, with a message that gives them. */
scree_status terrain_check_size(int64_t width, int64_t height);

/* Makes a terrain that is all air. */
scree_status terrain_create(int width, int height, double texel_size, scree_terrain **made);

/* Gives a terrain a host's own units, in which a texel is `texel_size` wide. */
void terrain_set_units(scree_terrain *terrain, double texel_size, bool y_down);

/* Says what lies beyond each side: ground as at the edge, air or solid ground. Call this before
 * anything has drawn or traced the terrain. */
void terrain_set_edges(scree_terrain *terrain, grid_edges edges);

/* Makes a cheap copy that shares its chunks. `grid_snapshot` gives the rules for threads. */
scree_status terrain_snapshot(const scree_terrain *source, scree_terrain **made);

void terrain_destroy(scree_terrain *terrain);

/* Writes to one of the terrain's channels, masks or planes. Every edit must go through here, so
 * that it is stamped and can be undone. The last three arguments are those of `grid_write`. */
scree_status terrain_write(scree_terrain *terrain, grid *target, rect area, const uint8_t *texels,
                           ptrdiff_t stride);

/* Makes a blank mask for a layer, with `detail` mask texels along each texel of the terrain. It is
 * refused if that would be over the limits on a grid's size. */
scree_status terrain_create_mask(const scree_terrain *terrain, int detail, grid **made);

/* Replaces the layout, as an edit that can be undone. An equal layout changes nothing. The terrain
 * takes ownership of `changed`, even on failure. */
scree_status terrain_set_layout(scree_terrain *terrain, layout *changed);

/* Replaces the artwork, which cannot be undone. The terrain takes ownership of `changed`, whose
 * planes must not have been edited as those of another terrain. */
void terrain_set_artwork(scree_terrain *terrain, artwork *changed);

/* Gives the terrain a blank grid of water, unless it has one. That changes no hash. */
scree_status terrain_make_water(scree_terrain *terrain);

static inline bool terrain_has_water(const scree_terrain *terrain) {
    return terrain->water && !grid_is_blank(terrain->water);
}

/* Lowers a detail for artwork as far as the limits on a grid's size require. */
int terrain_limit_detail(const scree_terrain *terrain, int detail);

/* The detail of the artwork or, if there is none, that which suits paint with pixels this wide. */
int terrain_detail_for_paint(const scree_terrain *terrain, double pixel_size);

static inline surface terrain_surface_at(const scree_terrain *terrain, vec point) {
    return layout_surface_at(&terrain->layout, terrain->texel_size, point);
}

/* Artwork is shown as it was painted, unless its maker has turned darkness on. */
static inline bool terrain_has_darkness(const scree_terrain *terrain) {
    return !artwork_is_present(&terrain->artwork) || terrain->layout.darkens_artwork;
}

/* A quick, rough test for the back wall, by the one texel under a point. */
static inline bool terrain_has_wall_texel(const scree_terrain *terrain, vec point) {
    const rect texel = box_cells(box_around(point, point, 0), terrain->texel_size);
    return grid_get(terrain->wall, texel.x0, texel.y0) >= 128;
}

/* Gives the colour of the artwork at a point. Its alpha is 0 where no artwork shows. */
colour terrain_artwork_at(const scree_terrain *terrain, vec point);

/* Edits the terrain until it matches another of the same size, such as a snapshot of it. */
scree_status terrain_restore(scree_terrain *terrain, const scree_terrain *snapshot);

/* Does the same for one of its grids. */
scree_status terrain_restore_grid(scree_terrain *terrain, grid *target, const grid *source);

/* Whether two terrains of the same size have the same texels in every saved channel, mask and plane
 * of artwork. The water does not count. Chunks that they share are not read. */
bool terrain_texels_match(const scree_terrain *a, const scree_terrain *b);

/* The centre of the texel in column x and row y, in world units. */
static inline vec terrain_texel_centre(const scree_terrain *terrain, int x, int y) {
    return vec_scale((vec){x + 0.5, y + 0.5}, terrain->texel_size);
}

/* A number that rises with every edit, but not with what flows afterwards. */
static inline uint64_t terrain_edit_clock(const scree_terrain *terrain) {
    return terrain->clock - terrain->flowed;
}

/* The clock at the last change to the density, a material's mask or the layout. */
uint64_t terrain_ground_revision(const scree_terrain *terrain);

/* The clock at the last change to any drawn channel in the chunks that `area` touches. */
uint64_t terrain_revision(const scree_terrain *terrain, rect area);

/* The clock at the last change to anything that is drawn, except water. This costs a few reads. */
uint64_t terrain_look_revision(const scree_terrain *terrain);

/* Notes that the wall follows from the density. For as long as it is unchanged, it is not
 * stored. */
void terrain_imply_wall(scree_terrain *terrain);

/* Whether a channel, as it is now, goes into a world file and into the hash. */
bool terrain_stores_channel(const scree_terrain *terrain, channel_id id);

/* The outer edge of the map, which is called its frame, in world units. */
box terrain_bounds(const scree_terrain *terrain);

/* A hash of the texels in the saved channels and in the layers' masks, and of the water. */
uint64_t terrain_hash(const scree_terrain *terrain);

/* A hash of those texels, the layout and the artwork, which is everything that saving a terrain
 * keeps. */
uint64_t terrain_full_hash(const scree_terrain *terrain);

/* The share of the texels that are ground, from 0 to 1. */
double terrain_ground_share(const scree_terrain *terrain);

#endif
