/* Changes to the tree that a title asks for. They wait until no task is pending, so that nothing is
 * pulled from under a message on its way (rule M13). */
#pragma once

#include "mtropolis/stage/node.h"

typedef enum { CHORE_KILL, CHORE_CLONE, CHORE_ADOPT, CHORE_KIND_COUNT } ChoreKind;

typedef struct {
    ChoreKind kind;
    MiniObject node, parent; /* `parent` is for CHORE_ADOPT. */
} Chore;

typedef struct {
    ARRAY(Chore) waiting;
    uint32_t done; /* How many of them. */
} Chores;

/* Only elements within a scene, and modifiers, can be changed; for others it reports an error. */
void chore_request(Stage *stage, ChoreKind kind, const Node *node, MiniObject parent);

/* Does the oldest. False if there is none. */
bool chores_step(Stage *stage);

void chores_clear(Chores *chores);
void chores_sync(Sync *sync, Chores *chores);
