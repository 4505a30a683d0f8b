#include "support/field.h"

// clang-format off
static const char UNITS[] =
    "[neutral]\nunam=Pawn\nuhpm=100\nudty=normal\numvs=200\numvt=foot\numvr=3\nuprw=60\nucol=16\nusid=1000\n"
    "usin=500\nutar=ground\nudea=3\nudtm=1\nuacq=500\nulev=1\nucar=1\nubld=10\nurtm=10\nurac=human\n"
    "[pawn]\nufoo=1\nugol=50\nubba=30\n"
    "[bird]\numvt=fly\nutar=air\n"
    "[moss]\nuhpr=1\nuhrt=night\numpm=100\numpr=2\n"
    "[club]\nuaen=1\nua1t=chaos\nua1w=normal\nua1g=ground,structure,debris\nua1r=100\nurb1=250\nua1c=1\n"
    "udp1=0.25\nua1b=9\nua1d=1\nua1s=1\n"
    "[dozy]\nlike=club\nusle=1\n"
    "[bows]\nlike=club\nua1w=missile\nua1g=ground,air\nua1r=500\nua1z=100\nua1c=100\n"
    "[bomb]\nlike=bows\nua1w=artillery\nua1z=1000\nua1f=50\nua1h=150\nuhd1=0.5\nua1p=ground\nuacq=0\n"
    "[disc]\nlike=bows\nua1w=mbounce\nua1z=1000\nua1f=300\nutc1=2\nudl1=0.5\nua1p=ground,enemy\n"
    "[Hero]\nupro=Ann\nustr=10\nuagi=10\nuint=10\nustp=1.5\nupra=STR\nuabi=AInv\nugol=100\nudea=2\nuhab=A000\n"
    "[site]\nuhpm=1000\nubdg=1\nutar=structure\numvs=0\numvt=_\nucol=64\nugol=100\nugor=100\nudea=2\n"
    "upat=PathTextures\\4x4SimpleSolid.tga\n"
    "[hall]\nlike=site\nufma=3\nutra=pawn,club,elit\nures=R000\nuupt=keep\nuabi=Argl\nurev=1\n"
    "[keep]\nlike=hall\nugol=150\nuhpm=2000\n"
    "[elit]\nureq=keep\n"
    "[serf]\nutyp=Peon\nuabi=Ahar,Arep\nubui=hall,site\n"
    "[peon]\nlike=serf\nurac=orc\n"
    "[wisp]\nutyp=Peon\nuabi=Awha\n"
    "[ngol]\nlike=site\nuabi=Agld\n"
    "[ugol]\nlike=site\nuabi=Abgm\n"
    "[shop]\nlike=site\nusei=ring\nuseu=hire\nuabi=Aneu,Apit,Asid\n"
    "[hire]\nugol=10\nusma=1\nusrg=30\n"
    "[cart]\nuabi=Acar\n"
    "[gate]\nubdg=1\numvs=0\numvt=_\nucol=0\nuabi=Awrp\n"
    "[mote]\nuabi=Aloc\n";

static const char ABILITIES[] =
    "[neutral]\nalev=1\n[Aloc]\nalev=1\n[Aneu]\nDatA=450\n[Apit]\nalev=1\n[Asid]\nalev=1\n"
    "[AInv]\nDatA=2\nDatC=1\nDatD=1\nDatE=1\n[Ahar]\nadur=1\nDatA=5\nDatB=10\nDatC=10\n[Awha]\nadur=8\nDatA=5\n"
    "[Arep]\nDatA=0.5\nDatB=1\n[Argl]\ncode=Artn\nDatA=1\nDatB=1\n[Agld]\nDatA=25\nDatB=1\nDatC=1\n"
    "[Abgm]\nDatA=10\nDatB=1\nDatC=5\n[Acar]\nDatA=1\n[Awrp]\nDatA=400\n[A000]\ncode=Avul\nalev=2\narlv=1\n";

static const char ITEMS[] =
    "[neutral]\nihtp=75\nidro=1\nipaw=1\nigol=100\nisto=1\nistr=10\n[ring]\nicla=Permanent\nilev=2\niprn=1\n"
    "[tome]\nipow=1\n[flag]\nidrp=1\n";

static const char DESTRUCTABLES[] =
    "[neutral]\nbhps=20\nbtar=debris\nbptx=PathTextures\\4x4Default.tga\n[tree]\nbtar=tree\n"
    "[wall]\nbptx=PathTextures\\40x2Default.tga\n";

static const char HELPERS[] =
    "function Tell takes real x returns nothing\n"
    "if x < 0 then\ncall Say(I2S(R2I(x - 0.5)))\nelse\ncall Say(I2S(R2I(x + 0.5)))\nendif\nendfunction\n"
    "function Ask takes boolean x returns nothing\n"
    "if x then\ncall Say(\"yes\")\nelse\ncall Say(\"no\")\nendif\nendfunction\n"
    "function Make takes integer p, integer id, real x, real y returns unit\n"
    "return CreateUnit(Player(p), id, x, y, 0)\nendfunction\n"
    "function Gold takes integer n returns nothing\n"
    "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, n)\n"
    "call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, n)\nendfunction\n"
    FUNCTION("Heard", "call Say(LoadStr(words, GetHandleId(GetTriggeringTrigger()), 0))")
    "function Word takes string word returns trigger\n"
    "set t = CreateTrigger()\ncall SaveStr(words, GetHandleId(t), 0, word)\n"
    "call TriggerAddAction(t, function Heard)\nreturn t\nendfunction\n"
    "function On takes playerunitevent e, string word returns nothing\n"
    "call TriggerRegisterPlayerUnitEvent(Word(word), Player(0), e, null)\n"
    "call TriggerRegisterPlayerUnitEvent(t, Player(1), e, null)\nendfunction\n";
// clang-format on

const char *write_field(const char *functions, const char *body) {
    write_text("map/Reprise/Units.txt", UNITS);
    write_text("map/Reprise/Abilities.txt", ABILITIES);
    write_text("map/Reprise/Items.txt", ITEMS);
    write_text("map/Reprise/Destructables.txt", DESTRUCTABLES);
    write_text("map/Reprise/Upgrades.txt", "[R000]\nglvl=2\ngglb=10\ngglm=5\ngtib=5\n");
    write_script_to("map/war3map.j",
                    "unit a\nunit b\nunit c\nunit d\nitem it\ndestructable de\ngroup g = "
                    "CreateGroup()\ntrigger t\n"
                    "region r\ninteger i = 0\nhashtable words = InitHashtable()",
                    format("%s%s", HELPERS, functions), body);
    return "map";
}

const char *between_spaces(const char *lines) {
    char *text = arena_copy_text(test_arena(), lines);
    for (char *letter = text; *letter; letter++) {
        *letter = (char)(*letter != '\n' ? *letter : letter[1] ? ' ' : '\0');
    }
    return text;
}

const char *played_with(const char *functions, const char *body) {
    static const double STRETCHES[] = {0.31, 0.93, 1.51, 3.25, 6, 108};
    const char *map = write_field(functions, body);
    const char *straight = "";
    const char *broken = "";
    for (size_t i = 0; i < COUNT_OF(STRETCHES); i++) {
        straight = format("%swait %g; ", straight, STRETCHES[i]);
        broken = format("%swait %g; save ./game; load ./game; ", broken, STRETCHES[i]);
    }
    const Outcome *run = TRACE(map, "--do", straight);
    const Outcome *rerun = TRACE(map, "--do", broken);
    assert_int_equal(run->status, 0);
    assert_string_equal(fields(run, "unsupported", "name"), "");
    assert_string_equal(fields(rerun, "text", "text t"), fields(run, "text", "text t"));
    assert_string_equal(fields(rerun, "summary", "digest"), fields(run, "summary", "digest"));
    return between_spaces(fields(run, "text", "text"));
}

const char *played(const char *body) {
    return played_with("", body);
}
