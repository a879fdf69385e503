"""Plays the Lua of the manual. Usage: check_scripts.py HERALD PAGE.md"""
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

herald, page = os.path.abspath(sys.argv[1]), Path(sys.argv[2]).read_text()
blocks = re.findall(r"^```lua\n(.*?)^```", page, re.M | re.S)


def thing(name, *classes, **values):
    return {"name": name, "components": [{"class": each, **values.get(each, {})} for each in classes]}


def play(lines, scripts):
    words = [herald, "run", "scene.json", "--headless", "--console", "--paused"]
    for name, text in scripts.items():
        Path(name).write_text(text)
        words += ["--script", name]
    return subprocess.run(words, input="\n".join(lines), text=True, capture_output=True, check=False)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    Path("scene.json").write_text(json.dumps({"herald": 1, "objects": [
        thing("ninja", "Health", "Poison"),
        thing("ogre", "Transform", "Ogre"),
        thing("boss", "Transform", "Health", "Physics", "Boss", Physics={"gravity_scale": 0}),
    ]}))
    scripts = {"poison.lua": blocks[0], "rest.lua": "\n".join(blocks[1:])}
    done = play([
        "lua trap = make_trap(1)", "step 200",
        'lua ninja, ogre, boss = herald.find("ninja"), herald.find("ogre"), herald.find("boss")',
        'lua ("%.1f"):format(ninja.Health.points), ninja.Poison',
        "lua trap.Transform.position, trap.Transform.scale.y",
        "lua boss.Health.points, boss.Physics.velocity.x",
        "lua ogre:takeDamage(400, 0)", "get ogre mood", "get ogre trophies",
    ], scripts)
    expected = '94.0\tnil\nvec3(1, 1, 0)\t0.5\n95.0\t8.0\n"angry"\n[{"name": "helm", "worth": 3}]\n'
    if (done.stdout, done.stderr) != (expected, ""):
        sys.exit(done.stdout + done.stderr)

    done = play(["step"], scripts | {"poison.lua": blocks[0].replace("takeDamage", "takeDamge")})
    if done.stderr != "herald: " + re.search(r"^```text\n(.*?)^```", page, re.M | re.S)[1]:
        sys.exit(done.stderr)
