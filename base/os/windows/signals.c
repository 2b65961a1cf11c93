#include "base/os/signals.h"

#include "base/os/windows/handles.h"

#include <stdatomic.h>

/* The program's one mutable global: the console's handler can reach nothing else. */
static atomic_bool requested;

static BOOL WINAPI note_event(DWORD event) {
    requested = true;
    /* A script may be waiting for a line from the console. */
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
    /* After any other event, Windows ends the program as soon as this returns. Waiting here gives
     * it a few seconds to autosave. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void signals_catch_stop(void) {
    SetConsoleCtrlHandler(note_event, TRUE);
}

/* On Windows they are errors already. */
void signals_report_write_errors(void) {
}

bool signals_stop_requested(void) {
    return requested;
}
