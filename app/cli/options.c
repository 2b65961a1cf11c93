#include "app/cli/options.h"

#include "app/save/outline_file.h"
#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "terrain/io/world.h"

#include <string.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };
enum { LEAST_SIDE = 16, MOST_SIDE = 8192, MOST_FRAMES = 1000000, MOST_FPS = 10000 };

static const char *const mode_names[] = {
    [MODE_PLAY] = "playing",    [MODE_SCRIPT] = "--script", [MODE_BENCH] = "--bench",
    [MODE_INFO] = "info",       [MODE_CONVERT] = "convert", [MODE_GENERATE] = "generate",
    [MODE_ANALYZE] = "analyze", [MODE_LEVELS] = "levels"};

static scree_status parse_texel_size(const char *text, import_options *out) {
    if (text_is_alike(text, "fit")) {
        out->fit = FIT_ALWAYS;
        return status_ok();
    }
    out->texel_size = number_parse(text, strlen(text));
    return number_is_within(out->texel_size, TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE, false)
               ? status_ok()
               : MISUSE("--texel-size must be from %d to %d, or fit, not '%s'",
                        TERRAIN_MIN_TEXEL_SIZE, TERRAIN_MAX_TEXEL_SIZE, text);
}

static void parse_art(const char *text, import_options *out) {
    out->art = text_is_alike(text, "on") ? ART_ON : text_is_alike(text, "off") ? ART_OFF : ART_FILE;
    out->art_path = out->art == ART_FILE ? text : NULL;
}

static scree_status parse_import(const char *given[], run_mode mode, import_options *out) {
    if (given[FLAG_GROUND] && !ground_rule_parse(given[FLAG_GROUND], &out->rule)) {
        return MISUSE("--ground must be " RULE_WORDS ", with at most %d colours, not '%s'",
                      RULE_MOST_COLOURS, given[FLAG_GROUND]);
    }
    out->fit = mode == MODE_PLAY ? FIT_IF_DRAWN : FIT_NEVER;
    out->has_row = given[FLAG_ROW];
    if (out->has_row && out->rule.kind != RULE_HEIGHT) {
        return MISUSE("--row goes with --ground height");
    }
    if (given[FLAG_TEXEL_SIZE]) {
        TRY(parse_texel_size(given[FLAG_TEXEL_SIZE], out));
    }
    if (given[FLAG_ART]) {
        parse_art(given[FLAG_ART], out);
    }
    if (out->art == ART_ON && out->rule.kind == RULE_HEIGHT) {
        return MISUSE(
            "--art on does not go with --ground height, as a height map is seen from above");
    }
    return flags_read_whole(given, FLAG_ROW, 0, TERRAIN_MAX_SIDE - 1, &out->row);
}

static scree_status refuse_islands_flag(int flag, const char *kind) {
    return MISUSE("--%s applies to islands, not to %s", flag_at(flag).name, kind);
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
    TRY(flags_read_settings(given + FLAG_GENERATOR, gen_settings, GEN_SETTINGS,
                            out->recipe.values));
    if (given[FLAG_STAGES] && index != GEN_ISLANDS) {
        return refuse_islands_flag(FLAG_STAGES, kind);
    }
    for (int i = 0; i < GEN_SETTINGS; i++) {
        if (given[FLAG_GENERATOR + i] && !recipe_uses(out->recipe.kind, (gen_setting)i)) {
            return refuse_islands_flag(FLAG_GENERATOR + i, kind);
        }
    }
    return status_about("--size", recipe_check(&out->recipe));
}

static scree_status parse_generate(const char *given[], const char *kind, options *out) {
    TRY(parse_recipe(given, kind, out));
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
    if (out->top_down && (!out->session.world || out->drive || given[FLAG_GROUND])) {
        return MISUSE("--top-down needs a height map, and takes neither --drive nor --ground");
    }
    if (out->top_down && (given[FLAG_ART] || out->session.import.fit == FIT_ALWAYS)) {
        return MISUSE("--top-down takes neither --art nor --texel-size fit");
    }
    if (given[FLAG_CULLS]) {
        TRY(status_about("--culls", culls_parse(given[FLAG_CULLS], &out->analysis.culls)));
    }
    if (given[FLAG_FILTER]) {
        TRY(status_about("--filter", region_filter_parse(given[FLAG_FILTER], &out->filter)));
    }
    if (given[FLAG_COLOUR]) {
        TRY(status_about("--colour", region_filter_colour_by(given[FLAG_COLOUR], &out->filter)));
    }
    return flags_read_settings(given + FLAG_ANALYZER, survey_settings, SURVEY_SETTINGS,
                               out->analysis.settings);
}

typedef struct subcommand {
    run_mode mode;
    int least_operands, most_operands;
    const char *needs;
} subcommand;

static const subcommand subcommands[] = {{MODE_INFO, 1, 1, "a WORLD"},
                                         {MODE_CONVERT, 2, 2, "a WORLD and an OUT"},
                                         {MODE_GENERATE, 1, 1, "a KIND: " GEN_KIND_WORDS},
                                         {MODE_ANALYZE, 0, 1, NULL},
                                         {MODE_LEVELS, 0, 0, NULL}};

/* Returns the subcommand that the first operand names, or NULL. */
static const subcommand *find_subcommand(int count, char **operands) {
    for (int i = 0; count > 0 && i < COUNT_OF(subcommands); i++) {
        if (strcmp(operands[0], mode_names[subcommands[i].mode]) == 0) {
            return &subcommands[i];
        }
    }
    return NULL;
}

/* A bare word that names no file is more likely a misspelt subcommand than a world. */
static scree_status check_first_operand(const char *word, bool alone) {
    if (strpbrk(word, "./\\") || file_exists(word)) {
        return status_ok();
    }
    char known[64] = "";
    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        text_append(known, sizeof known, "%s%s", i ? ", " : "", mode_names[subcommands[i].mode]);
    }
    const scree_code code = alone ? SCREE_IO_ERROR : SCREE_BAD_ARGUMENT;
    return status_fail(code,
                       "%s: cannot open: No such file, and it is not one of the subcommands %s",
                       word, known);
}

static scree_status parse_operands(const char *given[], int count, char **operands, options *out) {
    /* A level stands in the place of the WORLD. */
    const int levels = given[FLAG_LEVEL] != NULL;
    const subcommand *named = find_subcommand(count, operands);
    /* The operands that come before the WORLD, and all that there may be. */
    const int first = named ? 1 : 0, most = named ? 1 + named->most_operands : 1;
    if (named) {
        out->mode = named->mode;
        if (count + (out->mode == MODE_GENERATE ? 0 : levels) <= named->least_operands) {
            return MISUSE("%s needs %s", operands[0], named->needs);
        }
    }
    if (count > 0 && first == 0 && !levels) {
        TRY(check_first_operand(operands[0], count == 1));
    }
    if (count > most) {
        return MISUSE("unexpected argument '%s'", operands[most]);
    }
    if (out->mode == MODE_GENERATE) {
        return parse_generate(given, operands[1], out);
    }
    if (levels && count == most && most > first) {
        return MISUSE("give either a WORLD or --level, but not both");
    }
    out->session.world = count > first && !levels ? operands[first] : NULL;
    out->output = out->mode == MODE_CONVERT ? operands[count - 1] : NULL;
    if (out->output && !outline_file_is_named(out->output) && world_check_name(out->output).code) {
        return MISUSE("%s: the name must end in .scree or .png, or in .svg or .json for outlines",
                      out->output);
    }
    return status_ok();
}

static scree_status check_scene(const char *name) {
    for (int i = 0; bench_name_at(i); i++) {
        if (strcmp(bench_name_at(i), name) == 0) {
            return status_ok();
        }
    }
    char names[256];
    bench_list_names(names, sizeof names);
    return MISUSE("--scene must be one of %s, not '%s'", names, name);
}

static scree_status check_flags(const char *given[], run_mode mode) {
    for (int i = 0; i < FLAG_COUNT; i++) {
        const bool shapes_world = i >= FLAG_GENERATOR && i < FLAG_ANALYZER;
        if (given[i] && shapes_world && flag_at(FLAG_KIND).modes & 1 << mode) {
            if (!given[FLAG_KIND]) {
                return MISUSE("--%s does not apply to %s without --kind", flag_at(i).name,
                              mode_names[mode]);
            }
        } else if (given[i] && !(flag_at(i).modes & 1 << mode)) {
            return MISUSE("--%s does not apply to %s", flag_at(i).name, mode_names[mode]);
        }
    }
    return given[FLAG_SCENE] ? check_scene(given[FLAG_SCENE]) : status_ok();
}

static scree_status parse_levels(const char *given[], options *out) {
    if (given[FLAG_SOLUTION]) {
        return given[FLAG_JSON] ? MISUSE("--solution prints a script, so it takes no --json")
                                : built_in_level_find(given[FLAG_SOLUTION], &out->solved);
    }
    static const int for_images[] = {FLAG_GROUND, FLAG_ROW, FLAG_TEXEL_SIZE, FLAG_ART};
    for (int i = 0; (given[FLAG_LEVEL] || given[FLAG_KIND]) && i < COUNT_OF(for_images); i++) {
        if (given[for_images[i]]) {
            return MISUSE("--%s is for images, and does not go with --%s",
                          flag_at(for_images[i]).name, given[FLAG_LEVEL] ? "level" : "kind");
        }
    }
    if (given[FLAG_KIND] && (given[FLAG_LEVEL] || out->session.world)) {
        return MISUSE("--kind makes a new world, so it does not go with %s",
                      given[FLAG_LEVEL] ? "--level" : "a WORLD");
    }
    if (given[FLAG_KIND]) {
        out->session.recipe = &out->recipe;
        return parse_recipe(given, given[FLAG_KIND], out);
    }
    return given[FLAG_LEVEL] ? built_in_level_find(given[FLAG_LEVEL], &out->session.level)
                             : status_ok();
}

scree_status options_parse(int argc, char **argv, options *out) {
    const char *given[FLAG_COUNT] = {0};
    int first_operand = 0;
    TRY(flags_collect(argc, argv, given, &first_operand));
    *out = (options){
        .mode = given[FLAG_BENCH]    ? MODE_BENCH
                : given[FLAG_SCRIPT] ? MODE_SCRIPT
                                     : MODE_PLAY,
        .session = {.theme = given[FLAG_THEME],
                    .script = given[FLAG_SCRIPT],
                    .record = given[FLAG_RECORD],
                    .width = USUAL_WIDTH,
                    .height = USUAL_HEIGHT,
                    .exact_size = given[FLAG_RESOLUTION],
                    .headless = given[FLAG_HEADLESS],
                    .mute = given[FLAG_MUTE],
                    .no_shake = given[FLAG_NO_SHAKE],
                    .live = given[FLAG_LIVE]},
        .bench = {.only = given[FLAG_SCENE], .json = given[FLAG_JSON]},
        .json = given[FLAG_JSON],
    };
    if (given[FLAG_HELP] || given[FLAG_VERSION]) {
        out->mode = given[FLAG_HELP] ? MODE_HELP : MODE_VERSION;
        const subcommand *named = find_subcommand(argc - first_operand, argv + first_operand);
        out->help_topic = named ? named->mode : MODE_PLAY;
        return status_ok();
    }
    TRY(parse_operands(given, argc - first_operand, argv + first_operand, out));
    TRY(check_flags(given, out->mode));
    TRY(parse_levels(given, out));
    TRY(parse_import(given, out->mode, &out->session.import));
    TRY(parse_analysis(given, out));
    TRY(flags_read_size(given, FLAG_RESOLUTION, LEAST_SIDE, MOST_SIDE, &out->session.width,
                        &out->session.height));
    TRY(flags_read_whole(given, FLAG_FRAMES, 1, MOST_FRAMES, &out->bench.frames));
    return flags_read_whole(given, FLAG_FPS, 1, MOST_FPS, &out->session.fps);
}
