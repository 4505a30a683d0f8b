/* What a trigger is made of. Running one is in threads.c. */
#include "wc3/world/triggers.h"

#include "wc3/world/world.h"

Object *trigger_add_condition(World *world, Trigger *trigger, ObjectId boolexpr) {
    Object *condition = objects_create(world->objects, &CONDITION_TYPE);
    const Boolexpr *test = objects_find(world->objects, boolexpr, &BOOLEXPR_TYPE);
    ARRAY_PUSH(&trigger->conditions, ((Clause){condition->id, boolexpr, test ? test->code : 0}));
    return condition;
}

Object *trigger_add_action(World *world, Trigger *trigger, Code code) {
    Object *action = objects_create(world->objects, &ACTION_TYPE);
    ARRAY_PUSH(&trigger->actions, ((Clause){.id = action->id, .code = code}));
    return action;
}

void trigger_remove_clause(World *world, Trigger *trigger, Object *clause) {
    bool is_action = clause->type == &ACTION_TYPE;
    Clauses *clauses = is_action ? &trigger->actions : &trigger->conditions;
    for (uint32_t i = clauses->count; i-- > 0;) {
        if (clauses->items[i].id == clause->id) {
            ARRAY_REMOVE(clauses, i);
            if (is_action && trigger->runs) {
                ARRAY_PUSH(&trigger->removed_actions, clause->id);
            }
            objects_destroy(world->objects, clause);
            return;
        }
    }
}

void trigger_clear_clauses(World *world, Clauses *clauses) {
    ARRAY_EACH(Clause, clause, clauses) {
        objects_destroy(world->objects, objects_find(world->objects, clause->id, NULL));
    }
    clauses->count = 0;
}

void trigger_destroy(World *world, Trigger *trigger) {
    trigger_clear_clauses(world, &trigger->conditions);
    trigger_clear_clauses(world, &trigger->actions);
    ARRAY_EACH(ObjectId, id, &trigger->registrations) {
        events_unregister(world, objects_find(world->objects, *id, &REGISTRATION_TYPE));
    }
    objects_destroy(world->objects, trigger);
}

Trigger *trigger_of_cause(World *world) {
    if (world->cause.trigger != TRIGGER_OF_EXECUTE_FUNC) {
        return objects_find(world->objects, world->cause.trigger, &TRIGGER_TYPE);
    }
    Trigger *spare = objects_find(world->objects, world->spare_trigger, &TRIGGER_TYPE);
    if (!spare) {
        spare = objects_create(world->objects, &TRIGGER_TYPE);
        world->spare_trigger = spare->object.id;
    }
    return spare;
}

void clauses_sync(Sync *sync, World *world, const char *name, Clauses *clauses) {
    SYNC_ARRAY(sync, name, clauses, i) {
        sync_id(sync, "id", &clauses->items[i].id);
        sync_id(sync, "boolexpr", &clauses->items[i].boolexpr);
        world->script->type->sync_code(world->script, sync, "function", &clauses->items[i].code);
    }
}

static void trigger_sync(Sync *sync, void *object, void *owner) {
    Trigger *trigger = object;
    sync_bool(sync, "is_disabled", &trigger->is_disabled);
    sync_bool(sync, "waits_on_sleeps", &trigger->waits_on_sleeps);
    clauses_sync(sync, owner, "conditions", &trigger->conditions);
    clauses_sync(sync, owner, "actions", &trigger->actions);
    SYNC_NUMBERS(sync, "events", &trigger->registrations);
    sync_u32(sync, "evaluations", &trigger->evaluations);
    sync_u32(sync, "executions", &trigger->executions);
    sync_u32(sync, "runs", &trigger->runs);
    SYNC_NUMBERS(sync, "removed_actions", &trigger->removed_actions);
}

static void trigger_release(void *object) {
    Trigger *trigger = object;
    ARRAY_FREE(&trigger->conditions);
    ARRAY_FREE(&trigger->actions);
    ARRAY_FREE(&trigger->registrations);
    ARRAY_FREE(&trigger->removed_actions);
}

const ObjectType TRIGGER_TYPE = {"trigger", sizeof(Trigger), trigger_sync, trigger_release};
const ObjectType CONDITION_TYPE = {"triggercondition", sizeof(Object)};
const ObjectType ACTION_TYPE = {"triggeraction", sizeof(Object)};
