/* Every binary file of a map. Each parser is given each input. */
#include "fuzz.h"
#include "wc3/format/campaign.h"
#include "wc3/format/imports.h"
#include "wc3/format/map_info.h"
#include "wc3/format/object_changes.h"
#include "wc3/format/pathing_texture.h"
#include "wc3/format/placements.h"

FUZZ(input) {
    Error error;
    map_info_read(input, arena, &(MapInfo){0}, &error);
    campaign_read(input, arena, &(Campaign){0}, &error);
    placed_doodads_read(input, arena, &(PlacedDoodads){0}, &error);
    placed_units_read(input, arena, &(PlacedUnits){0}, &error);
    object_changes_read(input, false, arena, &(ObjectChanges){0}, &error);
    object_changes_read(input, true, arena, &(ObjectChanges){0}, &error);
    pathing_file_read(input, &(PathingFile){0}, &error);
    pathing_texture_read(input, arena, &(PathingFile){0}, &error);

    TerrainFile terrain;
    if (terrain_file_read(input, arena, &terrain, &error)) {
        pathing_file_from_terrain(&terrain, arena);
    }
    TextArray names = {0};
    imports_read(input, "war3mapImported", arena, &names, &error);
    ARRAY_FREE(&names);
}
