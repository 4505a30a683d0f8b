/* war3campaign.w3f: a campaign's name and its maps. Texts may be TRIGSTR references. */
#pragma once

#include "base/arena.h"
#include "base/common.h"
#include "base/error.h"

typedef struct {
    const char *path;            /* Inside the campaign. */
    const char *chapter, *title; /* "" for a map that has no button. */
} CampaignMap;

typedef struct {
    uint32_t version;
    const char *name, *difficulty, *author, *description;
    CampaignMap *maps; /* Those with buttons in the buttons' order, then the others. */
    uint32_t map_count;
} Campaign;

bool campaign_read(Bytes bytes, Arena *arena, Campaign *campaign, Error *error);
