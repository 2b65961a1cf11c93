/* file_panel.h: draws the file browser: a folder's contents, and a field for a name.
 *
 * Its buttons send UI_CHOOSE, with the index of a row or with a file_choice. */
#ifndef SCREE_FILE_PANEL_H
#define SCREE_FILE_PANEL_H

#include "app/ui/text_field.h"
#include "base/os/folder.h"

typedef enum file_choice {
    FILE_ACCEPT = -1,
    FILE_GO_UP = -2,
    FILE_GO_HOME = -3,
    FILE_REPLACE = -4,
    FILE_KEEP_BOTH = -5,
    FILE_PICK = -6,
} file_choice;

typedef struct file_panel {
    const char *title;
    bool saves;
    bool is_in_page; /* There is only one folder, and the browser's picker for any other file. */
    char folder[FILE_PATH_MAX];
    int visits; /* It counts the folders that have been entered. */
    bool is_reading;
    ARRAY(folder_entry) rows; /* Their names are borrowed. */
    bool prefers_rows;        /* The focus starts on the first row, and not on the name. */
    text_field name;
    scree_status trouble; /* It is shown unless it is a success. */
    /* Unless this is empty, the panel asks whether to replace it. */
    char in_the_way[FILE_PATH_MAX];
} file_panel;

void file_panel_draw(ui *ui, file_panel *panel);

#endif
