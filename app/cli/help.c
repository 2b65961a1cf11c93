#include "app/cli/help.h"

#include "app/bench/bench.h"
#include "app/editor/tools.h"
#include "app/game/grammar.h"
#include "app/ui/actions.h"
#include "base/text.h"
#include "terrain/analysis/culls.h"
#include "terrain/gen/recipe.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Scree: drive a buggy over terrain that the mouse reshapes.\n"
    "\n"
    "Usage:\n"
    "  scree [WORLD] [--resolution WxH] [--record FILE]\n"
    "  scree [WORLD] --script FILE [--headless] [--resolution WxH]\n"
    "  scree [WORLD] --bench [--scene NAME] [--frames N] [--resolution WxH] [--headless] [--json]\n"
    "  scree info WORLD [--json]\n"
    "  scree convert WORLD OUT      OUT is .scree, .png for the 8-bit density,\n"
    "                               or .svg or .json for the outline as polygons\n"
    "  scree generate " GEN_KIND_WORDS " -o OUT [--seed N] [--size WxH]\n"
    "  scree analyze [WORLD] [--json] [--graph] [--image FILE] [--drive]\n"
    "  scree levels [--json]        list the levels\n"
    "  scree levels --solution NAME print a script that finishes one\n"
    "  scree --help | --version\n"
    "\n"
    "WORLD is a .scree file or a PNG, JPEG, GIF, WebP, BMP or TGA image.\n"
    "Without it the sandbox opens. --level NAME takes its place, and opens one of the levels.\n"
    "--kind KIND generates a world to play instead, and takes the options of generate.\n"
    "\n"
    "Options:\n"
    "  --ground RULE      which pixels of an image are ground:\n"
    "                     " RULE_WORDS "\n"
    "  --row N            the row of a height map to use, from the top (default the middle)\n"
    "  --texel-size N|fit world units to a pixel of an image, 4 to 128, or fit to suit the\n"
    "                     buggy (default 32, or fit to play a painting or a line drawing)\n"
    "  --art on|off|FILE  show the image's own colours, the theme's, or those of another image\n"
    "                     (default on for a painted image)\n"
    "  --resolution WxH   size of the window and of screenshots (default 1280x720)\n"
    "  --theme NAME|DIR   desert, ice, moon, night, or a folder with a theme.json\n"
    "                     (default the world's own, or desert)\n"
    "  --fps N            draw N frames a second, with vsync off\n"
    "  --mute             start without sound\n"
    "  --no-shake         blasts do not shake the view\n"
    "  --live             shade every pixel in every frame, which is slower\n"
    "  --record FILE      write what is played as a script\n"
    "  --script FILE      run a script (\"-\" is standard input), then exit\n"
    "  --headless         open no window\n"
    "  --bench            measure speed\n"
    "  --scene NAME       only this part of the bench:\n"
    "                     %s\n"
    "  --frames N         frames in each scene, after the warm-up (default 120)\n"
    "  --json             print results as JSON\n";

static void print_range(const setting_def *def) {
    printf("%.10g to %.10g", def->least, def->most);
    if (!isnan(def->usual)) {
        printf(", default %.10g", def->usual);
    }
}

static void print_settings(const setting_def *defs, int count) {
    for (const setting_def *def = defs; def < defs + count; def++) {
        const bool is_pair = def + 1 < defs + count && !def[1].help;
        const char *value = !is_pair ? "N" : strcmp(def->name, "size") == 0 ? "WxH" : "X,Y";
        char form[64];
        snprintf(form, sizeof form, "--%s %s", def->name, value);
        printf("  %-22s %s\n%25s", form, def->help, "");
        if (is_pair) {
            printf("%c is ", value[0]);
            print_range(def++);
            printf("; %c is ", value[2]);
        }
        print_range(def);
        putchar('\n');
    }
}

static void print_actions(void) {
    puts("\nKeys in the window:");
    for (const action_def *def = actions; def < actions + ACTION_COUNT; def++) {
        char keys[ACTION_MOST_KEYS * (KEY_NAME_SIZE + 4)] = "";
        for (int i = 0; i < ACTION_MOST_KEYS && def->keys[i].rule != UNBOUND; i++) {
            const key_name name = key_binding_name(def->keys[i]);
            text_append(keys, sizeof keys, "%s%s", i ? " or " : "", name.text);
        }
        if (def->word) {
            printf("  %-14s %-46s %s\n", def->word, def->help, keys);
        }
    }
}

static void print_tools(void) {
    puts("\nTools of the editor, with their keys:");
    for (int i = 0; i < tool_count; i++) {
        printf("  %-11s %c  %s\n", tools[i].word, tools[i].key ? toupper(tools[i].key) : ' ',
               tools[i].help);
    }
}

static void print_commands(void) {
    enum { COLUMN = 30 };
    puts("\nCommands of a script:");
    for (verb each = 0; each < VERB_COUNT; each++) {
        if (each != VERB_NONE) {
            char form[GRAMMAR_USAGE_SIZE];
            grammar_usage(each, form, sizeof form);
            printf("  %-*s", COLUMN, form);
            if (strlen(form) > COLUMN) {
                printf("\n  %*s", COLUMN, "");
            }
            printf(" %s\n", grammar[each].help);
        }
    }
}

static void print_generate(void) {
    puts("\nOptions of generate:\n"
         "  -o, --output OUT       a .scree file, or a .png for the density alone\n"
         "  --stages DIR           islands: also write noise.png, falloff.png and land.png there");
    print_settings(gen_settings, GEN_SETTINGS);
}

static void print_analyze(void) {
    puts("\nOptions of analyze; lengths are in world units:\n"
         "  --graph                print JSON, with the medial and traversability graphs\n"
         "  --image FILE           draw an annotated map\n"
         "  --drive                let the autopilot try the route\n"
         "  --top-down             WORLD is a height map, seen from above\n"
         "  --filter LIST          only the regions that meet conditions, such as "
         "'hill>0.5,cover<0.2'\n"
         "  --colour NAME          colour the map's regions by hill, choke, openness or cover\n"
         "  --culls LIST           simplify the medial graph: all, or any of these in any order\n"
         "                         " CULL_WORDS);
    print_settings(survey_settings, SURVEY_SETTINGS);
}

void help_print(run_mode topic) {
    char scenes[256];
    bench_list_names(scenes, sizeof scenes);
    printf(usage, scenes);
    if (topic == MODE_PLAY || topic == MODE_GENERATE) {
        print_generate();
    }
    if (topic == MODE_PLAY || topic == MODE_ANALYZE) {
        print_analyze();
    }
    if (topic == MODE_PLAY) {
        print_actions();
        print_tools();
        print_commands();
    }
}
