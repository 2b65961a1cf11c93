#include "render/tile_classes.h"

/* Each class is more for the driver to compile before play can start, so there are only those that
 * save much. Colour pages leave little for finer ones to gain. */
const tile_class_row tile_classes[TILE_CLASSES] = {
    [TILE_PLAIN] = {"plain", SHADER_ONE_BACKDROP | SHADER_PLAIN, 0x3060ff},
    [TILE_SKYLINE] = {"skyline", SHADER_TWO_BACKDROPS, 0x30e0ff},
    [TILE_RIDGES] = {"ridges", SHADER_ALL_BACKDROPS, 0xffffff},
    [TILE_SOLID] = {"solid", SHADER_GROUND, 0x30ff60},
    [TILE_DIM] = {"dim", SHADER_GROUND | SHADER_LIGHT, 0x108040},
    [TILE_CRUST] = {"crust", SHADER_GROUND | SHADER_CRUST, 0xc0ff30},
    [TILE_EDGE] = {"edge", SHADER_ONE_BACKDROP | SHADER_SURFACE, 0xffd030},
    [TILE_FULL] = {"full", SHADER_ALL_BACKDROPS | SHADER_SURFACE, 0xff8030},
    [TILE_WALL] = {"wall", SHADER_WALL | SHADER_LIGHT, 0x9060ff},
    [TILE_OPENING] = {"opening", SHADER_ALL_BACKDROPS | SHADER_WALL | SHADER_LIGHT, 0xe060ff},
    [TILE_INNER] = {"inner", SHADER_SURFACE | SHADER_WALL | SHADER_LIGHT, 0xff90c0},
    [TILE_ALL] = {"all", SHADER_ALL_BACKDROPS | SHADER_SURFACE | SHADER_WALL | SHADER_LIGHT,
                  0xff3050},
};
