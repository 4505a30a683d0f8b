/* Where a seat's world meets its view, and the arguments that the view's natives share. */
#pragma once

#include "wc3/natives/native.h"
#include "wc3/view/view.h"

enum { VIEW_STORED = NATIVE_VIEW | NATIVE_STORED, WORLD_STORED = NATIVE_WORLD | NATIVE_STORED };

/* A ViewLocator whose context is the Seat. The height is that of the ground. */
bool seat_locate_widget(void *seat, ObjectId id, Vec3 *place, float *facing);

/* The point on the ground, or on the water over it. */
Vec3 seat_ground_point(const Seat *seat, Vec2 at);

/* Bounds the camera by the map, and puts it on the player's start location. */
void seat_place_camera(Seat *seat);

/* `key` is of CommandStrings' errors, or else the text itself. */
void seat_show_command_error(Seat *seat, const char *key);

/* `channel` is 0 for all, 1 for allies, 2 for observers, and any other for private. */
void seat_show_chat(Seat *seat, int sender, int channel, const char *text);

/* For a native: its thread sleeps until only `offset` of the sound remains, in every seat alike. */
void seat_wait_for_sound(Seat *seat, const Sound *sound, Time offset);
extern const MailType SOUND_WAIT_MAIL;

/* The player answers a dialog; `numbers[0]` is the button's serial. */
extern const MailType DIALOG_MAIL;

/* The pointer meets a trackable; `numbers[0]` is its serial, `numbers[1]` whether it clicked. */
extern const MailType TRACKABLE_MAIL;

/* The button with this hotkey on the dialog that the player sees, or NULL. */
const DialogButton *dialog_button_of_key(const View *view, int32_t hotkey);

static inline Vec2 arg_vec2(const NativeCall *call, int index) {
    return (Vec2){arg_finite(call, index), arg_finite(call, index + 1)};
}

static inline Vec3 arg_vec3(const NativeCall *call, int index) {
    return (Vec3){arg_finite(call, index), arg_finite(call, index + 1),
                  arg_finite(call, index + 2)};
}

static inline Time arg_seconds(const NativeCall *call, int index) {
    return time_from_seconds((double)arg_real(call, index));
}

static inline Time arg_milliseconds(const NativeCall *call, int index) {
    return arg_int(call, index) * TIME_MILLISECOND;
}

/* Three integers, each modulo 256 as in the game. */
static inline Tint arg_opaque_tint(const NativeCall *call, int index) {
    return (Tint){(uint8_t)arg_int(call, index), (uint8_t)arg_int(call, index + 1),
                  (uint8_t)arg_int(call, index + 2), UINT8_MAX};
}

static inline Tint arg_tint(const NativeCall *call, int index) {
    Tint tint = arg_opaque_tint(call, index);
    tint.a = (uint8_t)arg_int(call, index + 3);
    return tint;
}

/* False, with zeros, for null. */
static inline bool arg_area(const NativeCall *call, int index, Area *area) {
    Bounds bounds;
    bool is_rect = arg_rect(call, index, &bounds);
    *area = (Area){bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y};
    return is_rect;
}

/* False unless the argument is a widget that is still on the map. */
static inline bool arg_widget_place(const NativeCall *call, int index, Vec3 *place) {
    float facing;
    return seat_locate_widget(call_seat(call), arg_id(call, index, NULL), place, &facing);
}
