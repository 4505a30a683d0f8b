/* Looks in on the collision and boundary messengers: at most once a frame, and only when something
 * has moved or one of them is sending continuously. */
#pragma once

#include "mtropolis/stage/placement.h"

typedef ARRAY(Node *) NodeArray;

/* What can be collided with, in square cells, so that a check costs what lies near. */
typedef struct {
    bool is_current;
    Placements placements;
    IntTable places; /* From a node's serial to its placement. */
    DataPoint corner;
    int32_t side, cell_width, cell_height;
    U32Array starts;  /* For each cell and one more: where its entries begin. */
    U32Array entries; /* Placements. */
    U32Array found;
    NodeArray touching;
} ContactGrid;

typedef struct {
    ARRAY(MiniObject) detectors; /* In the order of starting. Those that stop are dropped later. */
    IntTable listed;             /* Their serials. */
    Time due, last_check;
    uint32_t round; /* Counts the checks, from 1. */
    ContactGrid grid;
} Watch;

void watch_add(Stage *stage, const Node *detector);

/* An element has moved, been shown or hidden, or changed its layer; or a node is going. */
void watch_notice(Stage *stage, Node *node);

/* Whether that has happened to the element, or one that carries it, since the last check. */
bool watch_has_moved(const Watch *watch, const Node *element);

/* The visible elements other than scenes that `element` overlaps, back to front. The array lasts
 * until the next call. */
const NodeArray *watch_touching(Stage *stage, const Node *element, bool behind, bool in_front);

/* Checks one detector now. */
void watch_check_one(Stage *stage, Node *detector);

/* Checks them all, if that is due. */
bool watch_step(Stage *stage);

void watch_clear(Watch *watch);
void watch_sync(Sync *sync, Watch *watch);
