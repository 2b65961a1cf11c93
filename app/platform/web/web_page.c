/* The rest of web_page.h is in imports.js. */
#include "app/platform/web_page.h"

bool web_page_exists(void) {
    return true;
}
