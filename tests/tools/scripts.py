"""The `herald` command with scripts. Usage: scripts.py HERALD herald.lua [TEST...]

The Editor tests need lua-language-server, at the path in SERVER.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

HERALD, ANNOTATIONS = os.path.abspath(sys.argv.pop(1)), Path(sys.argv.pop(1)).read_text()
GAME = """
herald.selector("float armourAgainst(int kind, Mood mood)")
---@class Guard
local Guard = herald.class("Guard", { properties = { steps = 0, mood = { type = "Mood" }, tags = { type = "string[]" } } })
function Guard:update() self.steps = self.steps + require("pace") end
function Guard:armourAgainst() return 1 end
"""


def herald(*words, lines=""):
    return subprocess.run([HERALD, *words], input=lines, text=True, capture_output=True, timeout=100, check=False)


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        os.mkdir("code")
        Path("code/game.lua").write_text('herald.enum("Mood", { "calm", "angry" })' + GAME)
        Path("code/pace.lua").write_text("return 1")
        self.scene({"class": "Guard", "mood": "angry"})

    def scene(self, *components, **more):
        Path("scene.json").write_text(json.dumps({"herald": 1, "objects": [{"name": "guard", "components": components}], **more}))


class Scripts(InFolder):
    RUN = ["run", "scene.json", "--headless", "--script", "code/game.lua"]

    def test_a_save_opens_again(self):
        self.assertEqual(herald(*self.RUN, "--frames", "5", "--save", "scene.json").stderr, "")
        done = herald(*self.RUN, "--console", "--paused", lines="step 2\nget guard steps\nget guard mood")
        self.assertEqual((done.stdout, done.stderr), ('7\n"angry"\n', ""))

    def test_the_scene_is_a_level_that_can_be_restarted(self):
        lines = "step 3\nspawn door\nattach door Exit\nsend door takeExit\nstep 1\nget guard steps"
        done = herald(*self.RUN, "--console", "--paused", lines=lines)
        self.assertEqual(done.stderr, "")
        self.assertLess(int(done.stdout.split()[-1]), 3)

    def test_the_determinism_check_finds_state_in_an_upvalue(self):
        done = herald(*self.RUN, "--frames", "20", "--check-determinism")
        self.assertEqual((done.stderr, done.returncode), ("herald: 20 steps came out the same when they were replayed\n", 0))
        Path("code/game.lua").write_text('herald.enum("Mood", { "calm", "angry" }) local n = 0' + GAME.replace('self.steps + require("pace")', "n; n = n + 1"))
        done = herald(*self.RUN, "--frames", "20", "--check-determinism")
        self.assertEqual(done.returncode, 1)
        self.assertIn('step 0 came out differently when it was replayed, first in object "guard", class Guard, property steps', done.stderr)

    def test_check_and_describe_know_its_classes(self):
        self.assertEqual(herald("check", "scene.json", "--script", "code/game.lua").stdout, "scene.json: ok\n")
        self.assertEqual(herald("check", "--script", "code/game.lua").returncode, 0)
        described = herald("describe", "Guard", "--script", "code/game.lua").stdout
        self.assertIn('Mood mood = "calm" of ["calm", "angry"]', described)
        self.assertIn("float armourAgainst(int kind, Mood mood)", described)
        Path("slip.lua").write_text('local A = herald.class("A")\nfunction A:updtae() end')
        done = herald("check", "--script", "slip.lua")
        self.assertEqual(done.returncode, 1)
        self.assertIn("slip.lua:2: nothing sends A:updtae; did you mean 'update'", done.stderr)

    def test_a_scene_names_its_converters_but_runs_no_code(self):
        Path("more.lua").write_text('herald.converter("float tenfold(integer steps)", function(steps) return steps * 10 end)')
        self.scene({"class": "Guard"}, {"class": "Health"}, bindings=[{"target": "guard:Health.points", "source": "guard:Guard.steps", "converter": "tenfold"}])
        done = herald(*self.RUN, "--script", "more.lua", "--console", "--paused", lines="step 3\nget guard points")
        self.assertEqual((done.stdout, done.stderr), ("30\n", ""))
        self.assertIn("Guard", herald("check", "scene.json").stderr)

    def test_the_console_has_lua_without_a_script(self):
        self.scene({"class": "Health"})
        done = herald("run", "scene.json", "--headless", "--console", "--paused",
                      lines='lua x = [[ "{ ]]\nlua x, herald.find("guard"):hitPoints()\nlua oops(\nlua\nhelp')
        self.assertTrue(done.stdout.startswith(' "{ \t100.0\n'), done.stdout)
        self.assertRegex(done.stdout, r"\nlua +CODE")
        self.assertRegex(done.stderr, r"^herald: lua:1: unexpected symbol near <eof>\n$")

    def test_no_output_may_name_a_script(self):
        self.assertIn("would overwrite", herald(*self.RUN, "--frames", "1", "--save", "code/game.lua").stderr)
        self.assertIn("herald.class", Path("code/game.lua").read_text())

    def test_watching_follows_required_files_and_stops_what_never_returns(self):
        pipe = subprocess.PIPE
        with subprocess.Popen([HERALD, *self.RUN, "--watch", "--console", "--paused"], stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1) as game:
            def steps_after(command):
                print(f"{command}\nget guard steps", file=game.stdin)
                return game.stdout.readline()

            self.assertEqual(steps_after("step"), "1\n")
            # The file is first required in that step, and is watched from the next frame on.
            time.sleep(0.5)
            Path("code/pace.lua").write_text("return 10")
            self.assertEqual(game.stdout.readline(), "reloaded code/pace.lua\n")
            self.assertEqual(steps_after("step"), "11\n")
            good = Path("code/game.lua").read_text()
            Path("code/game.lua").write_text(good + "end")
            self.assertRegex(game.stderr.readline(), "^herald: code/game.lua:7: ")
            self.assertEqual(steps_after("step"), "21\n")
            Path("code/game.lua").write_text(good + "function Guard:update() while true do end end")
            self.assertEqual(game.stdout.readline(), "reloaded code/game.lua\n")
            self.assertEqual(steps_after("step 100"), "21\n")
            self.assertRegex(game.stderr.readline(), "^herald: code/game.lua:7: stopped, .* Guard:update")
            Path("code/game.lua").write_text(good)
            self.assertEqual(game.stdout.readline(), "reloaded code/game.lua\n")
            self.assertEqual(steps_after("step"), "31\n")

    def test_every_function_is_annotated(self):
        self.scene()
        names = herald("run", "scene.json", "--headless", "--console", lines="lua for name in pairs(herald) do print(name) end").stdout.split()
        annotated = set(re.findall(r"^(?:function )?herald\.(\w+)", ANNOTATIONS, re.M)) | {"reloading"}
        self.assertLessEqual(set(names), annotated)
        self.assertLessEqual(annotated - set(names), {"query", "query_first"})


class Editor(InFolder):
    def findings(self, script):
        done = herald("describe", "--lua", "--script", "code/game.lua")
        self.assertEqual(done.stderr, "")
        Path("code/herald.d.lua").write_text(done.stdout)
        Path("code/use.lua").write_text(script)
        subprocess.run([os.environ["SERVER"], "--check=code", "--checklevel=Warning", "--check_format=json", "--check_out_path=found.json",
                        "--logpath=log", "--metapath=meta"], capture_output=True, timeout=100, check=False)
        found = json.loads(Path("found.json").read_text()) or {}
        return sorted({(Path(file).name, each["range"]["start"]["line"] + 1, each["code"]) for file in found for each in found[file]})

    def test_good_code_passes(self):
        self.assertEqual(self.findings("""
            local object = herald.spawn("guard")
            local guard = herald.attach(object, "Guard", { mood = "angry" })
            object:takeDamage(object:armourAgainst(guard.steps, "calm"), 0)
            object:applyImpulse { 1, 2 }
            object.Transform.position = { 1, 2, 3 }
            object.Transform.position = object.Transform.position + herald.vec3(1, 0, 0) * 2
            guard.tags:insert(guard.tags[1]:upper())
            for health, owner in herald.each("Health") do herald.connect(health, "died", owner, "heal", { arguments = { 1 } }) end
            herald.start(guard, function() herald.wait(1) herald.wait_until(guard, "steps", 3) end)
        """), [])

    def test_mistakes_are_caught(self):
        lines = ["local object = herald.spawn()", 'object:takeDamage("lots", 0)', "object:takeDamge(1, 0)", 'object:armourAgainst(1, "clam")',
                 "print(object.Guard.stpes)", 'herald.broadcast("updat", 1)']
        self.assertEqual(self.findings("\n".join(lines)), [
            ("use.lua", 2, "param-type-mismatch"), ("use.lua", 3, "undefined-field"), ("use.lua", 4, "param-type-mismatch"),
            ("use.lua", 5, "undefined-field"), ("use.lua", 6, "param-type-mismatch")])

    def test_odd_names_stay_names(self):
        with open("code/game.lua", "a") as script:
            print('herald.enum("Odd", { "a\\"\\n---@class X", "end" }) herald.event("nil(int end, int self)")', file=script)
            print('herald.class("string", { properties = { ["public"] = 1, ["a-b"] = { type = "Odd" } } }) herald.class("a b\\nc")', file=script)
        self.assertEqual(self.findings('print(herald.spawn().string.public, ("x"):upper())'), [])
        self.assertNotIn("\n---@class X", Path("code/herald.d.lua").read_text())


unittest.main()
