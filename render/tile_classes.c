#include "render/tile_classes.h"

/* Each class that is on the screen costs a draw call, so a class must save more than that. One
 * for scorch without crust, for example, gains nothing on llvmpipe. */
const tile_class_row tile_classes[TILE_CLASSES] = {
    [TILE_PLAIN] = {"plain", SHADER_ONE_BACKDROP | SHADER_PLAIN},
    [TILE_SKYLINE] = {"skyline", SHADER_TWO_BACKDROPS},
    [TILE_DEEP] = {"deep", SHADER_GROUND | SHADER_DEEP},
    [TILE_COATED] = {"coated", SHADER_GROUND | SHADER_COATED},
    [TILE_SOLID] = {"solid", SHADER_GROUND},
    [TILE_CRUST] = {"crust", SHADER_GROUND | SHADER_CRUST},
    [TILE_EDGE] = {"edge", SHADER_ONE_BACKDROP | SHADER_SURFACE},
    [TILE_FULL] = {"full", SHADER_ALL_BACKDROPS | SHADER_SURFACE},
    [TILE_WALL] = {"wall", SHADER_WALL},
    [TILE_WINDOW] = {"window", SHADER_ONE_BACKDROP | SHADER_WALL},
    [TILE_OPENING] = {"opening", SHADER_ALL_BACKDROPS | SHADER_WALL},
    [TILE_BURNT] = {"burnt", SHADER_GROUND | SHADER_CRUST | SHADER_WALL},
    [TILE_INNER] = {"inner", SHADER_SURFACE | SHADER_WALL},
    [TILE_ALL] = {"all", SHADER_ALL_BACKDROPS | SHADER_SURFACE | SHADER_WALL},
};
