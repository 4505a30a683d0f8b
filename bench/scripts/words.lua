local sub = string.sub

local function reverse(text)
    local reversed = ""
    for i = #text, 1, -1 do
        reversed = reversed .. sub(text, i, i)
    end
    return reversed
end

local tally = {}
for parent = 0, 9 do
    tally[parent] = {}
end
for n = 1, 1000000 do
    local key = tonumber(sub(reverse(tostring(n % 20000)), 1, 3))
    tally[key % 10][key] = (tally[key % 10][key] or 0) + 1
end
print(tally[3][123])
