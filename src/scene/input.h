/* What the player does with mouse and keyboard, as plain data. */
#pragma once

#include <stdbool.h>

typedef enum {
    INPUT_MOUSE_MOVE,
    INPUT_MOUSE_DOWN,
    INPUT_MOUSE_UP,
    INPUT_MOUSE_LEAVE,
    INPUT_WHEEL,
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_TEXT, /* Follows the INPUT_KEY_DOWN of a key that types something. */
} InputKind;

typedef enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* A key with a printable ASCII label is that character, with letters in upper case. */
typedef enum {
    KEY_NONE = 0,
    KEY_BACKSPACE = 8,
    KEY_TAB = 9,
    KEY_ENTER = 13,
    KEY_ESCAPE = 27,
    KEY_SPACE = 32,
    KEY_DELETE = 127,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_INSERT,
    KEY_PAUSE,
    KEY_SHIFT,
    KEY_CONTROL,
    KEY_ALT,
    KEY_F1 = 288, /* F(n) is KEY_F1 + n - 1. */
    KEY_F12 = KEY_F1 + 11,
    KEY_PAD_0 = 304, /* The number pad's digit n is KEY_PAD_0 + n. */
    KEY_PAD_9 = KEY_PAD_0 + 9,
} Key;

enum { HELD_SHIFT = 1, HELD_CONTROL = 2, HELD_ALT = 4, HELD_META = 8 };
enum { INPUT_TEXT_BYTES = 32 };

typedef struct Input {
    InputKind kind;
    float x, y; /* The pointer, in the scene's pixels; set for every kind. */
    MouseButton button;
    int clicks;  /* 2 for the second press of a double click. */
    float wheel; /* Notches away from the player. */
    Key key;
    bool is_repeat;
    unsigned held;               /* HELD_ flags. */
    char text[INPUT_TEXT_BYTES]; /* UTF-8. */
} Input;

/* Reads a key's name in any case, such as `a`, `F12`, `escape` or `ctrl+shift+left`. */
bool key_parse(const char *name, Key *key, unsigned *held);
