#include "app/cli/flags.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

flag_def flag_at(int index) {
    if (index >= FLAG_ANALYZER) {
        return (flag_def){survey_settings[index - FLAG_ANALYZER].name, true, ANALYZE};
    }
    return index < FLAG_GENERATOR
               ? plain_flags[index]
               : (flag_def){gen_settings[index - FLAG_GENERATOR].name, true, GENERATE};
}

scree_status flags_collect(int argc, char **argv, const char *given[FLAG_COUNT]) {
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

scree_status flags_read_whole(const char *given[], int which, int least, int most, int *out) {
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

scree_status flags_read_size(const char *given[], int which, int least, int most, int *width,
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

scree_status flags_read_settings(const char *given[], const setting_def *defs, int count,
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
