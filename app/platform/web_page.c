#include "app/platform/web_page.h"

bool web_page_exists(void) {
    return false;
}

double web_page_density(void) {
    return 1;
}

bool web_page_is_touched(void) {
    return false;
}

void web_page_show_progress(const char *caption, double share) {
    (void)caption, (void)share;
}

void web_page_set_text_place(double x0, double y0, double x1, double y1) {
    (void)x0, (void)y0, (void)x1, (void)y1;
}

void web_page_pick_file(void) {
}

void web_page_download(const char *path) {
    (void)path;
}

void web_page_hand_over(const char *path) {
    (void)path;
}

void web_page_set_address(const char *path, const char *level) {
    (void)path, (void)level;
}
