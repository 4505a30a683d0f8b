/* Locale names such as "deDE", and the two ways in which a map holds a translation: below
 * _Locales/deDE.w3mod/, or as an archive entry with a Windows language id. */
#pragma once

#include "base/arena.h"
#include "base/common.h"

#define DEFAULT_LOCALE "enUS"

typedef struct {
    const char *name;
    uint16_t language;
} Locale;

/* The locales that the game was sold in. Ends with a NULL name. */
extern const Locale LOCALES[];

/* Whether the name is four letters. A map may be translated into any language. */
bool locale_is_valid(const char *name);
/* 0 for a locale that is not one of LOCALES. */
uint16_t locale_language(const char *name);
/* NULL for a language that is not one of LOCALES. */
const char *locale_of_language(uint16_t language);

/* "_Locales/deDE.w3mod/". */
const char *locale_folder(const char *name, Arena *arena);
/* For a path below such a folder, its locale and the rest of the path; else NULL. */
const char *locale_of_path(const char *path, Arena *arena, const char **rest);
