/* fair_play.h: judges each command as the game runs it, and so decides whether a run counts.
 *
 * In any world, a run is helped by what no racing player can do and by an edit while its clock
 * runs. A world with limits or medals is stricter, and a world with limits also lets the player use
 * every tool that it allows. */
#ifndef SCREE_FAIR_PLAY_H
#define SCREE_FAIR_PLAY_H

#include "app/game/command.h"
#include "app/game/game_state.h"

/* Returns the tool that a press at this point would use in play. */
play_tool fair_play_tool_at(const game *game, vec point);

/* Whether the player may use a tool now. The editor may use any. */
bool fair_play_permit(game *game, play_tool tool);

/* Call before a command runs. */
void fair_play_note_command(game *game, const command *command);

/* Call when a command has edited the level. `command` is NULL for a held brush. */
void fair_play_note_edit(game *game, const command *command);

/* Call when the step at this depth has been undone or redone. `moved_buggy` says that the buggy had
 * to be lifted out of the ground that came back. */
void fair_play_note_step_swapped(game *game, int step, bool moved_buggy);

/* Keeps every run from counting until the next reset, if the world is refereed. `how` is as for
 * race_note_help. */
void fair_play_spoil(game *game, const char *how);

/* Returns the medal of the run, which has none until it has finished fairly. */
medal fair_play_medal(const game *game);

#endif
