-- What the game adds to Lua's library, and the parts of that library which would otherwise differ
-- from run to run. It runs before common.j, with these two functions of the engine.
local simulated_seconds, variable_was_set = ...

local error, rawget, select, setmetatable, tostring, type = error, rawget, select, setmetatable, tostring, type
local concat, move, quicksort = table.concat, table.move, table.sort
local sub, unpack = string.sub, string.unpack
local date, floor, tointeger = os.date, math.floor, math.tointeger

_DEBUG = false
math.maxinteger, math.mininteger = 0x7FFFFFFF, -0x80000000

function FourCC(letters)
    if type(letters) ~= "string" or #letters < 4 then
        error("FourCC needs a string of four characters", 2)
    end
    return (unpack(">i4", letters))
end

function __jarray(default)
    return setmetatable({}, { __index = function() return default end })
end

-- Natives are looked up at each call, as in the game, so that a map can replace them.
function print(...)
    local words = { ... }
    local count = select("#", ...)
    for i = 1, count do
        words[i] = tostring(words[i])
    end
    DisplayTextToPlayer(GetLocalPlayer(), 0, 0, concat(words, "    ", 1, count))
end

function math.randomseed(seed)
    SetRandomSeed(floor(seed))
end

function math.random(first, last)
    if not first then
        return GetRandomReal(0, 1)
    end
    return GetRandomInt(last and floor(first) or 1, floor(last or first))
end

-- Collection happens at fixed simulated times, and a script learns nothing of it.
function collectgarbage(option)
    if option == "count" then
        return 0.0
    end
    return (option == "step" or option == "isrunning") or 0
end

-- TriggerRegisterVariableEvent sees what is set through this table: globals.udg_Level = 1.0
local variables = {}
globals = setmetatable({}, {
    __index = variables,
    __newindex = function(_, name, value)
        local before = rawget(variables, name)
        variables[name] = value
        variable_was_set(name, before, value)
    end,
    __call = function(self, declare) declare(self) end,
})

-- Every run starts at the same moment, in UTC.
local START = 1577836800 -- 2020-01-01

local function days_since_1970(year, month, day)
    local months = year * 12 + month - 3 -- Years that start in March have the leap day last.
    year, month = months // 12, months % 12
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 719469
end

local function time(at)
    if not at then
        return START + floor(simulated_seconds())
    end
    local days = days_since_1970(at.year, at.month, at.day)
    return tointeger(((days * 24 + (at.hour or 12)) * 60 + (at.min or 0)) * 60 + (at.sec or 0))
end

os = {
    clock = simulated_seconds,
    time = time,
    difftime = os.difftime,
    date = function(pattern, at)
        pattern = pattern or "%c"
        return date(sub(pattern, 1, 1) == "!" and pattern or "!" .. pattern, at or time())
    end,
}

-- Lua's sort picks pivots by the wall clock in longer lists, which moves equal items about.
local LONGEST_QUICKSORT = 100

local function is_less(a, b)
    return a < b
end

local function merge_sort(list, first, last, comes_before, spare)
    if first >= last then
        return
    end
    local middle = (first + last) // 2
    merge_sort(list, first, middle, comes_before, spare)
    merge_sort(list, middle + 1, last, comes_before, spare)
    move(list, first, middle, 1, spare)
    local left, left_count, right, place = 1, middle - first + 1, middle + 1, first
    while left <= left_count do
        if right <= last and comes_before(list[right], spare[left]) then
            list[place], right = list[right], right + 1
        else
            list[place], left = spare[left], left + 1
        end
        place = place + 1
    end
end

function table.sort(list, comes_before)
    if type(list) ~= "table" or #list <= LONGEST_QUICKSORT then
        return quicksort(list, comes_before)
    end
    merge_sort(list, 1, #list, comes_before or is_less, {})
end
