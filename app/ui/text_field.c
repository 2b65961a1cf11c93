#include "app/ui/text_field.h"

#include "base/array.h"
#include "base/utf8.h"

#include <string.h>

#define PADDING 9.0
#define CURSOR_WIDTH 1.5
#define CURSOR_HEIGHT 16.0
#define WELL colour_hex(0x0b0817, 1)
#define RIM colour_hex(0x54427e, 1)
#define SELECTION colour_hex(0x6a4f9e, 1)

/* What stb_textedit works on. `ui` may be NULL unless the pointer is being followed. */
typedef struct line {
    text_field *field;
    const ui *ui;
} line;

static void spell(const text_field *field, int from, int to, char *text) {
    for (int i = from; i < to; i++) {
        text += utf8_write(field->characters[i], text);
    }
    *text = '\0';
}

static double width_between(const text_field *field, const ui *ui, int from, int to) {
    char text[TEXT_FIELD_SIZE];
    spell(field, from, to, text);
    return ui_text_width(ui, UI_BODY, text);
}

static void lay_out(StbTexteditRow *row, const line *line, int from) {
    const int length = line->field->length;
    *row = (StbTexteditRow){.x1 = (float)width_between(line->field, line->ui, from, length),
                            .ymax = 1,
                            .num_chars = length - from};
}

static void delete_characters(text_field *field, int at, int count) {
    field->length -= count;
    memmove(field->characters + at, field->characters + at + count,
            (size_t)(field->length - at) * sizeof *field->characters);
    spell(field, 0, field->length, field->text);
}

/* text_field_insert has made sure that there is room, and undoing only brings back older text. */
static bool insert_characters(text_field *field, int at, const uint32_t *added, int count) {
    memmove(field->characters + at + count, field->characters + at,
            (size_t)(field->length - at) * sizeof *added);
    memcpy(field->characters + at, added, (size_t)count * sizeof *added);
    field->length += count;
    spell(field, 0, field->length, field->text);
    return true;
}

/* A key reaches stb_textedit as its code, with a bit for each modifier. */
enum { WITH_SHIFT = 1 << 8, WITH_CONTROL = 1 << 9 };

#define STB_TEXTEDIT_STRING line
#define STB_TEXTEDIT_STRINGLEN(line) ((line)->field->length)
#define STB_TEXTEDIT_LAYOUTROW lay_out
#define STB_TEXTEDIT_GETWIDTH(line, from, i)                                                       \
    ((float)width_between((line)->field, (line)->ui, (from) + (i), (from) + (i) + 1))
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(line, i) ((line)->field->characters[i])
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_IS_SPACE(character) ((character) == ' ' || (character) == '/')
#define STB_TEXTEDIT_DELETECHARS(line, at, count) delete_characters((line)->field, at, count)
#define STB_TEXTEDIT_INSERTCHARS(line, at, added, count)                                           \
    insert_characters((line)->field, at, added, count)
#define STB_TEXTEDIT_K_SHIFT WITH_SHIFT
#define STB_TEXTEDIT_K_LEFT KEY_LEFT
#define STB_TEXTEDIT_K_RIGHT KEY_RIGHT
#define STB_TEXTEDIT_K_UP KEY_UP
#define STB_TEXTEDIT_K_DOWN KEY_DOWN
#define STB_TEXTEDIT_K_PGUP KEY_PAGE_UP
#define STB_TEXTEDIT_K_PGDOWN KEY_PAGE_DOWN
#define STB_TEXTEDIT_K_LINESTART KEY_HOME
#define STB_TEXTEDIT_K_LINEEND KEY_END
#define STB_TEXTEDIT_K_TEXTSTART (WITH_CONTROL | KEY_HOME)
#define STB_TEXTEDIT_K_TEXTEND (WITH_CONTROL | KEY_END)
#define STB_TEXTEDIT_K_WORDLEFT (WITH_CONTROL | KEY_LEFT)
#define STB_TEXTEDIT_K_WORDRIGHT (WITH_CONTROL | KEY_RIGHT)
#define STB_TEXTEDIT_K_DELETE KEY_DELETE
#define STB_TEXTEDIT_K_BACKSPACE KEY_BACKSPACE
#define STB_TEXTEDIT_K_UNDO (WITH_CONTROL | 'z')
#define STB_TEXTEDIT_K_REDO (WITH_CONTROL | 'y')
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb/stb_textedit.h>

static int selection_start(const text_field *field) {
    return min_int(min_int(field->editing.select_start, field->editing.select_end), field->length);
}

static int selection_end(const text_field *field) {
    return min_int(max_int(field->editing.select_start, field->editing.select_end), field->length);
}

void text_field_select_all(text_field *field) {
    field->editing.select_start = 0;
    field->editing.select_end = field->editing.cursor = field->length;
}

void text_field_copy_selection(const text_field *field, char text[TEXT_FIELD_SIZE]) {
    spell(field, selection_start(field), selection_end(field), text);
}

void text_field_insert(text_field *field, const char *text) {
    line edited = {field, NULL};
    stb_textedit_cut(&edited, &field->editing);
    uint32_t added[TEXT_FIELD_SIZE];
    int count = 0;
    size_t used = strlen(field->text);
    while (*text) {
        char bytes[UTF8_MOST_BYTES];
        const uint32_t character = utf8_next(&text);
        if (character < ' ' || (character >= 0x7F && character < 0xA0)) {
            continue;
        }
        used += (size_t)utf8_write(character, bytes);
        if (used >= field->size ||
            (field->most_characters > 0 && field->length + count >= field->most_characters)) {
            break;
        }
        added[count++] = character;
    }
    if (count > 0) {
        stb_textedit_paste(&edited, &field->editing, added, count);
    }
}

void text_field_set(text_field *field, const char *text, size_t size) {
    *field = (text_field){.size = size < TEXT_FIELD_SIZE ? size : TEXT_FIELD_SIZE};
    stb_textedit_initialize_state(&field->editing, true);
    text_field_insert(field, text);
    /* The first text is not an edit that can be undone. */
    stb_textedit_initialize_state(&field->editing, true);
    text_field_select_all(field);
}

bool text_field_press(text_field *field, key_press key) {
    static const int editing_keys[] = {KEY_LEFT, KEY_RIGHT,  KEY_HOME,
                                       KEY_END,  KEY_DELETE, KEY_BACKSPACE};
    line edited = {field, NULL};
    const int letter = key_press_shortcut(key);
    if (letter == 'a') {
        text_field_select_all(field);
        return true;
    }
    if (letter == 'z' || letter == 'y') {
        stb_textedit_key(&edited, &field->editing, WITH_CONTROL | (key.shift ? 'y' : letter));
        field->editing.select_start = field->editing.select_end = field->editing.cursor;
        return true;
    }
    for (int i = 0; i < COUNT_OF(editing_keys); i++) {
        if (key.code != editing_keys[i]) {
            continue;
        }
        const bool deletes = key.code == KEY_BACKSPACE || key.code == KEY_DELETE;
        if (deletes && key.control && selection_start(field) == selection_end(field)) {
            const int way = key.code == KEY_DELETE ? KEY_RIGHT : KEY_LEFT;
            stb_textedit_key(&edited, &field->editing, WITH_CONTROL | WITH_SHIFT | way);
        }
        stb_textedit_key(&edited, &field->editing,
                         key.code | (key.shift ? WITH_SHIFT : 0) |
                             (key.control && !deletes ? WITH_CONTROL : 0));
        return true;
    }
    return false;
}

void text_field_point(const ui_button *button, const ui *ui, vec pixel, bool dragging) {
    text_field *field = button->field;
    line edited = {field, ui};
    const float x = (float)((pixel.x - button->place.x0) / ui->scale - PADDING + field->scrolled);
    if (dragging) {
        stb_textedit_drag(&edited, &field->editing, x, 0);
    } else {
        stb_textedit_click(&edited, &field->editing, x, 0);
    }
}

void text_field_draw(text_field *field, ui *ui, box place, const char *caption,
                     ui_message message) {
    ui_add_button(ui, place, caption,
                  (ui_button){.message = message, .timing = UI_WHILE_DRAGGED, .field = field});
    if (ui->measuring) {
        return;
    }
    const bool focused = ui->typing_in == field;
    const double room = place.x1 - place.x0 - 2 * PADDING;
    const double cursor = width_between(field, ui, 0, field->editing.cursor);
    const double overflow = fmax(0, ui_text_width(ui, UI_BODY, field->text) - room);
    field->scrolled = focused ? fmin(clamp(field->scrolled, cursor - room, cursor), overflow) : 0;
    const vec start = {place.x0 + PADDING - field->scrolled, box_centre(place).y};
    const double top = start.y - CURSOR_HEIGHT / 2, bottom = top + CURSOR_HEIGHT;
    ui_panel(ui, place, RIM);
    ui_panel(ui, box_grow(place, -1), WELL);
    box clip = ui_to_pixels(ui, box_grow(place, -3));
    if (ui->scroller) {
        clip.y0 = fmax(clip.y0, ui->scroller->view.y0);
        clip.y1 = clamp(ui->scroller->view.y1, clip.y0, fmax(clip.y0, clip.y1));
    }
    batch_set_clip(ui->batch, &clip);
    if (focused) {
        ui_fill(ui,
                (box){start.x + width_between(field, ui, 0, selection_start(field)), top,
                      start.x + width_between(field, ui, 0, selection_end(field)), bottom},
                SELECTION);
        ui_fill(ui, (box){start.x + cursor, top, start.x + cursor + CURSOR_WIDTH, bottom},
                UI_ACCENT);
    }
    /* Text that is too long slides within its field, and takes no room beyond that. */
    ui_observer *observer = ui->observer;
    ui->observer = overflow > 0 ? NULL : observer;
    ui_text(ui, UI_BODY, field->length ? field->text : caption, start, 0,
            field->length ? UI_INK : colour_fade(UI_FAINT, 0.5));
    ui->observer = observer;
    ui_clip(ui);
}
