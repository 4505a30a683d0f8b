/* JSON values as a tree in an arena: trace events, and everything else that we write as JSON.
 * Members keep the order in which they were added. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"

typedef enum { JSON_NIL, JSON_BOOL, JSON_NUMBER, JSON_TEXT, JSON_LIST, JSON_MAP } JsonKind;

typedef struct Json Json;
struct Json {
    JsonKind kind;
    const char *key; /* Its name, in a map. */
    Json *next;      /* The next item or member of its parent. */
    double number;   /* 0 or 1 for a bool. */
    const char *text;
    Json *first, *last; /* The children of a list or map. */
    Arena *arena;
};

Json *json_new_map(Arena *arena);
Json *json_new_list(Arena *arena);

/* Each adds a member to a map or, with a NULL key, an item to a list. Keys and texts are copied. */
void json_put_null(Json *parent, const char *key);
void json_put_bool(Json *parent, const char *key, bool value);
void json_put_int(Json *parent, const char *key, int64_t value);
void json_put_number(Json *parent, const char *key, double value);
void json_put_float(Json *parent, const char *key, float value);     /* 0.1f is written 0.1. */
void json_put_text(Json *parent, const char *key, const char *text); /* NULL is written null. */
void json_put_format(Json *parent, const char *key, const char *pattern, ...) PRINTF_LIKE(3, 4);
Json *json_put_map(Json *parent, const char *key);
Json *json_put_list(Json *parent, const char *key);
Json *json_put_copy(Json *parent, const char *key, const Json *value);

/* About how many bytes a copy takes. */
size_t json_weight(const Json *value);

/* Each accepts a NULL map. An absent member, or one of another kind, gives NULL, "", 0 or false. */
const Json *json_find(const Json *map, const char *key);
const char *json_get_text(const Json *map, const char *key);
double json_get_number(const Json *map, const char *key);
bool json_get_bool(const Json *map, const char *key);

#define JSON_EACH(child, parent)                                                                   \
    for (const Json *child = (parent) ? (parent)->first : NULL; child; child = child->next)

/* Appends the value on one line. Bytes that are not UTF-8 become U+FFFD; NaN and infinity, null. */
void json_write(Buffer *out, const Json *value);

/* Appends the value over indented lines, for people. */
void json_write_indented(Buffer *out, const Json *value);
