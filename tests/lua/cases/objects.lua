--- spawning, naming and the tree
local body = herald.spawn("body")
local arm = herald.spawn("arm", body)
local hand = herald.spawn(nil, arm)
assert(herald.set_name(hand, "hand"))
equal(herald.find("body/arm/hand"), hand)
equal(herald.find("hand", arm), hand)
equal(herald.find("leg"), nil)
equal(herald.name(herald.parent(hand)), "arm")
equal(tostring(body), ("object #%d body"):format(herald.id(body)))
herald.attach(body, "Life")
equal(herald.send_up(hand, "lifeLeft"), 100)
herald.attach(hand, "Life", { points = 5 })
herald.send_down(body, "wound", 1, 0)
equal(body.Life.points + hand.Life.points, 103)
equal(herald.set_parent(body, hand), false)
reported("case.lua:15:", "stack traceback")
herald.set_parent(hand, nil)
equal(#herald.children(body) .. #herald.children(arm), "10")
herald.attach_object(arm, hand, { phase = "host", priority = 2 })
equal(arm:lifeLeft(), 4)
herald.destroy(arm)
equal(herald.spawn("orphan", arm), nil)
reported("dead")
equal(herald.find("orphan"), nil)
fails("argument 1 of herald.destroy must be an object, such as self.owner, not a component", herald.destroy, body.Life)
fails("must be an object, not a string", herald.parent, "body")
fails("has a zero byte", herald.spawn, "a\0")

--- components by class and by name
local object = herald.spawn()
local first = herald.attach(object, "Life", nil, { name = "wound" })
local second = herald.attach(object, "Life", { points = 7 }, { name = "spare", priority = 1, phase = 0 })
equal(object.Life, second)
equal(object.spare, second)
equal(object.wound, first)
object:wound(1, 0)
equal(second.points, 6)
first:wound(2, 0)
herald.send(first, "wound", 3, 0)
equal(first.points, 95)
equal(object.Chest, nil)
equal(object[1] or object[true], nil)
equal(#herald.components(object) + #herald.components(object, "Chest"), 2)
equal(tostring(first), "Life of " .. tostring(object))
fails("cannot be called", second)
fails("no class 'Chset'; did you mean 'Chest'", function() return object.Chset end)
fails("Life has no property 'pionts'; did you mean 'points'", function() return first.pionts end)
fails("did you mean 'lifeLeft'", function() return first:lifeLeftt() end)
fails("did you mean 'points'", herald.attach, object, "Life", { pionts = 1 })
fails("ask its object, .owner:title", function() return first:title() end)
fails("ask its object, .owner.Chest", function() return first.Chest end)
fails("call it '_cache'", function() first.cache = {} end)
fails("cannot be indexed with a boolean", function() return first[true] end)
fails("only its components have properties", function() object.points = 1 end)
fails("Life.hits is read-only", function() first.hits = 1 end)
fails("a class or its name", herald.attach, object, 3)
fails("must be a boolean", herald.set_enabled, first)
equal(first._cache, nil)
first._cache = 1
collectgarbage()
equal(object.wound._cache, 1)
equal(#herald.components(object), 2)

--- a stale object is nil, and a stale component an error
local object = with("Life", "Chest")
local life, chest, numbers = object.Life, object.Chest, object.Chest.numbers
herald.detach(life)
local again = herald.attach(object, "Life")
assert(again ~= life and herald.alive(again) and not herald.alive(life))
fails("this Life is stale: it has been detached", function() return life.points end)
fails("stale", function() life.points = 1 end)
fails("stale", herald.send, life, "lifeLeft")
herald.detach(life)
herald.detach(nil)
equal(object.Life, again)
equal(life.owner, object)
herald.destroy(object)
with("Life", "Chest")
equal(object:lifeLeft(), 0)
equal(object:title(), nil)
equal(herald.send(nil, "lifeLeft"), 0)
equal(object.Life, nil)
equal(herald.alive(object) or herald.alive(nil), false)
fails("its object has been destroyed", function() return chest.label end)
fails("stale", function() return #numbers end)
assert(tostring(chest):find("^stale Chest of dead object"))

--- a component at the same address is another
object = with("Life")
old = object.Life
herald.detach(old)
--: run
local new = herald.attach(object, "Life", { points = 1 })
fails("stale", function() return old.points end)
equal(new.points, 1)

--- no running method loses its self
local Fuse = herald.class("Fuse", { properties = { left = 1.0, name = "", sparks = { type = "int[]" },
    lit = { type = "bool", get = function() return true end } } })
function Fuse:tick()
    herald.destroy(self.owner)
    self.left, self.name, self.sparks = 2, "out", { 1 }
    self.sparks:insert(2)
    note(self.left, self.name, #self.sparks, self:helper())
    fails("computed", function() return self.lit end)
    kept = self
end
function Fuse:helper() return "helped" end
--: run
with("Fuse"):tick(0)
noted("2.0 out 2 helped")
fails("stale", function() return kept.left end)

--- loops may do anything
local objects = {}
for at = 1, 4 do objects[at] = herald.attach(herald.spawn(), "Life", { points = at }).owner end
for life, owner in herald.each("Life") do
    note(life.points)
    equal(owner, life.owner)
    herald.destroy(objects[3])
    with("Life")
end
noted("1.0 2.0 4.0")
equal(herald.the("Keeper").owner, keeper)
equal(herald.the("Chest"), nil)
equal(herald.the("Life"), nil)
reported("Life")

--- posts wait, and can be cancelled
local object = with("Life")
herald.post(object, "wound", 1, 0)
local late, never = herald.post_after(object, 2, "wound", 10, 0), herald.post(object, "wound", 50, 0)
assert(herald.cancel(never) and not herald.cancel(never) and not herald.cancel(nil))
advance(1)
equal(object:lifeLeft(), 99)
advance(1)
equal(object:lifeLeft(), 89)
equal(herald.cancel(late), false)
equal(herald.post_after(object, -1, "wound", 1, 0), nil)
reported("-1 seconds")
fails("no selector 'wond'; did you mean 'wound'", herald.post, object, "wond")
fails("must be a number", herald.post_after, object, "wound")
fails("must be a task, a post", herald.cancel, 1)

--- bindings with functions and converters
herald.converter("string shout(float points)", function(points) return ("%d!"):format(points) end)
local life, chest = with("Life").Life, with("Chest").Chest
local plain = herald.bind(chest, "precise", life.owner, "Life.points")
herald.bind(chest, "label", life, "points", { converter = "shout" })
herald.bind(chest, "position.x", life, "points", { converter = "halve" })
herald.bind(chest, "element", chest, "flag", { two_way = true,
    converter = function(flag) return flag and "ice" or "fire" end, back = function(element) return element == "ice" end })
herald.compute(chest, "numbers", function(points, code) return { points // 1, #code } end, life, "points", chest, "code")
life.points = 40
chest.element, chest.code = "ice", "ab"
equal(("%g %s %g %s"):format(chest.precise, chest.label, chest.position.x, chest.flag), "40 40! 20 true")
equal(table.concat(chest.numbers, " "), "40 2")
assert(herald.cancel(plain))
herald.observe(life, "points", note)
equal(herald.batch(function(by) life.points = 1 life.points = by return "done" end, 2), "done")
noted("40.0 2.0")
equal(chest.precise, 40)
fails("halt", herald.batch, error, "halt")
herald.bind(chest, "small", life, "hits", { on_read = true })
life.owner:wound(0, 0)
equal(chest.small, 1)
herald.bind(chest, "level", life, "points", { converter = function(points) assert(points < 5, "too many") return points end })
life.points = 6
reported("too many", "in a converter")
equal(chest.level, 2)
equal(herald.bind(chest, "flag", life, "points"), nil)
reported("do not fit")
fails("did you mean 'halve'", herald.bind, chest, "level", life, "points", { converter = "halv" })
fails("did you mean 'points'", herald.observe, life, "pints", print)
fails("must be a function or a converter's name", herald.observe, life, "points", 1)
fails("takes 1 to 8 sources", herald.compute, chest, "level", print)
fails("a component or an object", herald.observe, nil, "points", print)
assert(not pcall(herald.observe, life.owner, "pints", print))
reported("did you mean 'points'")

--- an observer goes with its owner
local life, watcher = with("Life").Life, with("Chest", "Life")
herald.observe(life, "points", function() note("component") end, { owner = watcher.Chest })
herald.observe(life, "points", function() note("object") end, { owner = watcher })
life.points = 1
herald.detach(watcher.Chest)
life.points = 2
herald.destroy(watcher)
life.points = 3
noted("component object object")

--- a listener goes with the component that made it
local Ear = herald.class("Ear")
function Ear:set_up()
    herald.connect(life, "hurt", function() herald.detach(self) note("heard", self._x or "") end,
        { guard = function() return not self._deaf end })
    herald.observe(life, "points", function() note("saw") end)
    herald.connect(life, "hurt", function() note("free") end, { owner = false })
end
life = with("Life").Life
with(Ear)
life:wound(1, 0)
life:wound(1, 0)
noted("saw heard  free free")

--- children follow a list
local chest, shelf = with("Chest").Chest, herald.spawn()
herald.bind_children(shelf, chest, "loot", function(loot, icon)
    icon = icon or herald.spawn()
    herald.set_name(icon, loot.name)
    return icon
end)
chest.loot = { { name = "axe" }, { name = "bow" } }
chest.loot:insert(1, { name = "cup" })
chest.loot:remove(2)
for _, icon in ipairs(herald.children(shelf)) do note(herald.name(icon)) end
noted("cup bow")

--- connections to functions and to messages
local first, second = with("Life"), with("Life", "Chest")
local echo = herald.connect(first.Life, "hurt", note, { guard = function(amount) return amount > 1 end })
herald.connect(first, "hurt", function() note("once") end, { once = true })
herald.connect(first, "hurt", function() note("owned") end, { owner = second.Chest })
herald.connect(first, "hurt", second.Life, "wound", { arguments = { 3 }, guard = function(_, kind) return kind == 1 end })
first:wound(1, 0)
herald.detach(second.Chest)
first:wound(2, 1)
noted("once owned 2.0 1")
equal(second:lifeLeft(), 98)
herald.clone(first):wound(5, 0)
assert(herald.cancel(echo))
first:wound(5, 0)
noted("")
fails("does not emit 'hert'; did you mean 'hurt'", herald.connect, first.Life, "hert", print)
fails("too many fixed", herald.connect, first, "hurt", second, "lifeLeft", { arguments = { 1 } })
fails("a function or a receiver", herald.connect, first, "hurt")
equal(herald.connect(first, "hurt", second, "title", { guard = "halve" }), nil)
reported("a guard must return bool")

--- large worlds that come and go leave nothing behind
local Mote = herald.class("Mote", { properties = { age = 0 } })
function Mote:tick()
    self.age = self.age + 1
    self.owner.Life.points = self.age
    if self.age == 2 then herald.destroy(self.owner) with("Life", "Mote") end
end
function round() for _ = 1, 4 do herald.broadcast("tick", 0) end end
function size() collectgarbage() collectgarbage() return collectgarbage("count") end
--: run
for _ = 1, 5000 do with("Life", "Mote") end
round()
--: run
round()
--: run
before = size()
round()
--: run
round()
--: run
assert(size() < before * 1.2, size() / before)
