// Recursion over boolean arrays: counts the ways to place twelve queens.
globals
    constant integer SIZE = 12
    boolean array column
    boolean array rising
    boolean array falling
endglobals

function Place takes integer row returns integer
    local integer ways = 0
    local integer x = 0
    if row == SIZE then
        return 1
    endif
    loop
        exitwhen x == SIZE
        if not (column[x] or rising[x + row] or falling[x - row + SIZE]) then
            set column[x] = true
            set rising[x + row] = true
            set falling[x - row + SIZE] = true
            set ways = ways + Place(row + 1)
            set column[x] = false
            set rising[x + row] = false
            set falling[x - row + SIZE] = false
        endif
        set x = x + 1
    endloop
    return ways
endfunction

function main takes nothing returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, I2S(Place(0)))
endfunction
