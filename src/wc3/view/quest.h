/* The quest log. Objects lists quests and defeat conditions in the order that the log shows them.
 */
#pragma once

#include "wc3/view/types.h"

typedef struct {
    Object object;
    char *title, *description, *icon;
    bool is_required, is_discovered, is_enabled, is_completed, is_failed;
    ObjectIds items; /* Of QuestItem. */
} Quest;

typedef struct {
    Object object;
    char *description;
    bool is_completed;
} QuestItem;

typedef struct {
    Object object;
    char *description;
} DefeatCondition;

extern const ObjectType QUEST_TYPE, QUEST_ITEM_TYPE, DEFEAT_CONDITION_TYPE;

Quest *quest_create(View *view);
QuestItem *quest_add_item(View *view, Quest *quest);

/* Destroys its items too. */
void quest_destroy(View *view, Quest *quest);

/* Lights the Quests button for ten seconds. */
void quest_flash_button(View *view);
