/* Looks in on the collision and boundary messengers: at most once a frame, and only when something
 * has moved or one of them is sending continuously. */
#pragma once

#include "mtropolis/stage/contact_grid.h"
#include "mtropolis/stage/placement.h"

typedef ARRAY(Node *) NodeArray;

typedef struct {
    ARRAY(MiniObject) detectors; /* In the order of starting. Those that stop are dropped later. */
    IntTable listed;             /* Their serials. */
    Time due, last_check;
    uint32_t round; /* Counts the checks, from 1. */

    /* What can be collided with, by slot. It is made when first asked, and saves do not hold it. */
    bool has_grid;
    ContactGrid grid;
    ARRAY(MiniObject) changed; /* Since the grid was last brought up to date. */
    U32Array found;
    NodeArray touching;
} Watch;

void watch_add(Stage *stage, const Node *detector);

/* An element has moved, been shown or hidden, or changed its layer. */
void watch_notice(Stage *stage, Node *node);

/* A node is about to be destroyed. */
void watch_forget(Watch *watch, const Node *node);

/* Whether that has happened to the element, or one that carries it, since the last check. */
bool watch_has_moved(const Watch *watch, const Node *element);

/* The visible elements other than scenes that `element` overlaps, in order of layer. The array
 * lasts until the next call. */
const NodeArray *watch_touching(Stage *stage, const Node *element, bool behind, bool in_front);

/* Checks one detector now. */
void watch_check_one(Stage *stage, Node *detector);

/* Checks them all, if that is due. */
bool watch_step(Stage *stage);

void watch_clear(Watch *watch);
void watch_sync(Sync *sync, Watch *watch);
