/* Writes a project in the binary format that players read. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"
#include "mtropolis/format/project.h"

enum { TITLE_MAX_SEGMENTS = 255 };

/* An asset with its pixels, samples or movie, already in the order of the title's platform. */
typedef struct {
    DataAsset record;
    DataBytes data;
    DataPoint size; /* At which it is shown; 0, 0 if that is not known. */
    uint32_t line;
    bool is_missing; /* It is only in the catalog. */
} DraftAsset;

/* A whole title in memory, with each scene's contents under the scene. */
typedef struct {
    const char *source; /* Errors name this file, and take an object's `place` for its line. */
    DataProject project;
    DraftAsset *assets; /* Asset n is at n - 1. */
} TitleDraft;

typedef ARRAY(Buffer) TitleSegments;

/* Fails if a value does not fit the format. Numbers the scenes' streams in `draft` as it goes.
 * The caller frees `segments` either way. */
bool title_write(TitleDraft *draft, TitleSegments *segments, Error *error);

void title_segments_free(TitleSegments *segments);
