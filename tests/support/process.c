#include "tests/support/process.h"

#include "base/os/clock.h"
#include "terrain/io/image.h"
#include "terrain/io/png_encode.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

int scratch_enter(void **state) {
    char folder[] = "/tmp/scree-test-XXXXXX";
    require(mkdtemp(folder));
    check(chdir(folder), ==, 0);
    char state_home[64];
    snprintf(state_home, sizeof state_home, "%s/state", folder);
    setenv("XDG_STATE_HOME", state_home, 1);
    setenv("XDG_CONFIG_HOME", state_home, 1);
    check(mkdir(state_home, 0700), ==, 0);
    check(symlink(SCREE_PROGRAM, "scree"), ==, 0);
    *state = strdup(folder);
    return 0;
}

int scratch_leave(void **state) {
    shell("rm -rf '%s'", (char *)*state);
    free(*state);
    return chdir("/");
}

static void name_log(char name[64], pid_t child, const char *stream) {
    snprintf(name, 64, "/tmp/scree-test-%ld.%s", (long)child, stream);
}

pid_t shell_start(const char *command) {
    fflush(NULL);
    const pid_t child = fork();
    check(child, >=, 0);
    if (child == 0) {
        char out[64];
        char err[64];
        char path[8192];
        name_log(out, getpid(), "out");
        name_log(err, getpid(), "err");
        snprintf(path, sizeof path, "%s/..:%s", getenv("XDG_STATE_HOME"), getenv("PATH"));
        setenv("PATH", path, 1);
        signal(SIGINT, SIG_DFL);
        if (freopen(out, "w", stdout) && freopen(err, "w", stderr) &&
            freopen("/dev/null", "r", stdin)) {
            execl("/bin/bash", "bash", "-c", command, (char *)NULL);
        }
        _exit(127);
    }
    return child;
}

static void take_log(pid_t child, const char *stream, char *text, size_t size) {
    char name[64];
    name_log(name, child, stream);
    read_text(name, text, size);
    unlink(name);
}

outcome shell_finish(pid_t child) {
    enum { PATIENCE_SECONDS = 300 };
    int status = 0;
    for (const double start = clock_seconds(); waitpid(child, &status, WNOHANG) == 0;) {
        if (clock_seconds() - start > PATIENCE_SECONDS) {
            kill(child, SIGKILL);
        }
        pause_seconds(0.002);
    }
    outcome result = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
    take_log(child, "out", result.out, sizeof result.out);
    take_log(child, "err", result.err, sizeof result.err);
    return result;
}

outcome shell(const char *format, ...) {
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    return shell_finish(shell_start(command));
}

outcome outcome_check(outcome result, const char *file, int line) {
    if (result.status != 0) {
        fail_msg_at(file, line, "exit status %d: %s", result.status, result.err);
    }
    return result;
}

outcome run_script(const char *arguments, const char *lines) {
    char text[4096];
    snprintf(text, sizeof text, "%s\n", lines);
    for (char *at = text; (at = strchr(at, ';'));) {
        *at = '\n';
    }
    write_text("script.txt", text);
    return shell("scree %s --script script.txt --headless", arguments);
}

void assert_refused(outcome result, int status, const char *part) {
    assert_contains(result.err, part);
    assert_int_equal(result.status, status);
    assert_string_equal(result.out, "");
    assert_string_equal(strchr(result.err, '\n'), "\n");
}

void assert_old_driver_is_refused(const char *arguments) {
    const outcome result = shell("MESA_GL_VERSION_OVERRIDE=2.1 scree --bench --scene drive "
                                 "--frames 1 --resolution 320x180 --json %s",
                                 arguments);
    if (result.status != 0 || strstr(result.out, "Mesa") || strstr(result.out, "llvmpipe")) {
        assert_refused(result, 1, "OpenGL 3.3");
    }
}

json_t *output_line(const outcome *result, int index) {
    const char *line = result->out;
    for (; line && index > 0; index--) {
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    json_t *value = line ? json_loadb(line, strcspn(line, "\n"), 0, NULL) : NULL;
    if (!value) {
        FAIL("no such line of JSON in '%s'; errors: '%s'", result->out, result->err);
    }
    return value;
}

double output_number(const outcome *result, int index, const char *key) {
    json_t *line = output_line(result, index);
    const json_t *value = json_object_get(line, key);
    const double number = json_is_number(value)    ? json_number_value(value)
                          : json_is_boolean(value) ? (double)json_is_true(value)
                                                   : NAN;
    json_decref(line);
    return number;
}

uint64_t output_hash(const outcome *result, int index, const char *key) {
    json_t *line = output_line(result, index);
    const char *text = json_string_value(json_object_get(line, key));
    require(text);
    const uint64_t hash = strtoull(text, NULL, 16);
    json_decref(line);
    return hash;
}

void write_text(const char *path, const char *text) {
    assert_ok(file_replace(path, (const uint8_t *)text, strlen(text)));
}

void read_text(const char *path, char *text, size_t size) {
    FILE *file = fopen(path, "rb");
    text[file ? fread(text, 1, size - 1, file) : 0] = '\0';
    if (file) {
        fclose(file);
    }
}

picture read_picture(const char *path) {
    blob file;
    picture loaded;
    assert_ok(file_read(path, IMAGE_FILE_LIMIT, &file));
    assert_ok(image_decode_picture(file.data, file.size, TERRAIN_MAX_SIDE, &loaded));
    free(file.data);
    return loaded;
}

void write_map(const char *path, scree_terrain *terrain) {
    blob png;
    assert_ok(png_encode_grid(terrain->density, NULL, &png));
    assert_ok(file_replace(path, png.data, png.size));
    free(png.data);
    terrain_destroy(terrain);
}

void pause_seconds(double seconds) {
    clock_sleep_until(clock_seconds() + seconds);
}
