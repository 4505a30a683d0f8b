#include "platform/terminal.h"

#if defined(_WIN32)

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static void prepare_stream(FILE *stream) {
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode = 0;
    _setmode(_fileno(stream), _O_BINARY);
    if (GetConsoleMode(handle, &mode)) {
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void terminal_prepare(void) {
    SetConsoleOutputCP(CP_UTF8);
    prepare_stream(stdout);
    prepare_stream(stderr);
}

#else

void terminal_prepare(void) {
}

#endif
