#include "wc3/view/parts.h"

Json *view_event(const View *view, const char *name) {
    Json *event = trace_begin(view->config.trace, name, view_now(view));
    json_put_int(event, "player", view->config.player);
    return event;
}

void view_emit(const View *view, Json *event) {
    trace_emit(view->config.trace, event);
}

float time_progress(Time start, Time duration, Time time) {
    if (time - start >= duration) {
        return 1;
    }
    return time <= start ? 0 : (float)((double)(time - start) / (double)duration);
}

void ids_remove(ObjectIds *ids, ObjectId id) {
    for (uint32_t i = ids->count; i-- > 0;) {
        if (ids->items[i] == id) {
            ARRAY_REMOVE(ids, i);
            return;
        }
    }
}

void tint_sync(Sync *sync, const char *name, Tint *tint) {
    sync_block(sync, name, tint, sizeof *tint);
}

void area_sync(Sync *sync, const char *name, Area *area) {
    SYNC_GROUP(sync, name) {
        sync_f32(sync, "min_x", &area->min_x);
        sync_f32(sync, "min_y", &area->min_y);
        sync_f32(sync, "max_x", &area->max_x);
        sync_f32(sync, "max_y", &area->max_y);
    }
}
