--- a class is in the same walk as those of C
local Shield = herald.class("Shield", { priority = 1, properties = { share = 0.5, blocked = 0 } })
function Shield:wound(amount, kind)
    self.blocked = self.blocked + 1
    herald.pass(self, "wound", amount * self.share, kind)
end
local Late = herald.class("Late", { phase = "render" })
function Late:lifeLeft() return -1 end
function Late:tick(dt) note("late", dt) end
local Early = herald.class("Early", { phase = -150 })
function Early:tick() note("early") end
--: run
local knight = with("Late", "Life", "Shield", "Early")
knight:wound(30, 0)
equal(knight:lifeLeft(), 85)
equal(knight.Shield.blocked, 1)
equal(math.type(knight.Shield.blocked), "integer")
knight:tick(2)
noted("early late 2.0")
herald.broadcast("tick", 1)
noted("early late 1.0")
equal(table.concat(herald.ask_all(knight, "lifeLeft"), " "), "85.0 -1.0")
herald.set_enabled(knight.Shield, false)
equal(herald.is_enabled(knight.Shield), false)
knight:wound(5, 0)
equal(knight.Life.points, 80)
equal(knight.Late:lifeLeft(), -1)

--- a subclass inherits from C and from Lua
local Ogre = herald.class("Ogre", { extends = "Life", properties = { points = 300, rage = 0 } })
function Ogre:wound(amount, kind)
    self:growl()
    herald.super(Ogre, self, "wound", amount / 2, kind)
end
function Ogre:growl() self.rage = self.rage + 1 end
Ogre.kin = "giants"
local Chief = herald.class("Chief", { extends = Ogre, properties = { rage = 10, points = 500, crown = true } })
function Chief:growl() Ogre.growl(self) note("roar") end
equal(Chief.kin, "giants")
equal(tostring(Chief), "class Chief")
--: run
local chief = with("Chief")
chief:wound(100, 0)
noted("roar")
equal(chief.Life, chief.Chief)
equal(chief.Ogre.points, 450)
equal(chief.Ogre.rage, 11)
equal(chief.Chief.kin, "giants")
equal(herald.class_of(chief.Life), "Chief")
equal(with("Ogre"):lifeLeft(), 300)

--- hooks run in order, and keep their self
local Base = herald.class("Base", { properties = { name = "base", bag = { type = "int[]" }, at = herald.vec2() } })
function Base:set_up()
    self._secret = 7
    self.name = self.name .. "!"
    self.bag:insert(4)
    table.insert(self.bag, 5)
    self.at.x = 3
    note("set_up", self:kind())
end
function Base:kind() return "base" end
function Base:detached() note("detached", self.name, self._secret, self.owner.Life and self.owner.Life.points or "alone") end
function Base:clean_up() self.name = "gone" note("clean_up", self.name, #self.bag, self._secret) end
function Base:reparented() note("reparented") end
local Sub = herald.class("Sub", { extends = "Base" })
function Sub:kind() return "sub" end
--: run
object = with("Life", "Sub")
noted("set_up sub")
collectgarbage()
equal(object.Sub.name .. object.Sub.bag[2] .. object.Sub.at.x, "base!53.0")
herald.set_parent(object, herald.spawn())
herald.destroy(object)
noted("reparented detached base! 7 100.0")
herald.detach(with("Base").Base)
noted("set_up base detached base! 7 alone")
--: run
noted("clean_up gone 2 7 clean_up gone 2 7")

--- set_up can fill the arrays of a base
local Crate = herald.class("Crate", { extends = "Chest" })
function Crate:set_up()
    self.corners = { { 1, 2 } }
    self.corners:insert { 3, 4 }
    self.blow.force = 5
end
function Crate:clean_up() self.corners = { { 5, 6 } } note(#self.corners) end
--: run
local crate = with("Crate").Crate
equal(crate.corner_count + crate.corners[2].y + crate.blow.force, 11)
herald.start(crate, herald.wait_until, crate, "blow.farce", 1)
reported("has no such part of 'blow'")
fails("Crate would extend itself", herald.class, "Crate", { extends = "Crate" })
herald.detach(crate)
--: run
noted("1")

--- a set_up that fails attaches nothing
local Base = herald.class("Base")
function Base:clean_up() note("base") end
local Bad = herald.class("Bad", { extends = Base })
function Bad:set_up() kept = self herald.start(self, function() herald.wait() note("task") end) error("no room") end
function Bad:clean_up() note("bad") end
--: run
local object = herald.spawn()
equal(herald.attach(object, "Bad"), nil)
reported("case.lua:4: no room")
equal(object.Bad, nil)
advance()
noted("base")
fails("stale", function() return kept._x end)

--- forwarding and a catch-all
local Proxy = herald.class("Proxy", { properties = { to = { type = "object" } } })
function Proxy:forward_to(name) if name == "lifeLeft" then return self.to end end
local Parrot = herald.class("Parrot")
function Parrot:catches(name) return name ~= "title" end
function Parrot:catch_all(name, ...)
    note(name, ...)
    if name == "opposite" then return "ice" end
end
--: run
local object = with("Proxy", "Parrot")
object.Proxy.to = with("Life")
equal(object:lifeLeft(), 100)
object:wound(1.5, 2)
equal(object:opposite("fire"), "ice")
noted("wound 1.5 2 opposite fire")
equal(herald.responds_to(object, "title"), false)
equal(object.Proxy:lifeLeft(), 100)

--- selectors, events and protocols of a script's own
local Hero = herald.class("Hero", { conforms = { "Rising" }, emits = { "rose" }, properties = { level = 1 } })
function Hero:rise(by, why) self.level = self.level + by herald.emit(self, "rose", self.level) return why end
herald.selector("const char *rise(int by, string why)")
herald.event("rose(int level)")
herald.event("dawn")
herald.selector("void rest(void);")
herald.protocol("Rising", { "rise" })
herald.class("Squire", { requires = { "Rising", "Life" } })
herald.class("Page", { requires = { Hero }, adds_required = true })
--: run
local hero = with("Page")
herald.connect(hero.Hero, "rose", note)
equal(hero:rise(2, "quest"), "quest")
noted("3")
assert(herald.conforms(hero, "Rising") and not herald.conforms(keeper, "Rising"))
for each in herald.each_conforming("Rising") do note(each == hero) end
noted("true")
equal(herald.attach(hero, "Squire"), nil)
reported("needs Life")
fails("does not list 'dawn'", herald.emit, hero.Hero, "dawn")
fails("did you mean 'Rising'", herald.conforms, hero, "Risng")

--- a function becomes a method when its selector is declared
Waiter = herald.class("Waiter")
function Waiter:serveLater() return 4 end
--: run
herald.selector("int serveLater()")
local waiter = with("Waiter")
equal(waiter:serveLater(), 4)
function Waiter:serveLater() return 5 end
equal(waiter:serveLater(), 5)
Waiter.serveLater = nil
equal(herald.responds_to(waiter, "serveLater"), false)
function Waiter:set_up() note("new") end
--: run
noted("new")

--- properties of every kind
herald.enum("Mood", { "calm", "angry" })
herald.struct("Gem", { name = "string", worth = "int", mood = "Mood", cuts = "float[2]" })
local Pack = herald.class("Pack", { properties = {
    name = "pack", full = false, at = herald.vec3(1, 2, 3), tint = herald.color(1, 0, 0),
    mood = { type = "Mood", default = "angry" }, other = { type = "Mood" }, element = { type = "Element" },
    gems = { type = "Gem[]", default = { { name = "opal", worth = 3 } } },
    code = { type = "char[4]", default = "ab", hidden = true, unsaved = true },
    image = { default = "a.png", asset = true },
    count = { default = 0, read_only = true }, tags = { type = "string[]", read_only = true },
    worth = { type = "int", get = function(self) return self.gems[1].worth end,
              set = function(self, value) self.gems[1].worth = value end },
    loud = { type = "string", get = function(self) return self.name:upper() end },
} })
function Pack:tick()
    self.count = self.count + 1
    self.tags = { "a", "b" }
    fails("assign it whole", function() self.tags:insert("c") end)
    fails("assign it whole", function() self.tags[1] = "c" end)
end
--: run
local pack = herald.attach(herald.spawn(), "Pack", { name = "mine", worth = 9 })
equal(pack.loud .. pack.mood .. pack.other .. pack.element .. pack.code, "MINEangrycalmfireab")
equal(pack.gems[1].worth, 9)
equal(pack.gems[1].mood, "calm")
equal(pack.tint, herald.color(1, 0, 0, 1))
pack.owner:tick(0)
equal(pack.count .. pack.tags[2], "1b")
fails("Pack.count is read-only", function() pack.count = 5 end)
fails("Pack.loud is read-only", function() pack.loud = "x" end)
fails("Pack.loud is read-only", herald.attach, keeper, "Pack", { loud = "x" })
fails("write 1.0", herald.attach, keeper, "Pack", { count = 0.5 })
local twin = herald.clone(pack.owner).Pack
pack.gems[1].name = "jet"
equal(twin.gems[1].name, "opal")

--- mistakes in a class are named
local function bad(text, options) fails(text, herald.class, "Bad", options) end
bad("no option 'propertys'; did you mean 'properties'", { propertys = {} })
bad("Bad.bag needs a type", { properties = { bag = {} } })
bad("Bad.bag needs a type", { properties = { bag = { 1, 2 } } })
bad("no type 'flaot'; did you mean 'float'", { properties = { x = { type = "flaot" } } })
bad("no type 'int[0]'", { properties = { x = { type = "int[0]" } } })
bad("larger than 256 MB", { properties = { x = { type = "int[999999999]" } } })
bad("'owner' cannot be", { properties = { owner = 1 } })
bad("'1' cannot be", { properties = { "speed" } })
bad("has no type that C knows", { properties = { f = print } })
bad("needs 'get' too", { properties = { x = { default = 1, set = print } } })
bad("cannot have a default", { properties = { x = { default = 1, get = print } } })
bad("no phase 'logik'; did you mean 'logic'", { phase = "logik" })
bad("whole number", { priority = 0.5 })
bad("'service' must be a boolean, not a number", { service = 1 })
bad("no class 'Lief'; did you mean 'Life'", { extends = "Lief" })
bad("'extends' must be a class", { extends = 1 })
bad("must be a table", 3)
fails("the game has a class 'Life'", herald.class, "Life")
local Twice = herald.class("Twice", { extends = "Life", properties = { speed = 1 } })
fails("defined at case.lua:20 too", herald.class, "Twice")
fails("'speed' is a property", function() function Twice:speed() end end)
fails("'points' is a property", function() Twice.points = 1 end)
function Twice:lifeLeftt() end
reported("case.lua:24: nothing sends Twice:lifeLeftt; did you mean 'lifeLeft'")
function Twice:setup() end
reported("did you mean 'set_up'")
function Twice:wuond() end
reported("did you mean 'wound'")
function Twice:wander() end
function Twice:_Tick() end
fails("herald has no 'spwan'; did you mean 'spawn'", function() herald.spwan() end)

--- mistakes in declarations are named
for _, text in ipairs { "", "noResult()", "int f(int)", "int f(int a", "int f(int a,)", "int f() more" } do
    fails("cannot read", herald.selector, text)
end
fails("cannot read", herald.event, "int withResult()")
fails("more than 8", herald.event, "many(int a, int b, int c, int d, int e, int f, int g, int h, int i)")
fails("name of a hook", herald.event, "set_up")
assert(not pcall(herald.selector, "int lifeLeft()"))
reported("case.lua:7: selector 'lifeLeft' is declared twice")
fails("list of names", herald.protocol, "Empty", {})
fails("did you mean 'wound'", herald.protocol, "Odd", { "wond" })
fails("not a name that is free", herald.enum, "Element", { "a" })
fails("not a name that is free", herald.enum, "int", { "a" })
fails("must be fields", herald.struct, "Empty", {})
fails("a name and a type", herald.struct, "Odd", { count = 1 })
fails("larger than 256 MB", herald.struct, "Vast", { a = "int[60000000]", b = "int[60000000]" })
fails("the game has a function 'halve'", herald.converter, "float halve(float x)", print)

--- a claim that is not met fails the load
herald.protocol("Mortal", { "wound", "lifeLeft" })
local Ghost = herald.class("Ghost", { conforms = { "Mortal" } })
function Ghost:wound() end
--: failed case.lua:2: cannot register class 'Ghost'
--: run
fails("no class 'Ghost'", with, "Ghost")

--- classes that require each other
herald.class("Hen", { requires = { "Egg" } })
herald.class("Egg", { requires = { "Hen" } })
fails("requires itself", with, "Hen")
--: failed requires itself
--: load
herald.class("Hen", { emits = { 1 } })
--: failed case.lua:1: 'emits' must be a list of names
