#include "app/session/screens/file_browser.h"

#include "app/platform/web_page.h"
#include "app/save/typed_path.h"
#include "base/os/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define DOUBLE_CLICK_SECONDS 0.4

static bool handle_input(void *state, const input_event *event);
static bool receive(void *state, const ui_message *message);

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)shown, (void)frame;
    file_browser *browser = state;
    file_panel_draw(ui, &browser->panel);
}

static const screen_kind kind = {handle_input, receive, draw, .holds_game = true,
                                 .takes_focus = true};

static void restart_focus(file_browser *browser) {
    if (screens_on_top(&browser->session->screens, &kind)) {
        *screens_focus(&browser->session->screens) = (focus){0};
    }
}

static void enter(file_browser *browser, const char *folder) {
    file_panel *panel = &browser->panel;
    snprintf(panel->folder, sizeof panel->folder, "%s", folder);
    panel->visits++;
    panel->is_reading = true;
    panel->rows.count = 0;
    panel->trouble = status_ok();
    if (!panel->saves) {
        text_field_set(&panel->name, "", TEXT_FIELD_SIZE);
    }
    restart_focus(browser);
}

void file_browser_ask(file_browser *browser, const file_request *request) {
    file_panel *panel = &browser->panel;
    char folder[FILE_PATH_MAX];
    path_make_full(request->beside ? request->beside : panel->folder, folder);
    if (request->beside) {
        path_folder_of(folder, folder);
    }
    if (!folder_exists(folder) || (request->saves && folder_check_writable(folder).code)) {
        path_follow("/", "~", folder);
    }
    browser->request = *request;
    browser->entered.row = FILE_ACCEPT;
    panel->title = request->title;
    panel->saves = request->saves;
    panel->is_in_page = web_page_exists();
    panel->prefers_rows = false;
    panel->in_the_way[0] = '\0';
    if (request->saves) {
        typed_path_offer_name(folder, request->name, request->extensions[0], browser->offered,
                              sizeof browser->offered);
        text_field_set(&panel->name, browser->offered, TEXT_FIELD_SIZE);
    }
    screens_remove(&browser->session->screens, &kind);
    screens_push(&browser->session->screens, &kind, browser);
    enter(browser, folder);
}

static void answer(file_browser *browser, const char *path) {
    screens_remove(&browser->session->screens, &kind);
    browser->request.chosen(browser->request.context, path);
}

static scree_status save_at(file_browser *browser, const char *path) {
    TRY(output_guard(path, browser->request.kind));
    if (file_exists(path)) {
        snprintf(browser->panel.in_the_way, FILE_PATH_MAX, "%s", path);
        restart_focus(browser);
    } else {
        answer(browser, path);
    }
    return status_ok();
}

static scree_status press_row(file_browser *browser, int row) {
    file_panel *panel = &browser->panel;
    const folder_entry *entry = &panel->rows.items[row];
    char path[FILE_PATH_MAX];
    if (!path_join(panel->folder, entry->name, path)) {
        return status_fail(SCREE_BAD_ARGUMENT, "That path is too long.");
    }
    if (entry->is_folder) {
        browser->entered.row = row;
        browser->entered.at = browser->session->pacer.last;
        enter(browser, path);
    } else if (panel->saves) {
        text_field_set(&panel->name, entry->name, TEXT_FIELD_SIZE);
        return save_at(browser, path);
    } else {
        answer(browser, path);
    }
    return status_ok();
}

static bool holds_alike(const char *text, const char *part) {
    while (*text && !text_starts_alike(text, part, strlen(part))) {
        text++;
    }
    return *text != '\0';
}

/* What is typed into Open narrows the list. */
static scree_status choose_rows(file_browser *browser) {
    file_panel *panel = &browser->panel;
    memcpy(browser->filter, panel->name.text, sizeof browser->filter);
    const bool narrows = !panel->saves && file_name_of(browser->filter) == browser->filter;
    panel->rows.count = 0;
    for (int i = 0; !panel->is_reading && i < browser->contents.count; i++) {
        const folder_entry *entry = &browser->contents.items[i];
        if ((!narrows || holds_alike(entry->name, browser->filter)) &&
            !ARRAY_PUSH(panel->rows, *entry)) {
            return status_no_memory();
        }
    }
    return status_ok();
}

static scree_status accept_name(file_browser *browser) {
    file_panel *panel = &browser->panel;
    const char *extension = browser->request.extensions[0];
    char path[FILE_PATH_MAX];
    if (panel->is_in_page && !typed_path_is_name(panel->name.text)) {
        return status_fail(SCREE_BAD_ARGUMENT, "The browser has no folders, so give just a name.");
    }
    TRY(typed_path_follow(panel->folder, panel->name.text, path));
    if (folder_exists(path) && !(panel->saves && typed_path_is_name(panel->name.text))) {
        panel->prefers_rows = false;
        text_field_set(&panel->name, browser->offered, TEXT_FIELD_SIZE);
        enter(browser, path);
        return status_ok();
    }
    if (panel->saves) {
        TRY(typed_path_to_save(panel->name.text, extension, path));
        return save_at(browser, path);
    }
    const scree_status found = typed_path_to_open(extension, path);
    if (found.code) {
        TRY(choose_rows(browser));
        return panel->rows.count == 1 && typed_path_is_name(panel->name.text)
                   ? press_row(browser, 0)
                   : found;
    }
    answer(browser, path);
    return status_ok();
}

static void answer_question(file_browser *browser, int choice) {
    char stem[FILE_PATH_MAX], path[FILE_PATH_MAX];
    const char *extension = browser->request.extensions[0];
    memcpy(path, browser->panel.in_the_way, sizeof path);
    if (choice == FILE_KEEP_BOTH) {
        snprintf(stem, sizeof stem, "%.*s", (int)(strlen(path) - strlen(extension)), path);
        file_choose_free_name(stem, extension, path);
    }
    answer(browser, path);
}

static scree_status choose(file_browser *browser, int choice) {
    file_panel *panel = &browser->panel;
    char folder[FILE_PATH_MAX];
    if (choice == FILE_ACCEPT) {
        return accept_name(browser);
    }
    /* The second half of a double click must not press whatever has come to lie there. */
    const bool is_echo = choice == browser->entered.row &&
                         browser->session->pacer.last < browser->entered.at + DOUBLE_CLICK_SECONDS;
    if (choice >= 0 && choice < panel->rows.count && !is_echo) {
        panel->prefers_rows = !panel->saves;
        return press_row(browser, choice);
    }
    if (choice == FILE_GO_UP || choice == FILE_GO_HOME) {
        const focus before = *screens_focus(&browser->session->screens);
        panel->prefers_rows = false;
        path_follow(panel->folder, choice == FILE_GO_UP ? ".." : "~", folder);
        enter(browser, folder);
        *screens_focus(&browser->session->screens) = before;
    } else if (choice == FILE_PICK) {
        web_page_pick_file();
    } else if (choice == FILE_REPLACE || choice == FILE_KEEP_BOTH) {
        answer_question(browser, choice);
    }
    return status_ok();
}

static bool receive(void *state, const ui_message *message) {
    file_browser *browser = state;
    file_panel *panel = &browser->panel;
    if (message->kind == UI_CHOOSE) {
        panel->trouble = choose(browser, message->choice);
    } else if (ui_message_is(message, ACTION_ACCEPT) && !*panel->in_the_way) {
        /* Enter comes this way if it is pressed before the panel has been drawn. */
        panel->trouble = accept_name(browser);
    } else if (!ui_message_is(message, ACTION_BACK)) {
        return false;
    } else if (*panel->in_the_way) {
        panel->in_the_way[0] = '\0';
        panel->prefers_rows = false;
        restart_focus(browser);
    } else {
        screens_remove(&browser->session->screens, &kind);
    }
    return true;
}

/* Typing goes to the name, wherever the focus was. */
static bool handle_input(void *state, const input_event *event) {
    file_browser *browser = state;
    file_panel *panel = &browser->panel;
    focus *focus = screens_focus(&browser->session->screens);
    if (event->kind == INPUT_KEY && event->down && event->key.code < KEY_ESCAPE &&
        screens_on_top(&browser->session->screens, &kind) && !*panel->in_the_way && !focus->field) {
        panel->prefers_rows = focus->is_placed = false;
        focus->field = &panel->name;
    }
    if (event->kind == INPUT_DROP && !panel->saves) {
        answer(browser, event->path);
    }
    return event->kind == INPUT_DROP;
}

static scree_status read_folder(void *context) {
    struct folder_job *job = context;
    return folder_read(job->folder, job->extensions, &job->contents);
}

static scree_status follow_job(file_browser *browser) {
    file_panel *panel = &browser->panel;
    struct folder_job *job = &browser->job;
    if (worker_finish(&job->worker, false) && job->visit == panel->visits) {
        folder_contents_release(&browser->contents);
        browser->contents = job->contents;
        job->contents = (folder_contents){0};
        panel->is_reading = false;
        if (panel->prefers_rows) {
            restart_focus(browser);
        }
        TRY(choose_rows(browser));
        return job->worker.status;
    }
    if (panel->is_reading && !job->worker.busy) {
        folder_contents_release(&job->contents);
        memcpy(job->folder, panel->folder, sizeof job->folder);
        job->extensions = browser->request.extensions;
        job->visit = panel->visits;
        return worker_start(&job->worker, read_folder, job);
    }
    return strcmp(browser->filter, panel->name.text) != 0 ? choose_rows(browser) : status_ok();
}

void file_browser_update(file_browser *browser) {
    const scree_status status = follow_job(browser);
    if (status.code) {
        browser->panel.trouble = status;
    }
}

void file_browser_release(file_browser *browser) {
    worker_finish(&browser->job.worker, true);
    folder_contents_release(&browser->job.contents);
    folder_contents_release(&browser->contents);
    free(browser->panel.rows.items);
}
