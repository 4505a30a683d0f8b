/* The part of the window in which the world is seen, and what lies under a pixel of it. */
#pragma once

#include "wc3/client/client_state.h"

void play_area_draw(Client *client, Scene *scene);

void play_area_ground_at(Client *client, float x, float y, float world[2]);

/* The pixel of a point that is `height` above the ground. False if it is behind the camera. */
bool play_area_project(Client *client, float x, float y, float height, float pixel[2]);

/* The key of the marker under a pixel, or 0. */
uint32_t play_area_pick(Client *client, float x, float y);
