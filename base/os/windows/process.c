#include "base/os/process.h"

#include "base/os/windows/handles.h"

#include <fcntl.h>
#include <io.h>
#include <timeapi.h>

const char PROCESS_SYSTEM_NAME[] = "Windows";
const char PROCESS_NULL_DEVICE[] = "NUL";

long process_id(void) {
    return (long)GetCurrentProcessId();
}

bool process_has_terminal(FILE *stream) {
    DWORD mode = 0;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as integers. */
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

unsigned process_begin(void) {
    /* A double click opens a console just for this program, and nobody wants to read it. */
    DWORD sharers[2];
    if (process_has_terminal(stderr) && GetConsoleProcessList(sharers, 2) == 1) {
        FreeConsole();
        SetStdHandle(STD_ERROR_HANDLE, NULL);
    }
    /* Reports and scripts are then the same bytes as on other systems. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    if (!process_has_terminal(stdin)) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    timeBeginPeriod(1); /* Otherwise a sleep lasts at least 16 ms. */
    const unsigned code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    return code_page;
}

void process_end(unsigned begun, const char *failure) {
    fflush(NULL);
    SetConsoleOutputCP(begun);
    if (failure && !GetStdHandle(STD_ERROR_HANDLE)) {
        MessageBoxA(NULL, failure, "Scree", MB_ICONERROR);
    }
}

void process_lock_stream(FILE *stream) {
    _lock_file(stream);
}

void process_unlock_stream(FILE *stream) {
    _unlock_file(stream);
}
