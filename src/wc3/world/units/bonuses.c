#include "wc3/world/units/bonuses.h"

enum { USUAL_MINE_PLACES = 5 };

static uint32_t flag_if(const Record *ability, const char *field, int level, uint32_t flag) {
    return record_integer(ability, field, level) != 0 ? flag : 0;
}

static bool add_harvesting(UnitBonuses *bonus, uint32_t code, const Record *ability, int level) {
    switch (code) {
    case FOURCC('A', 'h', 'a', 'r'):
    case FOURCC('A', 'h', 'r', 'l'):
        bonus->lumber_per_chop = record_integer(ability, "DatA", level);
        bonus->lumber_load += record_integer(ability, "DatB", level);
        bonus->gold_load += record_integer(ability, "DatC", level);
        bonus->chop_seconds = record_real(ability, "adur", level);
        return true;
    case FOURCC('A', 'w', 'h', 'a'):
        bonus->can |= CAN_CHANNEL_LUMBER | CAN_CHANNEL_GOLD;
        bonus->lumber_per_chop = record_integer(ability, "DatA", level);
        bonus->chop_seconds = record_real(ability, "adur", level);
        return true;
    case FOURCC('A', 'a', 'h', 'a'):
        bonus->can |= CAN_CHANNEL_GOLD;
        return true;
    case FOURCC('A', 'r', 't', 'n'):
        bonus->can |= flag_if(ability, "DatA", level, CAN_TAKE_GOLD) |
                      flag_if(ability, "DatB", level, CAN_TAKE_LUMBER);
        return true;
    case FOURCC('A', 'g', 'l', 'd'):
        bonus->mine_gold = record_integer(ability, "DatA", level);
        bonus->mine_seconds = record_real(ability, "DatB", level);
        bonus->mine_places = MAX(record_integer(ability, "DatC", level), 1);
        return true;
    case FOURCC('A', 'b', 'g', 'm'):
    case FOURCC('A', 'e', 'g', 'm'):
        bonus->mine_yield = record_integer(ability, "DatA", level);
        bonus->mine_seconds = record_real(ability, "DatB", level);
        bonus->mine_places = record_has(ability, "DatC", level)
                                 ? MAX(record_integer(ability, "DatC", level), 1)
                                 : USUAL_MINE_PLACES;
        return true;
    case FOURCC('A', 'e', 'n', 't'):
        bonus->entangles_as = record_rawcode(ability, "UnID", level);
        return true;
    case FOURCC('A', 'r', 'e', 'p'):
    case FOURCC('A', 'r', 's', 't'):
    case FOURCC('A', 'r', 'e', 'n'):
        bonus->repair_cost_factor = record_real(ability, "DatA", level);
        bonus->repair_time_factor = record_real(ability, "DatB", level);
        return true;
    default:
        return false;
    }
}

static bool add_trading(UnitBonuses *bonus, uint32_t code, const Record *ability, int level) {
    switch (code) {
    case FOURCC('A', 'I', 'n', 'v'):
        bonus->inventory_slots =
            MAX(bonus->inventory_slots, record_integer(ability, "DatA", level));
        bonus->can |= flag_if(ability, "DatB", level, CAN_LOSE_ITEMS) |
                      flag_if(ability, "DatC", level, CAN_USE_ITEMS) |
                      flag_if(ability, "DatD", level, CAN_PICK_UP) |
                      flag_if(ability, "DatE", level, CAN_DROP);
        return true;
    case FOURCC('A', 'n', 'e', 'u'):
    case FOURCC('A', 'a', 'l', 'l'):
        bonus->shop_range = fmaxf(bonus->shop_range, record_real(ability, "DatA", level));
        return true;
    case FOURCC('A', 'p', 'i', 't'):
        bonus->can |= CAN_BUY_ITEMS;
        return true;
    case FOURCC('A', 's', 'i', 'd'):
        bonus->can |= CAN_STOCK_ITEMS;
        return true;
    case FOURCC('A', 's', 'u', 'd'):
        bonus->can |= CAN_STOCK_UNITS;
        return true;
    default:
        return false;
    }
}

bool unit_bonuses_add_innate(UnitBonuses *bonus, const Record *ability, int level) {
    uint32_t code = record_rawcode(ability, "code", 0);
    switch (code) {
    case FOURCC('A', 'l', 'o', 'c'):
        bonus->status |= STATUS_LOCUST;
        return true;
    case FOURCC('A', 'v', 'u', 'l'):
        bonus->status |= STATUS_INVULNERABLE;
        return true;
    case FOURCC('A', 'w', 'r', 'p'):
        bonus->gate_half_size = record_real(ability, "DatA", level) / 2;
        return true;
    case FOURCC('A', 't', 'r', 'u'):
    case FOURCC('A', 'd', 'e', 't'):
    case FOURCC('A', 'd', 't', 's'):
    case FOURCC('A', 'g', 'y', 'v'):
        bonus->detect_range = fmaxf(bonus->detect_range, record_real(ability, "aran", level));
        return true;
    case FOURCC('A', 'c', 'a', 'r'):
    case FOURCC('A', 'b', 'u', 'n'):
        bonus->cargo_room = record_integer(ability, "DatA", level);
        return true;
    /* The buttons of a hold, which the room itself stands for. */
    case FOURCC('A', 'l', 'o', 'a'):
    case FOURCC('A', 'd', 'r', 'o'):
    case FOURCC('A', 'd', 'r', 'i'):
    case FOURCC('A', 's', 't', 'd'):
    case FOURCC('A', 'e', 'n', 'c'):
        return true;
    default:
        return add_harvesting(bonus, code, ability, level) ||
               add_trading(bonus, code, ability, level);
    }
}
