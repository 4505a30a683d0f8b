/* Getting the server's map: from a copy at hand, or from the server. Either is checked by hash. */
#pragma once

#include "app/network/common.h"

typedef struct {
    const char *own_copy; /* A map that the user named, or NULL. */
    const char *folder;   /* The user's; downloads are kept below it. */
    uint64_t most_bytes;
} DownloadRules;

/* A zeroed one is idle. */
typedef struct {
    Arena arena;
    MapOffer offer;
    const char *path; /* Where the map is, or will be. */
    Buffer file;
    bool is_complete;
} Download;

/* Forgets any earlier offer. It is complete at once if there is a copy at hand. */
bool download_start(Download *download, const MapOffer *offer, const DownloadRules *rules,
                    Error *error);

/* With the last part, checks the file and writes it. */
bool download_take_part(Download *download, Bytes part, Error *error);

void download_free(Download *download);
