#include "tests/support/player.h"

static player start(const char *arguments, const char *sign_of_life) {
    char command[512];
    /* The limit ends a game that a failed test has left behind. */
    snprintf(command, sizeof command,
             "ulimit -t 240; SCREE_BUTTON_LIST=buttons.txt exec scree --record played.txt %s",
             arguments);
    shell_ok("rm -f played.txt buttons.txt");
    player started = {.game = shell_start(command)};
    await("%s", sign_of_life);
    const outcome found =
        shell_ok("xdotool search --sync --all --pid %ld --name Scree", (long)started.game);
    snprintf(started.window, sizeof started.window, "%.*s", (int)strcspn(found.out, "\n"),
             found.out);
    player_do(&started, "windowraise W windowfocus --sync W mousemove --window W 5 300");
    return started;
}

player player_start(const char *arguments) {
    return start(arguments, "grep -qs '^# A Scree recording' played.txt");
}

player player_start_unrecorded(const char *arguments) {
    return start(arguments, "[ -s buttons.txt ]");
}

void player_do(const player *player, const char *format, ...) {
    char words[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    shell_ok("xdotool $(echo '%s' | sed 's/\\bW\\b/%s/g')", words, player->window);
}

void player_point_at(const player *player, const char *caption, double across) {
    /* The last click may move the buttons. The second of two new lists is from a frame after it. */
    for (int i = 0; i < 2; i++) {
        shell_ok("rm -f buttons.txt");
        await("[ -e buttons.txt ]");
    }
    await("grep -sE '^(-?[0-9]+ ){4}%s$' buttons.txt >button.txt", caption);
    const outcome at = shell_ok(
        "awk 'END { printf \"%%d %%d\", $1 + %f * ($3 - $1), ($2 + $4) / 2 }' button.txt", across);
    player_do(player, "mousemove --window W %s", at.out);
}

void player_click(const player *player, const char *caption) {
    player_point_at(player, caption, 0.5);
    player_do(player, "click 1");
}

void await(const char *format, ...) {
    char condition[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(condition, sizeof condition, format, arguments);
    va_end(arguments);
    if (shell("until %s; do [ $SECONDS -lt 60 ] || exit 1; sleep 0.02; done", condition).status) {
        FAIL("never happened: %s; the recording ends:\n%s", condition,
             shell("tail played.txt").out);
    }
}

void await_recorded(const char *pattern) {
    await("grep -qsE '%s' played.txt", pattern);
}

static long recorded(const char *awk_program) {
    return strtol(shell_ok("awk '%s END { print n + 0 }' played.txt", awk_program).out, NULL, 10);
}

void player_let_run(const player *player, int ticks) {
    for (long first = -1, now = 0; first < 0 || now < first + ticks;
         first = first < 0 ? now : first) {
        const long taps = recorded("/^lean 0/ { n++ }");
        player_do(player, "key Up");
        await("[ $(grep -c '^lean 0' played.txt) -gt %ld ]", taps);
        now = recorded("/^wait/ { n += $2 }");
    }
}

outcome player_quit(const player *player) {
    player_do(player, "key ctrl+q");
    return outcome_check(shell_finish(player->game), __FILE__, __LINE__);
}

outcome player_replay(const char *arguments, const char *lines) {
    const outcome result =
        shell_ok("(cat played.txt; echo '%s' | tr ';' '\\n') | scree %s --script - --headless",
                 lines, arguments);
    const outcome noted = shell_ok("sed -n 's/^# hash //p' played.txt");
    require(*noted.out);
    check(strtoull(noted.out, NULL, 16), ==, output_hash(&result, 0, "hash"));
    return result;
}
