#include "wc3/protocol/scenery.h"

#include "wc3/protocol/colors.h"
#include "wc3/protocol/media_table.h"

#include <math.h>

static const Column VISTA_COLUMNS[] = {
    COLUMN(Vista, target, REAL, 0),        COLUMN(Vista, eye, REAL, 0),
    COLUMN(Vista, target_speed, REAL, 0),  COLUMN(Vista, eye_speed, REAL, 0),
    COLUMN(Vista, hour, REAL, 0),          COLUMN(Vista, field_of_view, REAL, 0),
    COLUMN(Vista, rotation, REAL, 0),      COLUMN(Vista, roll, REAL, 0),
    COLUMN(Vista, near_z, REAL, 0),        COLUMN(Vista, far_z, REAL, 0),
    COLUMN(Vista, local_turn, REAL, 0),    COLUMN(Vista, haze, BYTE, VISTA_HAZE_COUNT),
    COLUMN(Vista, flags, BYTE, 0),         COLUMN(Vista, haze_start, REAL, 0),
    COLUMN(Vista, haze_end, REAL, 0),      COLUMN(Vista, haze_density, REAL, 0),
    COLUMN(Vista, haze_color, NUMBER, 0),  COLUMN(Vista, water_color, NUMBER, 0),
    COLUMN(Vista, sky, NUMBER, MEDIA_MAX),
};

static const Column FIGURE_COLUMNS[] = {
    COLUMN(Figure, place, LENGTH, 0),
    COLUMN(Figure, speed, LENGTH, 0),
    COLUMN(Figure, turn, REAL, 0),
    COLUMN(Figure, life, BYTE, 0),
    COLUMN(Figure, start, TIME, 0),
    COLUMN(Figure, animation, TEXT, MEDIA_MAX_NAME_BYTES),
    COLUMN(Figure, then, TEXT, MEDIA_MAX_NAME_BYTES),
    COLUMN(Figure, flags, NUMBER, 0),
    COLUMN(Figure, progress, REAL, 0),
    COLUMN(Figure, indicator, NUMBER, 0),
    COLUMN(Figure, key, NUMBER, 0),
    COLUMN(Figure, scale, REAL, 0),
    COLUMN(Figure, model, NUMBER, MEDIA_MAX),
    COLUMN(Figure, variation, NUMBER, FIGURE_MAX_VARIATIONS),
    COLUMN(Figure, skin, TEXT, MEDIA_MAX_NAME_BYTES),
    COLUMN(Figure, extent, REAL, 0),
    COLUMN(Figure, tint, NUMBER, 0),
    COLUMN(Figure, role, BYTE, ROLE_COUNT),
    COLUMN(Figure, color, BYTE, TEAM_COLOR_COUNT),
    COLUMN(Figure, side, BYTE, SIDE_COUNT),
    COLUMN(Figure, ring, REAL, 0),
    COLUMN(Figure, tags, TEXT, MEDIA_MAX_NAME_BYTES),
    COLUMN(Figure, animation_index, SIGNED, 0),
    COLUMN(Figure, pace, REAL, 0),
    COLUMN(Figure, blend_seconds, REAL, 0),
    COLUMN(Figure, host, NUMBER, 0),
    COLUMN(Figure, attachment, TEXT, MEDIA_MAX_NAME_BYTES),
};

static const Column BOLT_COLUMNS[] = {
    COLUMN(Bolt, from, REAL, 0),
    COLUMN(Bolt, to, REAL, 0),
    COLUMN(Bolt, color, NUMBER, 0),
    COLUMN(Bolt, key, NUMBER, 0),
    COLUMN(Bolt, code, TEXT, MEDIA_MAX_NAME_BYTES),
};

static const Column DECAL_COLUMNS[] = {
    COLUMN(Decal, area, REAL, 0),     COLUMN(Decal, color, NUMBER, 0),
    COLUMN(Decal, height, REAL, 0),   COLUMN(Decal, kind, BYTE, DECAL_KIND_COUNT),
    COLUMN(Decal, is_level, BYTE, 2), COLUMN(Decal, name, TEXT, MEDIA_MAX_NAME_BYTES),
};

static const Column TILE_CHANGE_COLUMNS[] = {
    COLUMN(TileChange, lift, REAL, 0),
    COLUMN(TileChange, key, NUMBER, 0),
    COLUMN(TileChange, ground, NUMBER, 0),
    COLUMN(TileChange, is_blighted, BYTE, 2),
};

const RowShape VISTA_SHAPE = ROW_SHAPE(Vista, VISTA_COLUMNS);
const RowShape FIGURE_SHAPE = ROW_SHAPE(Figure, FIGURE_COLUMNS);
const RowShape BOLT_SHAPE = ROW_SHAPE(Bolt, BOLT_COLUMNS);
const RowShape DECAL_SHAPE = ROW_SHAPE(Decal, DECAL_COLUMNS);
const RowShape TILE_CHANGE_SHAPE = ROW_SHAPE(TileChange, TILE_CHANGE_COLUMNS);

/* The field of view is taken along the diagonal of the part of the 4:3 screen that the console
 * leaves free, which is 0.8 by 0.45 of its 0.8 by 0.6. */
float vista_half_height(const Vista *vista) {
    const float free_share = 0.45f / 0.6f;
    float diagonal = hypotf(0.8f / 0.45f, 1);
    float degrees = CLAMP(vista->field_of_view, 20, 120) / diagonal;
    return tanf(degrees * (float)RADIANS_PER_DEGREE / 2) / free_share;
}
