/* What the parts of a view offer to view.c and to each other. Not for other folders.
 * An `_expire` function ends what is due and gives the time of the part's next expiry. */
#pragma once

#include "base/memory.h"
#include "base/text.h"
#include "wc3/view/view.h"

/* Makes sure that view_advance looks again at `time`. */
static inline void view_expect(View *view, Time time) {
    view->next_expiry = MIN(view->next_expiry, time);
}

/* A trace event at the present time that names this player. view_emit sends it. */
Json *view_event(const View *view, const char *name);
void view_emit(const View *view, Json *event);

/* How far `time` is from `start` to `start + duration`, from 0 to 1. */
float time_progress(Time start, Time duration, Time time);

/* Takes `id` out of the list, if it is there, and keeps the order of the others. */
void ids_remove(ObjectIds *ids, ObjectId id);

void tint_sync(Sync *sync, const char *name, Tint *tint);
void area_sync(Sync *sync, const char *name, Area *area);

void interface_init(Interface *interface);
void interface_sync(Sync *sync, Interface *interface);
void interface_free(Interface *interface);

Time dialogue_expire(View *view);
void dialogue_sync(Sync *sync, Dialogue *dialogue);
void dialogue_free(Dialogue *dialogue);

Time alerts_expire(View *view);
void alerts_sync(Sync *sync, Alerts *alerts);
void alerts_free(Alerts *alerts);

Time sounds_expire(View *view);
void sound_waits_sync(Sync *sync, SoundWaits *waits);

void music_init(Music *music);
Time music_expire(View *view);
void music_sync(Sync *sync, Music *music);
void music_free(Music *music);

void camera_init(Camera *camera);
void camera_sync(Sync *sync, Camera *camera);

void filter_init(CinematicFilter *filter);
void filter_sync(Sync *sync, CinematicFilter *filter);

void text_tags_init(TextTags *tags);
Time text_tags_expire(View *view);
void text_tags_sync(Sync *sync, TextTags *tags);
void text_tags_free(TextTags *tags);

void boards_sync(Sync *sync, Boards *boards);

void dying_effects_sync(Sync *sync, DyingEffects *dying);
void dying_effects_free(DyingEffects *dying);

void scenery_sync(Sync *sync, Scenery *scenery);
void scenery_free(Scenery *scenery);
