/* Marks that draw the player's eye: minimap pings, minimap icons, and circles under widgets. */
#pragma once

#include "wc3/view/types.h"

enum {
    PINGS_MAX = 16, /* The game's own limit: one more replaces the oldest. */
    INDICATORS_MAX = 64,
};

#define PING_DEFAULT_TINT ((Tint){0, 255, 0, 255})

typedef struct {
    float x, y; /* In the world. */
    Tint tint;
    bool has_extra_effects;
    Time start, end;
} Ping;

/* Drawn only where the widget itself is drawn, so it reveals nothing. */
typedef struct {
    ObjectId widget;
    Tint tint;
    Time start, end;
} Indicator;

typedef struct {
    ARRAY(Ping) pings; /* Oldest first. */
    ARRAY(Indicator) indicators;
} Alerts;

typedef struct {
    Object object;
    char *model;
    float x, y;
    ObjectId unit; /* Followed instead of x and y, if set. */
    Tint tint;
    int32_t fog_state; /* The least visibility under which it shows. */
    bool is_visible;
    bool ends_with_unit;
} MinimapIcon;

extern const ObjectType MINIMAP_ICON_TYPE;

void alerts_ping(View *view, float x, float y, Time duration, Tint tint, bool has_extra_effects);

/* Flashes a circle under `widget`, twice in one second. */
void alerts_indicate(View *view, ObjectId widget, Tint tint);
bool indicator_is_lit(const Indicator *indicator, Time time);
