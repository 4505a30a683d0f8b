/* war3map.wts: the numbered texts that TRIGSTR references name. */
#pragma once

#include "base/arena.h"
#include "base/common.h"

typedef struct {
    uint32_t number;
    uint32_t line; /* Of its STRING line. */
    const char *text;
} TriggerString;

typedef struct {
    TriggerString *items; /* By number. The first definition of a number wins. */
    uint32_t count;
    uint32_t unclosed_line; /* Of an entry whose braces are missing, or 0. */
} TriggerStrings;

/* `text` is UTF-8. Nothing is refused: lines that belong to no entry are skipped. */
TriggerStrings trigger_strings_read(Bytes text, Arena *arena);
const TriggerString *trigger_strings_find(const TriggerStrings *strings, uint32_t number);
/* The text that a reference names, or "" if there is none. Any other text comes back as it is. */
const char *trigger_strings_resolve(const TriggerStrings *strings, const char *text);
/* Whether `text` is "TRIGSTR_" and a number. */
bool trigger_string_reference(const char *text, uint32_t *number);
