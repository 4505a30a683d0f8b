// The Lantern Gate: a night raid on a border village, for two players.
// It uses no Blizzard.j, so it runs on Reprise's built-in data.

globals
    constant integer RAIDERS = 2

    unit marshal
    unit magister
    unit scout
    unit chief
    group raid
    sound horn
    boolean introIsOver = false
endglobals

function Tell takes player reader, string text returns nothing
    call DisplayTimedTextToPlayer(reader, 0, 0, 8, text)
endfunction

// Shows a line to whoever runs this, so a caller picks the audience with GetLocalPlayer.
function Speak takes unit speaker, string name, string line, real seconds returns nothing
    local playercolor color = GetPlayerColor(GetOwningPlayer(speaker))
    call SetCinematicScene(GetUnitTypeId(speaker), color, name, line, seconds + 0.5, seconds)
    call UnitAddIndicator(speaker, 255, 255, 255, 255)
endfunction

function Aim takes real x, real y, real distance, real pitch, real heading, real seconds returns nothing
    call PanCameraToTimed(x, y, seconds)
    call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, distance, seconds)
    call SetCameraField(CAMERA_FIELD_ANGLE_OF_ATTACK, pitch, seconds)
    call SetCameraField(CAMERA_FIELD_ROTATION, heading, seconds)
endfunction

// The village

function PlantWood takes real x, real y, integer trees returns nothing
    local real angle
    local real reach
    loop
        exitwhen trees == 0
        set angle = trees * 2.4
        set reach = 95 * SquareRoot(trees)
        call CreateDestructable('LTlt', x + reach * Cos(angle), y + reach * Sin(angle), 270, GetRandomReal(0.9, 1.3), 0)
        set trees = trees - 1
    endloop
endfunction

function LayRoad takes nothing returns nothing
    local real y = -900
    call SetTerrainType(0, 0, 'Lgrs', -1, 40, 1)
    loop
        exitwhen y > 3000
        call SetTerrainType(140 * Sin(y / 500), y, 'Ldrt', -1, 2, 0)
        set y = y + 128
    endloop
endfunction

function BuildVillage takes nothing returns nothing
    call LayRoad()
    call PlantWood(-900, 750, 28)
    call PlantWood(950, 800, 28)
    call PlantWood(-800, 1900, 20)
    call PlantWood(700, 2100, 20)
    call CreateUnit(Player(0), 'htow', -64, -1024, 270)
    call CreateUnit(Player(0), 'hhou', -576, -320, 270)
    call CreateUnit(Player(1), 'hhou', 576, -256, 270)
    call CreateUnit(Player(1), 'hhou', 704, -640, 270)
    set marshal = CreateUnit(Player(0), 'Hpal', -70, 60, 90)
    set magister = CreateUnit(Player(1), 'Hamg', 110, 0, 100)
    set scout = CreateUnit(Player(1), 'hrif', 100, 1300, 270)
    call CreateUnit(Player(0), 'hfoo', -240, 220, 90)
    call CreateUnit(Player(0), 'hfoo', 250, 220, 90)
    call CreateUnit(Player(0), 'hfoo', -230, -60, 90)
    call CreateUnit(Player(1), 'hrif', 280, -90, 90)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 300)
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 300)

    set raid = CreateGroup()
    set chief = CreateUnit(Player(RAIDERS), 'Obla', -120, 2700, 270)
    call GroupAddUnit(raid, chief)
    call GroupAddUnit(raid, CreateUnit(Player(RAIDERS), 'ogru', -260, 2820, 270))
    call GroupAddUnit(raid, CreateUnit(Player(RAIDERS), 'ogru', 20, 2820, 270))
endfunction

// The raid

function Trig_Raid_Actions takes nothing returns nothing
    call TriggerSleepAction(1)
    if GetLocalPlayer() == Player(0) then
        call Tell(Player(0), "TRIGSTR_020")
    else
        call Speak(marshal, "TRIGSTR_001", "TRIGSTR_021", 3)
    endif
    call PingMinimap(GetUnitX(chief), GetUnitY(chief), 3)
    call GroupPointOrder(raid, "attack", 0, 0)
endfunction

function Trig_Victory_Actions takes nothing returns nothing
    call Speak(magister, "TRIGSTR_002", "TRIGSTR_030", 3)
    call TriggerSleepAction(4)
    call Tell(GetLocalPlayer(), "TRIGSTR_031")
    call TriggerSleepAction(6)
    call EndGame(true)
endfunction

// The intro. Escape and its natural end both go through EndIntro, so they leave the same game.

function EndIntro takes nothing returns nothing
    if introIsOver then
        return
    endif
    set introIsOver = true
    call EndCinematicScene()
    call StopSound(horn, false, true)
    call ResetToGameCamera(0.5)
    call PanCameraToTimed(0, 150, 0.5)
    call ShowInterface(true, 0.5)
    call EnableUserControl(true)
    call FogEnable(true)
    if GetLocalPlayer() == Player(0) then
        call SelectUnit(marshal, true)
    else
        call SelectUnit(magister, true)
    endif
    call ExecuteFunc("Trig_Raid_Actions")
endfunction

// Says a line and waits for it. True if the intro was skipped meanwhile.
function Line takes unit speaker, string name, string line, real seconds returns boolean
    call Speak(speaker, name, line, seconds)
    call TriggerSleepAction(seconds + 0.5)
    return introIsOver
endfunction

function Trig_Intro_Actions takes nothing returns nothing
    call ShowInterface(false, 0.5)
    call EnableUserControl(false)
    call FogEnable(false)
    call Aim(0, 600, 1500, 330, 90, 0)
    call Aim(0, 150, 1000, 335, 120, 5)
    call IssuePointOrder(scout, "move", 20, 300)
    if Line(scout, "TRIGSTR_003", "TRIGSTR_010", 3.5) then
        return
    endif
    call Aim(0, 80, 800, 340, 235, 3)
    if Line(marshal, "TRIGSTR_001", "TRIGSTR_011", 3) then
        return
    endif
    call Aim(-120, 2720, 900, 338, 80, 0)
    call Aim(-120, 2720, 750, 342, 105, 5)
    call StartSound(horn)
    if Line(chief, "TRIGSTR_004", "TRIGSTR_012", 3.5) then
        return
    endif
    call Aim(40, 40, 750, 338, 300, 0)
    if Line(magister, "TRIGSTR_002", "TRIGSTR_013", 3) then
        return
    endif
    call EndIntro()
endfunction

function main takes nothing returns nothing
    local trigger t = CreateTrigger()
    set horn = CreateSound("Sounds\\Horn.wav", false, false, false, 10, 10, "")
    call FogMaskEnable(false)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 16)
    call BuildVillage()

    call TriggerRegisterTimerEvent(t, 0, false)
    call TriggerAddAction(t, function Trig_Intro_Actions)

    set t = CreateTrigger()
    call TriggerRegisterPlayerEvent(t, Player(0), EVENT_PLAYER_END_CINEMATIC)
    call TriggerRegisterPlayerEvent(t, Player(1), EVENT_PLAYER_END_CINEMATIC)
    call TriggerAddAction(t, function EndIntro)

    set t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, chief, EVENT_UNIT_DEATH)
    call TriggerAddAction(t, function Trig_Victory_Actions)
    set t = null
endfunction

function Befriend takes player one, player other returns nothing
    call SetPlayerAlliance(one, other, ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(one, other, ALLIANCE_SHARED_VISION, true)
    call SetPlayerAlliance(one, other, ALLIANCE_HELP_RESPONSE, true)
endfunction

function config takes nothing returns nothing
    local integer slot = RAIDERS + 1
    call SetMapName("TRIGSTR_000")
    call SetPlayers(3)
    call SetPlayerController(Player(RAIDERS), MAP_CONTROL_COMPUTER)
    call SetPlayerRacePreference(Player(RAIDERS), RACE_PREF_ORC)
    call SetPlayerColor(Player(RAIDERS), PLAYER_COLOR_PURPLE)
    call Befriend(Player(0), Player(1))
    call Befriend(Player(1), Player(0))
    loop
        exitwhen slot == GetBJMaxPlayers()
        call SetPlayerController(Player(slot), MAP_CONTROL_NONE)
        set slot = slot + 1
    endloop
endfunction
