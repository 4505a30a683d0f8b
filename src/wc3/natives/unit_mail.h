/* A player's selecting and ordering, as mail for every seat. */
#pragma once

#include "wc3/natives/mail.h"
#include "wc3/world/units/unit.h"

extern const MailType SELECT_MAIL, ORDER_MAIL;

typedef enum {
    SELECT_ONLY, /* In place of the present selection. A NULL unit clears it. */
    SELECT_ALSO,
    SELECT_DROP,
} SelectHow;

/* For what the player does with the mouse, or by the `select` command. */
Mail select_mail(int player, const Unit *unit, SelectHow how);
/* To the player's selection. The id may be a rawcode: to train, build, research, buy or learn. */
Mail order_mail(const World *world, int player, Order order, bool is_queued);
