/* The text files of a map and of the game data: strings, TXT, SLK and FDF string lists. */
#include "fuzz.h"
#include "wc3/format/ini.h"
#include "wc3/format/pathing_texture.h"
#include "wc3/format/slk.h"
#include "wc3/format/string_lists.h"
#include "wc3/format/trigger_strings.h"

static void read_ini(Bytes text, Arena *arena) {
    Ini ini = {0};
    ini_read(&ini, text);
    ARRAY_EACH(const IniEntry, entry, &ini.entries) {
        ini_item_or_last(entry->value, 3);
        ini_unquote(entry->value);
    }
    if (ini.entries.count) {
        pathing_texture_from_name(ARRAY_LAST(&ini.entries).value, arena);
    }
    ini_free(&ini);
}

FUZZ(input) {
    Buffer decoded = {0};
    text_decode(input, &decoded);
    Bytes text = buffer_bytes(&decoded);

    TriggerStrings strings = trigger_strings_read(text, arena);
    trigger_strings_resolve(&strings, buffer_text(&decoded));
    read_ini(text, arena);

    StringLists lists = {0};
    string_lists_read(&lists, text);
    string_lists_free(&lists);

    Slk table;
    if (slk_read(&decoded, &table, NULL)) {
        slk_text(&table, table.row_count - 1, "HP");
    }
    slk_free(&table);
}
