/* Each test's map brings the abilities that it needs, in the form of the built-in data. */
#include "support/map.h"

static const char UNITS[] =
    "[neutral]\nuhpm=1000\numpm=100\numpi=100\nudty=normal\numvs=300\numvt=foot\numvr=3\nuprw=60\n"
    "ucol=16\nusid=1800\nusin=1800\nutar=ground\nudea=3\nudtm=1\nuacq=500\nudup=2\nupgr=R000\n"
    "[mage]\nucpt=0.5\nucbs=1\nuabi=AInv\n[dumy]\numvs=0\n[bear]\nuhpm=2000\n"
    "[club]\nuaen=1\nua1t=chaos\nua1w=normal\nua1g=ground\nua1r=200\nua1c=100\nua1b=49\nua1d="
    "1\nua1s=1\n";

static const char HELPERS[] =
    "function Tell takes real r returns nothing\ncall Say(I2S(R2I(r + 0.5)))\nendfunction\n"
    "function Ask takes boolean b returns nothing\n"
    "if b then\ncall Say(\"yes\")\nelse\ncall Say(\"no\")\nendif\nendfunction\n"
    "function Make takes integer p, integer id, real x returns unit\n"
    "return CreateUnit(Player(p), id, x, 0, 0)\nendfunction\n"
    "function Stage takes nothing returns nothing\n"
    "call Say(I2S(GetHandleId(GetTriggerEventId()) - 289))\nendfunction\n"
    "function Watch takes unit u returns nothing\nlocal trigger t = CreateTrigger()\n"
    "local integer i = 289\nloop\nexitwhen i > 293\n"
    "call TriggerRegisterUnitEvent(t, u, ConvertUnitEvent(i))\nset i = i + 1\nendloop\n"
    "call TriggerAddAction(t, function Stage)\nendfunction\n";

/* Player 0's mage `a` has A000. `b` is a friend at 300, and `c` and `d` enemies at 500 and 700. */
static void write_map(const char *abilities, const char *body) {
    write_text("map/Reprise/Units.txt", UNITS);
    write_text(
        "map/Reprise/Abilities.txt",
        format("[neutral]\nalev=3\naran=900\n[AInv]\nDatA=6\nDatC=1\n[A000]\n%s", abilities));
    write_script_to("map/war3map.j", "unit a\nunit b\nunit c\nunit d\nitem it", HELPERS,
                    format("set a = Make(0, 'mage', 0)\nset b = Make(0, 'dumy', 300)\n"
                           "set c = Make(1, 'bear', 500)\nset d = Make(1, 'dumy', 700)\n"
                           "call UnitAddAbility(a, 'A000')\n%s",
                           body));
}

/* What the map says, between spaces. */
static const char *said(const char *abilities, const char *body) {
    write_map(abilities, body);
    const Outcome *run = TRACE("map", "--for", "40");
    assert_int_equal(run->status, 0);
    char *texts = arena_copy_text(test_arena(), fields(run, "text", "text"));
    for (char *letter = texts; *letter; letter++) {
        *letter = (char)(*letter != '\n' ? *letter : letter[1] ? ' ' : '\0');
    }
    return texts;
}

#define WAIT(seconds) "call TriggerSleepAction(" #seconds ")\n"
#define TELL(value) "call Tell(" value ")\n"
#define ASK(value) "call Ask(" value ")\n"
#define LIFE(unit) TELL("GetWidgetLife(" #unit ")")
#define MANA(unit) TELL("GetUnitState(" #unit ", UNIT_STATE_MANA)")
#define BUFF(unit) TELL("GetUnitAbilityLevel(" #unit ", 'B000')")
#define AT_UNIT(order, unit) "IssueTargetOrder(a, \"" order "\", " #unit ")"
#define UNAIMED(order) "IssueImmediateOrder(a, \"" order "\")"
#define DO(call) "call " call "\n"

#define BOLT "code=AHtb\natar=ground,enemy\nabuf=B000\nDatA=100\nadur=2\namcs=30\nacdn=5\n"

TEST(a_cast_fires_its_five_events_at_their_times) {
    write_map(BOLT "acas=1", DO("Watch(a)") DO(AT_UNIT("thunderbolt", c)));
    assert_string_equal(fields(TRACE("map", "--for", "5"), "text", "text t"),
                        "0 0\n1 1\n2 1.5\n3 2.5\n4 2.5\n");
}

TEST(an_interrupted_cast_costs_nothing_and_only_ends) {
    assert_string_equal(said(BOLT, DO("Watch(a)") DO(AT_UNIT("thunderbolt", c)) DO(UNAIMED("stop"))
                                       WAIT(2) MANA(a) LIFE(c)),
                        "0 1 4 100 2000");
}

TEST(a_cast_needs_its_target_cost_and_cooldown) {
    assert_string_equal(said(BOLT, ASK(AT_UNIT("thunderbolt", b)) ASK(UNAIMED("thunderbolt"))
                                       ASK(AT_UNIT("thunderbolt", c)) WAIT(2) MANA(a)
                                           ASK(AT_UNIT("thunderbolt", c)) WAIT(4)
                                               DO("SetUnitState(a, UNIT_STATE_MANA, 29)")
                                                   ASK(AT_UNIT("thunderbolt", c))),
                        "no no yes 70 no no");
}

TEST(a_players_refused_cast_is_a_command_error) {
    write_map(BOLT, DO("SetUnitState(a, UNIT_STATE_MANA, 0)"));
    const Outcome *run = TRACE("map", "--do", "select 0 a; wait 1; order 0 thunderbolt c; wait 1");
    assert_string_equal(fields(run, "command_error", "text"), "That needs more mana.\n");
}

TEST(a_caster_walks_into_range) {
    assert_string_equal(said(BOLT "aran=100", DO(AT_UNIT("thunderbolt", d)) WAIT(1) LIFE(d) WAIT(4)
                                                  LIFE(d) ASK("GetUnitX(a) > 400")),
                        "1000 900 yes");
}

TEST(a_dummy_casts_before_the_order_returns) {
    assert_string_equal(said(BOLT, DO("UnitAddAbility(b, 'A000')")
                                       DO("IssueTargetOrder(b, \"thunderbolt\", c)") LIFE(c)),
                        "1900");
}

TEST(a_stun_holds_the_unit_until_its_buff_ends) {
    assert_string_equal(said(BOLT, DO(AT_UNIT("thunderbolt", c)) WAIT(1) DO(
                                       "IssuePointOrder(c, \"move\", 500, 900)") WAIT(1) BUFF(c)
                                       TELL("GetUnitY(c)") WAIT(1) BUFF(c) ASK("GetUnitY(c) > 50")),
                        "1 0 0 yes");
}

TEST(magic_immunity_and_barring_refuse_a_spell) {
    assert_string_equal(said(BOLT "[Amim]",
                             DO("UnitAddAbility(c, 'Amim')") ASK(AT_UNIT("thunderbolt", c))
                                 DO("SetPlayerAbilityAvailable(Player(0), 'A000', false)")
                                     ASK(AT_UNIT("thunderbolt", d))),
                        "no no");
}

TEST(channel_takes_its_order_aim_and_follow_through_from_its_columns) {
    assert_string_equal(said("code=ANcl\nDatA=3\nDatB=2\nDatE=1\nDatF=acidbomb",
                             DO("Watch(a)") ASK(AT_UNIT("acidbomb", c))
                                 DO("IssuePointOrder(a, \"acidbomb\", 200, 0)") WAIT(2)
                                     ASK(UNAIMED("stop")) WAIT(2) ASK(UNAIMED("stop"))),
                        "no 0 1 2 no 3 4 yes");
}

#define HAIL "code=AHbz\nacas=1\naare=250\nDatA=4\nDatB=10"

TEST(waves_hit_everyone_and_stop_with_the_caster) {
    const char *start = DO("IssuePointOrder(a, \"blizzard\", 400, 0)");
    assert_string_equal(said(HAIL, format("%s" WAIT(6) LIFE(b) LIFE(c) LIFE(d), start)),
                        "960 1960 1000");
    assert_string_equal(said(HAIL, format("%s" WAIT(3) DO(UNAIMED("stop")) WAIT(3) LIFE(b), start)),
                        "980");
}

TEST(areas_lines_and_chains_spare_friends) {
    assert_string_equal(said("code=AOws\naare=550\nadur=1\nDatA=25",
                             DO(UNAIMED("stomp")) WAIT(1) LIFE(b) LIFE(c) LIFE(d)),
                        "1000 1975 1000");
    assert_string_equal(said("code=AOsh\naare=50\nDatA=75\nDatB=100\nDatC=800",
                             DO("IssuePointOrder(a, \"shockwave\", 100, 0)") WAIT(1) LIFE(b)
                                 LIFE(d)),
                        "1000 950");
    assert_string_equal(said("code=AOcl\naare=300\nDatA=100\nDatB=4\nDatC=0.2",
                             DO(AT_UNIT("chainlightning", c)) WAIT(1) LIFE(b) LIFE(c) LIFE(d)),
                        "1000 1900 920");
}

TEST(a_heal_needs_a_hurt_friend) {
    assert_string_equal(said("code=AHhb\nDatA=200",
                             ASK(AT_UNIT("holybolt", b)) DO("SetWidgetLife(b, 100)")
                                 DO(AT_UNIT("holybolt", b)) WAIT(1) LIFE(b)),
                        "no 300");
}

TEST(a_healer_that_is_switched_on_heals_unbidden) {
    assert_string_equal(said("code=Ahea\nDatA=20\nacdn=30",
                             DO("SetWidgetLife(b, 100)") DO(UNAIMED("healon")) WAIT(5) LIFE(b)),
                        "120");
}

TEST(a_buff_slows_burns_and_can_be_dispelled) {
    assert_string_equal(said("code=ANab\nabuf=B000\nadur=20\nDatA=0.2\nDatD=5",
                             DO(AT_UNIT("acidbomb", c)) WAIT(3) TELL("GetUnitMoveSpeed(c)") LIFE(
                                 c) DO("UnitRemoveBuffs(c, true, false)") BUFF(c)
                                 DO("UnitRemoveBuffs(c, false, true)") TELL("GetUnitMoveSpeed(c)")),
                        "240 1990 1 300");
}

TEST(an_aura_reaches_friends_and_fades_when_they_leave) {
    assert_string_equal(
        said("code=AHad\nabuf=B000\naare=600\nDatA1=2\nDatA2=5",
             WAIT(0) TELL("BlzGetUnitArmor(b)") BUFF(c) DO("IncUnitAbilityLevel(a, 'A000')") WAIT(1)
                 TELL("BlzGetUnitArmor(b)") DO("SetUnitX(b, 3000)") WAIT(4) BUFF(b)),
        "2 0 5 0");
}

TEST(immolation_burns_until_the_mana_is_gone) {
    assert_string_equal(said("code=AEim\naare=500\nadur=1\nDatA=10\nDatB=30",
                             DO(UNAIMED("immolation")) WAIT(9) LIFE(c) MANA(a)),
                        "1970 10");
}

TEST(a_summoned_unit_has_timed_life) {
    assert_string_equal(said("code=AHwe\nUnID=bear\nDatA=2\nadur=5",
                             DO(UNAIMED("waterelemental")) WAIT(1)
                                 TELL("GetPlayerUnitCount(Player(0), true)") WAIT(6)
                                     TELL("GetPlayerUnitCount(Player(0), true)")),
                        "4 2");
}

TEST(a_timed_morph_ends_by_itself) {
    assert_string_equal(said("code=AEme\nDatA=mage\nUnID=bear\nahdu=3",
                             DO(UNAIMED("metamorphosis")) WAIT(1) LIFE(a) WAIT(3) LIFE(a)
                                 TELL("GetUnitAbilityLevel(a, 'A000')")),
                        "2000 1000 1");
}

TEST(a_spell_book_brings_and_takes_its_passives) {
    assert_string_equal(said("code=Aspb\nDatA=A001,A000\n[A001]\ncode=AIml\nDatA=500",
                             LIFE(a) DO("UnitRemoveAbility(a, 'A000')") LIFE(a)),
                        "1500 1000");
}

TEST(items_give_bonuses_while_held_and_potions_share_a_cooldown) {
    write_text("map/Reprise/Items.txt",
               "[ring]\niabi=A001\n[vial]\niabi=A002\niusa=1\niuse=1\niper=1\nicid=A002\n"
               "[coin]\niabi=A003\nipow=1");
    assert_string_equal(
        said("code=AIde\n[A001]\ncode=AIde\nDatA=3\n[A002]\ncode=AIhe\nDatA=50\nacdn=9\n"
             "[A003]\ncode=AIgo\nDatA=7",
             "set it = UnitAddItemById(a, 'ring')\n" TELL("BlzGetUnitArmor(a)") DO("RemoveItem(it)")
                 TELL("BlzGetUnitArmor(a)") DO("SetWidgetLife(a, 100)")
                     ASK("UnitUseItem(a, UnitAddItemById(a, 'vial'))") LIFE(a)
                         ASK("UnitUseItem(a, UnitAddItemById(a, 'vial'))")
                             DO("UnitAddItemById(a, 'coin')")
                                 TELL("GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)")),
        "3 0 yes 150 no 7");
}

#define BLOW_WITH(id)                                                                              \
    "set b = Make(0, 'club', 420)\n" DO("UnitAddAbility(b, '" id "')")                             \
        DO("IssueTargetOrder(b, \"attack\", c)") WAIT(2)

TEST(blows_can_be_critical_evaded_and_reflected) {
    assert_string_equal(said("code=AOcr\nDatA=100\nDatB=3", BLOW_WITH("A000") LIFE(c)), "1850");
    assert_string_equal(
        said("code=AEev\nDatA=1", DO("UnitAddAbility(c, 'A000')") BLOW_WITH("A000") LIFE(c)),
        "2000");
    assert_string_equal(said("code=AUts\nDatA=0.2\nDatB=0.5",
                             DO("UnitAddAbility(c, 'A000')") BLOW_WITH("AInv") LIFE(c) LIFE(b)),
                        "1975 990");
}

#define HURT_A(amount)                                                                             \
    DO("UnitDamageTarget(c, a, " #amount ", false, false, ATTACK_TYPE_CHAOS, "                     \
       "DAMAGE_TYPE_UNIVERSAL, null)")

TEST(a_mana_shield_takes_damage_and_reincarnation_works_once) {
    assert_string_equal(
        said("code=ANms\nDatA=2\nDatB=1", DO(UNAIMED("manashieldon")) HURT_A(250) LIFE(a) MANA(a)),
        "950 0");
    assert_string_equal(
        said("code=AOre\nDatA=2\nacdn=99", HURT_A(5000) WAIT(3) LIFE(a) HURT_A(5000) LIFE(a)),
        "1000 0");
}

TEST(upgrades_change_their_users_and_unlock_abilities) {
    write_text("map/Reprise/Upgrades.txt",
               "[R000]\nglvl=3\ngef1=rhpx\ngba1=100\ngmo1=50\ngef2=rarm");
    assert_string_equal(
        said(BOLT "areq=R000",
             ASK(AT_UNIT("thunderbolt", c)) DO("SetPlayerTechResearched(Player(0), 'R000', 2)")
                 LIFE(a) TELL("BlzGetUnitArmor(a)") LIFE(d) ASK(AT_UNIT("thunderbolt", c))),
        "no 1150 4 1000 yes");
}

TEST(scripts_change_the_fields_of_one_ability) {
    assert_string_equal(
        said(BOLT "atp1=Old",
             DO("BlzSetUnitAbilityManaCost(a, 'A000', 0, 5)") DO(
                 "BlzSetAbilityRealLevelField(BlzGetUnitAbility(a, 'A000'), "
                 "ConvertAbilityRealLevelField('DatA'), 0, 7)") DO(AT_UNIT("thunderbolt", c))
                 WAIT(1) MANA(a) LIFE(c) TELL("BlzGetAbilityManaCost('A000', 0)")
                     DO("BlzSetAbilityTooltip('A000', \"New\", 1)") DO(
                         "Say(BlzGetAbilityTooltip('A000', 0) + BlzGetAbilityTooltip('A000', 1))")),
        "95 1993 30 OldNew");
}

TEST(an_ability_without_an_effect_still_casts_and_says_so) {
    write_map("code=Zzzz\naord=devour", DO("Watch(a)") DO(AT_UNIT("devour", c)));
    const Outcome *run = TRACE("map", "--for", "5");
    assert_string_equal(fields(run, "text", "text"), "0\n1\n2\n3\n4\n");
    assert_string_equal(fields(run, "unsupported", "kind name t"), "ability Zzzz 0.5\n");
}

TEST(casts_flights_and_buffs_go_on_after_a_load) {
    write_map(HAIL "\n[A001]\n" BOLT "amsp=100",
              DO("UnitAddAbility(b, 'A001')") DO("IssueTargetOrder(b, \"thunderbolt\", c)")
                  DO("IssuePointOrder(a, \"blizzard\", 400, 0)") WAIT(3) BUFF(c) WAIT(3) BUFF(c)
                      LIFE(c));
    const Outcome *plain = TRACE("map", "--do", "wait 7");
    const Outcome *loaded =
        TRACE("map", "--do", "wait 1; save ./s; load ./s; wait 1.5; save ./s; load ./s; wait 4.5");
    assert_string_equal(fields(loaded, "text", "text"), "1\n0\n1860\n");
    assert_string_equal(fields(loaded, "summary", "digest"), fields(plain, "summary", "digest"));
}

TEST(spell_events_have_other_numbers_in_patch_1_29) {
    write_text(
        "data/common.j",
        "type agent extends handle\ntype player extends agent\ntype unit extends agent\n"
        "type trigger extends agent\ntype event extends agent\ntype unitevent extends handle\n"
        "type playerevent extends handle\ntype triggeraction extends handle\n"
        "constant native ConvertUnitEvent takes integer i returns unitevent\n"
        "constant native ConvertPlayerEvent takes integer i returns playerevent\n"
        "globals\nconstant playerevent MOUSE_DOWN = ConvertPlayerEvent(269)\nendglobals\n"
        "native Player takes integer i returns player\n"
        "native CreateTrigger takes nothing returns trigger\n"
        "native CreateUnit takes player p, integer i, real x, real y, real f returns unit\n"
        "native UnitAddAbility takes unit u, integer i returns boolean\n"
        "native IssueImmediateOrder takes unit u, string o returns boolean\n"
        "native TriggerAddAction takes trigger t, code c returns triggeraction\n"
        "native TriggerRegisterUnitEvent takes trigger t, unit u, unitevent e returns event\n"
        "native DisplayTextToPlayer takes player p, real x, real y, string s returns nothing\n");
    write_text("case.j",
               FUNCTION("Effect", "call DisplayTextToPlayer(Player(0), 0, 0, \"effect\")")
                   FUNCTION("main", "local trigger t = CreateTrigger()\n"
                                    "local unit u = CreateUnit(Player(0), 'Hpal', 0, 0, 0)\n"
                                    "call TriggerRegisterUnitEvent(t, u, ConvertUnitEvent(294))\n"
                                    "call TriggerAddAction(t, function Effect)\n"
                                    "call UnitAddAbility(u, 'AHtc')\n"
                                    "call IssueImmediateOrder(u, \"thunderclap\")"));
    assert_string_equal(fields(TRACE("case.j", "--data", "data", "--for", "2"), "text", "text t"),
                        "effect 0.3\n");
}

TEST(some_passives_act_once_when_they_are_gained) {
    assert_string_equal(said("code=Abli\naare=300\nDatB=1",
                             WAIT(0) ASK("IsPointBlighted(200, 0)") ASK("IsPointBlighted(400, 0)")),
                        "yes no");
    assert_string_equal(said("code=Acha\nUnID=bear", WAIT(0) ASK("GetUnitTypeId(a) == 'bear'")),
                        "yes");
}

TEST(mass_teleport_takes_the_casters_own_along) {
    assert_string_equal(said("code=AHmt\naran=9999\naare=600\nDatA=9",
                             "set d = Make(0, 'dumy', 3000)\n" DO(AT_UNIT("massteleport", d))
                                 WAIT(1) ASK("GetUnitX(b) > 2500") ASK("GetUnitX(c) > 2500")),
                        "yes no");
}

TEST(hardened_skin_blunts_blows_and_a_sapper_dies_of_its_blast) {
    assert_string_equal(said("code=Assk\nDatA=100\nDatB=3\nDatC=12",
                             DO("UnitAddAbility(c, 'A000')") BLOW_WITH("AInv") LIFE(c)),
                        "1962");
    assert_string_equal(said("code=Asds\nDatA=500\nDatB=90\nDatC=800\nDatD=30",
                             DO(UNAIMED("selfdestruct")) WAIT(1) LIFE(a) LIFE(c) LIFE(d)),
                        "0 1910 970");
}

TEST(a_script_resets_a_units_cooldowns) {
    assert_string_equal(said(BOLT,
                             DO(AT_UNIT("thunderbolt", c)) WAIT(1.9)
                                 ASK("BlzGetUnitAbilityCooldownRemaining(a, 'A000') > 0")
                                     DO("UnitResetCooldown(a)")
                                         ASK("BlzGetUnitAbilityCooldownRemaining(a, 'A000') > 0")),
                        "yes no");
}
