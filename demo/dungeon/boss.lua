-- The Lich. As a Foe it drifts towards the hero; this task is what it does on the way.

---@class Lich
local Lich = herald.class("Lich", { requires = { "Foe", "Health" }, properties = { is_awake = false } })

herald.converter("float lichBar(float points)", function(points) return math.max(points, 0.01) / 60 end)

---@param prefab string
---@param angle number
---@param speed number
function Lich:cast(prefab, angle, speed)
  local way = herald.vec2(math.cos(angle), math.sin(angle))
  local from = herald.vec2(self.owner.Transform.position) + way
  herald.spawn_prefab(prefab, { Transform = { position = { from.x, from.y, 0 } }, Physics = { velocity = way * speed } })
end

---Waits, for less long when it is wounded, and then until it sees the hero and is not stunned.
---@param seconds number
function Lich:rest(seconds)
  local health = self.owner.Health
  herald.wait(seconds * (0.5 + 0.5 * health.points / health.max_points))
  herald.wait_until(function() return self.owner.Foe.sees_prey and self.owner:pace() > 0 end)
end

function Lich:fight()
  self:rest(0)
  if not self.is_awake then
    self.is_awake = true
    herald.broadcast("say", "„Törichter Sterblicher!“ Your bones will make a fine candlestick.")
    herald.broadcast("happened", "lich woke")
  end
  while true do
    herald.broadcast("happened", "lich casts")
    for ring = 1, 3 do
      self:rest(1.2)
      for at = 1, 12 do self:cast("orb", (at + ring / 2) * math.pi / 6, 4) end
    end
    for _ = 1, 4 do
      self:rest(0.5)
      local aim = self.owner.Foe.goal - herald.vec2(self.owner.Transform.position)
      self:cast("orb", math.atan(aim.y, aim.x), 8)
    end
    self:rest(1.5)
    for at = 1, 5 do self:cast("bat", at * math.pi * 0.4, 8) end
  end
end

-- This runs for a Lich that is loaded too, which takes the fight up again.
function Lich:set_up()
  herald.start(self, function() self:fight() end)
end
