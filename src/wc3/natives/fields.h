/* Natives that only set or get one field. The row's `data` says which:
 *
 *     {"QuestSetTitle", "quest string", field_set_text, NATIVE_VIEW,
 *      OBJECT_FIELD(Quest, QUEST_TYPE, title)},
 *
 * With nothing to hold the field, a setter does nothing and a getter gives zero. */
#pragma once

#include "wc3/natives/native.h"

typedef struct {
    const ObjectType *type;                /* The first argument is an object of this type, */
    void *(*find)(const NativeCall *call); /* or this finds the holder. */
    int value_index;                       /* Of the first argument that holds the value. */
    size_t offset;
} NativeField;

#define OBJECT_FIELD(Type, type, member)                                                           \
    ((intptr_t) & (const NativeField){&(type), NULL, 1, offsetof(Type, member)})
#define FOUND_FIELD(Type, find, value_index, member)                                               \
    ((intptr_t) & (const NativeField){NULL, find, value_index, offsetof(Type, member)})
#define VIEW_FIELD(member) FOUND_FIELD(View, field_find_view, 0, member)

void *field_find_view(const NativeCall *call);

/* The field that the call's row names, or NULL. */
void *call_field(const NativeCall *call);

void field_set_bool(NativeCall *call);
void field_set_negation(NativeCall *call);
void field_set_int(NativeCall *call);
void field_set_real(NativeCall *call);
void field_set_time(NativeCall *call); /* From seconds. */
void field_set_name(NativeCall *call); /* A path or key, as it is. */
void field_set_text(NativeCall *call); /* Resolved in the seat's language. */
void field_set_tint(NativeCall *call); /* From four integers. */
void field_set_vec3(NativeCall *call);

/* Sets a text and returns whether there was anything to set. */
void field_try_set_name(NativeCall *call);

void field_get_bool(NativeCall *call);
void field_get_int(NativeCall *call);
void field_get_real(NativeCall *call);
void field_get_text(NativeCall *call); /* "" if it was never set. */

/* Destroys the first argument, whose ObjectType is the row's `data`. */
void native_destroy_object(NativeCall *call);
