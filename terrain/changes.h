/* changes.h: what has changed in a terrain's state, as bytes that another terrain can apply.
 *
 * Numbers are stored with their lowest byte first. The bytes hold, with each size in brackets:
 *
 *   - CHANGES_MAGIC (4), the map's width (4) and height (4), and 1 for a whole state, else 0 (1);
 *   - sections in rising order of tag, each a tag (2), a length (4) and that many bytes;
 *   - the `hash_bytes` of all that, starting from its length (8).
 *
 * A whole state first empties the terrain. A reader refuses a tag that it does not know, unless it
 * is SECTION_OPTIONAL or more. */
#ifndef SCREE_CHANGES_H
#define SCREE_CHANGES_H

#include "terrain/state.h"
#include "terrain/texel_coder.h"

#define CHANGES_MAGIC 0x43524353U /* This reads "SCRC". */

enum { CHANGES_HEADER_SIZE = 13, CHANGES_CHECKSUM_SIZE = 8, SECTION_HEADER_SIZE = 6 };

typedef enum section_tag {
    /* Replaces the materials with ones that have no picture and blank masks. Each is its detail
     * (1), whether it is bedrock (1), and its friction as an IEEE 754 double (8). */
    SECTION_MATERIALS = 1,
    /* Replaces the artwork with blank planes of this detail (4), or with none if that is 0. */
    SECTION_ARTWORK = 2,
    /* Follows SECTION_MATERIALS, which puts out every lamp and turns the artwork's darkness off. It
     * holds whether that darkness is on (1) and the sender's texel size (8), and then each lamp's
     * x, y and reach (8 each). All but the first are doubles. */
    SECTION_LIGHTING = 3,
    /* Follows the materials if any is loose. Each one's angle of repose, as a double (8), or 0. */
    SECTION_REPOSE = 4,
    /* Add the index of one of those new materials. Its picture, as coded squares. */
    SECTION_PICTURE = 0x100,
    /* Add a grid's number. Coded pairs of how far on the next chunk is, counting from -1, and that
     * chunk's texels. A step of 0 ends them. */
    SECTION_GRID = 0x200,
    SECTION_OPTIONAL = 0x8000
} section_tag;

/* `since` is a value of the terrain's clock, or 0 for the whole state. Free `items` even if this
 * fails. */
scree_status changes_pack(const scree_terrain *terrain, uint64_t since, byte_list *packed);

/* Changes nothing unless it succeeds. It does not tell an undo history. */
scree_status changes_apply(scree_terrain *terrain, const uint8_t *bytes, size_t size);

/* These parts of the format are the same for packing and unpacking. */
uint64_t changes_checksum(const uint8_t *bytes, size_t size);
void changes_code_picture(texel_coder *coder, uint8_t *rgba);
void changes_code_chunk(texel_coder *coder, int number, rect area,
                        uint8_t texels[GRID_CHUNK][GRID_CHUNK]);

#endif
