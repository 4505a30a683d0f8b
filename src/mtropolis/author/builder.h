/* The state that the compiler's passes share. The outline finds every object, so that the passes
 * after it can refer to what comes later in the file. */
#pragma once

#include "mtropolis/author/build.h"
#include "mtropolis/author/properties.h"

enum { BUILD_MAX_OBJECTS = 1000000, BUILD_MAX_ASSETS = 250000 };

/* An object, and the places among the tokens that are still to be parsed for it. */
typedef struct {
    DataObject *object;
    U32Array property_runs;
    uint32_t script;   /* 0 if it has none. */
    uint32_t original; /* Of an alias. */
    bool has_own_guid;
} OutlineEntry;

typedef struct {
    TitleBuild *build;
    Arena *arena;
    Source source;
    DataProject *project;
    Symbols symbols;

    ARRAY(OutlineEntry) outline; /* In the order of the source, so the title is first. */
    ARRAY(DataObject *) palette;
    U32Array asset_statements;

    ARRAY(DraftAsset) assets;
    TextTable asset_ids;        /* By name, by @number, and by the file of one declared in place. */
    uint32_t usual_color_table; /* The first declared, or 0. */
    uint64_t media_bytes;
    int32_t next_layer;
} Builder;

/* The passes, in order. The title's own properties are parsed before the assets. */
void builder_outline(Builder *builder);
void builder_parse_assets(Builder *builder);
void builder_parse_object(Builder *builder, const OutlineEntry *entry);

/* Parses what follows `asset` in an object of that kind, and gives the id. */
uint32_t builder_refer_to_asset(Builder *builder, DataAssetKind kind);

/* Parses what follows `file`, or with `is_literal` what follows `says`, and gives the id. */
uint32_t builder_declare_own_asset(Builder *builder, DataAssetKind kind, bool is_literal);

/* The size at which an asset is shown, or 0, 0. */
DataPoint builder_asset_size(const Builder *builder, uint32_t id);

/* Reads a media file into the arena. `line` is where the source names it. */
Bytes builder_read_file(Builder *builder, const char *name, uint32_t line);
