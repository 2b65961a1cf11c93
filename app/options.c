#include "app/options.h"

#include "app/bench/bench.h"
#include "terrain/array.h"
#include "terrain/io/world.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SIDE = 16, MOST_SIDE = 8192, MOST_FRAMES = 1000000, MOST_FPS = 10000 };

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
    FLAG_GRAPH,
    FLAG_IMAGE,
    FLAG_DRIVE,
    FLAG_TOP_DOWN,
    FLAG_CULLS,
    FLAG_FILTER,
    FLAG_COLOUR,
    FLAG_OUTPUT,
    FLAG_STAGES,
    FLAG_GENERATOR, /* Then one for each of its settings. */
    FLAG_ANALYZER = FLAG_GENERATOR + GEN_SETTINGS,
    FLAG_COUNT = FLAG_ANALYZER + SURVEY_SETTINGS
} flag;

enum {
    PLAY = 1 << MODE_PLAY,
    SCRIPT = 1 << MODE_SCRIPT,
    BENCH = 1 << MODE_BENCH,
    INFO = 1 << MODE_INFO,
    GENERATE = 1 << MODE_GENERATE,
    ANALYZE = 1 << MODE_ANALYZE,
    ANY = -1,
    OPENING = ~GENERATE, /* A world. */
    FIRST_CODE = 256,    /* getopt's code for flag 0, clear of any letter. */
};

typedef struct flag_def {
    const char *name;
    bool takes_value;
    int modes; /* That it means something in. */
} flag_def;

static const flag_def plain_flags[FLAG_GENERATOR] = {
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
    [FLAG_JSON] = {"json", false, BENCH | INFO | ANALYZE},
    [FLAG_GROUND] = {"ground", true, OPENING},
    [FLAG_ROW] = {"row", true, OPENING},
    [FLAG_TEXEL_SIZE] = {"texel-size", true, OPENING},
    [FLAG_GRAPH] = {"graph", false, ANALYZE},
    [FLAG_IMAGE] = {"image", true, ANALYZE},
    [FLAG_DRIVE] = {"drive", false, ANALYZE},
    [FLAG_TOP_DOWN] = {"top-down", false, ANALYZE},
    [FLAG_CULLS] = {"culls", true, ANALYZE},
    [FLAG_FILTER] = {"filter", true, ANALYZE},
    [FLAG_COLOUR] = {"colour", true, ANALYZE},
    [FLAG_OUTPUT] = {"output", true, GENERATE},
    [FLAG_STAGES] = {"stages", true, GENERATE},
};

static flag_def flag_at(int index) {
    if (index >= FLAG_ANALYZER) {
        return (flag_def){survey_settings[index - FLAG_ANALYZER].name, true, ANALYZE};
    }
    return index < FLAG_GENERATOR
               ? plain_flags[index]
               : (flag_def){gen_settings[index - FLAG_GENERATOR].name, true, GENERATE};
}

static const char *const mode_names[] = {
    [MODE_PLAY] = "playing",   [MODE_SCRIPT] = "--script", [MODE_BENCH] = "--bench",
    [MODE_INFO] = "info",      [MODE_CONVERT] = "convert", [MODE_GENERATE] = "generate",
    [MODE_ANALYZE] = "analyze"};

#define MISUSE(...) status_fail(SCREE_BAD_ARGUMENT, __VA_ARGS__)

/* `given` holds each flag's value: "" for one that takes none, NULL for one that is absent. */
static scree_status collect(int argc, char **argv, const char *given[FLAG_COUNT]) {
    struct option table[FLAG_COUNT + 1] = {{0}};
    for (int i = 0; i < FLAG_COUNT; i++) {
        table[i] = (struct option){flag_at(i).name,
                                   flag_at(i).takes_value ? required_argument : no_argument, NULL,
                                   FIRST_CODE + i};
    }
    opterr = 0;
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":ho:", table, NULL)) != -1;) {
        if (code == '?' && optopt >= FIRST_CODE) {
            return MISUSE("--%s takes no value", flag_at(optopt - FIRST_CODE).name);
        }
        if (code == '?') {
            return optopt ? MISUSE("unknown option '-%c'", optopt)
                          : MISUSE("unknown option '%s'", argv[optind - 1]);
        }
        const int letter = code == ':' ? optopt : code;
        const int index = letter == 'h'   ? FLAG_HELP
                          : letter == 'o' ? FLAG_OUTPUT
                                          : letter - FIRST_CODE;
        if (flag_at(index).takes_value && (code == ':' || !*optarg)) {
            return MISUSE("--%s needs a value", flag_at(index).name);
        }
        given[index] = flag_at(index).takes_value ? optarg : "";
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

static scree_status parse_whole(const char *given[], int which, int least, int most, int *out) {
    const char *text = given[which];
    if (!text) {
        return status_ok();
    }
    const long value = read_digits(&text);
    if (*text || value < least || value > most) {
        return MISUSE("--%s must be a whole number from %d to %d, not '%s'", flag_at(which).name,
                      least, most, given[which]);
    }
    *out = (int)value;
    return status_ok();
}

static scree_status parse_size(const char *given[], int which, int least, int most, int *width,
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
        return MISUSE("--%s must be WxH with each from %d to %d, not '%s'", flag_at(which).name,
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

/* Reads a plain decimal number, or gives NaN. */
static double read_number(const char **text) {
    char digits[32];
    const size_t length = strspn(*text, "+-.0123456789");
    char *end = NULL;
    snprintf(digits, sizeof digits, "%.*s", (int)length, *text);
    const double value = strtod(digits, &end);
    *text += length;
    return length > 0 && end == digits + length ? value : NAN;
}

/* `given` and `values` go with the table of `count` settings. */
static scree_status parse_settings(const char *given[], const setting_def *defs, int count,
                                   double *values) {
    for (int i = 0; i < count; i++) {
        const char *text = given[i];
        const int parts = i + 1 < count && !defs[i + 1].help ? 2 : 1;
        for (int part = 0; given[i] && part < parts; part++) {
            values[i + part] = read_number(&text);
            const bool ends_well = part + 1 < parts ? *text && strchr("xX,", *text++) : !*text;
            const scree_status status =
                setting_check(&defs[i + part], ends_well ? values[i + part] : NAN);
            if (status.code) {
                return MISUSE("--%s %s%s, not '%s'", defs[i].name,
                              parts == 1 ? ""
                              : part     ? "is a pair, whose second "
                                         : "is a pair, such as 512x256 or 40,90, whose first ",
                              status.message, given[i]);
            }
        }
    }
    return status_ok();
}

static scree_status parse_recipe(const char *given[], const char *kind, options *out) {
    int index = 0;
    while (index < GEN_KINDS && strcmp(kind, gen_kind_names[index]) != 0) {
        index++;
    }
    if (index == GEN_KINDS) {
        return MISUSE("the kind must be one of " GEN_KIND_WORDS ", not '%s'", kind);
    }
    out->recipe = recipe_default((gen_kind)index);
    TRY(parse_settings(given + FLAG_GENERATOR, gen_settings, GEN_SETTINGS, out->recipe.values));
    for (int i = FLAG_STAGES; i < FLAG_GENERATOR + GEN_SETTINGS; i++) {
        const bool for_islands =
            i == FLAG_STAGES || i - FLAG_GENERATOR >= recipe_setting_count(GEN_HILLS);
        if (given[i] && for_islands && index != GEN_ISLANDS) {
            return MISUSE("--%s applies to islands, not to %s", flag_at(i).name, kind);
        }
    }
    TRY(status_about("--size", recipe_check(&out->recipe)));
    out->output = given[FLAG_OUTPUT];
    out->stages = given[FLAG_STAGES];
    return out->output ? world_check_name(out->output) : MISUSE("generate needs -o OUT");
}

static scree_status parse_analysis(const char *given[], options *out) {
    out->analysis = analysis_default_def();
    out->image = given[FLAG_IMAGE];
    out->graph = given[FLAG_GRAPH];
    out->analysis.with_medial = out->graph || out->image || given[FLAG_CULLS];
    out->drive = given[FLAG_DRIVE];
    out->top_down = given[FLAG_TOP_DOWN];
    if (out->top_down && (!out->world || out->drive || given[FLAG_GROUND])) {
        return MISUSE("--top-down needs a height map, and takes neither --drive nor --ground");
    }
    TRY(given[FLAG_CULLS]
            ? status_about("--culls", culls_parse(given[FLAG_CULLS], &out->analysis.culls))
            : status_ok());
    TRY(given[FLAG_FILTER]
            ? status_about("--filter", region_filter_parse(given[FLAG_FILTER], &out->filter))
            : status_ok());
    TRY(given[FLAG_COLOUR]
            ? status_about("--colour", region_filter_colour_by(given[FLAG_COLOUR], &out->filter))
            : status_ok());
    return parse_settings(given + FLAG_ANALYZER, survey_settings, SURVEY_SETTINGS,
                          out->analysis.settings);
}

static scree_status parse_operands(const char *given[], int count, char **operands, options *out) {
    static const struct {
        run_mode mode;
        int operands;
        const char *needs;
    } subcommands[] = {{MODE_INFO, 1, "a WORLD"},
                       {MODE_ANALYZE, 0, "a WORLD"},
                       {MODE_CONVERT, 2, "a WORLD and an OUT"},
                       {MODE_GENERATE, 1, "a KIND: " GEN_KIND_WORDS}};
    int most = 1;
    for (int i = 0; count > 0 && i < COUNT_OF(subcommands); i++) {
        if (strcmp(operands[0], mode_names[subcommands[i].mode]) == 0) {
            out->mode = subcommands[i].mode;
            /* Without a WORLD, analyze takes the built-in level. */
            most += out->mode == MODE_ANALYZE ? count > 1 : subcommands[i].operands;
            TRY(count < most ? MISUSE("%s needs %s", operands[0], subcommands[i].needs)
                             : status_ok());
        }
    }
    if (count > most) {
        return MISUSE("unexpected argument '%s'", operands[most]);
    }
    if (out->mode == MODE_GENERATE) {
        return parse_recipe(given, operands[1], out);
    }
    out->world = count > (out->mode == MODE_ANALYZE) ? operands[most > 1] : NULL;
    out->output = out->mode == MODE_CONVERT ? operands[2] : NULL;
    return out->output ? world_check_name(out->output) : status_ok();
}

static scree_status check_flags(const char *given[], run_mode mode) {
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (given[i] && !(flag_at(i).modes & 1 << mode)) {
            return MISUSE("--%s does not apply to %s", flag_at(i).name, mode_names[mode]);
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
    TRY(parse_operands(given, argc - optind, argv + optind, out));
    TRY(check_flags(given, out->mode));
    TRY(parse_import(given, &out->import));
    TRY(parse_analysis(given, out));
    TRY(parse_size(given, FLAG_RESOLUTION, LEAST_SIDE, MOST_SIDE, &out->width, &out->height));
    TRY(parse_whole(given, FLAG_FRAMES, 1, MOST_FRAMES, &out->frames));
    return parse_whole(given, FLAG_FPS, 1, MOST_FPS, &out->fps);
}
