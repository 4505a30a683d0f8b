/* The values that properties take in title source, each with its parser beside its printer. */
#pragma once

#include "mtropolis/script/syntax.h"

/* x, y */
DataPoint literal_parse_pair(Source *source);
void literal_put_pair(Buffer *out, DataPoint pair);

/* #RRGGBB */
DataColor literal_parse_color(Source *source);
void literal_put_color(Buffer *out, DataColor color);

/* A time that is not negative. */
double literal_parse_seconds(Source *source);

/* Any tagged value. A variable's name is found from `from`. */
Datum literal_parse_datum(Source *source, Symbols *symbols, const DataObject *from);
void literal_put_datum(Buffer *out, Symbols *symbols, const DataObject *from, const Datum *datum);

/* [value, ...] */
DatumList literal_parse_list(Source *source, Symbols *symbols, const DataObject *from);
void literal_put_list(Buffer *out, Symbols *symbols, const DataObject *from, DatumList list);

/* Makes `datum` one of that kind if it can be read as one: 3 as a float, "/a" as a path. */
bool literal_convert(Datum *datum, DatumKind kind);

/* "0A FF 10" */
DataBytes literal_parse_hex(Source *source);
void literal_put_hex(Buffer *out, DataBytes bytes);
