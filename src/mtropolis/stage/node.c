#include "mtropolis/stage/node.h"

#include "base/hash.h"
#include "base/memory.h"
#include "mtropolis/stage/elements/element.h"
#include "mtropolis/stage/stage.h"

/* A shorter list is quicker to scan than to index. */
enum { INDEXED_LIST_LENGTH = 16 };

/* From GUIDs and hashed names to places in `nodes`. */
struct NodeIndex {
    ARRAY(Node *) nodes;
    IntTable by_guid, by_name;
};

Node *node_create(const DataObject *origin, const DataObject *data, uint32_t stream) {
    Node *node = NEW(Node);
    node->origin = origin;
    node->data = data;
    node->stream = stream;
    node->type = node_type_of(data);
    node->name = origin->name[0] ? origin->name : data->name;
    node->is_modifier = data_is_modifier(data->kind);
    node->passes_messages = !node->is_modifier;
    node->when = data->when;
    node->until = data->until;
    node->storage = data_is_variable(data->kind) ? node : NULL;
    node->element = data_is_element(data->kind) ? element_create(data) : NULL;
    node->state = node->type->state_size ? memory_new(1, node->type->state_size) : NULL;
    if (node->type->create) {
        node->type->create(node);
    }
    return node;
}

void node_register(NodeTable *table, Node *node) {
    if (table->free_slots.count == 0) {
        ARRAY_PUSH(&table->free_slots, table->slots.count);
        ARRAY_PUSH(&table->slots, NULL);
    }
    node->id = (MiniObject){ARRAY_POP(&table->free_slots), ++table->last_serial};
    table->slots.items[node->id.slot] = node;
}

uint32_t node_table_count(const NodeTable *table) {
    return table->slots.count - table->free_slots.count;
}

static uint64_t hash_name(const char *name) {
    return hash_folded(0, name, strlen(name));
}

static void index_key(IntTable *table, uint64_t key, uint32_t place) {
    if (!int_table_find(table, key)) {
        int_table_put(table, key, place);
    }
}

static void index_node(NodeIndex *index, Node *node) {
    index_key(&index->by_guid, node->data->guid, index->nodes.count);
    index_key(&index->by_guid, node->origin->guid, index->nodes.count);
    index_key(&index->by_name, hash_name(node->name), index->nodes.count);
    ARRAY_PUSH(&index->nodes, node);
}

static void drop_index(NodeList *list) {
    if (list->index) {
        ARRAY_FREE(&list->index->nodes);
        int_table_free(&list->index->by_guid);
        int_table_free(&list->index->by_name);
        free(list->index);
        list->index = NULL;
    }
}

static bool is_indexed(NodeList *list) {
    if (!list->index && list->count >= INDEXED_LIST_LENGTH) {
        list->index = NEW(NodeIndex);
        NODE_EACH(node, list) {
            index_node(list->index, node);
        }
    }
    return list->index != NULL;
}

static Node *look_up(const NodeIndex *index, const IntTable *table, uint64_t key) {
    const uint64_t *place = int_table_find(table, key);
    return place ? index->nodes.items[*place] : NULL;
}

/* Both the GUID of an alias and that of its original lead to it. */
Node *node_list_find_guid(NodeList *list, uint32_t guid) {
    if (is_indexed(list)) {
        return look_up(list->index, &list->index->by_guid, guid);
    }
    NODE_EACH(node, list) {
        if (node->data->guid == guid || node->origin->guid == guid) {
            return node;
        }
    }
    return NULL;
}

Node *node_list_find_name(NodeList *list, const char *name) {
    Node *node = list->first;
    if (is_indexed(list)) {
        node = look_up(list->index, &list->index->by_name, hash_name(name));
    }
    while (node && !mini_same_name(node->name, name)) {
        node = node->next;
    }
    return node;
}

Node *node_find_member(Node *node, const char *name) {
    Node *modifier = node_list_find_name(&node->modifiers, name);
    return modifier ? modifier : node_list_find_name(&node->children, name);
}

static NodeList *list_holding(const Node *node) {
    return node->is_modifier ? &node->parent->modifiers : &node->parent->children;
}

void node_append(Node *parent, Node *node) {
    node->parent = parent;
    NodeList *list = list_holding(node);
    node->previous = list->last;
    *(list->last ? &list->last->next : &list->first) = node;
    list->last = node;
    list->count++;
    if (list->index) {
        index_node(list->index, node);
    }
}

void node_detach(Node *node) {
    if (node->parent) {
        NodeList *list = list_holding(node);
        *(node->previous ? &node->previous->next : &list->first) = node->next;
        *(node->next ? &node->next->previous : &list->last) = node->previous;
        list->count--;
        drop_index(list);
        node->parent = node->previous = node->next = NULL;
    }
}

void node_destroy(Stage *stage, Node *node) {
    while (node->children.last) {
        node_destroy(stage, node->children.last);
    }
    while (node->modifiers.last) {
        node_destroy(stage, node->modifiers.last);
    }
    node_detach(node);
    alarm_cancel(stage, node);
    if (node_lookup(&stage->nodes, node->id) == node) {
        stage->nodes.slots.items[node->id.slot] = NULL;
        ARRAY_PUSH(&stage->nodes.free_slots, node->id.slot);
    }
    element_destroy(node->element);
    mini_release(&node->value);
    mini_release(&node->kept);
    ARRAY_FREE(&node->links);
    free(node->own_name);
    free(node->state);
    free(node);
}

void node_rename(Node *node, const char *name) {
    memory_replace_text(&node->own_name, name);
    node->name = node->own_name;
    if (node->parent) {
        drop_index(list_holding(node));
    }
}

Node *node_walk(const Node *node, const Node *root) {
    if (node->modifiers.first || node->children.first) {
        return node->modifiers.first ? node->modifiers.first : node->children.first;
    }
    for (; node != root; node = node->parent) {
        if (node->next) {
            return node->next;
        }
        if (node->is_modifier && node->parent->children.first) {
            return node->parent->children.first;
        }
    }
    return NULL;
}

bool node_is_within(const Node *node, const Node *ancestor) {
    while (node && node != ancestor) {
        node = node->parent;
    }
    return node != NULL;
}

uint32_t node_depth(const Node *node) {
    uint32_t depth = 0;
    for (; node->parent; node = node->parent) {
        depth++;
    }
    return depth;
}

Node *node_owner(Node *node) {
    while (node && node->is_modifier) {
        node = node->parent;
    }
    return node;
}

Node *node_scene(Node *node) {
    while (node && !node_is_scene(node)) {
        node = node->parent;
    }
    return node;
}

Node *node_enclosing(Node *node, DataKind kind) {
    while (node && node->data->kind != kind) {
        node = node->parent;
    }
    return node;
}

void node_put_path(Buffer *out, const Node *node) {
    if (node->parent) {
        node_put_path(out, node->parent);
    }
    buffer_format(out, "/%s", node->name);
}

Node *node_follow_path(Node *root, Node *from, const char *path) {
    if (path[0] == '/') {
        /* Any first name stands for the project: Obsidian's paths have an older one. */
        from = root;
        path += 1 + strcspn(path + 1, "/");
        path += *path == '/';
    } else if (path[0] != '.') {
        return NULL;
    }
    while (from && *path) {
        size_t length = strcspn(path, "/");
        char *name = memory_copy_span(path, length);
        from = text_equal(name, "..") ? from->parent : node_find_member(from, name);
        free(name);
        path += length + (path[length] == '/');
    }
    return from;
}
