#include "mtropolis/stage/watch.h"

#include "mtropolis/stage/elements/element.h"
#include "mtropolis/stage/modifiers/detectors.h"
#include "mtropolis/stage/stage.h"

static void schedule(Stage *stage) {
    Watch *watch = &stage->watch;
    if (watch->detectors.count > 0 && watch->due == TIME_NEVER) {
        watch->due = MAX(stage->now, watch->last_check + STAGE_FRAME);
    }
}

void watch_add(Stage *stage, const Node *detector) {
    if (!int_table_find(&stage->watch.listed, detector->id.serial)) {
        int_table_put(&stage->watch.listed, detector->id.serial, 1);
        ARRAY_PUSH(&stage->watch.detectors, detector->id);
    }
}

static void drop_grid(Watch *watch) {
    contact_grid_free(&watch->grid);
    ARRAY_FREE(&watch->changed);
    watch->has_grid = false;
}

void watch_notice(Stage *stage, Node *node) {
    Watch *watch = &stage->watch;
    schedule(stage);
    if (watch->due != TIME_NEVER) {
        node->element->moved_round = watch->round;
    }
    /* Past this point it is quicker to make the grid again, if it is ever asked. */
    if (watch->changed.count > stage->nodes.slots.count) {
        drop_grid(watch);
    }
    if (watch->has_grid) {
        ARRAY_PUSH(&watch->changed, node->id);
    }
}

void watch_forget(Watch *watch, const Node *node) {
    if (watch->has_grid) {
        contact_grid_put(&watch->grid, node->id.slot, (DataRect){0});
    }
}

bool watch_has_moved(const Watch *watch, const Node *element) {
    while (element && element->element && element->element->moved_round != watch->round) {
        element = element->parent;
    }
    return element && element->element;
}

/* Files `node` and the elements below it. `origin` is its parent's corner on the screen. */
static void file_elements(Stage *stage, const Node *node, DataPoint origin) {
    if (element_is_visual(node)) {
        DataRect bounds = rect_moved(node->element->look.bounds, origin.x, origin.y);
        bool collides = node->element->is_visible && !node_is_scene(node);
        contact_grid_put(&stage->watch.grid, node->id.slot,
                         collides ? element_contact_bounds(stage, node, bounds) : (DataRect){0});
        origin = (DataPoint){bounds.left, bounds.top};
    }
    NODE_EACH(child, &node->children) {
        file_elements(stage, child, origin);
    }
}

static void update_grid(Stage *stage) {
    Watch *watch = &stage->watch;
    if (!watch->has_grid) {
        watch->has_grid = true;
        file_elements(stage, stage->root, (DataPoint){0, 0});
    }
    ARRAY_EACH(const MiniObject, id, &watch->changed) {
        const Node *node = stage_find(stage, *id);
        if (node) {
            file_elements(stage, node, element_origin(node->parent));
        }
    }
    watch->changed.count = 0;
}

static bool is_behind(const Node *a, const Node *b) {
    return a->element->layer != b->element->layer ? a->element->layer < b->element->layer
                                                  : a->id.serial < b->id.serial;
}

static int back_to_front(const void *first, const void *second) {
    const Node *a = *(Node *const *)first;
    const Node *b = *(Node *const *)second;
    return is_behind(b, a) - is_behind(a, b);
}

const NodeArray *watch_touching(Stage *stage, const Node *element, bool behind, bool in_front) {
    Watch *watch = &stage->watch;
    update_grid(stage);
    watch->found.count = watch->touching.count = 0;
    contact_grid_search(&watch->grid, element->id.slot, &watch->found);
    ARRAY_EACH(const uint32_t, slot, &watch->found) {
        Node *other = stage->nodes.slots.items[*slot];
        if (is_behind(other, element) ? behind : in_front) {
            ARRAY_PUSH(&watch->touching, other);
        }
    }
    ARRAY_SORT(&watch->touching, back_to_front);
    return &watch->touching;
}

/* The immediate messages of one check are delivered last first, as in ScummVM. */
void watch_check_one(Stage *stage, Node *detector) {
    uint32_t first = stage->tasks.asked.count;
    if (detector_check(stage, detector)) {
        schedule(stage);
    }
    tasks_reverse_asked(&stage->tasks, first);
}

bool watch_step(Stage *stage) {
    Watch *watch = &stage->watch;
    if (watch->due > stage->now) {
        return false;
    }
    bool is_continuous = false;
    uint32_t kept = 0;
    ARRAY_EACH(const MiniObject, id, &watch->detectors) {
        Node *detector = stage_find(stage, *id);
        if (detector && detector->is_active) {
            is_continuous |= detector_check(stage, detector);
            watch->detectors.items[kept++] = *id;
        } else {
            int_table_remove(&watch->listed, id->serial);
        }
    }
    tasks_reverse_asked(&stage->tasks, 0);
    watch->detectors.count = kept;
    watch->round++;
    watch->last_check = stage->now;
    watch->due = is_continuous ? stage->now + STAGE_FRAME : TIME_NEVER;
    return true;
}

void watch_clear(Watch *watch) {
    drop_grid(watch);
    ARRAY_FREE(&watch->found);
    ARRAY_FREE(&watch->touching);
    ARRAY_FREE(&watch->detectors);
    int_table_free(&watch->listed);
    *watch = (Watch){.due = TIME_NEVER, .last_check = -STAGE_FRAME, .round = 1};
}

void watch_sync(Sync *sync, Watch *watch) {
    SYNC_NUMBERS(sync, "detectors", &watch->detectors);
    for (uint32_t i = 0; sync_is_loading(sync) && i < watch->detectors.count; i++) {
        int_table_put(&watch->listed, watch->detectors.items[i].serial, 1);
    }
    sync_time(sync, "due", &watch->due);
    stage_sync_time(sync, "last_check", &watch->last_check);
    sync_u32(sync, "round", &watch->round);
}
