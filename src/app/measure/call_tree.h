/* The `profile` events of a run, added up over its levels and loads. A zeroed tree is empty. */
#pragma once

#include "base/array.h"
#include "base/json.h"
#include "base/table.h"

#define NO_CALLER UINT32_MAX

typedef struct {
    const char *function, *file;
    const char *trigger; /* For a thread: the editor's name for it, or else its function's. */
    uint32_t line;
    uint32_t caller; /* An earlier call, or NO_CALLER for a thread. */
    uint64_t calls, peak;
    uint64_t own, total; /* Operations, without and with those of what it calls. */
} TreeCall;

typedef struct {
    ARRAY(TreeCall) calls;
    uint64_t total, limit;
    TextTable names;
    TextTable places; /* From a caller, a function and its place to their call. */
} CallTree;

void call_tree_add(CallTree *tree, const Json *event);
void call_tree_free(CallTree *tree);

/* Appends tables of triggers, functions and threads, for a terminal. */
void call_tree_write_tables(const CallTree *tree, Buffer *out);

/* Appends an SVG document. */
void call_tree_write_flame_graph(const CallTree *tree, const char *title, Buffer *out);
