/* Which element of a scene has which layer, so that changing one costs no search. The table is made
 * when a script first changes a layer, and is no part of the run's state. */
#pragma once

#include "mtropolis/stage/node.h"

typedef struct {
    bool is_made;
    /* For a scene and a layer: how many have it in the high bits, the sum of their slots below. */
    IntTable holders;
} Layers;

/* `root` and all below it have joined a scene, or are about to leave it. A scene does neither. */
void layers_add(Stage *stage, Node *root);
void layers_remove(Stage *stage, Node *root);

/* Gives the element that layer. The first of its scene that had it gets its old one in exchange. */
void layers_assign(Stage *stage, Node *node, int32_t layer);

void layers_clear(Layers *layers);
