// Strings and a hashtable: reverses numbers as text, and tallies them by their first digits.
function Reverse takes string text returns string
    local string reversed = ""
    local integer i = StringLength(text)
    loop
        exitwhen i == 0
        set reversed = reversed + SubString(text, i - 1, i)
        set i = i - 1
    endloop
    return reversed
endfunction

function main takes nothing returns nothing
    local hashtable tally = InitHashtable()
    local integer n = 1
    local integer key
    loop
        exitwhen n > 1000000
        set key = S2I(SubString(Reverse(I2S(n % 20000)), 0, 3))
        call SaveInteger(tally, key % 10, key, LoadInteger(tally, key % 10, key) + 1)
        set n = n + 1
    endloop
    call DisplayTextToPlayer(Player(0), 0, 0, I2S(LoadInteger(tally, 3, 123)))
endfunction
