#include "app/game/grammar.h"

/* clang-format off */
#define NUMBER(name, least, most) {name, PARAMETER_NUMBER, least, most, false}
#define WHOLE(name, least, most) {name, PARAMETER_WHOLE, least, most, false}
#define CHOICE(words) {words, PARAMETER_CHOICE, 0, 0, false}
#define FILE_NAME {"FILE", PARAMETER_FILE, 0, 0, false}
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
    [VERB_PLACE]         = {"place", {POINT, ANGLE}},
    [VERB_VELOCITY]      = {"velocity", {NUMBER("VX", -1e9, 1e9), NUMBER("VY", -1e9, 1e9)}},
    [VERB_UPRIGHT]       = {"upright", NOTHING},
    [VERB_RESET]         = {"reset", NOTHING},
    [VERB_PRESS]         = {"press", {POINT}},
    [VERB_MOVE]          = {"move", {POINT}},
    [VERB_RELEASE]       = {"release", NOTHING},
    [VERB_DIG]           = {"dig", {TWO_POINTS, RADIUS}},
    [VERB_FILL]          = {"fill", {TWO_POINTS, RADIUS}},
    [VERB_UNDO]          = {"undo", NOTHING},
    [VERB_REDO]          = {"redo", NOTHING},
    [VERB_WAIT]          = {"wait", {WHOLE("N", 0, COMMAND_MAX_WAIT)}},
    [VERB_CAMERA]        = {"camera", {POINT, NUMBER("HEIGHT", 1, 2 * COMMAND_MAX_COORDINATE)}},
    [VERB_CAMERA_FOLLOW] = {"camera follow", NOTHING},
    [VERB_VIEW]          = {"view", {CHOICE("game|mask|debug")}},
    [VERB_HUD]           = {"hud", {CHOICE("off|on")}},
    [VERB_SCREENSHOT]    = {"screenshot", {FILE_NAME}},
    [VERB_SAVE]          = {"save", {FILE_NAME}},
    [VERB_STATE]         = {"state", NOTHING},
    [VERB_PROBE]         = {"probe", {POINT}},
    [VERB_RAYCAST]       = {"raycast", {TWO_POINTS}},
    [VERB_SEGMENTS]      = {"segments", {TWO_POINTS}},
};
/* clang-format on */
