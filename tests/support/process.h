/* process.h: runs the real program, as a user would, in a scratch folder. */
#ifndef SCREE_PROCESS_H
#define SCREE_PROCESS_H

#include "base/os/file.h"
#include "base/picture.h"
#include "terrain/terrain.h"
#include "tests/support/check.h"

#include <jansson.h>
#include <sys/types.h>

/* A cmocka setup and teardown: a new working folder, which also holds the XDG state folder. */
int scratch_enter(void **state);
int scratch_leave(void **state);
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

typedef struct outcome {
    int status; /* 128 and the signal's number if one killed it. */
    char out[32768], err[4096];
} outcome;

/* Runs a shell command, in which `scree` is the program under test. */
__attribute__((format(printf, 1, 2))) outcome shell(const char *format, ...);

/* The same, requiring success. */
#define shell_ok(...) outcome_check(shell(__VA_ARGS__), __FILE__, __LINE__)
outcome outcome_check(outcome result, const char *file, int line);

/* Starts a shell command and returns. Begin it with `exec` for signals to reach the program. */
pid_t shell_start(const char *command);
outcome shell_finish(pid_t child);

/* Runs script lines, parted by ';', headless and with more arguments. */
outcome run_script(const char *arguments, const char *lines);

/* Exit status, one line on standard error that holds `part`, and nothing on standard output. */
void assert_refused(outcome result, int status, const char *part);

/* Runs the bench on a driver that has only OpenGL 2.1. Mesa alone can be made to pretend that, so
 * on any other driver the bench may succeed. */
void assert_old_driver_is_refused(const char *arguments);

/* A value from line `index` of some JSON output. */
json_t *output_line(const outcome *result, int index);
double output_number(const outcome *result, int index, const char *key);
uint64_t output_hash(const outcome *result, int index, const char *key);

void write_text(const char *path, const char *text);
void read_text(const char *path, char *text, size_t size);
picture read_picture(const char *path);

/* Saves a terrain as a plain grey PNG, and destroys it. */
void write_map(const char *path, scree_terrain *terrain);

void pause_seconds(double seconds);

#endif
