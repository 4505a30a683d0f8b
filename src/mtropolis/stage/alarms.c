#include "mtropolis/stage/alarms.h"

#include "mtropolis/stage/stage.h"

void alarm_set(Stage *stage, Node *node, Time time) {
    schedule_set(&stage->alarms, &node->alarm, time);
}

void alarm_cancel(Stage *stage, Node *node) {
    schedule_cancel(&stage->alarms, &node->alarm);
}

bool alarms_ring(Stage *stage) {
    if (schedule_next(&stage->alarms) > stage->now) {
        return false;
    }
    Node *node = OWNER_OF(schedule_take(&stage->alarms), Node, alarm);
    if (node->type->wake) {
        node->type->wake(stage, node);
    }
    return true;
}

void alarm_sync_node(Sync *sync, Stage *stage, Node *node) {
    Appointment *alarm = &node->alarm;
    if (sync_is_loading(sync) ? sync_has(sync, "alarm") : appointment_is_set(alarm)) {
        stage_sync_time(sync, "alarm", &alarm->due);
        sync_u64(sync, "alarm_order", &alarm->rank);
        if (sync_is_loading(sync)) {
            schedule_keep_rank(&stage->alarms, alarm, alarm->due);
        }
    }
}
