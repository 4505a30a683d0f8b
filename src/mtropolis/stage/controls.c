#include "mtropolis/stage/controls.h"

#include "mtropolis/stage/stage.h"

static void receive(Controls *controls, const Input *input) {
    bool is_button = input->kind == INPUT_MOUSE_DOWN || input->kind == INPUT_MOUSE_UP;
    if (input->kind == INPUT_WHEEL || input->kind == INPUT_MOUSE_LEAVE ||
        (is_button && input->button != MOUSE_LEFT)) {
        return;
    }
    /* While a transition holds input back, only the end of a movement matters. */
    if (input->kind == INPUT_MOUSE_MOVE && controls->pending.count > 0 &&
        ARRAY_LAST(&controls->pending).kind == INPUT_MOUSE_MOVE) {
        controls->pending.count--;
    }
    if (controls->pending.count < STAGE_MAX_PENDING_INPUTS) {
        ARRAY_PUSH(&controls->pending, *input);
    }
}

void controls_perform(Stage *stage, const Input *input) {
    if (!debugger_take_input(stage, input)) {
        receive(&stage->controls, input);
    }
    stage_advance(stage, stage->runtime.now);
}

bool controls_step(Stage *stage) {
    Controls *controls = &stage->controls;
    if (controls->needs_refresh) {
        controls->needs_refresh = false;
        controls->hovered = node_id(NULL);
        mouse_move(stage, controls->pointer);
        return true;
    }
    if (controls->pending.count == 0) {
        return false;
    }
    Input input = controls->pending.items[0];
    DataPoint point = {(int16_t)maths_to_int(input.x), (int16_t)maths_to_int(input.y)};
    bool is_mouse = input.kind <= INPUT_MOUSE_UP;
    if (is_mouse && (point.x != controls->pointer.x || point.y != controls->pointer.y)) {
        mouse_move(stage, point); /* A press waits until the title has answered the move. */
        return true;
    }
    ARRAY_REMOVE(&controls->pending, 0);
    managers_note_activity(stage);
    if (input.kind == INPUT_MOUSE_DOWN) {
        mouse_press(stage);
    } else if (input.kind == INPUT_MOUSE_UP) {
        mouse_release(stage);
    } else if (!is_mouse) {
        keyboard_take(stage, &input);
    }
    return true;
}

void controls_scene_changed(Stage *stage) {
    if (stage->controls.resets_cursor) {
        stage->controls.cursor = 0;
        stage->controls.needs_refresh = true;
    }
}

void controls_clear(Controls *controls) {
    ARRAY_FREE(&controls->pending);
    *controls = (Controls){.pointer = controls->pointer};
}

static void sync_input(Sync *sync, Input *input) {
    SYNC_ENUM(sync, "kind", &input->kind, INPUT_TEXT + 1);
    sync_f32(sync, "x", &input->x);
    sync_f32(sync, "y", &input->y);
    SYNC_ENUM(sync, "key", &input->key, KEY_PAD_9 + 1);
    sync_bool(sync, "is_repeat", &input->is_repeat);
    sync_u32(sync, "held", &input->held);
    sync_block(sync, "text", input->text, sizeof input->text - 1);
}

void controls_sync(Sync *sync, Controls *controls) {
    SYNC_ARRAY(sync, "pending", &controls->pending, i) {
        sync_input(sync, &controls->pending.items[i]);
    }
    sync_i32(sync, "x", &controls->pointer.x);
    sync_i32(sync, "y", &controls->pointer.y);
    mini_sync_object(sync, "hovered", &controls->hovered);
    mini_sync_object(sync, "held", &controls->held);
    sync_i32(sync, "grab_x", &controls->grab.x);
    sync_i32(sync, "grab_y", &controls->grab.y);
    sync_bool(sync, "is_held_outside", &controls->is_held_outside);
    sync_i32(sync, "click_count", &controls->click_count);
    stage_sync_time(sync, "last_click", &controls->last_click);
    sync_i32(sync, "cursor", &controls->cursor);
    mini_sync_object(sync, "cursor_element", &controls->cursor_element);
    sync_bool(sync, "resets_cursor", &controls->resets_cursor);
    sync_bool(sync, "needs_refresh", &controls->needs_refresh);
    mini_sync_object(sync, "focus", &controls->focus);
    SYNC_GROUP(sync, "typing") {
        sync_input(sync, &controls->typing);
    }
    sync_i32(sync, "typed_code", &controls->typed_code);
}
