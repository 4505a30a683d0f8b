// Chapter one: the hero earns a level and a potion, and the game cache carries both onward.

globals
    unit hero
endglobals

function Speak takes integer portrait, string name, string line returns nothing
    call SetCinematicScene(portrait, PLAYER_COLOR_RED, name, line, 3.5, 3)
    call TriggerSleepAction(3.5)
endfunction

function Trig_Crossing_Actions takes nothing returns nothing
    local gamecache cache = InitGameCache("Ferry.w3v")
    call Speak('nvil', "Ferryman", "Two coins to cross. The tonic is for the swell.")
    call UnitAddItemById(hero, 'phea')
    call SetHeroLevel(hero, 2, false)
    call Speak('Hpal', "Marshal Oda", "Take three, and row quietly.")

    call StoreUnit(cache, "crossing", "hero", hero)
    call StoreInteger(cache, "crossing", "fare", 3)
    call SaveGameCache(cache)
    call RemovePlayer(Player(0), PLAYER_GAME_RESULT_VICTORY)
    call ChangeLevel("FarBank.w3x", false)
endfunction

function main takes nothing returns nothing
    set hero = CreateUnit(Player(0), 'Hpal', -100, 0, 0)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nvil', 100, 0, 180)
    call ExecuteFunc("Trig_Crossing_Actions")
endfunction
