--- a reload changes the code and keeps the state
local Bob = herald.class("Bob", { properties = { height = 1.0, name = "bob" } })
function Bob:lifeLeft() return self.height end
function Bob:title() return "old" end
equal(herald.reloading, false)
--: run
bob = herald.attach(herald.spawn(), "Bob", { height = 3 })
bob._seen = "kept"
bob.name = "robert"
life = with("Life").Life
herald.bind(life, "points", bob, "height")
herald.start(bob, function() herald.wait(1) note(bob:helper()) end)
--: reload
local Bob = herald.class("Bob", { properties = { age = 9, tall = { default = 1.0, formerly = "height" }, name = "" } })
function Bob:lifeLeft() return self.tall * 2 end
function Bob:helper() return "new" end
equal(herald.reloading, true)
fails("until the reload has ended, Bob has no property 'age'", function() bob.age = 1 end)
--: run
equal(herald.reloading, false)
equal(bob.owner:lifeLeft(), 6)
equal(bob.name .. bob.age .. bob._seen, "robert9kept")
equal(bob.owner.Bob, bob)
equal(herald.responds_to(bob.owner, "title"), false)
bob.tall = 8
equal(life.points, 8)
advance(1)
noted("new")

--- a broken script leaves the old code running
function helper() return Rules.bonus end
Rules = { bonus = 1 }
herald.enum("Mood", { "calm" })
herald.converter("float scaled(float x)", function(x) return x * 2 end)
local Bob = herald.class("Bob", { properties = { height = 1.0 } })
function Bob:lifeLeft() return helper() + self:more() end
function Bob:more() return 1 end
--: run
bob, life = with("Bob"), with("Life").Life
herald.bind(life, "points", bob, "height", { converter = "scaled" })
function is_as_before()
    bob.Bob.height = bob.Bob.height + 1
    equal(bob:lifeLeft() + life.points, 2 + 2 * bob.Bob.height)
    equal(added or herald.find("stray"), nil)
end
--: reload
function helper() return 100 end
added, Rules.bonus = true, 100
herald.converter("float scaled(float x)", function() return 0 end)
local Bob = herald.class("Bob", { properties = { height = 1.0 } })
function Bob:lifeLeft() return 100 end
function Bob:more() return 100 end
herald.spawn("stray")
error("late")
--: error case.lua:7: a reload has spawned an object
--: failed case.lua:8: late
--: run
is_as_before()
--: reload
function helper() return 100 end
local Bob = herald.class("Bob")
function Bob:more() return 100 end
--: failed is bound, but has vanished
--: run
is_as_before()
--: reload
end
--: failed case.lua:1:
--: run
is_as_before()
--: reload
herald.converter("float scaled(float x)", function(x) return x * 10 end)
herald.enum("Mood", { "calm", "wild" })
herald.class("Bob", { properties = { height = 1.0, mood = { type = "Mood", default = "wild" } } })
--: run
bob.Bob.height = 2
equal(life.points .. bob.Bob.mood, "20.0wild")

--- hooks of the old code end, and those of the new begin
local Lamp = herald.class("Lamp", { properties = { watts = 1 } })
function Lamp:which() return "old" end
life = with("Life").Life
function Lamp:set_up()
    herald.start(self, function()
        herald.connect(life, "hurt", function() note("old link") end)
        herald.wait(1)
        note("old task")
    end)
end
function Lamp:clean_up() note("clean_up", self:which(), self.watts) end
--: run
lamp = herald.attach(herald.spawn(), "Lamp", { watts = 60 })
--: reload
local Lamp = herald.class("Lamp", { properties = { watts = 1, lit = true } })
function Lamp:which() return "new" end
function Lamp:set_up() self.watts = 5 note("set_up", self:which()) herald.start(self, function() herald.wait(1) note("new task") end) end
--: run
advance(1)
life:wound(1, 0)
noted("clean_up old 60 set_up new new task")
equal(lamp.watts, 60)
--: reload
local Lamp = herald.class("Lamp", { properties = { watts = 1 } })
function Lamp:rebuild() error("no bulb") end
--: error no bulb
--: error could not rebuild
--: reload
local Lamp = herald.class("Lamp", { properties = { watts = 1 } })
function Lamp:rebuild() note("rebuilt", self.watts) end
function Lamp:detached() note("detached") end
--: run
assert(herald.is_enabled(lamp))
herald.detach(lamp)
noted("rebuilt 60 detached")

--- scripts and what they require are reloaded together
--: write rules.lua
loads = (loads or 0) + 1
return { bonus = 1 }
--: load base.lua
local rules = require "rules"
local Base = herald.class("Base", { properties = { a = 1 } })
function Base:lifeLeft() return self.a + rules.bonus end
--: load sub.lua
require "rules"
herald.class("Sub", { extends = "Base", properties = { b = 2 } })
--: run
sub = herald.attach(herald.spawn(), "Sub", { a = 10, b = 20 })
equal(sub:lifeLeft() + loads, 12)
--: load other.lua
herald.class("Base")
--: failed class 'Base' is defined at base.lua:2 too
--: write rules.lua
loads = loads + 1
return { bonus = 5 }
--: load base.lua
local rules = require "rules"
local Base = herald.class("Base", { properties = { a = 1, before = "x" } })
function Base:lifeLeft() return self.a + rules.bonus end
local New = herald.class("New", { extends = Base, properties = { c = 3 } })
fails("until the reload has ended", herald.attach, keeper, New)
--: run
equal(sub:lifeLeft() + sub.b + loads, 37)
equal(with("New").New.c .. sub.before, "3x")
--: reload rules.lua
error("bad rule")
--: failed rules.lua:1: bad rule
--: run
equal(require("rules").bonus, 5)
