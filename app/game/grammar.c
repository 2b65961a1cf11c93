#include "app/game/grammar.h"

#include "app/editor/editor.h"
#include "app/game/cannon.h"
#include "physics/bodies/simulation.h"

/* clang-format off */
#define NUMBER(name, least, most) {name, PARAMETER_NUMBER, least, most, false}
#define WHOLE(name, least, most) {name, PARAMETER_WHOLE, least, most, false}
#define CHOICE(words) {words, PARAMETER_CHOICE, 0, 0, false}
#define FILE_NAME {"FILE", PARAMETER_FILE, 0, 0, false}
#define NAME_OR_FILE {"NAME|FILE", PARAMETER_FILE, 0, 0, false}
#define CHANNEL(name) WHOLE(name, 0, 255)
#define NOTHING {{0}}
#define COORDINATE(name) NUMBER(name, -COMMAND_MAX_COORDINATE, COMMAND_MAX_COORDINATE)
#define POINT COORDINATE("X"), COORDINATE("Y")
#define TWO_POINTS COORDINATE("X0"), COORDINATE("Y0"), COORDINATE("X1"), COORDINATE("Y1")
#define RADIUS NUMBER("R", 0, 1e6)
#define ANGLE {"ANGLE", PARAMETER_NUMBER, -36000, 36000, true}

const syntax grammar[VERB_COUNT] = {
    [VERB_NONE]          = {"", NOTHING},
    [VERB_THROTTLE]      = {"throttle", {NUMBER("V", -1, 1)}},
    [VERB_BRAKE]         = {"brake", {NUMBER("V", 0, 1)}},
    [VERB_LEAN]          = {"lean", {NUMBER("V", -1, 1)}},
    [VERB_AUTOPILOT]     = {"autopilot", {CHOICE("off|on")}},
    [VERB_PLACE]         = {"place", {POINT, ANGLE}},
    [VERB_VELOCITY]      = {"velocity", {NUMBER("VX", -1e9, 1e9), NUMBER("VY", -1e9, 1e9)}},
    [VERB_UPRIGHT]       = {"upright", NOTHING},
    [VERB_RESET]         = {"reset", NOTHING},
    [VERB_PRESS]         = {"press", {POINT}},
    [VERB_MOVE]          = {"move", {POINT}},
    [VERB_RELEASE]       = {"release", NOTHING},
    [VERB_DIG]           = {"dig", {TWO_POINTS, RADIUS}},
    [VERB_FILL]          = {"fill", {TWO_POINTS, RADIUS}},
    [VERB_BLAST]         = {"blast", {POINT, RADIUS}},
    [VERB_FIRE]          = {"fire", {NUMBER("ANGLE", -36000, 36000),
                                     {"SPEED", PARAMETER_NUMBER, 0, SIMULATION_MAX_SPEED, true}}},
    [VERB_WIND]          = {"wind", {NUMBER("V", -CANNON_MOST_WIND, CANNON_MOST_WIND)}},
    [VERB_CRATE]         = {"crate", {POINT}},
    [VERB_BALL]          = {"ball", {POINT}},
    [VERB_UNDO]          = {"undo", NOTHING},
    [VERB_REDO]          = {"redo", NOTHING},
    [VERB_EDIT]          = {"edit", {CHOICE("off|on")}},
    [VERB_TOOL]          = {"tool", {CHOICE(TOOL_WORDS)}},
    [VERB_BRUSH]         = {"brush", {NUMBER("RADIUS", EDITOR_LEAST_RADIUS, EDITOR_MOST_RADIUS),
                                          NUMBER("FALLOFF", 0, 1), NUMBER("STRENGTH", 0, 1)}},
    [VERB_SEED]          = {"seed", {WHOLE("N", 0, UINT32_MAX)}},
    [VERB_LIMIT_SLOPE]   = {"limit slope", {NUMBER("LEAST", 0, 180), NUMBER("MOST", 0, 180)}},
    [VERB_LIMIT_HEIGHT]  = {"limit height", {COORDINATE("LEAST"), COORDINATE("MOST")}},
    [VERB_LIMIT_NONE]    = {"limit none", NOTHING},
    [VERB_SPAWN]         = {"spawn", {POINT, ANGLE}},
    [VERB_CHECKPOINT]    = {"checkpoint", {POINT}},
    [VERB_FINISH]        = {"finish", {POINT}},
    [VERB_UNFLAG]        = {"unflag", {POINT}},
    [VERB_FLOOR]         = {"floor", {CHOICE("closed|open")}},
    [VERB_LAYER_ADD]     = {"layer add", {NAME_OR_FILE}},
    [VERB_LAYER_SELECT]  = {"layer select", {WHOLE("N", 1, LAYERS_MAX)}},
    [VERB_LAYER_REMOVE]  = {"layer remove", NOTHING},
    [VERB_LAYER_UP]      = {"layer up", NOTHING},
    [VERB_LAYER_DOWN]    = {"layer down", NOTHING},
    [VERB_LAYER_TINT]    = {"layer tint", {CHANNEL("R"), CHANNEL("G"), CHANNEL("B")}},
    [VERB_LAYER_DETAIL]  = {"layer detail", {CHOICE("1|2|4")}},
    [VERB_LAYER_NORMAL]  = {"layer normal", {FILE_NAME}},
    [VERB_LAYER_SPECULAR] = {"layer specular", {FILE_NAME}},
    [VERB_LAYER_FRICTION] = {"layer friction", {NUMBER("F", 0, LAYER_MOST_FRICTION)}},
    [VERB_LAYER_BEDROCK] = {"layer bedrock", {CHOICE("off|on")}},
    [VERB_DECORATION_ADD] = {"decoration add", {NAME_OR_FILE}},
    [VERB_DECORATION_SELECT] = {"decoration select", {WHOLE("N", 1, LAYERS_MAX)}},
    [VERB_DECORATION_REMOVE] = {"decoration remove", NOTHING},
    [VERB_DECORATION_UP] = {"decoration up", NOTHING},
    [VERB_DECORATION_DOWN] = {"decoration down", NOTHING},
    [VERB_DECORATION_TINT] = {"decoration tint", {CHANNEL("R"), CHANNEL("G"), CHANNEL("B")}},
    [VERB_DECORATION_DETAIL] = {"decoration detail", {CHOICE("1|2|4")}},
    [VERB_DECORATION_NORMAL] = {"decoration normal", {FILE_NAME}},
    [VERB_DECORATION_SPECULAR] = {"decoration specular", {FILE_NAME}},
    [VERB_DECORATION_SIZE] = {"decoration size", {NUMBER("HEIGHT", LAYER_LEAST_SIZE, LAYER_MOST_SIZE)}},
    [VERB_DECORATION_SWAY] = {"decoration sway", {NUMBER("V", 0, 1)}},
    [VERB_NEW]           = {"new", {WHOLE("W", 1, TERRAIN_MAX_SIDE), WHOLE("H", 1, TERRAIN_MAX_SIDE)}},
    [VERB_WAIT]          = {"wait", {WHOLE("N", 0, COMMAND_MAX_WAIT)}},
    [VERB_CAMERA]        = {"camera", {POINT, NUMBER("HEIGHT", 1, 2 * COMMAND_MAX_COORDINATE)}},
    [VERB_CAMERA_FOLLOW] = {"camera follow", NOTHING},
    [VERB_VIEW]          = {"view", {CHOICE("game|mask|debug|analysis")}},
    [VERB_HUD]           = {"hud", {CHOICE("off|on")}},
    [VERB_SHAKE]         = {"shake", {CHOICE("off|on")}},
    [VERB_SCREENSHOT]    = {"screenshot", {FILE_NAME}},
    [VERB_SAVE]          = {"save", {FILE_NAME}},
    [VERB_STATE]         = {"state", NOTHING},
    [VERB_PROBE]         = {"probe", {POINT}},
    [VERB_RAYCAST]       = {"raycast", {TWO_POINTS}},
    [VERB_SEGMENTS]      = {"segments", {TWO_POINTS}},
};
/* clang-format on */
