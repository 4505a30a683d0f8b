/* Scenes on an open field, for tests of the simulation. The map brings its own object data, with
 * round figures: see field.c. */
#pragma once

#include "support/map.h"

/* Writes the map and gives its path. `body` is `main`, and may wait. It has the globals a, b, c and
 * d (units), it (an item), de (a destructable), i (an integer), g (a group), t (a trigger) and r (a
 * region), and these functions:
 * - Make(player, type, x, y): a unit that faces east.
 * - On(playerunitevent, word): says the word whenever it fires for player 0 or 1.
 * - Word(word): a trigger that says it.
 * - Tell(real), Ask(boolean): say it rounded, or as yes or no.
 * - Gold(amount): gives player 0 so much gold and lumber. */
const char *write_field(const char *functions, const char *body);

/* What the scene says in two minutes, between spaces. It is also played with a save and a load
 * every so often, and must then say the same and end in the same state. */
const char *played(const char *body);
const char *played_with(const char *functions, const char *body);

const char *between_spaces(const char *lines);

#define WAIT(seconds) "call TriggerSleepAction(" #seconds ")\n"
#define DO(call) "call " call "\n"
#define SET(variable, value) "set " #variable " = " value "\n"
#define TELL(value) "call Tell(" value ")\n"
#define ASK(value) "call Ask(" value ")\n"
#define LIFE(widget) TELL("GetWidgetLife(" #widget ")")
#define PLACE(unit) TELL("GetUnitX(" #unit ")") TELL("GetUnitY(" #unit ")")
#define MAKE(unit, player, type, x, y) SET(unit, "Make(" #player ", '" #type "', " #x ", " #y ")")
#define ON(event, word) DO("On(EVENT_PLAYER_" #event ", \"" #word "\")")
#define GO(unit, order, x, y) "IssuePointOrder(" #unit ", \"" #order "\", " #x ", " #y ")"
#define AT(unit, order, target) "IssueTargetOrder(" #unit ", \"" #order "\", " #target ")"
#define STATE(name) TELL("GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_" #name ")")
