/* The objects that every script can reach by name, and the project and its divisions. */
#pragma once

#include "mtropolis/stage/node_type.h"

typedef enum { MANAGER_WORLD, MANAGER_ASSETS, MANAGER_SYSTEM, MANAGER_COUNT } Manager;

/* A manager has no definition in the file. This stands in for one. */
const DataObject *manager_definition(Manager manager);

/* From 0 to 1. */
float managers_master_volume(const Stage *stage);

/* The bits per pixel that the title believes its screen to have. */
int32_t managers_screen_depth(const Stage *stage);

/* The user has done something, so the wait for User Timeout begins again. */
void managers_note_activity(Stage *stage);

extern const NodeType PROJECT_TYPE, SECTION_TYPE, SUBSECTION_TYPE;
extern const NodeType WORLD_MANAGER_TYPE, ASSET_MANAGER_TYPE, SYSTEM_TYPE;
