#include "state/objects.h"
#include "support/test.h"

static const ObjectType THING = {.name = "thing", .size = sizeof(Object)};

/* One live object and one destroyed, both seen by a script. */
static Objects two_things(void) {
    Objects objects = {0};
    objects_add_types(&objects, (const ObjectType *const[]){&THING, NULL}, NULL);
    objects_handle(&objects, objects_create(&objects, &THING));
    Object *second = objects_create(&objects, &THING);
    objects_handle(&objects, second);
    objects_destroy(&objects, second);
    return objects;
}

/* Frees `objects`. */
static bool loads_once_saved(Objects *objects) {
    Buffer saved = {0};
    Sync *sync = sync_for_saving();
    objects_sync(sync, objects);
    sync_finish_saving(sync, &saved);
    sync_destroy(sync);
    sync = sync_for_loading(buffer_bytes(&saved));
    objects_sync(sync, objects);
    bool is_loaded = sync_check(sync, NULL);
    sync_destroy(sync);
    buffer_free(&saved);
    objects_free(objects);
    return is_loaded;
}

TEST(a_save_cannot_give_out_a_slot_or_handle_twice) {
    Objects objects = two_things();
    assert_true(loads_once_saved(&objects));
    for (uint32_t number = 0; number < 2; number++) {
        objects = two_things();
        ARRAY_PUSH(&objects.free_slots, number);
        assert_false(loads_once_saved(&objects));
        objects = two_things();
        ARRAY_PUSH(&objects.agents.free, number);
        assert_false(loads_once_saved(&objects));
    }
}
