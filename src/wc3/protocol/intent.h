/* Everything that a client can say to the server. It never names a player: the connection does. */
#pragma once

#include "wc3/protocol/rows.h"

enum {
    INTENT_MAX_UNITS = 12,
    INTENT_MAX_TEXT_BYTES = 256,
    INTENT_MAX_BYTES = 512,
    WINDOW_MAX_SIDE = 16384
};

typedef enum { CANVAS_STANDARD, CANVAS_WIDE, CANVAS_COUNT } Canvas;

typedef enum {
    INTENT_CANVAS,   /* `code` is the Canvas. */
    INTENT_WINDOW,   /* `width` and `height`, in pixels. */
    INTENT_BEGIN,    /* `code` is the number of the level that the client is ready for. */
    INTENT_POINT,    /* The pointer is at `screen`, over `world` and perhaps `units[0]`. */
    INTENT_PRESS,    /* As INTENT_POINT; `code` is the IntentButton, and `amount` counts clicks. */
    INTENT_RELEASE,  /* Likewise. */
    INTENT_WHEEL,    /* As INTENT_POINT; `amount` is notches away from the player. */
    INTENT_SELECT,   /* `units`, which the player has clicked or boxed. */
    INTENT_KEY_DOWN, /* `code` is a Windows virtual key, as scripts know them. */
    INTENT_KEY_UP,
    INTENT_TYPE,  /* `text` was typed. */
    INTENT_LOOK,  /* Move the camera to `world`. */
    INTENT_CHAT,  /* `text` is a whole line. */
    INTENT_ORDER, /* `text` is an order's name or a rawcode; `code` is the IntentTarget. */
    INTENT_KIND_COUNT
} IntentKind;

typedef enum { INTENT_LEFT, INTENT_MIDDLE, INTENT_RIGHT } IntentButton;
typedef enum { INTENT_NO_TARGET, INTENT_AT_POINT, INTENT_AT_UNIT } IntentTarget;

/* As scripts number them. */
enum { INTENT_SHIFT = 1, INTENT_CONTROL = 2, INTENT_ALT = 4, INTENT_META = 8 };

/* The virtual keys that the HUD itself answers. Letters and digits are their ASCII capitals. */
enum {
    VIRTUAL_BACKSPACE = 0x08,
    VIRTUAL_TAB = 0x09,
    VIRTUAL_ENTER = 0x0D,
    VIRTUAL_ESCAPE = 0x1B,
    VIRTUAL_SPACE = 0x20,
    VIRTUAL_PAGE_UP = 0x21,
    VIRTUAL_PAGE_DOWN = 0x22,
    VIRTUAL_LEFT = 0x25,
    VIRTUAL_UP = 0x26,
    VIRTUAL_RIGHT = 0x27,
    VIRTUAL_DOWN = 0x28,
    VIRTUAL_PAD_0 = 0x60,
    VIRTUAL_F1 = 0x70,
    VIRTUAL_KEY_COUNT = 0x100,
};

typedef struct {
    uint8_t kind, held;
    uint32_t code, width, height;
    float screen[2]; /* In layout units. */
    float world[2];
    float amount;
    uint32_t units[INTENT_MAX_UNITS]; /* Markers' keys, then zeros. */
    const char *text;
} Intent;

void intent_write(Buffer *out, const Intent *intent);

/* The text points into `message`, and is UTF-8 and never NULL. */
bool intent_read(Bytes message, Intent *intent, Error *error);
