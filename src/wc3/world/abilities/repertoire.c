#include "wc3/world/abilities/repertoire.h"

#include "wc3/world/abilities/state.h"
#include "wc3/world/economy/tech.h"

enum { MAX_HELD_ABILITIES = 1024, MAX_ABILITIES = 4000000 };

static void ability_sync(Sync *sync, void *object, void *owner) {
    Ability *ability = object;
    ability_type_sync(sync, owner, "type", &ability->type);
    sync_index(sync, "level", (uint32_t *)&ability->level, MAX_ABILITY_LEVEL + 2);
    sync_id(sync, "holder", &ability->holder);
    sync_u32(sync, "book", &ability->book);
    sync_time(sync, "ready_at", &ability->ready_at);
    sync_time(sync, "next_pulse", &ability->next_pulse);
    sync_i32(sync, "disables", &ability->disables);
    sync_i32(sync, "hides", &ability->hides);
    sync_bool(sync, "is_on", &ability->is_on);
    sync_bool(sync, "is_permanent", &ability->is_permanent);
    field_edits_sync(sync, &ability->edits);
}

static void ability_release(void *object) {
    field_edits_free(&((Ability *)object)->edits);
}

static void cast_sync(Sync *sync, Cast *cast) {
    SYNC_ENUM(sync, "stage", &cast->stage, CAST_STAGE_COUNT);
    sync_time(sync, "stage_ends", &cast->stage_ends);
    sync_id(sync, "ability", &cast->ability);
    sync_id(sync, "item", &cast->item);
    sync_id(sync, "flight", &cast->flight);
    sync_u32(sync, "ability_id", &cast->ability_id);
    SYNC_GROUP(sync, "order") {
        order_sync(sync, &cast->order);
    }
    sync_u32(sync, "serial", &cast->serial);
    sync_bool(sync, "is_binding", &cast->is_binding);
    sync_u32(sync, "spent_order", &cast->spent_order);
}

static void repertoire_sync(Sync *sync, void *object, void *owner) {
    World *world = owner;
    Repertoire *repertoire = object;
    sync_id(sync, "holder", &repertoire->holder);
    SYNC_NUMBERS(sync, "abilities", &repertoire->abilities);
    SYNC_ARRAY(sync, "buffs", &repertoire->buffs, i) {
        Buff *buff = &repertoire->buffs.items[i];
        sync_u32(sync, "id", &buff->id);
        spell_sync(sync, world, &buff->spell);
        sync_time(sync, "ends", &buff->ends);
        sync_time(sync, "next_burn", &buff->next_burn);
    }
    SYNC_ARRAY(sync, "item_cooldowns", &repertoire->item_cooldowns, i) {
        sync_u32(sync, "group", &repertoire->item_cooldowns.items[i].group);
        sync_time(sync, "ready_at", &repertoire->item_cooldowns.items[i].ready_at);
    }
    SYNC_GROUP(sync, "cast") {
        cast_sync(sync, &repertoire->cast);
    }
    sync_block(sync, "traits", &repertoire->traits, sizeof repertoire->traits);
    sync_u32(sync, "lost_status", &repertoire->lost_status);
    repertoire->alarm.ring = repertoire_ring;
    repertoire->alarm.owner = repertoire;
    alarm_sync(sync, &world->alarms, &repertoire->alarm);
}

static void repertoire_release(void *object) {
    Repertoire *repertoire = object;
    ARRAY_FREE(&repertoire->abilities);
    ARRAY_FREE(&repertoire->buffs);
    ARRAY_FREE(&repertoire->item_cooldowns);
}

const ObjectType ABILITY_TYPE = {"ability", sizeof(Ability), ability_sync, ability_release};
const ObjectType REPERTOIRE_TYPE = {"repertoire", sizeof(Repertoire), repertoire_sync,
                                    repertoire_release};

Repertoire *repertoire_find(const World *world, const Unit *unit) {
    return unit ? objects_find(world->objects, unit->abilities, &REPERTOIRE_TYPE) : NULL;
}

static ObjectId *link_of(const Widget *holder) {
    return holder->kind == WIDGET_UNIT ? &unit_of(holder)->abilities : &item_of(holder)->abilities;
}

Repertoire *repertoire_of(World *world, Widget *holder) {
    Repertoire *repertoire = objects_find(world->objects, *link_of(holder), &REPERTOIRE_TYPE);
    if (repertoire) {
        return repertoire;
    }
    repertoire = objects_create(world->objects, &REPERTOIRE_TYPE);
    repertoire->holder = object_id(holder);
    repertoire->alarm = (Alarm){.ring = repertoire_ring, .owner = repertoire};
    *link_of(holder) = object_id(repertoire);
    RawcodeList ids = record_rawcodes(item_of(holder) ? item_of(holder)->record : NULL, "iabi", 0);
    for (size_t i = 0; i < ids.count; i++) {
        repertoire_add(world, repertoire, ids.items[i]);
    }
    return repertoire;
}

void abilities_forget(World *world, const Widget *holder) {
    Repertoire *repertoire = holder->kind == WIDGET_DESTRUCTABLE
                                 ? NULL
                                 : objects_find(world->objects, *link_of(holder), &REPERTOIRE_TYPE);
    if (!repertoire) {
        return;
    }
    ARRAY_EACH(ObjectId, id, &repertoire->abilities) {
        objects_destroy(world->objects, objects_find(world->objects, *id, &ABILITY_TYPE));
    }
    alarms_cancel(&world->alarms, &repertoire->alarm);
    objects_destroy(world->objects, repertoire);
}

Ability *repertoire_at(const World *world, const Repertoire *repertoire, uint32_t index) {
    return repertoire && index < repertoire->abilities.count
               ? objects_find(world->objects, repertoire->abilities.items[index], &ABILITY_TYPE)
               : NULL;
}

Ability *repertoire_ability(const World *world, const Repertoire *repertoire, uint32_t id) {
    Ability *ability = NULL;
    for (uint32_t i = 0; (ability = repertoire_at(world, repertoire, i)); i++) {
        if (ability->type->id == id) {
            break;
        }
    }
    return ability;
}

/* A book that lists itself ends here, since a holder has each ability once. */
Ability *repertoire_add(World *world, Repertoire *repertoire, uint32_t id) {
    const AbilityType *type = ability_type_find(world, id);
    if (!type || repertoire_ability(world, repertoire, id) ||
        repertoire->abilities.count >= MAX_HELD_ABILITIES ||
        objects_list(world->objects, &ABILITY_TYPE)->count >= MAX_ABILITIES) {
        return NULL;
    }
    Ability *ability = objects_create(world->objects, &ABILITY_TYPE);
    ability->type = type;
    ability->level = 1;
    ability->holder = repertoire->holder;
    ARRAY_PUSH(&repertoire->abilities, object_id(ability));
    RawcodeList pages =
        type->behaviour->flags & IS_BOOK ? figure_rawcodes(type, 1, 'A') : (RawcodeList){0};
    for (size_t i = 0; i < pages.count; i++) {
        Ability *page = repertoire_add(world, repertoire, pages.items[i]);
        if (page) {
            page->book = id;
        }
    }
    return ability;
}

void repertoire_remove(World *world, Repertoire *repertoire, Ability *ability) {
    for (uint32_t i = 0; i < repertoire->abilities.count; i++) {
        if (repertoire->abilities.items[i] == object_id(ability)) {
            ARRAY_REMOVE(&repertoire->abilities, i);
        }
    }
    objects_destroy(world->objects, ability);
    for (uint32_t i = repertoire->abilities.count;
         (ability->type->behaviour->flags & IS_BOOK) && i-- > 0;) {
        Ability *page = repertoire_at(world, repertoire, i);
        if (page && page->book == ability->type->id) {
            repertoire_remove(world, repertoire, page);
        }
    }
}

static const Repertoire *walked(const World *world, const AbilityWalk *walk) {
    if (walk->slot == 0) {
        return repertoire_find(world, walk->unit);
    }
    const Item *item = walk->unit->bonus.can & CAN_USE_ITEMS
                           ? inventory_item(world, walk->unit, (int32_t)walk->slot - 1)
                           : NULL;
    return item ? objects_find(world->objects, item->abilities, &REPERTOIRE_TYPE) : NULL;
}

Ability *ability_next(const World *world, AbilityWalk *walk) {
    for (; walk->unit && walk->slot <= (uint32_t)inventory_size(walk->unit);
         walk->slot++, walk->index = 0) {
        Ability *ability = repertoire_at(world, walked(world, walk), walk->index++);
        if (ability) {
            return ability;
        }
    }
    return NULL;
}

Ability *unit_ability(const World *world, const Unit *unit, uint32_t id) {
    AbilityWalk walk = {unit};
    Ability *ability = ability_next(world, &walk);
    while (ability && ability->type->id != id) {
        ability = ability_next(world, &walk);
    }
    return ability;
}

Unit *ability_unit(const World *world, const Ability *ability) {
    const Item *item = item_find(world, ability->holder);
    return unit_find(world, item ? item->holder : ability->holder);
}

Figures ability_figures(World *world, const Ability *ability) {
    return ability_type_figures(world, ability->type, ability->level, &ability->edits);
}

Spell ability_spell(World *world, const Ability *ability, const Unit *unit) {
    return (Spell){
        .type = ability->type,
        .level = ability->level,
        .figures = ability_figures(world, ability),
        .caster = object_id(unit),
        .owner = unit->owner,
        .from = unit->widget.at,
        .at = unit->widget.at,
        .began = world->now,
        .power = 1,
    };
}

bool ability_is_enabled(World *world, const Ability *ability, const Unit *unit) {
    return ability->disables <= 0 &&
           (!ability->type->has_requirements ||
            tech_meets(world, unit->owner, ability->type->record, "areq", "arqa", 0));
}

bool ability_is_working(World *world, const Ability *ability, const Unit *unit) {
    Use use = ability->type->behaviour->use;
    return (use == USE_PASSIVE || (use == USE_SWITCH && ability->is_on)) &&
           ability_is_enabled(world, ability, unit);
}

void repertoire_wake_by(World *world, Repertoire *repertoire, Time time) {
    Alarm *alarm = &repertoire->alarm;
    time = MAX(time, world->now);
    if (time < appointment_time(&alarm->when)) {
        alarms_set(&world->alarms, alarm, time);
    }
}
