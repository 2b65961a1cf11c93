#include "app/options.h"

#include "app/bench/bench.h"
#include "terrain/array.h"
#include "terrain/io/world.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SIDE = 16, MOST_SIDE = 8192, MOST_FRAMES = 1000000, MOST_FPS = 10000 };

const char options_help[] =
    "Scree: drive a buggy over terrain that the mouse reshapes.\n"
    "\n"
    "Usage:\n"
    "  scree [WORLD] [--resolution WxH] [--record FILE]\n"
    "  scree [WORLD] --script FILE [--headless] [--resolution WxH]\n"
    "  scree [WORLD] --bench [--scene NAME] [--frames N] [--resolution WxH] [--headless] [--json]\n"
    "  scree info WORLD [--json]\n"
    "  scree convert WORLD OUT      OUT is .scree, or .png for the 8-bit density\n"
    "  scree --help | --version\n"
    "\n"
    "WORLD is a .scree file or a PNG, JPEG, BMP or TGA image; without it the built-in level "
    "opens.\n"
    "\n"
    "Options:\n"
    "  --ground RULE      which of an image is ground: " IMPORT_RULES "\n"
    "  --row N            the row of a height map to use, from the top (default the middle)\n"
    "  --texel-size N     world units to a pixel of an image, 4 to 128 (default 32)\n"
    "  --resolution WxH   size of the window and of screenshots (default 1280x720)\n"
    "  --theme NAME|DIR   desert (the default), ice, moon, or a folder with a theme.json\n"
    "  --fps N            draw N frames a second, with vsync off\n"
    "  --mute             start without sound\n"
    "  --no-shake         blasts do not shake the view\n"
    "  --record FILE      write what is played as a script\n"
    "  --script FILE      run a script (\"-\" is standard input), then exit\n"
    "  --headless         open no window\n"
    "  --bench            measure speed\n"
    "  --scene NAME       only this part of the bench: " BENCH_PARTS "\n"
    "  --frames N         frames in each scene, after the warm-up (default 120)\n"
    "  --json             print results as JSON\n";

typedef enum flag {
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_RESOLUTION,
    FLAG_THEME,
    FLAG_FPS,
    FLAG_MUTE,
    FLAG_NO_SHAKE,
    FLAG_RECORD,
    FLAG_SCRIPT,
    FLAG_HEADLESS,
    FLAG_BENCH,
    FLAG_SCENE,
    FLAG_FRAMES,
    FLAG_JSON,
    FLAG_GROUND,
    FLAG_ROW,
    FLAG_TEXEL_SIZE,
    FLAG_COUNT
} flag;

enum {
    PLAY = 1 << MODE_PLAY,
    SCRIPT = 1 << MODE_SCRIPT,
    BENCH = 1 << MODE_BENCH,
    INFO = 1 << MODE_INFO,
    ANY = -1,
    FIRST_CODE = 256, /* getopt's code for flag 0, clear of any letter. */
};

static const struct {
    const char *name;
    bool takes_value;
    int modes; /* That it means something in. */
} flags[FLAG_COUNT] = {
    [FLAG_HELP] = {"help", false, ANY},
    [FLAG_VERSION] = {"version", false, ANY},
    [FLAG_RESOLUTION] = {"resolution", true, PLAY | SCRIPT | BENCH},
    [FLAG_THEME] = {"theme", true, PLAY | SCRIPT | BENCH},
    [FLAG_FPS] = {"fps", true, PLAY | SCRIPT},
    [FLAG_MUTE] = {"mute", false, PLAY | SCRIPT | BENCH},
    [FLAG_NO_SHAKE] = {"no-shake", false, PLAY | SCRIPT | BENCH},
    [FLAG_RECORD] = {"record", true, PLAY | SCRIPT},
    [FLAG_SCRIPT] = {"script", true, SCRIPT},
    [FLAG_HEADLESS] = {"headless", false, SCRIPT | BENCH},
    [FLAG_BENCH] = {"bench", false, BENCH},
    [FLAG_SCENE] = {"scene", true, BENCH},
    [FLAG_FRAMES] = {"frames", true, BENCH},
    [FLAG_JSON] = {"json", false, BENCH | INFO},
    [FLAG_GROUND] = {"ground", true, ANY},
    [FLAG_ROW] = {"row", true, ANY},
    [FLAG_TEXEL_SIZE] = {"texel-size", true, ANY},
};

static const char *const mode_names[] = {[MODE_PLAY] = "playing",
                                         [MODE_SCRIPT] = "--script",
                                         [MODE_BENCH] = "--bench",
                                         [MODE_INFO] = "info",
                                         [MODE_CONVERT] = "convert"};

#define MISUSE(...) status_fail(SCREE_BAD_ARGUMENT, __VA_ARGS__)

/* `given` holds each flag's value: "" for one that takes none, NULL for one that is absent. */
static scree_status collect(int argc, char **argv, const char *given[FLAG_COUNT]) {
    struct option table[FLAG_COUNT + 1] = {{0}};
    for (int i = 0; i < FLAG_COUNT; i++) {
        table[i] =
            (struct option){flags[i].name, flags[i].takes_value ? required_argument : no_argument,
                            NULL, FIRST_CODE + i};
    }
    opterr = 0;
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == '?' && optopt >= FIRST_CODE) {
            return MISUSE("--%s takes no value", flags[optopt - FIRST_CODE].name);
        }
        if (code == '?') {
            return optopt ? MISUSE("unknown option '-%c'", optopt)
                          : MISUSE("unknown option '%s'", argv[optind - 1]);
        }
        const int index = code == 'h' ? FLAG_HELP : (code == ':' ? optopt : code) - FIRST_CODE;
        if (flags[index].takes_value && (code == ':' || !*optarg)) {
            return MISUSE("--%s needs a value", flags[index].name);
        }
        given[index] = flags[index].takes_value ? optarg : "";
    }
    return status_ok();
}

/* Reads the digits at `*text`; -1 if there are none, or too many. */
static long read_digits(const char **text) {
    const size_t count = strspn(*text, "0123456789");
    const long value = count > 0 && count < 10 ? strtol(*text, NULL, 10) : -1;
    *text += count;
    return value;
}

static scree_status parse_whole(const char *given[], flag which, int least, int most, int *out) {
    const char *text = given[which];
    if (!text) {
        return status_ok();
    }
    const long value = read_digits(&text);
    if (*text || value < least || value > most) {
        return MISUSE("--%s must be a whole number from %d to %d, not '%s'", flags[which].name,
                      least, most, given[which]);
    }
    *out = (int)value;
    return status_ok();
}

static scree_status parse_size(const char *given[], flag which, int least, int most, int *width,
                               int *height) {
    const char *text = given[which];
    if (!text) {
        return status_ok();
    }
    const long across = read_digits(&text);
    const bool parted = *text == 'x' || *text == 'X';
    text += parted;
    const long up = read_digits(&text);
    if (!parted || *text || across < least || up < least || across > most || up > most) {
        return MISUSE("--%s must be WxH with each from %d to %d, not '%s'", flags[which].name,
                      least, most, given[which]);
    }
    *width = (int)across;
    *height = (int)up;
    return status_ok();
}

static scree_status parse_import(const char *given[], import_options *out) {
    if (given[FLAG_GROUND] && !import_parse_rule(given[FLAG_GROUND], &out->rule)) {
        return MISUSE("--ground must be " IMPORT_RULES ", not '%s'", given[FLAG_GROUND]);
    }
    out->has_row = given[FLAG_ROW];
    if (out->has_row && out->rule.kind != RULE_HEIGHT) {
        return MISUSE("--row goes with --ground height");
    }
    const char *size = given[FLAG_TEXEL_SIZE];
    char *end = NULL;
    out->texel_size = size ? strtod(size, &end) : 0;
    if (size && (*end || !(out->texel_size >= TERRAIN_MIN_TEXEL_SIZE &&
                           out->texel_size <= TERRAIN_MAX_TEXEL_SIZE))) {
        return MISUSE("--texel-size must be from %d to %d, not '%s'", TERRAIN_MIN_TEXEL_SIZE,
                      TERRAIN_MAX_TEXEL_SIZE, size);
    }
    return parse_whole(given, FLAG_ROW, 0, TERRAIN_MAX_SIDE - 1, &out->row);
}

static scree_status parse_operands(int count, char **operands, options *out) {
    const bool info = count > 0 && strcmp(operands[0], mode_names[MODE_INFO]) == 0;
    const bool convert = count > 0 && strcmp(operands[0], mode_names[MODE_CONVERT]) == 0;
    const int most = convert ? 3 : info ? 2 : 1;
    if (count > most) {
        return MISUSE("unexpected argument '%s'", operands[most]);
    }
    if (!info && !convert) {
        out->world = count ? operands[0] : NULL;
        return status_ok();
    }
    if (count < most) {
        return MISUSE(info ? "info needs a WORLD" : "convert needs a WORLD and an OUT");
    }
    out->mode = info ? MODE_INFO : MODE_CONVERT;
    out->world = operands[1];
    out->output = convert ? operands[2] : NULL;
    return convert ? world_check_name(out->output) : status_ok();
}

static scree_status check_flags(const char *given[], run_mode mode) {
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (given[i] && !(flags[i].modes & 1 << mode)) {
            return MISUSE("--%s does not apply to %s", flags[i].name, mode_names[mode]);
        }
    }
    if (given[FLAG_SCENE] && !bench_has_part(given[FLAG_SCENE])) {
        return MISUSE("--scene must be one of " BENCH_PARTS ", not '%s'", given[FLAG_SCENE]);
    }
    return status_ok();
}

scree_status options_parse(int argc, char **argv, options *out) {
    const char *given[FLAG_COUNT] = {0};
    TRY(collect(argc, argv, given));
    *out = (options){
        .mode = given[FLAG_BENCH]    ? MODE_BENCH
                : given[FLAG_SCRIPT] ? MODE_SCRIPT
                                     : MODE_PLAY,
        .script = given[FLAG_SCRIPT],
        .record = given[FLAG_RECORD],
        .theme = given[FLAG_THEME],
        .scene = given[FLAG_SCENE],
        .width = 1280,
        .height = 720,
        .exact_size = given[FLAG_RESOLUTION],
        .headless = given[FLAG_HEADLESS],
        .json = given[FLAG_JSON],
        .mute = given[FLAG_MUTE],
        .steady = given[FLAG_NO_SHAKE],
    };
    if (given[FLAG_HELP] || given[FLAG_VERSION]) {
        out->mode = given[FLAG_HELP] ? MODE_HELP : MODE_VERSION;
        return status_ok();
    }
    TRY(parse_operands(argc - optind, argv + optind, out));
    TRY(check_flags(given, out->mode));
    TRY(parse_import(given, &out->import));
    TRY(parse_size(given, FLAG_RESOLUTION, LEAST_SIDE, MOST_SIDE, &out->width, &out->height));
    TRY(parse_whole(given, FLAG_FRAMES, 1, MOST_FRAMES, &out->frames));
    return parse_whole(given, FLAG_FPS, 1, MOST_FPS, &out->fps);
}
