/* Reads one row of a table of art in the game data, such as Splats/LightningData.slk. */
#pragma once

#include "base/buffer.h"
#include "files/vfs.h"
#include "wc3/format/slk.h"

/* Zero it and set `path` to begin. A table that is absent or broken has no rows. */
typedef struct {
    const char *path;
    bool is_read;
    Slk slk;
} GameTable;

/* The row whose first cell is `code`, or 0. */
uint32_t game_table_find(GameTable *table, const Vfs *files, const char *code);
float game_table_real(const GameTable *table, uint32_t row, const char *column, float absent);

/* Appends the path that the row's `dir` and `file` columns make. */
void game_table_put_path(const GameTable *table, uint32_t row, Buffer *path);
void game_table_free(GameTable *table);
