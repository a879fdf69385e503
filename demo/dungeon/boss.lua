-- The Lich. As a Foe it drifts towards the hero; this task is what it does on the way.

---@class Lich
local Lich = herald.class("Lich", { requires = { "Foe", "Health" }, properties = { is_awake = false, beat = 0 } })

herald.converter("float lichBar(float points)", function(points) return math.max(points, 0.01) / 60 end)

---@param prefab string
---@param angle number
---@param speed number
function Lich:cast(prefab, angle, speed)
  local way = herald.vec2(math.cos(angle), math.sin(angle))
  local from = herald.vec2(self.owner.Transform.position) + way
  herald.spawn_prefab(prefab, { Transform = { position = { from.x, from.y, 0 } }, Physics = { velocity = way * speed } })
end

-- The seconds of rest before each beat of its fight: three rings, four aimed orbs, and the bats.
local rests = { 1.2, 1.2, 1.2, 0.5, 0.5, 0.5, 0.5, 1.5 }

function Lich:attack()
  if self.beat <= 3 then
    for at = 1, 12 do self:cast("orb", (at + self.beat / 2) * math.pi / 6, 4) end
  elseif self.beat < #rests then
    local aim = self.owner.Foe.goal - herald.vec2(self.owner.Transform.position)
    self:cast("orb", math.atan(aim.y, aim.x), 8)
  else
    for at = 1, 5 do self:cast("bat", at * math.pi * 0.4, 8) end
  end
end

function Lich:wake()
  self.is_awake = true
  herald.broadcast("say", "„Törichter Sterblicher!“ Your bones will make a fine candlestick.")
  herald.broadcast("happened", "lich woke")
end

-- All its progress is in `beat`, so after a load or a rewind it can begin again from the top.
function Lich:fight()
  while true do
    herald.wait_until(function() return self.owner.Foe.sees_prey and self.owner:pace() > 0 end)
    if self.is_awake then self:attack() else self:wake() end
    self.beat = self.beat % #rests + 1
    if self.beat == 1 then herald.broadcast("happened", "lich casts") end
    local health = self.owner.Health
    herald.wait(rests[self.beat] * (0.5 + 0.5 * health.points / health.max_points))
  end
end

function Lich:set_up()
  herald.start_restartable(self, function() self:fight() end)
end
