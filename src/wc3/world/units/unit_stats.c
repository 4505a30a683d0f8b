/* One table ties each figure of UnitStats to the editor's field, for reading the object data, for
 * the field natives, and for saves. */
#include "base/text.h"
#include "wc3/world/units/unit_type.h"
#include "wc3/world/units/widget.h"

typedef enum {
    FIGURE_REAL,
    FIGURE_INTEGER,
    FIGURE_CHOICE,
    FIGURE_FLAGS,
    FIGURE_TARGETS
} FigureKind;

typedef struct {
    char field[5];
    FigureKind kind;
    size_t offset;
    const char *const *words; /* Each stands for its index, or for the bit of that number. */
    size_t word_count;
} Figure;

typedef struct {
    const Figure *items;
    size_t count;
} Figures;

static const char *const DEFENSE_TYPES[] = {"small",  "medium", "large",  "fort",
                                            "normal", "hero",   "divine", "none"};
static const char *const REGEN_TYPES[] = {"none", "always", "blight", "day", "night"};
static const char *const MOVE_TYPES[] = {"foot", "fly", "horse", "hover", "float", "amph"};
static const char *const ATTRIBUTES[] = {"none", "STR", "INT", "AGI"};
static const char *const CATEGORIES[] = {"giant",   "undead", "summoned", "mechanical",
                                         "peon",    "sapper", "townhall", "ancient",
                                         "neutral", "ward",   "standon",  "tauren"};
static const char *const ATTACK_TYPES[] = {"spells", "normal", "pierce", "siege",
                                           "magic",  "chaos",  "hero"};
static const char *const DELIVERIES[] = {"none",    "normal", "instant",   "missile", "msplash",
                                         "mbounce", "mline",  "artillery", "aline"};

#define REAL(Type, field, member)                                                                  \
    { field, FIGURE_REAL, offsetof(Type, member), NULL, 0 }
#define INTEGER(Type, field, member)                                                               \
    { field, FIGURE_INTEGER, offsetof(Type, member), NULL, 0 }
#define TARGETS(Type, field, member)                                                               \
    { field, FIGURE_TARGETS, offsetof(Type, member), NULL, 0 }
#define WORDS(Type, field, member, kind, words)                                                    \
    { field, kind, offsetof(Type, member), words, COUNT_OF(words) }

static const Figure UNIT_FIGURES[] = {
    REAL(UnitStats, "ucol", collision),
    REAL(UnitStats, "umvs", speed),
    REAL(UnitStats, "umis", min_speed),
    REAL(UnitStats, "umas", max_speed),
    REAL(UnitStats, "umvr", turn_rate),
    REAL(UnitStats, "uprw", prop_window),
    REAL(UnitStats, "umvh", fly_height),
    REAL(UnitStats, "uacq", acquire_range),
    REAL(UnitStats, "uamn", min_range),
    REAL(UnitStats, "usid", day_sight),
    REAL(UnitStats, "usin", night_sight),
    REAL(UnitStats, "uhpm", life),
    REAL(UnitStats, "umpm", mana),
    REAL(UnitStats, "umpi", start_mana),
    REAL(UnitStats, "uhpr", life_regen),
    REAL(UnitStats, "umpr", mana_regen),
    REAL(UnitStats, "udef", armor),
    REAL(UnitStats, "udtm", death_seconds),
    REAL(UnitStats, "ucpt", cast_point),
    REAL(UnitStats, "ucbs", cast_backswing),
    REAL(UnitStats, "ustp", growth[ATTRIBUTE_STRENGTH]),
    REAL(UnitStats, "uinp", growth[ATTRIBUTE_INTELLIGENCE]),
    REAL(UnitStats, "uagp", growth[ATTRIBUTE_AGILITY]),
    INTEGER(UnitStats, "ustr", attributes[ATTRIBUTE_STRENGTH]),
    INTEGER(UnitStats, "uint", attributes[ATTRIBUTE_INTELLIGENCE]),
    INTEGER(UnitStats, "uagi", attributes[ATTRIBUTE_AGILITY]),
    INTEGER(UnitStats, "ulev", level),
    INTEGER(UnitStats, "udea", corpse),
    INTEGER(UnitStats, "ubdg", is_building),
    INTEGER(UnitStats, "uaen", weapons_on),
    INTEGER(UnitStats, "ubba", gold_bounty.base),
    INTEGER(UnitStats, "ubdi", gold_bounty.dice),
    INTEGER(UnitStats, "ubsi", gold_bounty.sides),
    INTEGER(UnitStats, "ulba", lumber_bounty.base),
    INTEGER(UnitStats, "ulbd", lumber_bounty.dice),
    INTEGER(UnitStats, "ulbs", lumber_bounty.sides),
    TARGETS(UnitStats, "utar", targeted_as),
    WORDS(UnitStats, "udty", defense_type, FIGURE_CHOICE, DEFENSE_TYPES),
    WORDS(UnitStats, "uhrt", regen_type, FIGURE_CHOICE, REGEN_TYPES),
    WORDS(UnitStats, "upra", primary, FIGURE_CHOICE, ATTRIBUTES),
    WORDS(UnitStats, "umvt", moves, FIGURE_FLAGS, MOVE_TYPES),
    WORDS(UnitStats, "utyp", categories, FIGURE_FLAGS, CATEGORIES),
};

static const Figure WEAPON_FIGURES[] = {
    INTEGER(Weapon, "ua1b", damage),
    INTEGER(Weapon, "ua1d", dice),
    INTEGER(Weapon, "ua1s", sides),
    INTEGER(Weapon, "utc1", max_targets),
    WORDS(Weapon, "ua1t", attack_type, FIGURE_CHOICE, ATTACK_TYPES),
    WORDS(Weapon, "ua1w", delivery, FIGURE_CHOICE, DELIVERIES),
    TARGETS(Weapon, "ua1g", targets),
    TARGETS(Weapon, "ua1p", splash_targets),
    REAL(Weapon, "ua1c", cooldown),
    REAL(Weapon, "udp1", damage_point),
    REAL(Weapon, "ubs1", backswing),
    REAL(Weapon, "ua1r", range),
    REAL(Weapon, "urb1", range_buffer),
    REAL(Weapon, "ua1z", missile_speed),
    REAL(Weapon, "ua1f", splash_radius[0]),
    REAL(Weapon, "ua1h", splash_radius[1]),
    REAL(Weapon, "ua1q", splash_radius[2]),
    REAL(Weapon, "uhd1", splash_factor[0]),
    REAL(Weapon, "uqd1", splash_factor[1]),
    REAL(Weapon, "udl1", damage_loss),
    REAL(Weapon, "usd1", spill_distance),
    REAL(Weapon, "usr1", spill_radius),
};

static const Figures OF_UNIT = {UNIT_FIGURES, COUNT_OF(UNIT_FIGURES)};
static const Figures OF_WEAPON = {WEAPON_FIGURES, COUNT_OF(WEAPON_FIGURES)};

static void *member(void *owner, const Figure *figure) {
    return (char *)owner + figure->offset;
}

static const void *const_member(const void *owner, const Figure *figure) {
    return (const char *)owner + figure->offset;
}

static void put(void *owner, const Figure *figure, double value) {
    if (figure->kind == FIGURE_REAL) {
        *(float *)member(owner, figure) =
            real_within((float)value, -WIDGET_MAX_AMOUNT, WIDGET_MAX_AMOUNT);
    } else {
        *(int32_t *)member(owner, figure) = maths_to_int(value);
    }
}

static double read_figure(const Record *record, const char *field, const Figure *figure) {
    switch (figure->kind) {
    case FIGURE_REAL:
        return record_real(record, field, 0);
    case FIGURE_INTEGER:
        return record_integer(record, field, 0);
    case FIGURE_CHOICE:
        return record_choice(record, field, 0, figure->words, figure->word_count, 0);
    case FIGURE_FLAGS:
        return record_flags(record, field, 0, figure->words, figure->word_count);
    default:
        return widget_read_targets(record, field);
    }
}

void unit_stats_read(UnitStats *stats, const Record *record) {
    for (size_t i = 0; i < OF_UNIT.count; i++) {
        put(stats, &UNIT_FIGURES[i], read_figure(record, UNIT_FIGURES[i].field, &UNIT_FIGURES[i]));
    }
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        for (size_t i = 0; i < OF_WEAPON.count; i++) {
            char field[sizeof WEAPON_FIGURES[i].field];
            memcpy(field, WEAPON_FIGURES[i].field, sizeof field);
            *strchr(field, '1') = (char)('1' + weapon);
            put(&stats->weapons[weapon], &WEAPON_FIGURES[i],
                read_figure(record, field, &WEAPON_FIGURES[i]));
        }
    }
}

static const Figure *find(Figures figures, uint32_t field) {
    FourccText name = text_of_fourcc(field);
    for (size_t i = 0; i < figures.count; i++) {
        if (memcmp(figures.items[i].field, name.text, sizeof field) == 0) {
            return &figures.items[i];
        }
    }
    return NULL;
}

static bool get(const void *owner, const Figure *figure, double *value) {
    if (figure != NULL) {
        const void *at = const_member(owner, figure);
        *value =
            figure->kind == FIGURE_REAL ? (double)*(const float *)at : (double)*(const int32_t *)at;
    }
    return figure != NULL;
}

static bool set(void *owner, const Figure *figure, double value) {
    if (figure != NULL) {
        put(owner, figure, value);
    }
    return figure != NULL;
}

bool unit_stats_get(const UnitStats *stats, uint32_t field, double *value) {
    return get(stats, find(OF_UNIT, field), value);
}

bool unit_stats_set(UnitStats *stats, uint32_t field, double value) {
    return set(stats, find(OF_UNIT, field), value);
}

bool weapon_get(const Weapon *weapon, uint32_t field, double *value) {
    return get(weapon, find(OF_WEAPON, field), value);
}

bool weapon_set(Weapon *weapon, uint32_t field, double value) {
    return set(weapon, find(OF_WEAPON, field), value);
}

static void sync_figures(Sync *sync, Figures figures, void *owner, const void *usual) {
    for (const Figure *figure = figures.items; figure < figures.items + figures.count; figure++) {
        if (!sync_is_loading(sync) &&
            memcmp(member(owner, figure), const_member(usual, figure), sizeof(float)) == 0) {
            continue;
        }
        if (figure->kind == FIGURE_REAL) {
            sync_f32(sync, figure->field, member(owner, figure));
        } else {
            sync_i32(sync, figure->field, member(owner, figure));
        }
    }
}

void unit_stats_sync(Sync *sync, UnitStats *stats, const UnitStats *usual) {
    if (sync_is_loading(sync)) {
        *stats = *usual;
    }
    SYNC_GROUP(sync, "stats") {
        sync_figures(sync, OF_UNIT, stats, usual);
        SYNC_FIXED(sync, "weapons", WEAPON_COUNT, i) {
            sync_figures(sync, OF_WEAPON, &stats->weapons[i], &usual->weapons[i]);
        }
    }
}

void weapon_sync(Sync *sync, Weapon *weapon) {
    static const Weapon NONE = {0};
    sync_figures(sync, OF_WEAPON, weapon, &NONE);
}
