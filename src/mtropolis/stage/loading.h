/* From definitions to live nodes (rules M8 to M10). The format reads data objects; here they become
 * a tree, with each alias replaced by a copy of its original; then the tree is materialised, once:
 * its references are resolved from where each node stands, and it begins. */
#pragma once

#include "mtropolis/stage/node.h"

/* Makes the project's tree down to its scenes, its global variables and the managers. */
void loading_open_project(Stage *stage);

/* Gives `scene` the modifiers and elements of its stream. A failure is reported, and ends the
 * title. */
void loading_fill_scene(Stage *stage, Node *scene);

/* A bare node for `origin`, with an alias looked up and an aliased variable sharing its original's
 * value. NULL for an alias that has no original. */
Node *loading_make_node(Stage *stage, const DataObject *origin, uint32_t stream);

/* Gives `node` a link, with no target yet, for each reference in its definition. A script's come
 * first, in their order. */
void loading_list_links(Node *node);

/* What the reference at `field` of the node's definition leads to, or NULL. */
Node *loading_follow_link(const Stage *stage, const Node *node, const void *field);

/* Adds a copy of `original`, in its present state, as its last sibling. References within the
 * original lead within the copy. NULL, with an error reported, past the limit on nodes. */
Node *loading_clone(Stage *stage, Node *original);
