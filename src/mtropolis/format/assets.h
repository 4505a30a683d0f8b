/* The records that describe a title's media. Pixels, samples and movies stay in their segment until
 * `mtropolis/assets` decodes them. */
#pragma once

#include "mtropolis/format/values.h"

enum { DATA_COLOR_COUNT = 256 };

typedef enum {
    ASSET_COLOR_TABLE,
    ASSET_IMAGE,
    ASSET_MTOON,
    ASSET_SOUND,
    ASSET_MOVIE,
    ASSET_AVI,
    ASSET_TEXT,
    ASSET_KIND_COUNT
} DataAssetKind;

typedef struct {
    DataRect bounds;
    int32_t depth; /* Bits per pixel. */
} DataImage;

typedef struct {
    DataRect bounds;       /* Within the animation. */
    uint32_t offset, size; /* Within the asset's data. */
    int32_t row_size;
    bool is_key;
} DataCel;

typedef struct {
    const char *name;
    DataRange cels; /* Counted from 1, as scripts do. */
} DataCelRange;

enum { MTOON_RAW = 0, MTOON_RLE = 0x2E524C45 };

typedef struct {
    DataRect bounds;
    DataPoint registration;
    int32_t depth;
    uint32_t codec;        /* MTOON_RAW, MTOON_RLE or a QuickTime code. */
    DataBytes description; /* The QuickTime image description. */
    DataCel *cels;
    DataCelRange *ranges;
    uint32_t cel_count, range_count;
} DataToon;

typedef enum { SOUND_PCM = 0, SOUND_MACE3 = 3, SOUND_MACE6 = 4 } DataSoundEncoding;

typedef struct {
    uint32_t frame, label;
} DataCuePoint;

typedef struct {
    int32_t rate, bits, channels;
    int32_t encoding; /* DataSoundEncoding */
    double seconds;   /* As stored, to a hundredth. */
    DataCuePoint *cues;
    uint32_t cue_count;
} DataSound;

typedef struct {
    const char *file_name;  /* Of an external movie; else empty. */
    uint32_t moov_position; /* In the segment, as are the movie's chunk offsets. */
} DataMovie;

typedef struct {
    int32_t first_character, mac_font, size;
    int32_t style; /* 1 bold, 2 italic, 4 underline, 8 outline, 16 shadow, 32 and 64 spacing. */
} DataStyleRun;

typedef struct {
    const char *text;  /* Empty for a bitmap. */
    int32_t alignment; /* DataAlignment */
    DataStyleRun *runs;
    uint32_t run_count;
    bool is_bitmap;
    DataRect bounds;
    int32_t row_size;
    DataBytes bitmap;
} DataText;

typedef struct {
    DataAssetKind kind;
    uint32_t id;
    const char *name; /* From the asset catalog; never NULL. */
    bool is_mac;      /* The byte and row order of its data. */
    uint32_t segment; /* From 1. */
    uint32_t position, size;
    union {
        DataColor *colors; /* DATA_COLOR_COUNT of them. */
        DataImage image;
        DataToon toon;
        DataSound sound;
        DataMovie movie;
        DataText text;
    };
} DataAsset;

/* The kind's word in title source, such as "mtoon". */
const char *data_asset_kind_name(DataAssetKind kind);
