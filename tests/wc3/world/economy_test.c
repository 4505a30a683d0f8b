/* Training, research, building, harvesting, shops and command errors. */
#include "support/field.h"

// clang-format off
TEST(a_queue_is_paid_at_once_and_made_in_turn) {
    assert_string_equal(played(
        ON(UNIT_TRAIN_START, start) ON(UNIT_TRAIN_FINISH, made) MAKE(a, 0, hall, 0, 0) DO("Gold(160)")
        DO("IssueImmediateOrderById(a, 'pawn')") DO("IssueImmediateOrderById(a, 'pawn')")
        DO("IssueImmediateOrderById(a, 'pawn')") ASK("IssueImmediateOrderById(a, 'pawn')")
        DO("IssueImmediateOrderById(a, 851976)") STATE(GOLD) STATE(FOOD_USED)
        DO(GO(a, setrally, 600, 0)) WAIT(15) DO("GroupEnumUnitsInRange(g, 600, 0, 9, null)")
        TELL("BlzGroupGetSize(g)")),
        "start no 60 2 made start 1 made");
}

TEST(an_upgrade_changes_the_type_and_meets_a_requirement) {
    assert_string_equal(played(
        ON(UNIT_UPGRADE_FINISH, grown) MAKE(a, 0, hall, 0, 0) DO("Gold(60)")
        ASK("IssueImmediateOrderById(a, 'elit')") DO("IssueImmediateOrderById(a, 'keep')")
        STATE(GOLD) WAIT(11) LIFE(a) ASK("IssueImmediateOrderById(a, 'elit')")
        TELL("GetPlayerTechCount(Player(0), 'hall', false)") TELL("GetPlayerTechCount(Player(0), 'hall', true)")
        DO("SetPlayerTechMaxAllowed(Player(0), 'elit', 1)") ASK("IssueImmediateOrderById(a, 'elit')")),
        "no 10 grown 2000 yes 1 0 no");
}

TEST(research_costs_more_at_each_level) {
    assert_string_equal(played(
        ON(UNIT_RESEARCH_FINISH, known) MAKE(a, 0, hall, 0, 0) DO("Gold(100)")
        DO("IssueImmediateOrderById(a, 'R000')") ASK("IssueImmediateOrderById(a, 'R000')") WAIT(6)
        DO("IssueImmediateOrderById(a, 'R000')") WAIT(6) STATE(GOLD)
        TELL("GetPlayerTechCount(Player(0), 'R000', true)") ASK("IssueImmediateOrderById(a, 'R000')")),
        "no known known 75 2 no");
}

TEST(a_human_site_grows_only_while_a_builder_stands_by) {
    assert_string_equal(played(
        ON(UNIT_CONSTRUCT_START, begun) ON(UNIT_CONSTRUCT_FINISH, built) MAKE(a, 0, serf, 0, 0)
        DO("Gold(100)") DO("IssueBuildOrderById(a, 'hall', 128, 0)") WAIT(4.9) DO(GO(a, move, -200, 0))
        DO("GroupEnumUnitsInRange(g, 128, 0, 1, null)") SET(b, "FirstOfGroup(g)") WAIT(20) LIFE(b)
        STATE(FOOD_CAP) DO(AT(a, smart, b)) WAIT(8) LIFE(b) STATE(FOOD_CAP) STATE(GOLD)),
        "begun 550 0 built 1000 3 0");
}

TEST(an_orc_builds_from_inside_and_only_on_free_ground) {
    assert_string_equal(played(
        MAKE(a, 0, peon, 0, 0) MAKE(b, 0, site, 512, 0) DO("Gold(100)")
        ASK("IssueBuildOrderById(a, 'site', 512, 64)") DO("IssueBuildOrderById(a, 'site', 0, 0)") WAIT(1)
        ASK("IsUnitHidden(a)") TELL("GetPlayerStructureCount(Player(0), false)") WAIT(10)
        ASK("IsUnitHidden(a)") TELL("GetPlayerStructureCount(Player(0), false)")),
        "no yes 1 no 2");
}

TEST(repair_costs_its_share) {
    assert_string_equal(played(
        MAKE(a, 0, serf, 0, 0) MAKE(b, 0, site, 128, 0) DO("Gold(100)") DO("SetWidgetLife(b, 500)")
        DO(AT(a, repair, b)) WAIT(6) LIFE(b) STATE(GOLD)),
        "1000 75");
}

TEST(workers_empty_a_mine) {
    assert_string_equal(played(
        MAKE(a, 0, serf, 0, -200) MAKE(b, 0, serf, 40, -200) MAKE(c, 0, hall, 0, 0)
        SET(d, "Make(PLAYER_NEUTRAL_PASSIVE, 'ngol', 512, 0)") DO(AT(a, harvest, d)) DO(AT(b, smart, d))
        WAIT(15) STATE(GOLD) LIFE(d) TELL("GetUnitCurrentOrder(a)") ASK("IsUnitHidden(b)")),
        "25 0 0 no");
}

TEST(a_woodcutter_goes_on_to_the_next_tree) {
    assert_string_equal(played(
        MAKE(a, 0, serf, 0, -200) MAKE(c, 0, hall, 0, 0) DO("CreateDestructable('tree', 512, 0, 270, 1, 0)")
        DO("CreateDestructable('tree', 640, 0, 270, 1, 0)") DO("IssueImmediateOrder(a, \"autoharvestlumber\")")
        WAIT(40) STATE(LUMBER) TELL("GetUnitCurrentOrder(a)")),
        "40 0");
}

TEST(wisps_send_gold_and_lumber_from_where_they_are) {
    assert_string_equal(played(
        MAKE(a, 0, wisp, 0, 0) MAKE(b, 0, wisp, 0, 600) SET(c, "CreateBlightedGoldmine(Player(0), 128, 0, 0)")
        SET(de, "CreateDestructable('tree', 128, 600, 270, 1, 0)") DO("SetResourceAmount(c, 500)")
        DO(AT(a, harvest, c)) DO(AT(b, harvest, de)) WAIT(17) STATE(GOLD) STATE(LUMBER)
        TELL("GetResourceAmount(c)") LIFE(de)),
        "30 10 470 20");
}

TEST(a_shop_needs_a_patron_restocks_and_buys_back) {
    assert_string_equal(played_with(
        "function Buy takes integer id returns boolean\n"
        "return IssueNeutralImmediateOrderById(Player(0), b, id)\nendfunction\n",
        ON(UNIT_SELL_ITEM, sold) MAKE(a, 0, Hero, 2000, 0) MAKE(b, 1, shop, 0, 0) DO("Gold(300)")
        ASK("Buy('ring')") DO("SetUnitX(a, 200)") ASK("Buy('ring')") ASK("Buy('ring')") WAIT(10)
        ASK("Buy('ring')") DO("UnitDropItemTarget(a, UnitItemInSlot(a, 0), b)") WAIT(1) STATE(GOLD)
        ASK("Buy('flag')") DO("AddItemToStock(b, 'flag', 1, 1)") ASK("Buy('flag')") ASK("Buy('hire')")
        TELL("GetPlayerUnitCount(Player(0), true)")),
        "no sold yes no sold yes 150 no sold yes yes 2");
}

TEST(an_altar_revives_for_a_share_of_the_price) {
    assert_string_equal(played(
        ON(HERO_REVIVE_FINISH, back) MAKE(a, 0, hall, 0, 0) MAKE(b, 0, Hero, 900, 0) DO("Gold(100)")
        DO("KillUnit(b)") ASK(AT(a, revive, b)) STATE(GOLD) WAIT(7) ASK("IsUnitInRange(a, b, 99)")),
        "yes 60 back yes");
}

TEST(a_refused_order_is_a_command_error) {
    const char *map = write_field("", MAKE(a, 0, hall, 0, 0) MAKE(b, 1, pawn, 900, 0));
    const Outcome *run = TRACE(map, "--do",
        "order 0 stop; select 0 hall; order 0 pawn; eval \"call Gold(500)\"; order 0 pawn; order 0 pawn;"
        "order 0 pawn; order 0 pawn; order 0 move 0 500; select 0 b; order 0 stop");
    assert_string_equal(fields(run, "command_error", "text"),
"No unit is selected.\nYou need more gold.\nYour people need more food.\n"
"This unit cannot do that.\nYou do not control that unit.\n");
}

TEST(a_mistyped_command_says_what_is_wrong) {
    const char *map = write_field("", MAKE(a, 0, hall, 0, 0));
    assert_contains(REPRISE("run", map, "--do", "select 0 nobody")->err, "\"nobody\" is neither");
    assert_contains(REPRISE("run", map, "--do", "order 0 dance")->err, "\"dance\" is neither");
    assert_contains(REPRISE("run", map, "--do", "order 0 move x 1")->err, "is not a point");
}

TEST(a_tax_takes_its_share_of_what_is_mined) {
    assert_string_equal(played(
        MAKE(a, 0, serf, 0, -200) MAKE(c, 0, hall, 0, 0)
        DO("SetPlayerTaxRate(Player(0), Player(1), PLAYER_STATE_RESOURCE_GOLD, 20)")
        SET(d, "Make(PLAYER_NEUTRAL_PASSIVE, 'ngol', 512, 0)") DO(AT(a, harvest, d)) WAIT(30) STATE(GOLD)
        TELL("GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD)")
        TELL("GetPlayerScore(Player(0), PLAYER_SCORE_GOLD_MINED_TOTAL)")
        TELL("GetPlayerScore(Player(0), PLAYER_SCORE_GOLD_LOST_TAX)")),
        "20 5 25 5");
}

TEST(the_score_counts_kills_and_finds) {
    assert_string_equal(played(
        MAKE(a, 0, Hero, 0, 0) MAKE(b, 1, Hero, 900, 0) MAKE(c, 1, site, 0, 900)
        DO("UnitDamageTarget(a, b, 9999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)")
        DO("UnitDamageTarget(a, c, 9999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)")
        DO("UnitAddItemById(a, 'ring')")
        TELL("GetPlayerScore(Player(0), PLAYER_SCORE_UNITS_KILLED)")
        TELL("GetPlayerScore(Player(0), PLAYER_SCORE_HEROES_KILLED)")
        TELL("GetPlayerScore(Player(0), PLAYER_SCORE_STRUCT_RAZED)")
        TELL("GetPlayerScore(Player(0), PLAYER_SCORE_ITEMS_GAINED)")
        TELL("GetPlayerScore(Player(1), PLAYER_SCORE_UNITS_KILLED)")),
        "1 1 1 1 0");
}

TEST(a_player_has_limits_on_only_so_many_types) {
    const char *map = write_field("",
        "loop\nexitwhen i > 70000\n" SET(i, "i + 1") DO("SetPlayerTechMaxAllowed(Player(0), i, 3)") "endloop\n"
        DO("SetPlayerTechMaxAllowed(Player(0), 1, 4)") DO("SetPlayerTechResearched(Player(0), 'R000', 1)")
        TELL("GetPlayerTechMaxAllowed(Player(0), 1)") ASK("GetPlayerTechMaxAllowed(Player(0), 65537) == 3")
        TELL("GetPlayerTechCount(Player(0), 'R000', true)"));
    assert_string_equal(fields(TRACE(map, "--for", "1", "--set", "op_limit=0"), "text", "text"), "4\nno\n1\n");
}

TEST(units_are_still_counted_after_many_types_were_asked_about) {
    const char *map = write_field("",
        MAKE(a, 0, keep, 0, 0)
        "loop\nexitwhen i > 70000\n" SET(i, "i + 1") DO("GetPlayerTechCount(Player(0), i, false)") "endloop\n"
        TELL("GetPlayerTechCount(Player(0), 'hall', false)"));
    assert_string_equal(fields(TRACE(map, "--for", "1", "--set", "op_limit=0"), "text", "text"), "1\n");
}
