// Chapter two: the hero comes out of the game cache, or starts afresh with --chapter 2.

function Speak takes string line returns nothing
    call SetCinematicScene('Hpal', PLAYER_COLOR_RED, "Marshal Oda", line, 3.5, 3)
    call TriggerSleepAction(3.5)
endfunction

function Trig_Landing_Actions takes nothing returns nothing
    local gamecache cache = InitGameCache("Ferry.w3v")
    local unit hero = RestoreUnit(cache, "crossing", "hero", Player(0), 0, 0, 90)
    if hero == null then
        set hero = CreateUnit(Player(0), 'Hpal', 0, 0, 90)
        call Speak("I do not remember any ferry. I must have swum.")
    else
        call Speak(I2S(GetStoredInteger(cache, "crossing", "fare")) + " coins poorer, but level " + I2S(GetHeroLevel(hero)) + ".")
        call Speak("And I still have the " + GetItemName(UnitItemInSlot(hero, 0)) + ".")
    endif
    call EndGame(true)
endfunction

function main takes nothing returns nothing
    call ExecuteFunc("Trig_Landing_Actions")
endfunction
