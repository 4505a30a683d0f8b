/* What the player's presses and keys come to. Whatever touches the world is posted as mail. */
#pragma once

#include "wc3/server/hud/draft.h"

/* The widget that a client names, if the player may know of it. */
Widget *deed_target(const Hud *hud, uint32_t key);

/* Whether the player may select, give orders and move the camera. */
bool deed_is_allowed(const Hud *hud);

/* One of the game's own buttons was pressed, or its hotkey. */
void deed_perform(Hud *hud, const Action *action, const Intent *intent);

/* A press on the world or the minimap: completes the aim, or with the right button gives the
 * obvious order. False if it was not used. */
bool deed_press_world(Hud *hud, Vec2 at, const Widget *target, const Intent *intent);

void deed_select(Hud *hud, const ObjectId *units, uint32_t count, bool adds);
void deed_look(Hud *hud, Vec2 at);
void deed_chat(Hud *hud, const char *line);

/* The mouse and the keyboard, each in a file of its name. */
void mouse_hear(Hud *hud, const Intent *intent);
void keyboard_hear(Hud *hud, const Intent *intent);
