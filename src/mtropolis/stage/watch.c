#include "mtropolis/stage/watch.h"

#include "mtropolis/stage/elements/element.h"
#include "mtropolis/stage/modifiers/detectors.h"
#include "mtropolis/stage/stage.h"

#include <math.h>

/* Bounds the cells that elements fill between them, however large each one is. */
enum { MOST_CELLS_PER_ELEMENT = 16 };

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

void watch_notice(Stage *stage, Node *node) {
    stage->watch.grid.is_current = false;
    schedule(stage);
    if (node->element && stage->watch.due != TIME_NEVER) {
        node->element->moved_round = stage->watch.round;
    }
}

bool watch_has_moved(const Watch *watch, const Node *element) {
    while (element && element->element && element->element->moved_round != watch->round) {
        element = element->parent;
    }
    return element && element->element;
}

/* The first and last columns and rows that `bounds` reaches. */
static DataRect cells_of(const ContactGrid *grid, DataRect bounds) {
    bounds = rect_moved(bounds, -grid->corner.x, -grid->corner.y);
    return (DataRect){bounds.left / grid->cell_width, bounds.top / grid->cell_height,
                      (bounds.right - 1) / grid->cell_width,
                      (bounds.bottom - 1) / grid->cell_height};
}

/* Keeps the placements that can collide, and gives the rectangle around them. */
static DataRect keep_colliders(Stage *stage, ContactGrid *grid) {
    DataRect all = {0, 0, 1, 1};
    uint32_t count = 0;
    ARRAY_EACH(const Placement, placement, &grid->placements) {
        DataRect bounds = element_contact_bounds(stage, placement->node, placement->bounds);
        if (!node_is_scene(placement->node) && rects_overlap(bounds, bounds)) {
            all = (DataRect){MIN(all.left, bounds.left), MIN(all.top, bounds.top),
                             MAX(all.right, bounds.right), MAX(all.bottom, bounds.bottom)};
            int_table_put(&grid->places, placement->node->id.serial, count);
            grid->placements.items[count++] = (Placement){placement->node, bounds};
        }
    }
    grid->placements.count = count;
    return all;
}

static void choose_cells(ContactGrid *grid, DataRect all) {
    grid->corner = (DataPoint){all.left, all.top};
    for (grid->side = (int32_t)sqrt(grid->placements.count) + 1;; grid->side /= 2) {
        grid->cell_width = (all.right - all.left) / grid->side + 1;
        grid->cell_height = (all.bottom - all.top) / grid->side + 1;
        int64_t filled = 0;
        ARRAY_EACH(const Placement, placement, &grid->placements) {
            DataRect cells = cells_of(grid, placement->bounds);
            filled += (int64_t)(cells.right - cells.left + 1) * (cells.bottom - cells.top + 1);
        }
        if (filled <= (int64_t)grid->placements.count * MOST_CELLS_PER_ELEMENT) {
            ARRAY_RESIZE(&grid->entries, (size_t)filled);
            return;
        }
    }
}

/* A counting sort. The first pass counts each cell's entries, and the second files them. */
static void fill_cells(ContactGrid *grid, bool is_counting) {
    for (uint32_t i = 0; i < grid->placements.count; i++) {
        DataRect cells = cells_of(grid, grid->placements.items[i].bounds);
        for (int32_t row = cells.top; row <= cells.bottom; row++) {
            for (int32_t column = cells.left; column <= cells.right; column++) {
                uint32_t *start = &grid->starts.items[row * grid->side + column];
                if (is_counting) {
                    ++*start;
                } else {
                    grid->entries.items[--*start] = i;
                }
            }
        }
    }
}

static void build_grid(Stage *stage, ContactGrid *grid) {
    int_table_free(&grid->places);
    placements_list(stage, &grid->placements);
    choose_cells(grid, keep_colliders(stage, grid));
    grid->starts.count = 0;
    ARRAY_RESIZE(&grid->starts, (size_t)(grid->side * grid->side + 1));
    fill_cells(grid, true);
    for (uint32_t i = 1; i < grid->starts.count; i++) {
        grid->starts.items[i] += grid->starts.items[i - 1];
    }
    fill_cells(grid, false);
    grid->is_current = true;
}

static int compare_numbers(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Lists the placements that overlap `bounds`, in order, some of them more than once. */
static void search_cells(ContactGrid *grid, DataRect bounds) {
    DataRect cells = cells_of(grid, bounds);
    grid->found.count = 0;
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        const uint32_t *starts = &grid->starts.items[row * grid->side];
        for (uint32_t i = starts[cells.left]; i < starts[cells.right + 1]; i++) {
            if (rects_overlap(bounds, grid->placements.items[grid->entries.items[i]].bounds)) {
                ARRAY_PUSH(&grid->found, grid->entries.items[i]);
            }
        }
    }
    ARRAY_SORT(&grid->found, compare_numbers);
}

const NodeArray *watch_touching(Stage *stage, const Node *element, bool behind, bool in_front) {
    ContactGrid *grid = &stage->watch.grid;
    grid->touching.count = 0;
    if (element->element->is_visible && !grid->is_current) {
        build_grid(stage, grid);
    }
    const uint64_t *own =
        element->element->is_visible ? int_table_find(&grid->places, element->id.serial) : NULL;
    if (own) {
        search_cells(grid, grid->placements.items[*own].bounds);
        for (uint32_t i = 0; i < grid->found.count; i++) {
            uint32_t other = grid->found.items[i];
            bool is_repeat = i > 0 && other == grid->found.items[i - 1];
            if (!is_repeat && ((behind && other < *own) || (in_front && other > *own))) {
                ARRAY_PUSH(&grid->touching, grid->placements.items[other].node);
            }
        }
    }
    return &grid->touching;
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
    ContactGrid *grid = &watch->grid;
    ARRAY_FREE(&grid->placements);
    int_table_free(&grid->places);
    ARRAY_FREE(&grid->starts);
    ARRAY_FREE(&grid->entries);
    ARRAY_FREE(&grid->found);
    ARRAY_FREE(&grid->touching);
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
