/* The world as a map seen from above, with north up and a token for each unit. */
#pragma once

#include "wc3/client/client_state.h"

void top_down_draw(Client *client, Scene *scene);
void top_down_project(const Client *client, float x, float y, float pixel[2]);
void top_down_ground_at(const Client *client, float x, float y, float world[2]);

/* The key of the marker under a pixel, or 0. */
uint32_t top_down_pick(const Client *client, float x, float y);
