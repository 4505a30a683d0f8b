local SIZE = 12
local column, rising, falling = {}, {}, {}

local function place(row)
    if row == SIZE then
        return 1
    end
    local ways = 0
    for x = 1, SIZE do
        if not (column[x] or rising[x + row] or falling[x - row + SIZE]) then
            column[x], rising[x + row], falling[x - row + SIZE] = true, true, true
            ways = ways + place(row + 1)
            column[x], rising[x + row], falling[x - row + SIZE] = false, false, false
        end
    end
    return ways
end

print(place(0))
