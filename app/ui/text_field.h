/* text_field.h: one line of text that the player can edit. stb_textedit does the editing.
 *
 * Its owner sets it, draws it on a screen that has the focus, and reads `text` at any time. The
 * router of input gives it its keys and clicks. */
#ifndef SCREE_TEXT_FIELD_H
#define SCREE_TEXT_FIELD_H

#include "app/ui/ui.h"

#define STB_TEXTEDIT_CHARTYPE uint32_t
#include <stb/stb_textedit.h>

enum { TEXT_FIELD_SIZE = 1024 };

/* Call text_field_set first. It must outlive the list of buttons that it is drawn into. */
struct text_field {
    char text[TEXT_FIELD_SIZE]; /* It is always sound UTF-8, with no control characters. */
    size_t size;                /* The text and its terminator never take more bytes than this. */
    int most_characters;        /* A further limit, which the owner may set, or 0. */
    uint32_t characters[TEXT_FIELD_SIZE];
    int length;
    STB_TexteditState editing;
    double scrolled; /* How many units of the text lie beyond the left end. */
};

/* `size` is that of the buffer in which the owner will keep the text. All of it is selected. */
void text_field_set(text_field *field, const char *text, size_t size);

/* Enter sends `message`, or goes on to the next control if that is UI_NOTHING. `caption` is shown
 * faintly while the field is empty. */
void text_field_draw(text_field *field, ui *ui, box place, const char *caption, ui_message message);

/* Replaces the selection with as much of the text as fits, less any control characters. */
void text_field_insert(text_field *field, const char *text);

/* Returns whether the key is one that edits or moves the cursor. */
bool text_field_press(text_field *field, key_press key);

void text_field_select_all(text_field *field);
void text_field_copy_selection(const text_field *field, char text[TEXT_FIELD_SIZE]);

/* Moves the cursor to a pixel of the field's button. Dragging selects. */
void text_field_point(const ui_button *button, const ui *ui, vec pixel, bool dragging);

#endif
