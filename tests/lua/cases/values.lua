--- numbers keep their meaning or are refused
local chest = with("Chest").Chest
chest.tiny, chest.small, chest.bits, chest.flag, chest.longest = -128, 65535, 0xFFFFFFFF, true, 0.25
equal(("%d %d %d %s %s"):format(chest.tiny, chest.small, chest.bits, chest.flag, chest.longest), "-128 65535 4294967295 true 0.25")
chest.tiny, chest.huge = 2.0, 2.0 ^ 63
equal(chest.tiny, 2)
equal(chest.huge, 2.0 ^ 63)
local function refuses(text, name, value) fails(text, function() chest[name] = value end) end
refuses("Chest.tiny: 128 does not fit", "tiny", 128)
refuses("-129 does not fit", "tiny", -129)
refuses("0.5 does not fit", "small", 0.5)
refuses("-1 does not fit", "huge", -1)
refuses("2 does not fit bool", "flag", 2)
refuses("a string does not fit", "precise", "1")
refuses("nil does not fit", "precise", nil)
refuses("does not fit float", "level", 1e39)
refuses("16777217 does not fit float", "level", 16777217)
refuses("does not fit double", "precise", math.maxinteger)
chest.level = 1e-60
equal(chest.level, 0)
chest.level = 50
equal(chest.level, 10)
chest.level = -1
reported("case.lua:22: no level below zero")
chest.twice = 5
equal(chest.precise + chest.twice, 7.5)
equal(with("Life").Life.health, 100)

--- strings, text, enums and objects
local object = with("Chest")
local chest = object.Chest
equal(chest.label, nil)
chest.label, chest.code, chest.element, chest.friend = ("é"):rep(30), "abc", "ice", keeper
collectgarbage()
equal(object:title(), ("é"):rep(30))
equal(chest.code .. chest.element, "abcice")
equal(chest.friend, keeper)
chest.element = 0
equal(chest.element, "fire")
fails("'fier' is not one of 'fire' 'ice'", function() chest.element = "fier" end)
fails("3 is not one of", function() chest.element = 3 end)
fails("4 bytes and its terminator", function() chest.code = "abcd" end)
fails("does not fit char[4]", function() chest.code = 1 end)
fails("zero byte", function() chest.label = "a\0b" end)
fails("its object is .owner", function() chest.friend = chest end)
chest.friend = herald.spawn()
herald.destroy(chest.friend)
equal(chest.friend, nil)

--- arguments and results of every kind
local chest = with("Chest")
equal(chest:opposite("fire"), "ice")
equal(chest:opposite(7), 9)
equal(chest:rival(keeper), keeper)
equal(chest:rival(nil), nil)
equal(chest:lift({ 1, 2 }, true), herald.vec3(1, 2, 1))
equal(chest:lift(herald.vec2(3, 4), false).y, 4)
local blow = chest:parry { force = 2, element = "ice" }
equal(blow.force .. blow.element, "-2.0ice")
equal(chest:unseal(chest:seal(41)), 41)
equal(chest:address(chest:address(nil)), nil)
for _, value in ipairs { 1, 2.5, "text", true, keeper, herald.vec2(1, 2) } do equal(chest:mirror(value), value) end
equal(chest:mirror(nil), nil)
equal(chest:weigh { name = "axe", tags = { "old", "blunt" } }, 5)
fails("argument 'blow' of 'parry': Blow has no property 'forse'; did you mean 'force'", chest.parry, chest, { forse = 1 })
fails("argument 'loot' of 'weigh'.tags[2]: 1 does not fit", chest.weigh, chest, { name = "", tags = { "a", 1 } })
fails("hd_layout_register", chest.unseal, chest, { secret = 1 })
fails("Sealed does not fit", chest.parry, chest, chest:seal(1))
fails("herald.vec2 converts it", chest.lift, chest, herald.vec3(), true)
fails("void wound(float amount, int kind) takes 2 arguments, not 1", chest.wound, chest, 1)
fails("argument 'kind' of 'wound': 0.5 does not fit int", chest.wound, chest, 1, 0.5)
fails("with a colon", function() chest.wound(1, 2) end)
fails("kept for later", herald.post, chest, "weigh", { name = "axe" })

--- a script answers with every kind
local Echo = herald.class("Echo")
function Echo:parry(blow) blow.force = blow.force + 1 return blow end
function Echo:title() return ("x"):rep(50) .. herald.id(self.owner) end
function Echo:rival(other) note(herald.alive(other)) return other end
function Echo:lift(flat) return herald.vec3(flat, 9) end
function Echo:weigh(loot) return #loot.spots + #loot.tags + (loot.spot_count or 0) end
function Echo:lifeLeft() return "many" end
function Echo:outlivesZoo() end
herald.selector("bool outlivesZoo()")
--: run
local echo, dead = with("Echo"), herald.spawn()
equal(echo:parry { force = 1 }.force, 2)
for _ = 1, 2100 do equal(#echo:title(), 50 + #tostring(herald.id(echo))) end
herald.destroy(dead)
equal(echo:rival(dead), nil)
noted("false")
equal(echo:lift({ x = 1, y = 2 }, false), herald.vec3(1, 2, 9))
equal(echo:weigh { spots = { { 1, 2 } }, tags = { "a", "b" } }, 3)
equal(echo:outlivesZoo(), false)
equal(echo:lifeLeft(), 0)
reported("case.lua:7: the result of Echo:lifeLeft: a string does not fit float")

--- vectors have arithmetic
local vec2, vec3 = herald.vec2, herald.vec3
equal(vec2(1, 2) + vec2(3, 4) * 2 - 2 * vec2(1, 1) / vec2(2, 1), vec2(6, 8))
equal(-vec3(1, 2) / 2, vec3(-0.5, -1, 0))
equal(vec2(3, 4):length() + vec2(1, 1):distance(vec2(4, 5)) + vec2(1, 2):dot(vec2(3, 4)), 21)
equal(vec2(0, 2):normalized(), vec2(0, 1))
equal(vec2():normalized(), vec2())
equal(vec2(1, 0):cross(vec2(0, 1)), 1)
equal(vec3(1, 0, 0):cross(vec3(0, 1, 0)), vec3(0, 0, 1))
equal(herald.color(0, 0, 0):lerp(herald.color { 1, 1, 1, 0 }, 0.25), herald.color(0.25, 0.25, 0.25, 0.75))
equal(vec2(vec3(1, 2, 3)), vec2 { x = 1, y = 2 })
equal(select("#", herald.vec4():unpack()), 4)
equal(tostring(vec2(0.1, 2)), "vec2(0.1, 2)")
assert(vec2() ~= vec3() and vec2(1, 2)[2] == 2)
local quarter = herald.rotation(vec3(0, 0, 2), math.pi / 2)
assert((quarter * vec3(1, 0, 0)):distance(vec3(0, 1, 0)) < 1e-6)
assert((quarter * quarter * herald.quat() * vec3(1, 0, 0)):distance(vec3(-1, 0, 0)) < 1e-6)
local chest = with("Chest").Chest
chest.matrix = { 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 5, 6, 7, 1 }
equal(chest.matrix * vec3(1, 1, 1), vec3(7, 8, 9))
equal((chest.matrix * chest.matrix)[13], 15)
fails("cannot add a vec2 and a vec3", function() return vec2() + vec3() end)
fails("cannot add a number and a vec2", function() return 1 + vec2() end)
fails("cannot cross", function() return herald.vec4():cross(herald.vec4()) end)
fails("cannot multiply a vec2 and nil", function() return vec2():dot() end)
fails("a vec2 has no 'z'", function() return vec2().z end)
fails("did you mean 'length'", function() return vec2():lenght() end)
fails("with a colon", function() return vec2().length() end)
fails("made of numbers", function() vec2().x = "1" end)
fails("a vec2 has no '3'", function() vec2()[3] = 1 end)
fails("argument 3 is a number too many", vec2, 1, 2, 3)
fails("argument 1 is a table", vec2, { 1, x = 2 })
fails("vec3 that is not zero", herald.rotation, vec3(), 1)
fails("a table does not fit hd_vec3, which is 3 numbers", function() chest.position = { 1, 2 } end)

--- a vector's number is written to its property
local chest = with("Chest").Chest
herald.observe(chest, "position.y", note)
local before = chest.position
chest.position = { 1, 2, 3 }
equal(before.x, 0)
chest.position.y = chest.position.y + 5
chest.position:copy().x = 9
equal(chest.position, herald.vec3(1, 7, 3))
noted("0.0 2.0 2.0 7.0")
herald.detach(chest)
before.x = 4
equal(before.x, 4)

--- lists are edited in place
local chest = with("Chest").Chest
herald.observe(chest, "numbers", function(event, place, before, now) note(event, place, before or "-", now or "-") end)
local numbers = chest.numbers
numbers:insert(3)
table.insert(numbers, 1)
numbers:insert(1, 2)
numbers[2] = 9
equal(numbers:remove(1), 2)
equal(table.remove(numbers), 1)
noted("inserted 1 - 3 inserted 2 - 1 inserted 1 - 2 changed 2 3 9 removed 1 2 - removed 2 1 -")
equal(#numbers .. numbers[1], "19")
equal(numbers[2], nil)
numbers[5] = nil
fails("a list of 1 has no place 3", function() numbers[3] = 1 end)
fails("no place 0", numbers.remove, numbers, 0)
fails("an item of Chest.numbers: a string", function() numbers[1] = "x" end)
fails("a list has no 'count'", function() return numbers.count end)
fails("keys 1 to n", function() chest.numbers = { 1, nil, 3, x = 1 } end)
fails("takes an item", numbers.insert, numbers)
fails("as in list:insert", numbers.insert, 1, 2)
chest.numbers = numbers
equal(numbers:remove(), 9)
equal(numbers:remove(), nil)
chest.crowd = { keeper, herald.spawn(), keeper }
herald.destroy(chest.crowd[2])
local count = 0
for _ in ipairs(chest.crowd) do count = count + 1 end
equal(count, 3)

--- structs swap and sort as tables do
local chest = with("Chest").Chest
chest.loot = { { name = "c", tags = { "3" } }, { name = "a", tags = { "1" } }, { name = "b", tags = { "2" } } }
local function listed()
    local words = {}
    for at, each in pairs(chest.loot) do words[at] = each.name .. table.concat(each.tags) end
    return table.concat(words, " ")
end
local loot = chest.loot
loot[1], loot[3] = loot[3], loot[1]
equal(listed(), "b2 a1 c3")
table.sort(loot, function(a, b) return a.name < b.name end)
equal(listed(), "a1 b2 c3")
loot[2].tags:insert("x")
loot[2].name = "B"
loot[2].spots:insert { 1, 2 }
loot[2].spots[1].y = 5
equal(loot[2].spots[1].y + loot[2].spot_count, 6)
local first = table.remove(loot, 1)
equal(first.name .. " " .. listed(), "a B2x c3")
first.name = "local"
first.tags:insert(1, "0")
equal(first.tags:remove(1) .. #first.tags, "01")
for key in pairs(first) do note(key) end
for key in pairs(chest.blow) do note(key) end
noted("count name spots tags force element")
local copy, last = herald.copy(loot), loot[2]
chest.loot = {}
equal(#loot .. #copy .. #chest.loot, "220")
equal(last.name, "c")
loot[2] = 1
fails("has been replaced", pairs, last)
fails("Blow has no property 'fore'; did you mean 'force'", function() chest.blow.fore = 1 end)
fails("must be a list or a struct", herald.copy, {})
chest.echo.force = 3
equal(chest.echo.force + chest.blow.force, 6)

--- an item that is held follows its list
local chest, other = with("Chest").Chest, with("Chest").Chest
chest.loot = { { name = "c" }, { name = "a" }, { name = "d", tags = { "x" } }, { name = "b" } }
local loot = chest.loot
local held, tags = loot[3], loot[3].tags
local function is_at(list, place)
    held.count = held.count + 1
    tags[1] = "x" .. held.count
    equal(list[place].name .. list[place].count .. list[place].tags[1], "d" .. held.count .. "x" .. held.count)
    equal(list[place], held)
end
loot:remove(1)
is_at(loot, 2)
loot:insert(1, { name = "e" })
is_at(loot, 3)
table.remove(loot, 1)
is_at(loot, 2)
table.insert(loot, 2, { name = "f" })
is_at(loot, 3)
table.sort(loot, function(a, b) return a.name > b.name end)
is_at(loot, 2)
loot[2], loot[4] = loot[4], loot[2]
is_at(loot, 4)
other.loot:insert(loot:remove(4))
is_at(other.loot, 1)
for _, each in ipairs(loot) do note(each.name .. each.count) end
noted("f0 a0 b0")
fails("use list:remove(2)", function() loot[2] = nil end)

--- a vector that has left its list is only a vector
local chest = with("Chest").Chest
for _, remove in ipairs { chest.corners.remove, table.remove } do
    chest.corners = { { 1, 1 }, { 2, 2 } }
    remove(chest.corners, 1).y = 50
    equal(chest.corners[1], herald.vec2(2, 2))
    remove(chest.corners, 1).y = 50
end
chest._home = chest.position
chest._home.y = 5
equal(chest._home.y - chest.position.y, 5)

--- a sort keeps equal items in order
for _, count in ipairs { 0, 1, 2, 7, 300 } do
    local items = {}
    for at = 1, count do items[at] = { key = at * 7 % 5, at = at } end
    herald.sort(items, function(a, b) return a.key < b.key end)
    equal(#items, count)
    for at = 2, count do assert(items[at - 1].key * 1000 + items[at - 1].at < items[at].key * 1000 + items[at].at) end
end
local words = { "b", "c", "a" }
herald.sort(words)
equal(table.concat(words), "abc")
fails("table expected", herald.sort, 1)

--- arrays have their length
local chest = with("Chest").Chest
chest.weights = { 1, 2 }
equal(#chest.weights .. chest.weights[3], "30.0")
fails("4 items do not fit an array of 3", function() chest.weights = { 1, 2, 3, 4 } end)
fails("is an array of 3", chest.weights.insert, chest.weights, 1)
chest.corners = { { 1, 1 }, { 2, 2 } }
equal(chest.corner_count, 2)
chest.corners:insert(1, { 0, 0 })
equal(#chest.corners + chest.corners[3].x, 5)
fails("is an array of 3", chest.corners.insert, chest.corners, { 9, 9 })
equal(chest.corners:remove(1), herald.vec2())
equal(chest.corner_count + chest.corners[1].x, 3)
equal(herald.attach(keeper, "Chest", { corners = { { 1, 2 } } }).corner_count, 1)

--- pairs has a fixed order
local first, second = with("Life"), with("Life")
local keys = { b = 1, a = 1, ab = 1, [2] = 1, [0.5] = 1, [true] = 1, [second] = 1, [first] = 1, [first.Life] = 1, [print] = 1 }
for key in herald.pairs(keys) do
    keys.b = nil
    note(key == first and "first" or key == second and "second" or key == first.Life and "life" or key == print and "other" or key)
end
noted("0.5 2 a ab true first second life other")
for _, value in herald.pairs(setmetatable({}, { __pairs = function() return ipairs { "own" } end })) do note(value) end
noted("own")
fails("table expected", herald.pairs, nil)

--- large lists take time in proportion
local chest = with("Chest").Chest
for at = 1, 20000 do chest.numbers:insert(at) end
local sum = 0
for at, each in ipairs(chest.numbers) do sum = sum + each chest.numbers[at] = 0 end
equal(sum + chest.numbers[20000], 200010000)
