/* The phrases that title source and Miniscript share, each with its parser beside its printer. */
#pragma once

#include "base/buffer.h"
#include "mtropolis/script/lexer.h"
#include "mtropolis/script/symbols.h"

/* A long name is printed wherever it is used, so a small title can print as gigabytes. The printers
 * put no name, text or indent into a buffer that is full; its owner must then discard it. */
enum { SYNTAX_MAX_PRINTED_BYTES = 256 << 20 };

static inline bool syntax_is_full(const Buffer *out) {
    return out->size > SYNTAX_MAX_PRINTED_BYTES;
}

/* Whether a number is next: digits, a minus sign, `infinity` or `nan`. */
bool syntax_is_at_number(const Source *source);
double syntax_parse_number(Source *source);
void syntax_put_number(Buffer *out, double number);

int32_t syntax_parse_integer(Source *source, int32_t lowest, int32_t highest);

/* A whole number that fits 32 bits without a sign. */
uint32_t syntax_parse_id(Source *source);

/* "text", with escapes for whatever could not be read back or could drive a terminal. */
const char *syntax_parse_string(Source *source);
void syntax_put_string(Buffer *out, const char *text);

/* A word, or 'any text'. The parser also takes "any text"; the printer quotes Miniscript's words.
 */
const char *syntax_parse_name(Source *source);
void syntax_put_name(Buffer *out, const char *name);

/* Whether a word means something of its own in Miniscript or as a value. */
bool syntax_is_reserved(const char *word);

/* `mouse_up`, "an author message", `set_attribute width` or `event(id, info)`. */
DataEvent syntax_parse_event(Source *source, Symbols *symbols);
void syntax_put_event(Buffer *out, const Symbols *symbols, DataEvent event, bool is_heard);

/* What follows the word `label`: "name" or (supergroup, id). */
DataLabel syntax_parse_label(Source *source, const Symbols *symbols);
void syntax_put_label(Buffer *out, const Symbols *symbols, DataLabel label);

/* A name in the scope of `from`, name@GUID, or @GUID. */
DataReference syntax_parse_reference(Source *source, const Symbols *symbols, const DataObject *from,
                                     SymbolCategory category);
void syntax_put_reference(Buffer *out, Symbols *symbols, const DataObject *from,
                          DataReference reference, SymbolCategory category);

void syntax_put_indent(Buffer *out, uint32_t depth);

/* The words for Miniscript's functions and environment; NULL for an unknown id. */
const char *syntax_function_name(uint32_t id);
const char *syntax_environment_name(uint32_t id);

/* 0 for any other word. */
uint32_t syntax_function_id(const char *word);
uint32_t syntax_environment_id(const char *word);

/* Binding strengths, weakest first. */
typedef enum {
    BINDS_OR,
    BINDS_AND,
    BINDS_NOT,
    BINDS_COMPARISON,
    BINDS_JOIN,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_NEGATION,
    BINDS_POWER,
    BINDS_TIGHTEST,
} Binding;

typedef struct {
    const char *text; /* For an instruction that is no operator, its word after `instruction`. */
    Binding binding;
    bool is_infix;
} MiniSpelling;

MiniSpelling syntax_spelling(MiniOpcode opcode);
