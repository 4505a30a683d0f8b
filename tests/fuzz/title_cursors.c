/* The cursors of a Mac resource fork or a Windows program. */
#include "fuzz.h"

#include "mtropolis/assets/cursor_formats.h"

FUZZ(input) {
    CursorList list = {.arena = arena};
    cursors_read_mac(input, &list);
    cursors_read_windows(input, &list);
    ARRAY_FREE(&list.cursors);
}
