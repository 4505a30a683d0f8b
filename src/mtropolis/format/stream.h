/* Reads a stream of objects, and rebuilds the tree that their flags and counts describe. */
#pragma once

#include "base/table.h"
#include "mtropolis/format/catalog.h"

/* The assets of a title, as its streams bring them. */
typedef struct {
    CatalogAssets catalog;
    ARRAY(DataAsset *) records;
    IntTable index_by_id;
} AssetRecords;

/* The first record met with that id, or NULL. */
DataAsset *asset_records_find(const AssetRecords *assets, uint32_t id);
void asset_records_free(AssetRecords *assets);

/* Both read from the codec's position to its end, which lie in `segment`. */
bool stream_read_boot(Codec *codec, uint32_t segment, AssetRecords *assets, DataProject *project);
bool stream_read_scene(Codec *codec, uint32_t segment, AssetRecords *assets, DataObject *scene);
