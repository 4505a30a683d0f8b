/* What a unit, usually a building, makes, sells and holds. */
#pragma once

#include "wc3/world/units/unit.h"

enum { JOB_LIMIT = 7, STOCK_LIMIT = 64 };

/* Saves hold the numbers: add new values at the end. */
typedef enum {
    JOB_TRAIN,
    JOB_RESEARCH,
    JOB_UPGRADE,
    JOB_REVIVE,
    JOB_CONSTRUCT,
    JOB_KIND_COUNT
} JobKind;

typedef struct {
    JobKind kind;
    uint32_t id; /* Of the unit type or upgrade. */
    ObjectId hero;
    Price price;
    int32_t tokens; /* A free hero costs one. */
    int32_t food;   /* Set aside for it. */
    Time duration;
} Job;

/* Stock is restored by arithmetic when someone asks, so shops take no steps. */
typedef struct {
    uint32_t id;
    bool is_item;
    bool is_added; /* By a script. */
    int32_t count, max;
    Time next_at, interval;
} Stock;

struct Works {
    ARRAY(Job) jobs; /* The first is under way. */
    Time done;       /* How much of it, as of `since`. */
    Time since;
    float pace;      /* 0 while it is halted. */
    float life_rate; /* That a building site gains at a pace of 1. */
    bool is_unbuilt;
    bool needs_builders;
    Order rally;

    ARRAY(Stock) stock;
    ObjectIds patrons;              /* At most one of each player. */
    int32_t item_slots, unit_slots; /* -1 is the map's usual number. */

    ObjectIds cargo;
    int32_t gold;  /* In a mine. */
    ObjectId mine; /* The hidden gold mine under a haunted or entangled one. */
    Vec2 gate_exit;
};

/* Made on first use. */
Works *works_of(Unit *unit);
void works_free(Works *works);
void works_sync(Sync *sync, Works *works);

/* For a new unit or one of a new type: fills its mine or shop. */
void works_open(World *world, Unit *unit);
/* For one that dies or is removed. */
void works_close(World *world, Unit *unit);

static inline bool unit_is_unbuilt(const Unit *unit) {
    return unit->works != NULL && unit->works->is_unbuilt;
}

/* The job under way, or NULL. */
static inline Job *works_job(const Unit *unit) {
    return unit->works != NULL && unit->works->jobs.count > 0 ? unit->works->jobs.items : NULL;
}

/* Works out the job that an order by rawcode, or to revive, asks for. */
Refusal works_plan(World *world, const Unit *unit, const Order *order, Job *job);
/* The job of training one of that type. */
Job works_price_unit(const World *world, int player, const UnitType *type);
Refusal works_check_cost(const World *world, int player, const Job *job);
/* Takes its price and tokens. */
void works_charge(World *world, int player, const Job *job);
/* Where what it makes comes out. */
Vec2 works_door(const World *world, const Unit *unit);
/* Pays for the job and queues it. */
void works_add(World *world, Unit *unit, Job job);
/* Cancels the newest job. */
void works_cancel(World *world, Unit *unit);
/* All but the unit's own construction. */
void works_cancel_all(World *world, Unit *unit);

/* From 0 to 1. */
float works_progress(const World *world, const Unit *unit);
void works_set_progress(World *world, Unit *unit, float share);
/* To be called when the unit is paused or resumed, or gains or loses a builder. */
void works_update_pace(World *world, Unit *unit);
float works_life_rate(const Unit *unit);
/* For ALARM_WORKS. */
void works_step(World *world, Unit *unit);
