/* What breaks on the patch that the user has chosen. The compiler covers the language's rules. */
#include "base/embedded.h"
#include "base/text.h"
#include "files/disk.h"
#include "wc3/audit/audit.h"

enum { PATCH_WITH_LUA = 131, PATCH_WITH_24_PLAYERS = 129, MEBIBYTE = 1 << 20 };

/* The largest map that a game with other players will take, until each patch. */
static const struct {
    int before_patch, mebibytes;
} SIZE_LIMITS[] = {{124, 4}, {127, 8}, {132, 128}};

static void check_natives(Audit *audit, const JassProgram *own) {
    const char *cursor = (const char *)embedded_find("wc3/Reprise/NativePatches.txt")->bytes.data;
    int patch = 0;
    for (cursor += strcspn(cursor, "\n"); *(cursor += strspn(cursor, " \n"));
         cursor += strcspn(cursor, " \n")) {
        const TextEntry *use =
            text_table_find_span(&audit->mentions, cursor, strcspn(cursor, " \n"));
        if (text_is_digit(*cursor)) {
            patch = (int)strtol(cursor, NULL, 10);
        } else if (use && patch > audit->rules.patch &&
                   !(own && jass_find_function(own, use->key) != JASS_NONE)) {
            audit_finding(audit, "patch", audit->script, (uint32_t)use->value,
                          "%s came with patch %d.%02d, so %d.%02d refuses the map", use->key,
                          patch / 100, patch % 100, audit->rules.patch / 100,
                          audit->rules.patch % 100);
        }
    }
}

static void check_size(Audit *audit) {
    DiskInfo file = disk_info(audit->path);
    for (size_t i = 0;
         i < COUNT_OF(SIZE_LIMITS) && file.kind == DISK_FILE && !content_campaign(audit->content);
         i++) {
        if (audit->rules.patch < SIZE_LIMITS[i].before_patch) {
            if (file.size > (uint64_t)SIZE_LIMITS[i].mebibytes * MEBIBYTE) {
                audit_finding(audit, "patch", audit->path, 0, "this patch hosts no map over %d MiB",
                              SIZE_LIMITS[i].mebibytes);
            }
            return;
        }
    }
}

void audit_patch(Audit *audit, const JassProgram *own) {
    check_natives(audit, own);
    check_size(audit);
    if (content_language(audit->content) == SCRIPT_LUA && audit->rules.patch < PATCH_WITH_LUA) {
        audit_finding(audit, "patch", audit->script, 0, "Lua came with patch 1.31");
    }
    if (content_info(audit->content)->player_count > CLASSIC_PLAYERS &&
        audit->rules.patch < PATCH_WITH_24_PLAYERS) {
        audit_finding(audit, "patch", audit->path, 0, "more than 12 players came with patch 1.29");
    }
}
