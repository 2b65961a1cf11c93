/* Feeds bytes to the script reader, and the commands that it accepts to a small game. */
#include "app/game/game.h"
#include "app/session/line_reader.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

static void obey(game *game, const command *command) {
    char line[2 * LINE_LONGEST];
    struct command back;
    command_format(command, line, sizeof line);
    insist(!command_parse(line, &back).code);
    insist(back.verb == command->verb);
    /* A drag across millions of units is right, but too slow to fuzz. */
    const bool far = (command->verb == VERB_MOVE || command->verb == VERB_PRESS) &&
                     vec_length(command_point(command, 0)) > 5000;
    /* Nor may it read whichever files a mutation happens to name. */
    const bool reads_file = command->text && strpbrk(command->text, "/.");
    if (command_changes_game(command) && !far && !reads_file) {
        game_apply(game, command);
    }
    for (int i = 0; command->verb == VERB_WAIT && i < fmin(command->values[0], 20); i++) {
        insist(!game_tick(game).code);
    }
    if (game->buggy) {
        insist(isfinite(cpvlength(cpBodyGetPosition(game->buggy->chassis))));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = size ? fmemopen((void *)data, size, "rb") : NULL;
    if (!file) {
        return 0;
    }
    world small = {0};
    game *game = NULL;
    line_reader reader = {.file = file};
    for (command command; !reader.ended && !line_reader_next(&reader).code &&
                          !command_parse(reader.text, &command).code;) {
        if (!game && command.verb != VERB_NONE) {
            insist(!terrain_create(24, 16, 32, &small.terrain).code);
            insist(
                !brush_capsule(small.terrain, BRUSH_FILL, (capsule){{0, 0}, {768, 0}, 150}).code);
            insist(!game_create(&small, &game).code);
        }
        if (game) {
            obey(game, &command);
        }
    }
    game_destroy(game);
    world_release(&small);
    fclose(file);
    return 0;
}
