/* Leaderboards and multiboards: the score tables in the corner of the screen. */
#pragma once

#include "wc3/view/types.h"

enum {
    LEADERBOARD_ROWS_MAX = 1024,
    MULTIBOARD_ROWS_MAX = 256,
    MULTIBOARD_COLUMNS_MAX = 128,
    BOARD_PLAYER_COUNT = 28,
    BOARD_NO_PLAYER = -1,
};

typedef struct {
    char *label;
    int32_t value;
    int32_t player; /* Or BOARD_NO_PLAYER. */
    Tint label_tint, value_tint;
    bool shows_label, shows_value, shows_icon;
} LeaderboardRow;

typedef struct {
    Object object;
    char *label;
    Tint label_tint, value_tint;
    bool is_displayed;
    bool shows_label, shows_names, shows_values, shows_icons;
    int32_t height_in_rows;
    ARRAY(LeaderboardRow) rows;
} Leaderboard;

typedef enum { LEADERBOARD_BY_VALUE, LEADERBOARD_BY_PLAYER, LEADERBOARD_BY_LABEL } LeaderboardOrder;

typedef struct {
    char *text, *icon;
    Tint tint;
    float width; /* In the units of frames. */
    bool shows_text, shows_icon;
} MultiboardCell;

typedef struct {
    Object object;
    char *title;
    Tint title_tint;
    bool is_minimized;
    uint32_t row_count, column_count;
    ARRAY(MultiboardCell) cells; /* Row by row. */
} Multiboard;

/* A script's reference to a cell, which need not exist. */
typedef struct {
    Object object;
    ObjectId board;
    int32_t row, column;
} MultiboardItem;

typedef struct {
    ObjectId leaderboards[BOARD_PLAYER_COUNT]; /* Each player's, since scripts may ask for any. */
    ObjectId multiboard;                       /* The one on display. */
} Boards;

extern const ObjectType LEADERBOARD_TYPE, MULTIBOARD_TYPE, MULTIBOARD_ITEM_TYPE;

Leaderboard *leaderboard_create(View *view);

/* Does nothing beyond LEADERBOARD_ROWS_MAX. */
void leaderboard_add_row(Leaderboard *board, const char *label, int32_t value, int32_t player);
void leaderboard_remove_row(Leaderboard *board, uint32_t index);
void leaderboard_clear(Leaderboard *board);

/* The index of the player's first row, or -1. */
int32_t leaderboard_find_player(const Leaderboard *board, int32_t player);

/* Rows that tie keep their order. */
void leaderboard_sort(Leaderboard *board, LeaderboardOrder order, bool is_ascending);

/* The board that this player sees, or NULL. */
const Leaderboard *leaderboard_on_screen(const View *view);

Multiboard *multiboard_create(View *view);

/* Cells keep their row and column. The counts are clamped to the limits. */
void multiboard_resize(Multiboard *board, int32_t row_count, int32_t column_count);

/* NULL outside the board. */
MultiboardCell *multiboard_cell(const Multiboard *board, int32_t row, int32_t column);
const Multiboard *multiboard_on_screen(const View *view);
