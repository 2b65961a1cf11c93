/* main.c: reads the command line and hands over to the mode that it asks for. */
#include "app/bench/bench.h"
#include "app/cli/analyze_command.h"
#include "app/cli/generate_command.h"
#include "app/cli/help.h"
#include "app/cli/levels_command.h"
#include "app/cli/world_commands.h"
#include "app/platform/console.h"
#include "app/session/play.h"
#include "app/session/script/script.h"
#include "base/os/process.h"
#include "base/os/signals.h"

enum { EXIT_OK, EXIT_FAILED, EXIT_USAGE };

static scree_status run(const options *options) {
    switch (options->mode) {
    case MODE_PLAY:
        return play_run(&options->session);
    case MODE_SCRIPT:
        return script_run(&options->session);
    case MODE_BENCH:
        return bench_run(&options->session, &options->bench);
    case MODE_INFO:
        return info_run(options);
    case MODE_CONVERT:
        return convert_run(options);
    case MODE_GENERATE:
        return generate_run(options);
    case MODE_ANALYZE:
        return analyze_run(options);
    case MODE_LEVELS:
        return levels_run(options);
    case MODE_HELP:
        help_print(options->help_topic);
        break;
    case MODE_VERSION:
        puts("scree " SCREE_VERSION);
        break;
    }
    return console_flush();
}

int main(int argc, char **argv) {
    const unsigned begun = process_begin();
    options options;
    scree_status status = options_parse(argc, argv, &options);
    if (status.code) {
        console_say("%s (see scree --help)", status.message);
        process_end(begun, status.message);
        return status.code == SCREE_IO_ERROR ? EXIT_FAILED : EXIT_USAGE;
    }
    signals_report_write_errors();
    status = run(&options);
    if (status.code) {
        console_say("%s", status.message);
    }
    process_end(begun, status.code ? status.message : NULL);
    return status.code ? EXIT_FAILED : EXIT_OK;
}
