#include "app/cli/flags.h"

#include "base/number.h"

#include <getopt.h>
#include <string.h>

enum {
    PLAY = 1 << MODE_PLAY,
    SCRIPT = 1 << MODE_SCRIPT,
    BENCH = 1 << MODE_BENCH,
    INFO = 1 << MODE_INFO,
    GENERATE = 1 << MODE_GENERATE,
    ANALYZE = 1 << MODE_ANALYZE,
    LEVELS = 1 << MODE_LEVELS,
    ANY = -1,
    OPENING = ~(GENERATE | LEVELS), /* The modes that open a world. */
    FIRST_CODE = 256,               /* getopt's code for flag 0, clear of any letter. */
};

static const flag_def plain_flags[FLAG_GENERATOR] = {
    [FLAG_HELP] = {"help", false, ANY},
    [FLAG_VERSION] = {"version", false, ANY},
    [FLAG_RESOLUTION] = {"resolution", true, PLAY | SCRIPT | BENCH},
    [FLAG_THEME] = {"theme", true, PLAY | SCRIPT | BENCH},
    [FLAG_FPS] = {"fps", true, PLAY | SCRIPT},
    [FLAG_MUTE] = {"mute", false, PLAY | SCRIPT | BENCH},
    [FLAG_NO_SHAKE] = {"no-shake", false, PLAY | SCRIPT | BENCH},
    [FLAG_LIVE] = {"live", false, PLAY | SCRIPT | BENCH},
    [FLAG_RECORD] = {"record", true, PLAY | SCRIPT},
    [FLAG_SCRIPT] = {"script", true, SCRIPT},
    [FLAG_HEADLESS] = {"headless", false, SCRIPT | BENCH},
    [FLAG_BENCH] = {"bench", false, BENCH},
    [FLAG_SCENE] = {"scene", true, BENCH},
    [FLAG_FRAMES] = {"frames", true, BENCH},
    [FLAG_JSON] = {"json", false, BENCH | INFO | ANALYZE | LEVELS},
    [FLAG_LEVEL] = {"level", true, OPENING},
    [FLAG_SOLUTION] = {"solution", true, LEVELS},
    [FLAG_KIND] = {"kind", true, PLAY | SCRIPT | BENCH},
    [FLAG_GROUND] = {"ground", true, OPENING},
    [FLAG_ROW] = {"row", true, OPENING},
    [FLAG_TEXEL_SIZE] = {"texel-size", true, OPENING},
    [FLAG_ART] = {"art", true, OPENING},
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

scree_status flags_collect(int argc, char **argv, const char *given[FLAG_COUNT],
                           int *first_operand) {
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
    *first_operand = optind;
    return status_ok();
}

scree_status flags_read_whole(const char *given[], int which, int least, int most, int *out) {
    const char *text = given[which];
    if (!text) {
        return status_ok();
    }
    const double value = number_parse(text, strlen(text));
    if (!number_is_within(value, least, most, true)) {
        return MISUSE("--%s must be a whole number from %d to %d, not '%s'", flag_at(which).name,
                      least, most, text);
    }
    *out = (int)value;
    return status_ok();
}

scree_status flags_read_size(const char *given[], int which, int least, int most, int *width,
                             int *height) {
    if (!given[which]) {
        return status_ok();
    }
    double size[2];
    number_parse_pair(given[which], "xX", size);
    if (!number_is_within(size[0], least, most, true) ||
        !number_is_within(size[1], least, most, true)) {
        return MISUSE("--%s must be WxH with each from %d to %d, not '%s'", flag_at(which).name,
                      least, most, given[which]);
    }
    *width = (int)size[0];
    *height = (int)size[1];
    return status_ok();
}

/* `which_part` goes into the message, before the range. */
static scree_status check_setting(const setting_def *def, double value, const char *which_part,
                                  const char *text) {
    const scree_status status = setting_check(def, value);
    return status.code ? MISUSE("--%s %s%s, not '%s'", def->name, which_part, status.message, text)
                       : status;
}

scree_status flags_read_settings(const char *given[], const setting_def *defs, int count,
                                 double *values) {
    for (int i = 0; i < count; i++) {
        const char *text = given[i];
        const bool is_pair = i + 1 < count && !defs[i + 1].help;
        if (text && is_pair) {
            number_parse_pair(text, "xX,", &values[i]);
            TRY(check_setting(&defs[i], values[i],
                              "is a pair, such as 512x256 or 40,90, whose first ", text));
            TRY(check_setting(&defs[i + 1], values[i + 1], "is a pair, whose second ", text));
        } else if (text) {
            values[i] = number_parse(text, strlen(text));
            TRY(check_setting(&defs[i], values[i], "", text));
        }
    }
    return status_ok();
}
