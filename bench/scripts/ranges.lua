local xs, ys, near = {}, {}, 0
for a = 1, 5000 do
    xs[a], ys[a] = a * 37 % 1009 + 0.0, a * 91 % 997 + 0.0
    for b = 1, a - 1 do
        local dx, dy = xs[a] - xs[b], ys[a] - ys[b]
        if dx * dx + dy * dy < 10000 then
            near = near + 1
        end
    end
end
print(near)
