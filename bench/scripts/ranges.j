// Reals in arrays: counts the pairs of points within range, as an aura's timer would.
globals
    constant integer POINTS = 5000
    real array xs
    real array ys
endglobals

function main takes nothing returns nothing
    local integer near = 0
    local integer a = 1
    local integer b
    local real dx
    local real dy
    loop
        exitwhen a > POINTS
        set xs[a] = a * 37 % 1009
        set ys[a] = a * 91 % 997
        set b = 1
        loop
            exitwhen b == a
            set dx = xs[a] - xs[b]
            set dy = ys[a] - ys[b]
            if dx * dx + dy * dy < 10000 then
                set near = near + 1
            endif
            set b = b + 1
        endloop
        set a = a + 1
    endloop
    call DisplayTextToPlayer(Player(0), 0, 0, I2S(near))
endfunction
