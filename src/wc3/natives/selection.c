/* Selection natives, and the mail that carries selections and orders between seats. */
#include "wc3/world/units/selection.h"

#include "wc3/natives/topics.h"
#include "wc3/natives/unit_mail.h"
#include "wc3/natives/widgets.h"
#include "wc3/world/orders/command.h"

/* Places in a Mail's numbers. */
enum { SELECTED_SERIAL, SELECTED_HOW, SELECTED_BY_SCRIPT };
enum {
    ORDERED_ID,
    ORDERED_AIM,
    ORDERED_TARGET_KIND,
    ORDERED_TARGET_SERIAL,
    ORDERED_ITEM_SERIAL,
    ORDERED_IS_QUEUED
};

static Widget *widget_by_serial(const World *world, int32_t kind, int32_t serial) {
    const ObjectType *type =
        kind == WIDGET_UNIT ? &UNIT_TYPE : (kind == WIDGET_ITEM ? &ITEM_TYPE : &DESTRUCTABLE_TYPE);
    const Object *object =
        serial != 0 ? objects_by_serial(world->objects, type, (uint32_t)serial) : NULL;
    return widget_find(world, object_id(object));
}

static int32_t serial_of(const Widget *widget) {
    return widget != NULL ? (int32_t)widget->object.serial : 0;
}

Mail select_mail(int player, const Unit *unit, SelectHow how) {
    return (Mail){
        &SELECT_MAIL,
        player,
        {[SELECTED_SERIAL] = unit != NULL ? serial_of(&unit->widget) : 0, [SELECTED_HOW] = how}};
}

static void deliver_selection(Seat *seat, const Mail *mail) {
    World *world = seat->world;
    Unit *unit = unit_of(widget_by_serial(world, WIDGET_UNIT, mail->numbers[SELECTED_SERIAL]));
    int32_t how = mail->numbers[SELECTED_HOW];
    /* A script's own seat has made the change already, and may have made more since. */
    bool is_own = mail->player == seat->player && mail->numbers[SELECTED_BY_SCRIPT] == 0;
    if (player_at(world, mail->player) == NULL) {
        return;
    }
    if (is_own && how == SELECT_ONLY) {
        (void)selection_set_local(world, NULL, false);
    }
    if (is_own && unit != NULL) {
        (void)selection_set_local(world, unit, how != SELECT_DROP);
    }
    if (how == SELECT_ONLY) {
        selection_set(world, mail->player, NULL, false);
    }
    if (unit != NULL) {
        selection_set(world, mail->player, unit, how != SELECT_DROP);
    }
}

const MailType SELECT_MAIL = {"select", deliver_selection};

Mail order_mail(const World *world, int player, Order order, bool is_queued) {
    const Widget *target = widget_find(world, order.target);
    Mail mail = {&ORDER_MAIL, player, .point = order.point};
    mail.numbers[ORDERED_ID] = (int32_t)order.id;
    mail.numbers[ORDERED_AIM] = order.aim;
    mail.numbers[ORDERED_TARGET_KIND] = target != NULL ? target->kind : WIDGET_UNIT;
    mail.numbers[ORDERED_TARGET_SERIAL] = serial_of(target);
    mail.numbers[ORDERED_ITEM_SERIAL] = serial_of(widget_find(world, order.item));
    mail.numbers[ORDERED_IS_QUEUED] = is_queued;
    return mail;
}

static void deliver_order(Seat *seat, const Mail *mail) {
    World *world = seat->world;
    const int32_t *numbers = mail->numbers;
    Order order = {
        .id = (uint32_t)numbers[ORDERED_ID],
        .aim = (OrderAim)integer_within(numbers[ORDERED_AIM], AIM_NONE, AIM_WIDGET),
        .point = mail->point,
        .target = object_id(
            widget_by_serial(world, numbers[ORDERED_TARGET_KIND], numbers[ORDERED_TARGET_SERIAL])),
        .item = object_id(widget_by_serial(world, WIDGET_ITEM, numbers[ORDERED_ITEM_SERIAL])),
    };
    if (player_at(world, mail->player) != NULL) {
        command_selection(world, mail->player, order, numbers[ORDERED_IS_QUEUED] != 0);
    }
}

const MailType ORDER_MAIL = {"order", deliver_order};

static void post_selection(Seat *seat, const Unit *unit, SelectHow how) {
    Mail mail = select_mail(seat->player, unit, how);
    mail.numbers[SELECTED_BY_SCRIPT] = true;
    seat_post(seat, &mail);
}

static void change_selection(const NativeCall *call, const Unit *unit, SelectHow how) {
    if (selection_set_local(call_world(call), unit, how == SELECT_ALSO)) {
        post_selection(call_seat(call), unit, how);
    }
}

static void select_unit(NativeCall *call) {
    if (arg_unit(call, 0) != NULL) {
        change_selection(call, arg_unit(call, 0), arg_bool(call, 1) ? SELECT_ALSO : SELECT_DROP);
    }
}

static void clear_selection(NativeCall *call) {
    change_selection(call, NULL, SELECT_ONLY);
}

static void is_unit_selected(NativeCall *call) {
    const Unit *unit = arg_unit(call, 0);
    int player = arg_player(call, 1);
    return_bool(call, unit != NULL && player != NO_PLAYER &&
                          selection_holds(call_world(call), player, unit));
}

/* Sends the seat's whole selection again. The game also waits for it to arrive; we do not, since
 * Blizzard.j calls this in conditions, where a wait would end the thread. */
static void sync_selections(NativeCall *call) {
    const World *world = call_world(call);
    ARRAY_EACH(ObjectId, id, &world->simulation->local_selection) {
        const Unit *unit = unit_find(world, *id);
        if (unit != NULL && !selection_holds(world, call_seat(call)->player, unit)) {
            post_selection(call_seat(call), unit, SELECT_ALSO);
        }
    }
}

const Binding SELECTION_NATIVES[] = {
    {"SelectUnit", "unit boolean", select_unit, NATIVE_VIEW},
    {"ClearSelection", "", clear_selection, NATIVE_VIEW},
    {"IsUnitSelected", "unit player -> boolean", is_unit_selected, NATIVE_READS},
    {"SyncSelections", "", sync_selections, NATIVE_VIEW},
    {0},
};
