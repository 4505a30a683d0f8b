/* The texts of one locale: the map's trigger strings, and the game's own. Any thread may ask.
 * Results are UTF-8 and live as long as the Content. */
#pragma once

#include "wc3/format/trigger_strings.h"

typedef struct Strings Strings;

const char *strings_locale(const Strings *strings);

/* The text that "TRIGSTR_7" refers to, or "" if there is none. Any other text, NULL included,
 * comes back as it is. */
const char *strings_resolve(const Strings *strings, const char *text);
/* As strings_resolve, but also knows the editor's WESTRING keys: for texts from object data. */
const char *strings_resolve_field(const Strings *strings, const char *text);

/* A key of the FDF string lists, or of the map's [FrameDef] overrides; NULL if unknown. */
const char *strings_find(const Strings *strings, const char *key);
/* GetLocalizedString: a TRIGSTR reference, else a key of strings_find, else `key` itself. */
const char *strings_localized(const Strings *strings, const char *key);

/* A command error such as "Nofood", or NULL if unknown. `race` is the script's number (1 human,
 * 2 orc, 3 undead, 4 night elf) and picks the variant where there are several. */
const char *strings_command_error(const Strings *strings, const char *key, int race);
/* A command button's field, such as ("CmdMove", "Art") or ("CmdMove", "Tip"); NULL if unknown. */
const char *strings_command(const Strings *strings, const char *command, const char *field);

/* A key of war3skins.txt, such as "ConsoleTexture01": from the map's own skin, else the race's,
 * else the default. NULL if unknown. */
const char *strings_skin(const Strings *strings, const char *key, int race);

/* The entries of the locale's translation, or of the map's default file if it has none. As in the
 * game, what a translation lacks is not taken from the default file. */
const TriggerStrings *strings_entries(const Strings *strings);
/* Where that file is, for messages. */
const char *strings_file(const Strings *strings);
