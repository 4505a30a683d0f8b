#include "mtropolis/stage/alarms.h"

#include "mtropolis/stage/stage.h"

/* A wide heap is shallow, and each level that an alarm moves is a write to some node's memory. */
enum { BRANCHES = 8 };

static bool is_sooner(const Alarm *a, const Alarm *b) {
    return a->time != b->time ? a->time < b->time : a->order < b->order;
}

static void place(Alarms *alarms, uint32_t index, Alarm alarm) {
    alarms->heap.items[index] = alarm;
    alarm.node->alarm = index + 1;
}

/* Fills the hole at `index` with `alarm`, moving it up or down the heap as it needs. */
static void settle(Alarms *alarms, uint32_t index, Alarm alarm) {
    const Alarm *heap = alarms->heap.items;
    for (; index > 0 && is_sooner(&alarm, &heap[(index - 1) / BRANCHES]);
         index = (index - 1) / BRANCHES) {
        place(alarms, index, heap[(index - 1) / BRANCHES]);
    }
    for (uint32_t child; (child = BRANCHES * index + 1) < alarms->heap.count; index = child) {
        uint32_t end = MIN(child + BRANCHES, alarms->heap.count);
        for (uint32_t other = child + 1; other < end; other++) {
            child = is_sooner(&heap[other], &heap[child]) ? other : child;
        }
        if (!is_sooner(&heap[child], &alarm)) {
            break;
        }
        place(alarms, index, heap[child]);
    }
    place(alarms, index, alarm);
}

static void put(Alarms *alarms, Alarm alarm) {
    if (!alarm.node->alarm) {
        ARRAY_PUSH(&alarms->heap, alarm);
        alarm.node->alarm = alarms->heap.count;
    }
    settle(alarms, alarm.node->alarm - 1, alarm);
}

void alarm_set(Stage *stage, Node *node, Time time) {
    if (time == TIME_NEVER) {
        alarm_cancel(stage, node);
    } else {
        put(&stage->alarms, (Alarm){time, ++stage->alarms.last_order, node});
    }
}

void alarm_cancel(Stage *stage, Node *node) {
    if (node->alarm) {
        Alarm last = ARRAY_POP(&stage->alarms.heap);
        if (last.node != node) {
            settle(&stage->alarms, node->alarm - 1, last);
        }
        node->alarm = 0;
    }
}

Time alarm_time(const Stage *stage, const Node *node) {
    return node->alarm ? stage->alarms.heap.items[node->alarm - 1].time : TIME_NEVER;
}

Time alarms_next(const Alarms *alarms) {
    return alarms->heap.count ? alarms->heap.items[0].time : TIME_NEVER;
}

bool alarms_ring(Stage *stage) {
    if (alarms_next(&stage->alarms) > stage->now) {
        return false;
    }
    Node *node = stage->alarms.heap.items[0].node;
    alarm_cancel(stage, node);
    if (node->type->wake) {
        node->type->wake(stage, node);
    }
    return true;
}

void alarm_sync_node(Sync *sync, Stage *stage, Node *node) {
    if (sync_is_loading(sync) ? sync_has(sync, "alarm") : node->alarm != 0) {
        Alarm alarm = node->alarm ? stage->alarms.heap.items[node->alarm - 1] : (Alarm){0, 0, node};
        stage_sync_time(sync, "alarm", &alarm.time);
        sync_u64(sync, "alarm_order", &alarm.order);
        if (sync_is_loading(sync)) {
            put(&stage->alarms, alarm);
        }
    }
}
