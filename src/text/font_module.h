/* The module around FreeType, HarfBuzz and fontconfig. Faces are numbered from 0; -1 is none. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/module_table.h"

typedef struct FaceSet FaceSet;

/* A face at a size. A slant or weight that the face lacks is imitated. */
typedef struct {
    int face;
    float size; /* Pixels to the em. */
    bool is_bold, is_italic;
} SizedFace;

typedef struct {
    uint32_t glyph;
    uint32_t character; /* Index of the first character that it stands for. */
    float advance, x, y;
} ShapedGlyph;

/* Coverage from 0 to 255, valid until the next call. */
typedef struct {
    int left, top, width, height, pitch;
    const uint8_t *coverage;
} GlyphMask;

typedef struct {
    FaceSet *(*open)(Reason *reason);
    void (*close)(FaceSet *faces);
    /* Borrows the bytes for the life of the set. */
    int (*add)(FaceSet *faces, const void *bytes, size_t size);
    /* The system's face nearest to a family and style that has the character. */
    int (*find)(FaceSet *faces, const char *family, bool is_bold, bool is_italic,
                uint32_t character);
    bool (*has)(FaceSet *faces, int face, uint32_t character);
    void (*extents)(FaceSet *faces, SizedFace face, float *ascent, float *descent);
    /* Gives at most `capacity` glyphs, from left to right. */
    size_t (*shape)(FaceSet *faces, SizedFace face, const uint32_t *characters, size_t count,
                    ShapedGlyph *glyphs, size_t capacity);
    /* `shift` moves the glyph right by a part of a pixel; `swell` widens its strokes by pixels. */
    bool (*rasterize)(FaceSet *faces, SizedFace face, uint32_t glyph, float shift, float swell,
                      GlyphMask *mask);
} FontEngine;
