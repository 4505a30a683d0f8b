type t extends handle
globals
    constant integer K = 'abcd' + $1F - 017
    real r = .5
    string s
    t array ts
    string array ss
endglobals
native Nap takes nothing returns integer
native Run takes code c returns boolean
constant native Hold takes t a, string b returns t
//# +rb +shadow +checknumberliterals
function c takes integer i returns t
    return i
    return null
endfunction
function n takes string a returns integer
    return a
    return 0
endfunction
function f takes integer i, real x returns string
    local string array a
    local t h = c(1048577)
    local integer u
    loop
        exitwhen i > 3 or not (x != 2. and x <= r)
        set a[i] = ss[i - i / 2 * 2] + "\n"
        if i % 2 == 0 then
            set u = -i * Nap() + n(a[0])
        elseif ts[u] == Hold(h, "a" + "b") then
            set r = x / 3 - i
        else
            debug set s = null
        endif
        set i = i + 1
    endloop
    return a[1]
endfunction
function g takes nothing returns boolean
    set ss[K] = "x" + f(0, 0) + f(1, -1)
    set ts[2] = c(K)
    return Run(function g) == (s != "")
endfunction
