/* The tables at the head of a title: its signature, where its streams lie, and the names of its
 * assets and labels. */
#pragma once

#include "mtropolis/format/codec.h"
#include "mtropolis/format/project.h"

enum { SIGNATURE_SIZE = 14 };

#define STREAM_KIND_ASSET "assetStream"
#define STREAM_KIND_BOOT "bootStream"
#define STREAM_KIND_SCENE "sceneStream"

typedef struct {
    uint32_t position, size;
} CatalogExtent;

typedef struct {
    const char *kind;
    uint32_t segment;
    CatalogExtent mac, windows;
} CatalogStream;

typedef struct {
    CatalogStream *streams;
    uint32_t stream_count, segment_count;
} Catalog;

typedef struct {
    const char *name;
    bool is_deleted;
    uint32_t kind;
    uint32_t stream, position; /* Often stale. */
    uint32_t stored_at;        /* Where those two were coded, so that a writer can fill them in. */
} CatalogAsset;

typedef struct {
    CatalogAsset *items;
    uint32_t count;
} CatalogAssets;

/* Takes the platform and version from the first bytes of a segment; false if it is none. */
bool catalog_read_signature(Fork *segment, DataProject *project);
void catalog_write_signature(Codec *codec, const DataProject *project);

/* Whether a segment is the main one, or so damaged that it cannot be told from one. */
bool catalog_is_main_segment(Fork *segment);

/* Begins an object that stands outside the tree. A reader fails unless it finds one of `type`. */
void catalog_begin(Codec *codec, uint32_t type, uint32_t revision);

/* Codes the project header and the catalog, which follow the main segment's signature. */
void code_catalog(Codec *codec, Catalog *catalog);

/* These code what follows the frame. */
void code_stream_header(Codec *codec, const char *name);
void code_presentation(Codec *codec, DataProject *project);
void code_asset_catalog(Codec *codec, CatalogAssets *assets);
void code_label_map(Codec *codec, DataProject *project);
