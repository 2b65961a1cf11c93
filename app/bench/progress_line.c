#include "app/bench/progress_line.h"

#include "base/os/process.h"

#include <string.h>

void progress_line_show(progress_line *line, const char *name, double share_done) {
    static const char full[] = "####################";
    const int width = (int)strlen(full);
    char text[sizeof line->shown];
    snprintf(text, sizeof text, "Measuring [%-*.*s] %3d%% %-10s", width, (int)(share_done * width),
             full, (int)(share_done * 100), name);
    if (strcmp(text, line->shown) != 0 && process_has_terminal(stderr)) {
        fprintf(stderr, "\r%s", text);
        memcpy(line->shown, text, sizeof text);
    }
}

void progress_line_erase(progress_line *line) {
    if (*line->shown) {
        fprintf(stderr, "\r%*s\r", (int)strlen(line->shown), "");
        *line->shown = '\0';
    }
}
