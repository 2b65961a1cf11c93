#include "render/tile_classes.h"

/* Each class that is on the screen costs a draw call, so a class must save more than that. One
 * for scorch without crust, for example, gains nothing on llvmpipe. */
const tile_class_row tile_classes[TILE_CLASSES] = {
    [TILE_PLAIN] = {"plain", SHADER_ONE_BACKDROP | SHADER_PLAIN, 0x3060ff},
    [TILE_SKYLINE] = {"skyline", SHADER_TWO_BACKDROPS, 0x30e0ff},
    [TILE_DEEP] = {"deep", SHADER_GROUND | SHADER_DEEP, 0x008040},
    [TILE_COATED] = {"coated", SHADER_GROUND | SHADER_COATED, 0x00c0a0},
    [TILE_SOLID] = {"solid", SHADER_GROUND, 0x30ff60},
    [TILE_CRUST] = {"crust", SHADER_GROUND | SHADER_CRUST, 0xc0ff30},
    [TILE_EDGE] = {"edge", SHADER_ONE_BACKDROP | SHADER_SURFACE, 0xffd030},
    [TILE_FULL] = {"full", SHADER_ALL_BACKDROPS | SHADER_SURFACE, 0xff8030},
    [TILE_WALL] = {"wall", SHADER_WALL, 0x9060ff},
    [TILE_WINDOW] = {"window", SHADER_ONE_BACKDROP | SHADER_WALL, 0xc060ff},
    [TILE_OPENING] = {"opening", SHADER_ALL_BACKDROPS | SHADER_WALL, 0xe060ff},
    [TILE_BURNT] = {"burnt", SHADER_GROUND | SHADER_CRUST | SHADER_WALL, 0xb08060},
    [TILE_INNER] = {"inner", SHADER_SURFACE | SHADER_WALL, 0xff90c0},
    [TILE_ALL] = {"all", SHADER_ALL_BACKDROPS | SHADER_SURFACE | SHADER_WALL, 0xff3050},
};
